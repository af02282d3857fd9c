import pytest
from browsing import PHONE, SIDEWAYS, address, axe_violations, equities, resize, scrolls_sideways, visit, wait_for
from playwright.sync_api import expect


def row(page, heading):
    return page.get_by_role("row").filter(has=page.get_by_role("rowheader", name=heading, exact=True))


def item(page, heading):
    return page.get_by_role("listitem").filter(has=page.get_by_role("heading", name=heading, exact=True))


def cards_in(locator):
    return "".join(locator.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)"))


def test_the_rankings_run_from_the_royal_flush_down_with_their_counts(page):
    visit(page, "#view=rankings")
    names = page.locator("ol h2").all_inner_texts()
    assert (len(names), names[0], names[-1]) == (10, "Royal flush", "High card")
    expect(page.get_by_text("Counted over all").first).to_contain_text("2,598,960 sets of five cards and 133,784,560")
    expect(item(page, "Royal flush").locator("dd")).to_have_text(
        ["1 in 649,740", "4 · 0.00015%", "1 in 30,940", "4,324 · 0.0032%"]
    )
    expect(item(page, "Pair").locator("dd")).to_contain_text(["1,098,240", "58,627,800"])
    assert cards_in(item(page, "Full house")) == "TsThTc4s4d"
    item(page, "Full house").get_by_role("link").click()
    expect(page.get_by_test_id("equity")).to_have_text(["100.00%", "0.00%"])


def test_all_ten_rankings_fit_a_phones_first_screen_and_a_tap_opens_the_rest(phone):
    visit(phone, "#view=rankings")
    expect(item(phone, "High card")).to_be_in_viewport(ratio=1)
    flush = item(phone, "Flush")
    assert flush.inner_text().split("\n") == ["Flush", "1 in 33.1"]
    flush.get_by_role("heading").tap()
    for more in ["No suit outranks another", "See it win", "5,108"]:
        expect(flush.get_by_text(more)).to_be_in_viewport(ratio=1)


def test_the_outs_page_sets_the_exact_chances_beside_the_rules_and_shows_why_outs_are_not_equity(page):
    visit(page, "#view=outs")
    expect(page.get_by_test_id("by-river")).to_have_text("54.1%")
    expect(row(page, "15").get_by_role("cell")).to_have_text(["31.9%", "30%", "54.1%", "60%"])
    expect(page.get_by_role("img", name="The chance of an out").locator("polyline")).to_have_count(4)
    flush_draw = page.get_by_role("row").filter(has=page.get_by_role("link", name="Flush draw", exact=True))
    expect(flush_draw.get_by_role("cell")).to_have_text(["9", "19.1% 31% pot", "35.0% 116% pot"])
    expect(page.get_by_role("row", name="Flush draw and open-ended draw")).to_contain_text("54.1% any bet")
    expect(page.get_by_text("Its equity is neither")).to_contain_text("53.43%")
    expect(row(page, "Wins without an out").get_by_role("cell").first).to_have_text("6")
    lost = row(page, "Hits an out and still loses")
    expect(lost.get_by_role("cell").first).to_have_text("32")
    lost.get_by_role("link").click()
    expect(page.get_by_test_id("equity")).to_have_text(["0.00%", "100.00%"])


def test_any_number_of_outs_can_be_typed_and_linked(page):
    visit(page, "#view=outs&outs=9&unseen=46")
    expect(page.get_by_test_id("next-card")).to_have_text("19.6%")
    outs = page.get_by_role("textbox", name="Outs")
    outs.fill("")
    wait_for(page, "incomplete")
    outs.fill("47")
    wait_for(page, "error")
    expect(page.get_by_test_id("error")).to_contain_text("from 0 to the 46 unseen cards")
    outs.fill("23")
    expect(row(page, "23").get_by_role("cell").first).to_have_text("50.0%")
    assert address(page).endswith("#view=outs&outs=23&unseen=46")


def test_a_link_with_46_unseen_cards_opens_on_the_turn_and_has_no_figure_for_two_cards(page):
    visit(page, "#view=outs&outs=9&unseen=46")
    expect(page.get_by_role("radio", name="Turn")).to_be_checked()
    asked = page.get_by_role("region", name="Your draw")
    expect(asked.get_by_role("definition")).to_have_text(["19.6%", "Rule of 2: 18%", "Can call 32% pot"])
    expect(row(page, "9").get_by_role("cell")).to_have_text(["19.6%", "18%"])
    expect(page.get_by_role("img", name="The chance of an out").locator("polyline")).to_have_count(2)
    flush_draw = page.get_by_role("row").filter(has=page.get_by_role("link", name="Flush draw", exact=True))
    expect(flush_draw.get_by_role("cell")).to_have_text(["9", "19.6% 32% pot"])
    assert cards_in(flush_draw) == "9h4h" + "Kh7h2cJs"
    expect(page.locator("main").get_by_role("status")).to_have_text(
        "9 outs on the turn, among 46 unseen cards: 19.6% on the river."
    )
    page.get_by_role("textbox", name="Unseen cards").fill("44")
    expect(page.get_by_test_id("next-card")).to_have_text("20.5%")
    expect(page.get_by_role("radio", name="Turn")).to_be_checked()
    assert address(page).endswith("#view=outs&outs=9&unseen=44&street=turn")


@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_the_street_is_chosen_by_touch_and_brings_its_unseen_cards_unless_others_were_typed(phone, screen):
    resize(phone, screen)
    visit(phone, "#view=outs&outs=9&unseen=47")
    unseen, next_card = phone.get_by_role("textbox", name="Unseen cards"), phone.get_by_test_id("next-card")
    asked = phone.get_by_role("region", name="Your draw")
    expect(asked).to_contain_text("Can call 116% pot if all in")
    phone.get_by_role("radio", name="Turn").tap()
    expect(next_card).to_have_text("19.6%")
    expect(next_card).to_be_in_viewport()
    expect(unseen).to_have_value("46")
    expect(phone.get_by_test_id("by-river")).to_have_count(0)
    assert address(phone).endswith("#view=outs&outs=9&street=turn")
    phone.go_back()
    expect(phone.get_by_role("radio", name="Flop")).to_be_checked()
    expect(phone.get_by_test_id("by-river")).to_have_text("35.0%")
    unseen.fill("46")
    expect(phone.get_by_role("radio", name="Turn")).to_be_checked()
    expect(phone.get_by_test_id("by-river")).to_have_count(0)
    phone.get_by_role("radio", name="Flop").tap()
    unseen.fill("46")
    expect(phone.get_by_text("If only the river is to come, choose Turn")).to_have_count(1)
    unseen.fill("44")
    wait_for(phone)
    phone.get_by_role("radio", name="Turn").tap()
    expect(phone.get_by_test_id("by-river")).to_have_count(0)
    expect(next_card).to_have_text("20.5%")


def test_no_chance_stands_beside_outs_or_unseen_cards_that_it_was_not_counted_for(page):
    visit(page, "#view=outs&outs=9")
    outs, unseen = page.get_by_role("textbox", name="Outs"), page.get_by_role("textbox", name="Unseen cards")
    figures, table = page.locator(".outs-pair dt + dd"), page.get_by_role("table", name="On the flop")
    outs.fill("nine")
    expect(outs).to_have_accessible_description('"nine" is not a whole number. Write the number of outs in digits.')
    expect(figures).to_have_text(["–", "–"])
    expect(table).to_contain_text("among 47 unseen cards")
    expect(table.locator("[aria-current]")).to_have_count(0)
    outs.fill("9")
    wait_for(page)
    # Read before the engine can have answered.
    shown = unseen.evaluate("""async (field) => {
        field.value = "40";
        field.dispatchEvent(new Event("input", { bubbles: true }));
        await null;
        return [".outs-asked", ".outs-table"].map((part) => document.querySelector(part).innerText).join();
    }""")
    assert "Unseen cards" in shown
    assert "%" not in shown
    unseen.fill("4")
    wait_for(page, "incomplete")
    expect(figures).to_have_text(["–", "–"])
    expect(page.get_by_role("heading", name="The rules of 2 and 4")).to_have_count(0)


def test_the_matchups_are_counted_and_open_in_the_calculator(page):
    visit(page, "#view=matchups")
    assert item(page, "Aces against kings").inner_text().split()[3:] == ["81.3%", "18.7%"]
    expect(page.get_by_role("heading", level=3)).to_have_count(27)
    shares = page.locator(".favourite .num").all_inner_texts()
    assert shares[12:23] == [
        f"{share}%" for share in (53.8, 57.2, 67.7, 66.9, 54.6, 46.5, 84.9, 72.0, 64.3, 40.3, 41.7)
    ]
    turn = item(page, "Top pair, a flush draw and a gutshot")
    assert (cards_in(turn)[:8], cards_in(turn.locator(".favourite"))) == ("Kh9h2s3c", "AsKd")
    colours = turn.locator(".bar-whole").evaluate_all("bars => bars.map(bar => getComputedStyle(bar).backgroundColor)")
    assert len(set(colours)) == 3
    page.get_by_role("link", name="Aces, kings and queens in the same suits").click()
    expect(page.get_by_test_id("deal")).to_have_value("AsAh vs KsKh vs QsQh")
    wait_for(page)
    assert equities(page) == ["67.67%", "17.23%", "15.10%"]


def test_the_census_shows_progress_and_holds_up_no_answer(new_page):
    page = new_page("#view=which-five", state=None)
    counting = page.get_by_role("progressbar", name="Counting every deal")
    expect(counting).to_be_attached()
    page.wait_for_function(
        """() => document.querySelector('[aria-label="Counting every deal"]')?.ariaValueNow > 0
            && document.querySelector(".best-five") && document.querySelector("main").dataset.state === "working" """,
        polling=10,
    )
    wait_for(page)
    expect(counting).to_have_count(0)
    expect(page.get_by_role("table", name="2,809,475,760 deals")).to_be_visible()
    figures = {
        "Both cards play": "1,324,680,512",
        "One card plays": "1,347,370,964",
        "Neither plays": "137,424,284",
        "Straights": "2,386,100",
        "Three pair": "617,760",
        "Full houses and quads": "76,128",
        "All": "3,079,988",
    }
    assert {name: row(page, name).get_by_role("cell").first.inner_text() for name in figures} == figures


def test_a_typed_hand_shows_its_best_five_and_those_that_tie(page):
    visit(page, "#view=which-five")
    best, field = page.get_by_role("region", name="The best five"), page.get_by_label("Two hole cards and the board")
    assert cards_in(best) == "KhQcJdTh9s" + "KhQcJdTh9d"
    field.fill("q♣ q♦ a♠")
    wait_for(page, "incomplete")
    expect(page.get_by_role("button", name="Board, card 1: ace of spades")).to_be_visible()
    field.fill("q♣ q♦ a♠ a♥ k♦ k♣ 2♠")
    expect(best).to_contain_text("Two pair, aces and kings")
    expect(best).to_contain_text("One hole card is needed, and either will do.")
    field.fill("AhKh on Ah2c3d")
    wait_for(page, "error")
    expect(page.get_by_test_id("error")).to_contain_text("Ah is in the hand and on the board")
    field.fill("AhKh on 2c9d9sTsJs")
    wait_for(page)
    page.get_by_role("combobox", name="Game").select_option("shortdeck")
    expect(page.locator(".message.note")).to_contain_text("2c")
    visit(page, "#view=which-five&cards=As5c_on_2c3d4h9sKd&embed=1")
    expect(page.get_by_role("heading", level=2)).to_have_text(["Five-high straight"])


def test_seven_cards_can_be_picked_by_touch(phone):
    visit(phone, "#view=which-five")
    phone.get_by_role("button", name="Clear").tap()
    picker = phone.get_by_role("grid", name="Card picker")
    for card in ["As", "5c", "2c", "3d", "4h", "9s"]:
        picker.locator(f"[data-card='{card}']").tap()
    expect(picker.get_by_role("button", name="ace of spades")).to_be_disabled()
    assert not scrolls_sideways(phone)
    assert axe_violations(phone) == []
    picker.locator("[data-card='Kd']").tap()
    expect(picker).to_have_count(0)
    wait_for(phone)
    expect(phone.get_by_role("heading", name="Five-high straight")).to_be_in_viewport()
    assert address(phone).endswith("#view=which-five&cards=As5c_on_2c3d4h9sKd")


def test_an_example_marks_its_five_and_opens_in_the_calculator(page):
    visit(page, "#view=which-five")
    for title, five in [("Four to a flush", "AhKh9h5h2h"), ("The odd card gives the kicker", "Kc7dKh7sAs")]:
        example = item(page, title)
        assert "".join(card.get_attribute("data-card") for card in example.get_by_label("marked").all()) == five
    example.get_by_role("link", name="Open in the calculator").click()
    expect(page.get_by_test_id("deal")).to_have_value("Kc7d vs ? on Kh7s4c4dAs")
