"""A figure stands only beside the seat that it was counted for, and no edit loses work."""

import re
from functools import partial

from browsing import scrolls_sideways, visit
from editing import (
    act,
    broken_amounts,
    button,
    enter,
    expect_deal,
    field,
    is_uncovered,
    library,
    panel,
    pick,
    rows,
    settle,
    slot,
    textbox,
)
from playwright.sync_api import expect
from range_grid import cell, settled

THREE = "#deal=AhKh_vs_JsTc_vs_9s9d_on_Jh8h2c"

# The page hears nothing from the engine, not even that it is up, until `release()`.
ENGINE_WAITS = """{
    const Lent = Worker;
    const released = new Promise((resolve) => (self.release = resolve));
    self.Worker = function (...given) {
        const worker = new Lent(...given), seen = { ...worker };
        worker.onmessage = (event) => released.then(() => seen.onmessage(event));
        return seen;
    };
}"""


def figures(page):
    return [shown[0] if shown else None for shown in rows(page, "figures")]


def test_a_seat_of_separators_is_empty(page):
    visit(page, "#deal=QQ%2B,AK_vs_AsAd_vs_7c2d_on_Jh8h2c")
    for blank in [",", ";", "[", '"', " ", "( )"]:
        field(page, "Seat 1").fill(blank)
        assert figures(page) == [None, *library("AsAd vs 7c2d on Jh8h2c")]
        assert rows(page, "holding")[0] == "Empty seat"


def test_a_cleared_table_keeps_no_figure_for_the_next_hand(page):
    button(page, "Clear all").click()
    pick(page, "7d", "2s")
    expect_deal(page, "7d2s vs")
    assert (figures(page), rows(page, "holding")) == ([None, None], ["", "Empty seat"])
    expect(page.locator("details")).to_have_count(0)


def test_a_seat_that_goes_or_is_half_typed_keeps_no_figure_of_other_cards(page):
    for edit in [
        *[partial(act, page, 1, action) for action in ["Remove", "Fold", "Clear"]],
        *[partial(field(page, "Board").fill, text) for text in ["JdJc2s3s4", "Jh8h2"]],
        partial(field(page, "Seat 1").fill, "A"),
    ]:
        enter(page, "AhKh vs JsTc on Jh8h2c3d4h")
        edit()
        assert figures(page) == [None, None], edit
        expect(page.get_by_role("region", name="Showdown")).to_have_count(0)


def test_no_frame_shows_a_figure_beside_another_seat(page):
    visit(page, THREE)
    page.evaluate("""() => {
        window.pairs = new Set();
        const note = () => document.querySelectorAll("[data-testid=equity]").forEach((figure) =>
            pairs.add(`${figure.closest(".seat").querySelector("input").value} ${figure.textContent}`));
        window.watcher = new MutationObserver(note);
        watcher.observe(document.querySelector("main"), { subtree: true, childList: true, attributes: true });
    }""")
    act(page, 1, "Remove")
    settle(page, "done")
    enter(page, "9s9d vs JsTc on Jh8h2c")
    page.go_back()
    page.go_back()
    expect_deal(page, "AhKh vs JsTc vs 9s9d on Jh8h2c")
    settle(page, "done")
    deals = [["AhKh", "JsTc", "9s9d"], ["JsTc", "9s9d"]]
    counted = {
        f"{hand} {share}"
        for hands in deals
        for hand, share in zip(hands, library(" vs ".join(hands) + " on Jh8h2c"), strict=True)
    }
    assert set(page.evaluate("watcher.disconnect(), [...pairs]")) == counted


def test_dimmed_figures_go_when_a_half_typed_board_is_left(page):
    field(page, "Board").press("End")
    page.keyboard.type("3")
    assert figures(page) == ["53.43%", "46.57%"]
    field(page, "Board").blur()
    assert figures(page) == [None, None]
    expect(field(page, "Board")).to_have_accessible_description(re.compile('"3" on the board'))


def test_chips_stay_with_their_seats_when_the_deal_is_retyped(page):
    for deal, chips, by_keys in [
        ("JsTc vs 9s9d", ["100", "200"], True),
        ("AhKh vs QQ vs 9s9d", ["10", "100", "200"], True),
        ("9d9s vs AhKh vs JsTc on Jh8h2c", ["200", "10", "100"], False),
    ]:
        visit(page, THREE + "&stakes=10,100,200")
        page.get_by_test_id("deal").fill("" if by_keys else deal)
        page.keyboard.type(deal if by_keys else "", delay=15)
        assert rows(page, "chips") == chips
        expect(page).to_have_url(re.compile(f"&stakes={','.join(chips)}$"))


def test_side_pots_keep_their_amounts_while_they_are_off_also_through_back_and_a_reload(page):
    visit(page, THREE + "&stakes=10,100,200&folded=5&pot=3")
    button(page, "Side pots").click()
    expect(page).to_have_url(re.compile("Jh8h2c$"))
    act(page, 1, "Remove")
    button(page, "Side pots").click()
    expect(page).to_have_url(re.compile("&stakes=100,200&folded=5&pot=3$"))

    visit(page, THREE + "&stakes=10,100,200&pot=3")
    button(page, "Side pots").click()
    act(page, 1, "Fold")
    page.go_back()
    expect(field(page, "Seat 1")).to_have_value("AhKh")
    page.reload()
    settle(page, "done")
    button(page, "Side pots").click()
    expect(page).to_have_url(re.compile("Jh8h2c&stakes=10,100,200&pot=3$"))


def test_a_pot_or_dead_money_in_a_link_asks_for_the_chips(page):
    for option, name in [("pot", "Already in the pot"), ("folded", "Dead money")]:
        visit(page, f"{THREE}&{option}=12", "incomplete")
        expect(field(page, name)).to_have_value("12")
        expect(page.get_by_role("region", name="Other chips")).to_contain_text("Give the chips that each seat has")


def test_folding_twice_writes_dead_money_that_needs_no_note(page):
    visit(page, "#deal=AhKh_vs_JsTc_vs_9s9d_vs_4c4d_on_Jh8h2c&stakes=200,200,100,50")
    act(page, 4, "Fold")
    act(page, 3, "Fold")
    expect(page.get_by_role("heading", name=re.compile("[Pp]ot 550"))).to_be_visible()
    expect(page.locator(".note")).to_have_count(0)


def test_a_keyword_in_a_field_sends_the_rest_to_its_own(page):
    for name, typed, deal, ends_in, delay in [
        ("Seat 1", " on Jh8h2c", "AhKh vs JsTc on Jh8h2c", "Board", 60),
        ("Seat 2", " vs 5c5d board 7s7d7h dead 3c", "AhKh vs JsTc vs 5c5d on 7s7d7h dead 3c", "Dead cards", 0),
        ("Board", "Jh8h2c vs 5c5d", "AhKh vs JsTc vs 5c5d on Jh8h2c", "Seat 3", 30),
    ]:
        visit(page, "#deal=AhKh_vs_JsTc")
        field(page, name).press("End")
        page.keyboard.type(typed, delay=delay)
        expect_deal(page, deal)
        expect(textbox(page, ends_in)).to_be_focused()
        slot(page, "Board", 4).click()
        pick(page, "4s")
        expect_deal(page, re.sub(r"(on \w+)", r"\g<1>4s", deal))
        page.go_back()
        page.go_back()
        expect_deal(page, "AhKh vs JsTc")


def test_back_with_the_focus_in_a_field_undoes_only_the_typing(page):
    for name, typed in [("Seat 2", "7c7d"), ("Deal", "AhKd vs 7c7d on 2c3c4c")]:
        visit(page, "#deal=AhKd_vs_QhQd_on_2c3c4c")
        field(page, name).fill("")
        page.keyboard.type(typed)
        page.go_back()
        expect_deal(page, "AhKd vs QhQd on 2c3c4c")
        assert rows(page, "text") == ["AhKd", "QhQd"]
        page.go_forward()
        expect_deal(page, "AhKd vs 7c7d on 2c3c4c")


def test_undo_outlasts_the_grid_another_seat_and_another_view(page):
    def paint(seat, hand):
        button(page, f"Seat {seat}: range grid").click()
        cell(page, hand).press("Space")
        settled(page)

    visit(page, "#deal=JJ_vs_AA_vs_55_on_2c3d8h")
    paint(2, "KK")
    paint(3, "44")
    act(page, 1, "Remove")
    page.get_by_role("link", name="Learn").click()
    page.get_by_role("link", name="Calculator").first.click()
    assert rows(page, "text") == ["KK+", "55,44"]
    button(page, "Seat 1: range grid").click()
    button(page, "Undo").click()
    expect_deal(page, "AA vs 55,44 on 2c3d8h")


def test_a_removed_card_leaves_a_gap_for_the_next_pick(page):
    for place, card in [("Seat 1", "4s"), ("Board", "5s")]:
        slot(page, place, 1).click()
        button(page, "Remove card").click()
        expect(slot(page, place, 1)).to_have_accessible_name(re.compile("empty|unknown"))
        pick(page, card)
    expect_deal(page, "4sKh vs JsTc on 5s8h2c")


def test_a_new_or_unknown_seat_takes_what_is_typed(page):
    button(page, "Add seat").click()
    page.keyboard.type("9d9c")
    expect_deal(page, "AhKh vs JsTc vs 9d9c on Jh8h2c")
    visit(page, "#deal=Ah%3F_vs_xx_on_Jh8h2c3d4d")
    for name, typed in [("Seat 1", "Kh"), ("Seat 2", "9d9c")]:
        field(page, name).click()
        page.keyboard.type(typed)
    expect_deal(page, "AhKh vs 9d9c on Jh8h2c3d4d")


def test_a_message_stands_by_the_field_that_is_typed_in(phone):
    visit(phone, "#deal=AhKh_vs_JsTc_vs_3s3d_vs_4s4d_vs_5s5d_vs_6s6d_vs_2c2d_on_9h9d8s")
    for typed, state, words in [("2c7c", "error", "2c is in seat 1"), ("7", "incomplete", '"7" in seat 1')]:
        field(phone, "Seat 1").fill(typed)
        settle(phone, state)
        message = phone.locator(".seat").first.locator(".message")
        expect(message).to_contain_text(words)
        expect(message).to_be_in_viewport(ratio=1)
        expect(phone.locator(".message", has_text="seat 1")).to_have_count(1)


def test_a_message_under_the_edge_of_the_screen_comes_into_sight(phone):
    for name, typed in [("Seat 3", "9s"), ("Seat 3", "9sAh"), ("Dead money", "x")]:
        visit(phone, THREE + "&stakes=5,5,5")
        box = field(phone, name)
        box.evaluate("(it) => { it.focus(); it.scrollIntoView({ block: 'end' }); }")
        box.fill(typed)
        expect(phone.locator(".seat .message, .message.error")).to_be_in_viewport(ratio=1)
        assert is_uncovered(box), typed


def test_a_field_is_not_marked_for_a_card_that_two_others_repeat(page):
    visit(page, "#deal=AhKh_vs_AhTc_vs_9s9d", "error")
    field(page, "Seat 3").fill("8s8d")
    settle(page, "error")
    expect(page.locator("input[aria-invalid]")).to_have_value("AhTc")


def test_a_phone_shows_tournament_chips_and_a_usual_range_whole(phone):
    visit(phone, THREE + "&stakes=1250000,480000,2000000")
    assert broken_amounts(phone.get_by_role("table", name="Expected chips")) == []
    visit(phone, "#deal=22%2B,AJs%2B,KQs,AQo%2B_vs_JsTc_on_Jh8h2c&stakes=999999999999.25,5")
    for name in ["Seat 1", "Chips in, seat 1"]:
        assert field(phone, name).evaluate("(it) => it.scrollWidth <= it.clientWidth"), name
    assert not scrolls_sideways(phone)


def test_a_finished_showdown_has_no_panel_with_nothing_to_say(page):
    enter(page, "AhKd vs AsQc on Ac7d9h2s3c")
    expect(page.locator("details h2")).to_have_text(["Street by street"])
    enter(page, "AhKd vs QQ+ on Ac7d9h2s3c")
    expect(page.locator("details h2")).to_have_text(["What each hand wins with", "The working", "Street by street"])
    expect(panel(page, "The working")).not_to_contain_text("C(")


def test_a_visit_to_the_spot_check_leaves_the_calculators_amounts_alone(page):
    visit(page, "#view=spot&deal=AhKh_vs_QQ%2B&pot=10&bet=5&raise=20&continues=KK%2B")
    visit(page, "#deal=AhKh_vs_JsTc_on_Jh8h3c&stakes=40,100&folded=5")
    button(page, "Side pots").click()
    page.get_by_role("link", name="Spot check").click()
    expect(page).to_have_url(re.compile("Jh8h3c&pot=10&bet=5$"))
    page.go_back()
    button(page, "Side pots").click()
    expect(page).to_have_url(re.compile("Jh8h3c&stakes=40,100&folded=5$"))


def test_chips_follow_their_seats_through_several_edits_of_the_deal(page):
    for link, deals, chips in [
        (THREE, ["9s9d vs JsTc vs AhKh", "9s9c vs JsTd vs AhKd"], ["200", "100", "10"]),
        (THREE, ["JsTc vs 9s9d", "JsTd vs 9s9d"], ["100", "200"]),
        ("#deal=AhKh_vs_JsTc", ["AhKh vs JsTc vs 9s9d"], ["10", "100", "200"]),
    ]:
        visit(page, link + "&stakes=10,100,200", None)
        for deal in deals:
            settle(page)
            page.get_by_test_id("deal").fill(deal + " on Jh8h2c")
        assert rows(page, "chips") == chips


def test_a_keyword_typed_in_front_of_a_hand_waits_for_the_field_to_be_left(page):
    visit(page, THREE + "&stakes=10,100,200")
    field(page, "Seat 1").press("Home")
    page.keyboard.type("QQ vs ", delay=40)
    assert (rows(page, "text"), figures(page)) == (["QQ vs AhKh", "JsTc", "9s9d"], [None] * 3)
    expect(page).to_have_url(re.compile("&stakes=,10,100,200$"))
    field(page, "Seat 1").blur()
    expect(field(page, "Seat 2")).to_have_value("AhKh")
    assert rows(page, "chips") == ["", "10", "100", "200"]
    assert figures(page) == library("QQ vs AhKh vs JsTc vs 9s9d on Jh8h2c")


def test_a_word_that_is_being_composed_moves_only_when_it_is_finished(page):
    visit(page, "#deal=AhKh_vs_JsTc")
    field(page, "Seat 2").press("End")
    page.keyboard.type(" on ")
    keyboard = page.context.new_cdp_session(page)
    for word in ["J", "Jh", "Jh8h2c"]:
        keyboard.send("Input.imeSetComposition", {"text": word, "selectionStart": len(word), "selectionEnd": len(word)})
        settle(page)
    keyboard.send("Input.insertText", {"text": "Jh8h2c"})
    expect(field(page, "Board")).to_have_value("Jh8h2c")
    expect(field(page, "Seat 2")).to_have_value("JsTc")


def test_half_a_keyword_is_no_error_and_dead_cards_typed_in_a_seat_join_the_others(page):
    visit(page, "#deal=AhKh_vs_JsTc_on_Jh8h2c_dead_9s9d")
    field(page, "Seat 1").press("End")
    page.keyboard.type(" de")
    settle(page, "incomplete")
    page.keyboard.type("ad 3c", delay=40)
    expect_deal(page, "AhKh vs JsTc on Jh8h2c dead 9s9d 3c")


def test_after_back_the_picker_is_at_the_card_that_was_undone(phone):
    slot(phone, "Seat 1", 1).tap()
    pick(phone, "3s")
    phone.go_back()
    expect(phone.get_by_role("dialog", name="Seat 1, card 1")).to_be_visible()
    pick(phone, "4s", "4d")
    expect_deal(phone, "4s4d vs JsTc on Jh8h2c")


def test_the_picker_leaves_the_slots_of_which_five_in_sight(phone):
    visit(phone, "#view=which-five")
    button(phone, "Clear").tap()
    pick(phone, "As")
    assert [is_uncovered(each) for each in phone.locator(".hand-editor .slot").all()] == [True] * 7


def test_two_amounts_that_could_be_one_get_a_note_unless_the_page_wrote_them(page):
    visit(page, "#deal=AhKh_vs_JsTc_on_Jh8h2c&stakes=1,500")
    expect(page.locator(".note")).to_have_text([re.compile("1,500 was read as two amounts")])
    field(page, "Chips in, seat 1").fill("2")
    assert rows(page, "chips") == ["2", "500"]
    expect(page.locator(".note")).to_have_count(0)


def test_a_rainbow_board_keeps_clear_of_the_hands_until_a_card_is_dealt(page):
    visit(page, "#deal=AK_vs_QQ")
    field(page, "Board").fill("Q72r")
    expect(slot(page, "Board", 1)).to_have_attribute("data-card", "Qh")
    field(page, "Seat 1").fill("AsKd")
    field(page, "Seat 2").fill("QhJc")
    expect(slot(page, "Board", 1)).to_have_attribute("data-card", "Qd")
    assert figures(page) == library("AsKd vs QhJc on Q72r")
    expect_deal(page, "AsKd vs QhJc on Q72r")
    slot(page, "Board", 4).click()
    pick(page, "3s")
    expect_deal(page, "AsKd vs QhJc on Qd7h2c3s")


def test_cards_picked_before_the_engine_is_up_go_where_they_were_meant(new_tab):
    page = new_tab(state="loading", script=ENGINE_WAITS)
    slot(page, "Board", 4).click()
    pick(page, "3d")
    expect_deal(page, "AhKh vs JsTc on Jh8h2c3d")
    field(page, "Seat 1").fill("5♠ 5♦")
    pick(page, "6s")
    slot(page, "Seat 2", 1).click()
    pick(page, "Qc", "Qd")
    settle(page, "loading")
    page.evaluate("release()")
    settle(page, "done")
    expect_deal(page, "6s5d vs QcQd on Jh8h2c3d")
    assert figures(page) == library("6s5d vs QcQd on Jh8h2c3d")


def test_a_deal_retyped_before_the_engine_is_up_never_gives_chips_to_another_seat(new_tab):
    page = new_tab(THREE + "&stakes=10,100,200", state="loading", script=ENGINE_WAITS)
    page.get_by_test_id("deal").fill("JsTc vs 9s9d vs AhKh")
    expect(page).to_have_url(re.compile("&stakes$"))
    page.evaluate("release()")
    settle(page, "done")
    assert rows(page, "chips") == ["100", "200", "10"]
