"""What Calculator, Ranges, Spot check and Tournament have in common: the layout, the deal that follows, and embeds."""

import re

import pytest
from browsing import PHONE, SIDEWAYS, address, axe_violations, equities, open_view, resize, visit, wait_for
from editing import act, button, enter, expect_deal, library, panel, pick, press, slot
from playwright.sync_api import expect

FRAMED = ["", "ranges", "spot", "tournament"]
SIX_WAY = "#deal=AhAd_vs_KsKc_vs_AcKh_vs_QdQs_vs_JhTh_vs_7s7c_on_2c3d4h"
COLOUR = "(it) => getComputedStyle(it)[it.matches('.bar *') ? 'backgroundColor' : 'color']"
# What a phone does when its keyboard comes up: the page keeps its size, and less of it is seen.
RAISE_THE_KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", { configurable: true, value: innerHeight - height });
    visualViewport.dispatchEvent(new Event("resize"));
    delete visualViewport.height;
}"""


def tab(page, name):
    press(page.get_by_role("navigation", name="Main").get_by_role("link", name=name))
    expect(page.locator("h1")).to_have_text(name)


def paint_nines(page, seat):
    button(page, f"Seat {seat}: range grid").click()
    page.get_by_role("radio", name="Paint").check()
    page.locator("[data-class='99']").click()


def foot_of(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_the_question_and_the_answer_stand_side_by_side_in_the_same_place_in_each_view(page):
    places = set()
    for view in FRAMED:
        open_view(page, view)
        question, answer = (page.locator(part).bounding_box() for part in (".asked", ".ruling"))
        assert question["x"] + question["width"] < answer["x"]
        places.add((question["x"], question["y"], question["width"], answer["x"], answer["y"]))
    assert len(places) == 1


@pytest.mark.parametrize("view", FRAMED, ids=lambda view: view or "calculator")
def test_a_phones_first_screen_has_the_cards_the_sentence_and_the_top_of_the_grid(phone, view):
    open_view(phone, view)
    expect(phone.get_by_test_id("advice")).to_be_in_viewport(ratio=1)
    for card in phone.get_by_test_id("card").all():
        expect(card).to_be_in_viewport(ratio=1)
    if view in ("ranges", "tournament"):
        assert phone.get_by_test_id("grid").first.bounding_box()["y"] < PHONE["height"] - 100


def test_a_phone_that_is_held_sideways_shows_the_sentence_too(phone):
    resize(phone, SIDEWAYS)
    for part in phone.get_by_test_id("advice"), phone.get_by_test_id("equity").first:
        expect(part).to_be_in_viewport(ratio=1)


def test_the_sentence_stays_in_sight_above_the_picker_and_the_keyboard(phone):
    visit(phone, SIX_WAY)
    sentence = phone.get_by_test_id("advice")
    expect(sentence).to_be_in_viewport(ratio=1)
    phone.evaluate(RAISE_THE_KEYBOARD, 300)
    assert foot_of(sentence) <= PHONE["height"] - 300
    phone.evaluate(RAISE_THE_KEYBOARD, 0)
    slot(phone, "Seat 4", 1).tap()
    pick(phone, "5s")
    wait_for(phone)
    assert foot_of(slot(phone, "Seat 4", 2)) <= sentence.bounding_box()["y"]
    assert foot_of(sentence) <= phone.get_by_role("dialog").bounding_box()["y"]


def test_the_deal_follows_from_tab_to_tab_and_what_was_about_another_deal_does_not(page):
    visit(page, "#view=spot&deal=AsAd_vs_KK&pot=24&bet=18&raise-to=60&continues=KK")
    visit(page, "#deal=7c7d_vs_QQ%2B,AK_on_Jh8h2c&method=simulate&deals=2000")
    for name in "Ranges", "Review", "Spot check":
        tab(page, name)
    assert address(page).endswith("#view=spot&deal=7c7d_vs_QQ%2B,AK_on_Jh8h2c&pot=24&bet=18")
    tab(page, "Calculator")
    assert address(page).endswith("&method=simulate&deals=2000")
    tab(page, "Ranges")
    enter(page, "BTN = AA vs BB = KK on Jh8h2c")
    tab(page, "Calculator")
    wait_for(page)
    assert equities(page) == library("AA vs KK on Jh8h2c")
    assert "method" not in address(page)
    page.go_back()
    page.go_back()
    expect_deal(page, "7c7d vs QQ+,AK on Jh8h2c")


def test_a_views_own_example_and_a_lesson_stay_where_they_are(new_tab):
    page = new_tab()
    tab(page, "Ranges")
    expect_deal(page, re.compile("^BTN = "))
    tab(page, "Calculator")
    expect_deal(page, "AhKh vs JsTc on Jh8h2c")
    visit(page, "#deal=7c7d_vs_AsKs&guess=1")
    tab(page, "Spot check")
    expect_deal(page, "AhKh vs JsTc on Jh8h2c")
    enter(page, "AsAd vs KsKd")
    tab(page, "Calculator")
    expect_deal(page, "7c7d vs AsKs")


def test_a_card_dealt_from_far_down_shows_its_result_on_a_phone(phone):
    panel(phone, "Next card").locator("summary").tap()
    phone.get_by_role("button", name="two of diamonds, seat 1").tap()
    expect(phone.get_by_test_id("advice")).to_contain_text("on the river")
    for part in slot(phone, "Board", 4), phone.get_by_test_id("equity").last, phone.get_by_test_id("advice"):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scroll", [100, 220], ids=["board in sight", "board out of sight"])
def test_a_second_click_on_the_same_spot_deals_no_second_card(page, scroll):
    card = page.get_by_role("button", name="five of clubs, seat 1")
    expect(card).to_be_visible()
    page.evaluate(f"scrollTo(0, {scroll})")
    box = card.bounding_box()
    spot = (box["x"] + 10, box["y"] + 10)
    page.mouse.click(*spot)
    expect(page.get_by_role("button", name="five of diamonds, seat 1 34.09%")).to_be_visible()
    page.mouse.click(*spot)
    wait_for(page)
    expect_deal(page, "AhKh vs JsTc on Jh8h2c5c")
    assert page.evaluate("scrollY") == (100 if scroll == 100 else 0)
    page.get_by_role("button", name="ace of spades, seat 1").click()
    expect_deal(page, "AhKh vs JsTc on Jh8h2c5cAs")


def test_another_deal_closes_the_range_editor_and_leaves_nothing_to_undo(page):
    visit(page, "#deal=JsJc_vs_TT%2B_on_2c3d4h")
    paint_nines(page, seat=2)
    expect_deal(page, "JsJc vs 99+ on 2c3d4h")
    visit(page, "#deal=9h8h_vs_77_on_7h6c2h")
    expect(page.get_by_role("dialog")).to_have_count(0)
    button(page, "Seat 2: range grid").click()
    expect(button(page, "Undo")).to_be_disabled()


def test_back_over_a_fold_keeps_another_seats_undo(page):
    visit(page, "#deal=TT%2B_vs_JsTs_vs_8c8d_on_2c3d4h")
    paint_nines(page, seat=1)
    expect_deal(page, "99+ vs JsTs vs 8c8d on 2c3d4h")
    act(page, 3, "Fold")
    expect_deal(page, "99+ vs JsTs on 2c3d4h dead 8c8d")
    page.go_back()
    expect(page.locator(".seat")).to_have_count(3)
    button(page, "Seat 1: range grid").click()
    expect(button(page, "Undo")).to_be_enabled()


def test_a_next_card_has_the_colour_of_the_seat_that_gains(page):
    visit(page, "#deal=AhKh_vs_vs_JsTc_vs_7s7d_on_Jh8h2c")
    for card, row in ("queen of hearts", 0), ("jack of diamonds", 2), ("seven of clubs", 3):
        expect(page.get_by_role("button", name=f"{card}, seat 1")).to_have_attribute(
            "style", re.compile(f"series-{row}")
        )


def test_a_seat_has_one_colour_and_its_whole_name_everywhere(page):
    visit(page, "#deal=Villain1=AhKh_vs_vs_Villain2=JsTc_vs_Villain3=7s7d_on_Jh8h2c3d")
    colours = set()
    for name in "Villain1", "Villain2", "Villain3":
        bar = page.locator(".seat", has_text=name).locator(".bar > span").last
        called = page.locator(".seat-called, .seat-title").filter(has_text=name)
        assert set(called.all_inner_texts()) == {name}
        assert called.count() >= 5
        own = {it.evaluate(COLOUR) for it in [bar, *called.all()]}
        assert len(own) == 1
        colours |= own
    assert len(colours) == 3


def test_an_embed_says_why_it_has_no_pots(page):
    visit(page, "#deal=AhKh_vs_JsTc_on_Jh8h2c&stakes=10,x&embed=1", "error")
    expect(page.get_by_test_id("error")).to_contain_text('"x"')


def test_a_half_dealt_flop_is_what_one_range_alone_waits_for(page):
    visit(page, "#view=ranges&deal=AA,KK_on_Ks8h", "incomplete")
    expect(page.locator("main")).to_contain_text("rest of the flop")


@pytest.mark.parametrize(
    "link",
    [
        "#deal=AhKh_vs_JsTc_on_Jh8h2c",
        "#view=ranges&deal=AA,KK_vs_QQ,AK_on_Jh8h2c",
        "#view=spot&deal=AhKh_vs_JsTc_on_Jh8h2c&pot=10&bet=5",
        "#view=tournament&stacks=10&players=2&blinds=0.5,1",
    ],
    ids=["calculator", "ranges", "spot", "tournament"],
)
def test_an_embed_is_the_deal_and_its_answer_with_a_link_to_the_whole_page(phone, link):
    visit(phone, link)
    whole = (phone.get_by_test_id("advice").inner_text(), equities(phone), phone.get_by_test_id("card").count())
    visit(phone, link + "&embed=1")
    assert (phone.get_by_test_id("advice").inner_text(), equities(phone), phone.get_by_test_id("card").count()) == whole
    expect(phone.locator("nav, details, select, textarea, input[type=text]")).to_have_count(0)
    expect(button(phone, "Share")).to_have_count(0)
    expect(phone.get_by_role("link")).to_have_attribute("href", link)
    assert axe_violations(phone) == []
