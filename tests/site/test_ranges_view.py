"""The Ranges view: two ranges, their rows and their lines."""

import re
from urllib.parse import quote

import pytest
from browsing import PATIENCE_MS, axe_violations, equities, scrolls_sideways, visit, wait_for, wait_for_one
from editing import button, field, pick, press, slot
from playwright.sync_api import expect
from range_grid import tap

import runout
from workspace import SITE

BTN, BB, FLOP = "TT+,AQs+,KQs,76s,AKo", "99-55,KJs+,T9s,AJo", "Ks8h5h"
DEAL = f"BTN = {BTN} vs BB = {BB} on {FLOP}"


def settled(page, state="done"):
    wait_for_one(page, ".workbench[aria-busy=false]")
    wait_for(page, state)


def open_study(page, deal, options="", state="done"):
    visit(page, f"#view=ranges&deal={quote(deal)}{options}", state)
    settled(page, state)


def shows(page, deal):
    """Wait until the page has the equities of this deal."""
    expected = [f"{player.equity:.2%}" for player in runout.equity(deal).players]
    expect(page.get_by_test_id("equity")).to_have_text(expected)
    settled(page)


def tick(page, name):
    return page.get_by_role("checkbox", name=name, exact=True)


def hand(page, seat, name):
    return page.get_by_role("grid", name=f"Range grid of {seat}").locator(f'[data-class="{name}"]')


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def panel(page, title):
    return page.locator("details").filter(has=page.locator("summary", has_text=title))


def test_a_hand_is_studied_street_by_street_and_the_range_is_kept(page):
    open_study(page, DEAL)
    shows(page, DEAL)
    tick(page, "BTN: Top pair").check()
    page.get_by_label("Frequency").select_option("50")
    tick(page, "BTN: Flush draw").check()
    page.get_by_label("Frequency").select_option("100")
    on_flop = f"BTN = {BTN} flop(flush draw:0.5, top pair)"
    expect(field(page, "Seat 1")).to_have_value(on_flop)
    shows(page, f"{on_flop} vs {BB} on {FLOP}")

    panel(page, "Next card").locator("[data-card='2c']").click()
    expect(field(page, "Board")).to_have_value(f"{FLOP}2c")
    settled(page)
    tick(page, "BB: Set").check()
    shows(page, f"{on_flop} vs {BB} turn(set) on {FLOP}2c")
    expect(page.get_by_role("list", name="Line of BB").get_by_role("listitem")).to_have_text(
        [re.compile(text) for text in ("Preflop54 combos", "Flop46 combos", r"Turn6set keeps\s13.0%")]
    )

    page.get_by_role("list", name="Line of BTN").get_by_role("button", name="Flop", exact=True).click()
    shows(page, f"{on_flop} vs {BB} on {FLOP}")
    expect(tick(page, "BTN: Top pair")).to_be_checked()
    button(page, "Drop the flop step of BTN").click()
    expect(field(page, "Seat 1")).to_have_value(f"BTN = {BTN}")
    shows(page, DEAL)
    page.go_back()
    shows(page, f"{on_flop} vs {BB} on {FLOP}")
    expect(field(page, "Seat 2")).to_have_value(f"BB = {BB} turn(set)")


def test_the_table_has_each_seats_share_combos_and_equity(page):
    open_study(page, DEAL)
    cells = []
    for seat, deal in (BTN, f"{BTN} flop(set) vs {BB}"), (BB, f"{BB} flop(set) vs {BTN}"):
        [row] = [row for row in runout.range_standing(seat, FLOP).made if row.name == "set"]
        equity = runout.equity(f"{deal} on {FLOP}").players[0].equity
        cells += ["", f"{row.share:.1%}", str(row.combos), f"{equity:.1%}"]
    row = page.get_by_role("table", name="Range breakdown").get_by_role("row").filter(has=button(page, "Set"))
    expect(row.get_by_role("cell")).to_have_text(cells)
    expect(page.locator("#study-status")).to_contain_text("BTN has the range advantage")


def test_a_tap_reads_and_only_painting_changes_the_step(page):
    open_study(page, f"BTN = {BTN} flop(top pair+) vs BB = {BB} on {FLOP}")
    hand(page, "BTN", "76s").click()
    expect(page.locator(".study-tray").first).to_contain_text("76s")
    expect(field(page, "Seat 1")).to_have_value(f"BTN = {BTN} flop(top pair+)")
    choose(page, "Paint")
    hand(page, "BTN", "76s").click()
    hand(page, "BTN", "AA").click()
    expect(field(page, "Seat 1")).to_have_value(re.compile(rf"^BTN = {re.escape(BTN)} flop\(top pair\+, "))
    shows(page, f"KK,AK,KQs,76s vs {BB} on {FLOP}")
    button(page, "Undo").first.click()
    shows(page, f"KK+,AK,KQs,76s vs {BB} on {FLOP}")


def test_a_rows_hands_are_shown_with_their_own_equities_until_the_row_is_gone(page):
    open_study(page, DEAL)
    cell, aces = hand(page, "BTN", "AQs"), hand(page, "BTN", "AA")
    button(page, "Flush draw").hover()
    expect(aces).to_have_attribute("aria-pressed", "false")
    page.mouse.move(0, 0)
    expect(aces).to_have_attribute("aria-pressed", "true")
    button(page, "Flush draw").click()
    equity = runout.equity(f"AhQh vs {BB} on {FLOP}").players[0].equity
    expect(cell).to_have_accessible_name(f"AQs, 1 of 4 combos, equity {equity:.2%}")
    button(page, "Show all").first.click()
    expect(aces).to_have_attribute("aria-pressed", "true")
    button(page, "Flush draw").click()
    field(page, "Deal").fill(f"BTN = AA vs 99 on {FLOP}")
    shows(page, f"AA vs 99 on {FLOP}")
    expect(aces).to_have_attribute("aria-pressed", "true")


def test_an_example_is_loaded_with_its_name_and_the_line_stays(page):
    open_study(page, f"{BTN} vs AA flop(set) on {FLOP}", state="error")
    page.get_by_role("combobox", name="Load a range for Seat 2").select_option(label="SB call")
    expect(field(page, "Seat 2")).to_have_value('"SB call" = 99-66,ATs,KJs,QJs,JTs flop(set)')
    shows(page, f"{BTN} vs 88 on {FLOP}")


def test_a_next_card_that_is_on_the_board_already_opens_its_street(page):
    open_study(page, f"{DEAL}2c", "&street=flop")
    panel(page, "Next card").locator("[data-card='2c']").click()
    shows(page, f"{DEAL}2c")


def test_a_line_that_leaves_no_combo_is_refused_and_mended_by_a_tick(page):
    open_study(page, f"AA flop(flush) vs {BB} on {FLOP}", state="error")
    expect(page.get_by_test_id("error")).to_contain_text("seat 1")
    assert equities(page) == []
    tick(page, "Seat 1: Overpair").check()
    shows(page, f"AA vs {BB} on {FLOP}")


def test_blockers_and_next_cards_have_their_figures_and_the_cards_are_coloured_by_their_change(page):
    open_study(page, DEAL)
    panel(page, "Blockers").locator("[data-card='Jd']").click()
    # KdJd, and three of the twelve AJo, in 46 combos.
    expect(page.locator(".blocker")).to_contain_text(f"removes {4 / 46:.1%} of the range of BB")
    cards = panel(page, "Next card")
    after = runout.equity(f"{DEAL}9c").players
    expect(cards.locator("[data-card='9c']")).to_have_accessible_name(
        re.compile(f"BTN {after[0].equity:.2%}, BB {after[1].equity:.2%}"), timeout=PATIENCE_MS
    )
    colours = cards.locator("[data-card]").evaluate_all("(all) => all.map((it) => getComputedStyle(it).background)")
    assert len(set(colours)) > 10


def test_with_no_board_the_flops_are_filtered_sorted_and_dealt(page):
    deal = "shortdeck AA vs KQs"
    open_study(page, deal)
    [set_row] = [row for row in runout.range_flops("shortdeck AA").made if row.name == "set"]
    row = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name="Set", exact=True))
    expect(row.get_by_role("cell").first).to_have_text(f"{set_row.share:.2%}")
    whole = runout.equity(deal).players[0].equity
    expect(panel(page, "Every flop")).to_contain_text(f"100.00% of deals. On them Seat 1 has {whole:.2%}.")

    highs = page.get_by_role("combobox", name="High card").get_by_role("option")
    expect(highs).to_have_text(["Any", *[f"{rank} high" for rank in "AKQJT9876"]])
    page.get_by_role("combobox", name="Suits").select_option("monotone")
    page.get_by_role("combobox", name="High card").select_option("J")
    page.get_by_role("combobox", name="Order").select_option("worst")
    fitting = [flop for flop in runout.flop_equities(deal).flops if (flop.suits, flop.high) == ("monotone", "J")]
    expect(page.locator("[data-flop]")).to_have_count(len(fitting))
    worst = min(fitting, key=lambda flop: flop.equity[0]).flop
    expect(page.locator("[data-flop]").first).to_have_attribute("data-flop", worst)
    assert axe_violations(page) == []
    page.locator("[data-flop]").first.click()
    shows(page, f"{deal} on {worst}")
    page.go_back()
    expect(page.locator("[data-flop]").first).to_have_attribute("data-flop", worst)


def test_one_range_alone_has_its_rows_and_the_calculator_links_here(page):
    open_study(page, f"{BTN} on {FLOP}")
    expect(tick(page, "Seat 1: Top pair")).to_be_visible()
    assert equities(page) == []
    field(page, "Seat 2").fill(BB)
    shows(page, DEAL)
    page.get_by_role("heading", name="Seat 2").get_by_role("button").click()
    field(page, "Name for seat 2").fill("Big blind")
    page.keyboard.press("Enter")
    expect(field(page, "Seat 2")).to_have_value(f'"Big blind" = {BB}')
    expect(tick(page, "Big blind: Set")).to_be_visible()
    page.get_by_role("link", name="Open in the calculator").click()
    page.get_by_role("link", name="Study the ranges").click()
    expect(page.locator("h1")).to_have_text("Ranges")
    shows(page, DEAL)


def test_on_a_phone_the_grid_stays_in_sight_and_a_tick_moves_nothing(phone):
    open_study(phone, DEAL)
    box = tick(phone, "BTN: Flush draw")
    box.evaluate("(box) => scrollBy(0, box.getBoundingClientRect().bottom - innerHeight + 40)")
    expect(phone.get_by_role("grid", name="Range grid of BTN")).to_be_in_viewport(ratio=1)
    before = box.bounding_box()
    tap(phone, box)
    shows(phone, f"{BTN} flop(flush draw) vs {BB} on {FLOP}")
    assert box.bounding_box() == pytest.approx(before, abs=1)
    expect(phone.locator(".study-tray")).to_have_text("4 of 50 combos kept: 8.0%")
    tap(phone, hand(phone, "BTN", "AQs"))
    expect(phone.locator(".study-tray")).to_contain_text("1 of 4 combos kept")
    phone.locator(".workbench").get_by_role("radio", name=re.compile("^BB")).tap()
    expect(tick(phone, "BB: Set")).to_be_attached()
    press(slot(phone, "Board", 4))
    pick(phone, "2c")
    shows(phone, f"{BTN} flop(flush draw) vs {BB} on {FLOP}2c")
    assert not scrolls_sideways(phone)


def test_a_link_opens_on_its_street_with_nothing_to_undo(new_tab):
    page = new_tab("#view=ranges&street=flop&deal=" + quote(f"BTN = {BTN} flop(set) turn(set:0.5) vs {BB} on {FLOP}2c"))
    shows(page, f"KK vs {BB} on {FLOP}")
    expect(button(page, "Undo").first).to_be_disabled()


def test_the_examples_by_position_read_with_no_note_and_a_later_seat_opens_more():
    source = (SITE / "src/ranges/ExampleRanges.tsx").read_text(encoding="utf-8")
    ranges = [runout.describe_range(text) for text in re.findall(r'^    (?:UTG|HJ|CO|BTN|SB|BB): "(.*)"', source, re.M)]
    assert len(ranges) == 15
    assert [note for each in ranges for note in each.notes] == []
    opens = [each.combos for each in ranges[:4]]
    assert opens == sorted(set(opens))
