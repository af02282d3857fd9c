"""The range grid, by mouse, touch and keyboard."""

import pytest
from browsing import axe_violations, equities, scrolls_sideways, wait_for
from playwright.sync_api import expect
from range_grid import cell, centre, drag, open_grid, seat_text, settled

import runout


def test_a_drag_paints_every_cell_on_its_way_and_undoes_as_one(page):
    open_grid(page, "AhKh vs 22")
    drag(page, "AA", "TT")
    expect(seat_text(page)).to_have_value("TT+,22")
    expect(page.get_by_test_id("combos")).to_have_text("30 of 36 combos")
    wait_for(page)
    assert equities(page)[0] == f"{runout.equity('AhKh vs TT+,22').players[0].equity:.2%}"
    page.get_by_role("button", name="Undo").click()
    expect(seat_text(page)).to_have_value("22")
    expect(cell(page, "QQ")).to_have_attribute("aria-pressed", "false")
    page.get_by_role("button", name="Redo").click()
    expect(seat_text(page)).to_have_value("TT+,22")


def test_the_first_cell_decides_between_painting_and_erasing(page):
    open_grid(page, "7c2d vs AQs,ATs,KK on Jh8h2c")
    drag(page, "AQs", "A9s")
    expect(seat_text(page)).to_have_value("KK")
    drag(page, "AA", "QQ")
    expect(seat_text(page)).to_have_value("QQ+")


def test_a_stroke_is_one_step_back_in_the_browsers_history(page):
    open_grid(page, "AhKh vs 22 on Jh8h2c")
    drag(page, "AA", "JJ")
    settled(page)
    page.go_back()
    expect(seat_text(page)).to_have_value("22")


def test_a_finger_paints_without_scrolling(phone):
    open_grid(phone, "AhKh vs 22 on Jh8h2c")
    cell(phone, "99").tap()
    expect(seat_text(phone)).to_have_value("99,22")
    start, end = centre(phone, "ATo"), centre(phone, "AKo")
    touch = phone.context.new_cdp_session(phone)
    for kind, points in [("touchStart", [start]), ("touchMove", [end]), ("touchEnd", [])]:
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]})
    expect(seat_text(phone)).to_have_value("99,22,ATo+")
    assert centre(phone, "ATo") == start
    assert not scrolls_sideways(phone)


def test_the_keyboard_paints_drags_and_undoes(page):
    open_grid(page, "7c2d vs 33 on Jh8h2c")
    expect(cell(page, "AA")).to_be_focused()
    for key in ["Space", "ArrowDown", "ArrowRight", "Enter", "ArrowUp"]:
        page.keyboard.press(key)
    expect(seat_text(page)).to_have_value("KK+,33")
    page.keyboard.down("Shift")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    page.keyboard.up("Shift")
    expect(seat_text(page)).to_have_value("KK+,33,AJs+")
    page.keyboard.press("Control+z")
    expect(seat_text(page)).to_have_value("KK+,33")
    page.keyboard.press("Tab")
    expect(page.get_by_role("slider", name="Top hands")).to_be_focused()


def test_a_weight_is_painted_and_shown_as_a_number(page):
    open_grid(page, "7c2d vs KK+ on Jh8h2c")
    page.get_by_role("slider", name="Weight").fill("25")
    cell(page, "KK").click()
    expect(seat_text(page)).to_have_value("AA,KK:0.25")
    expect(cell(page, "KK")).to_have_attribute("data-figure", "25")
    expect(page.get_by_text("7.5 by weight")).to_be_visible()
    assert "KK:0.25" in page.url


def test_single_suits_are_picked_within_a_class(page):
    open_grid(page, "AhQd vs KK on Jh8h2c")
    page.get_by_role("radio", name="Pick suits").check()
    cell(page, "AKs").click()
    expect(page.get_by_role("button", name="ace of hearts and king of hearts")).to_be_disabled()
    page.get_by_role("button", name="ace of spades and king of spades").click()
    expect(seat_text(page)).to_have_value("KK,AsKs")
    expect(cell(page, "AKs")).to_have_attribute("aria-pressed", "mixed")


def test_the_slider_takes_the_top_hands_and_says_how_they_were_read(page):
    open_grid(page, "7c2d vs 33 on Jh8h2c")
    slider = page.get_by_role("slider", name="Top hands")
    slider.fill("14")
    slider.press("ArrowRight")
    expect(seat_text(page)).to_have_value("15%")
    described = runout.describe_range("15%")
    expect(page.get_by_test_id("combos")).to_contain_text(f"of {described.combos} combos")
    expect(page.get_by_text(described.notes[0].partition(":")[2])).to_have_count(1)
    expect(slider).to_have_value("15")


def test_typed_text_moves_the_grid_and_broken_text_is_not_lost(page):
    open_grid(page, "7c2d vs 33 on Jh8h2c")
    seat_text(page).fill("QQ+")
    expect(cell(page, "KK")).to_have_attribute("aria-pressed", "true")
    seat_text(page).fill("QQ+,ZZ")
    expect(page.get_by_text("last text that could be read")).to_be_visible()
    cell(page, "JJ").click()
    expect(seat_text(page)).to_have_value("JJ+")
    page.get_by_role("button", name="Undo").click()
    expect(seat_text(page)).to_have_value("QQ+,ZZ")


def test_an_emptied_seat_can_be_painted_again(page):
    open_grid(page, "7c2d vs 33 on Jh8h2c")
    cell(page, "33").click()
    expect(seat_text(page)).to_have_value("")
    wait_for(page, "incomplete")
    cell(page, "JJ").click()
    expect(page.get_by_test_id("combos")).to_have_text("3 of 6 combos")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_heads_up_the_grid_is_a_heat_map(page, scheme):
    page.emulate_media(color_scheme=scheme)
    open_grid(page, "AhKh vs JsTc,QQ:0.5,88,AKs,43s on Jh8h2c")
    expect(cell(page, "JTo")).to_have_accessible_name("JTo, 1 of 9 combos, equity 46.57%")
    expect(cell(page, "JTo")).to_have_attribute("data-figure", "47")
    wait_for(page)
    expect(page.get_by_test_id("range-equity")).to_have_text(equities(page)[1])
    assert axe_violations(page) == []


def test_with_three_seats_there_is_no_heat_map(page):
    open_grid(page, "AhKh vs QQ vs 7c7d on Jh8h2c")
    expect(page.get_by_text("A heat map is for two seats, and this deal has 3.")).to_be_visible()
    assert cell(page, "QQ").get_attribute("data-figure") is None


def test_choosing_rows_narrows_the_range_for_the_next_street(page):
    whole = "JJ+,AJs:0.5,T9s,55"
    open_grid(page, f"AcKd vs {whole} on Jh8h2c")
    expect(page.get_by_role("row", name="Overpair")).to_have_text("Overpair1246.2%")
    page.get_by_role("checkbox", name="Set").check()
    expect(seat_text(page)).to_have_value("JJ")
    page.get_by_role("checkbox", name="Set").uncheck()
    expect(seat_text(page)).to_have_value(whole)
    page.get_by_role("checkbox", name="Top pair").check()
    page.get_by_role("checkbox", name="Flush draw", exact=True).check()
    expect(seat_text(page)).to_have_value("Th9h,AJs:0.5")
    page.get_by_role("textbox", name="Board").fill("Jh8h2c3h")
    page.get_by_role("button", name="Seat 2: range grid").click()
    expect(page.get_by_role("row", name="Flush 1 50.0%")).to_be_visible()
    expect(page.get_by_role("checkbox", name="Top pair")).not_to_be_checked()


def test_every_starting_range_can_be_read(page):
    open_grid(page, "7c2d vs 33 on Jh8h2c3d4s")
    sizes = {}
    for button in page.get_by_role("region", name="Starting ranges").get_by_role("button").all():
        button.click()
        settled(page)
        sizes[button.inner_text()] = runout.describe_range(seat_text(page).input_value()).combos
    assert (sizes["Any two"], sizes["Any pair"], sizes["Ten or higher"]) == (1326, 78, 190)
