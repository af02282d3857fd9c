"""The deal table under a thumb, a mouse and the keys: what it draws, where the focus goes, and what keeps still."""

from browsing import DESKTOP, PHONE, SIDEWAYS, equities, resize, scrolls_sideways, visit
from editing import act, button, enter, expect_deal, field, is_uncovered, pick, settle, slot, textbox
from playwright.sync_api import expect
from range_grid import point_in

NAME = "Maximilian von Hohenzollern-Sigmaringen1"
TEN = f'AhKh vs JsTc vs 9s9d vs 4c4d vs 5s5d vs 6s6d vs 7s7d vs 8s8d vs QsQd vs "{NAME}" = 3s3d on Jh8h2c2d'
BOXES = "(all) => all.map((it) => it.getBoundingClientRect().toJSON())"
NOTE_THE_ROUTE = """() => {
    self.route = [];
    onkeyup = ({ key, target }) => key === "Control" || route.push(target.dataset.card);
}"""
# A line's box is taller than its letters, so a quarter of it is left out above and below.
OVERLAPS = """(table) => {
    const parts = [...table.querySelectorAll(".card, .range-tile, input")]
        .map((it) => [it, it.getBoundingClientRect()]);
    const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const text = texts.currentNode, range = new Range();
        if (!text.data.trim() || text.parentElement.closest(".visually-hidden, select")) continue;
        range.selectNode(text);
        for (const { x, y, width, height } of range.getClientRects()) {
            parts.push([text, new DOMRect(x, y + height / 4, width, height / 2)]);
        }
    }
    const meet = (a, b) => a.left + 1 < b.right && b.left + 1 < a.right && a.top < b.bottom && b.top < a.bottom;
    const name = (it) => it.data ?? it.ariaLabel ?? it.value;
    return parts.flatMap(([one, a], at) =>
        parts.slice(at + 1).flatMap(([other, b]) => (meet(a, b) ? `${name(one)} / ${name(other)}` : [])));
}"""


def fields(page):
    return page.locator(".table input").evaluate_all("(all) => all.map((it) => it.labels[0].textContent)")


def faces(page):
    return page.get_by_test_id("card").evaluate_all("(all) => all.map((it) => it.dataset.card).join(' ')")


def test_a_preflop_argument_takes_five_taps(phone):
    button(phone, "Clear all").tap()
    pick(phone, "Ah", "Kd", "Qh", "Qd")
    settle(phone, "done")
    assert equities(phone) == ["43.65%", "56.35%"]
    for shown in [*phone.get_by_test_id("equity").all(), phone.get_by_test_id("advice")]:
        assert is_uncovered(shown)


def test_the_keys_fit_a_thumb_and_the_arrows_follow_each_layout(phone):
    moves = "Control+Home ArrowDown End ArrowLeft PageDown ArrowDown Control+End ArrowRight ArrowUp PageUp Home"
    keys = phone.get_by_role("grid", name="Card picker").locator("button")
    for game, size, count, route in [
        ("", PHONE, 52, "As Ks 6c 6d 2d 2d 8c 8c 9c Ac As"),
        ("shortdeck_", PHONE, 36, "As Ks 8c 8d 6d 6d Tc Tc Jc Ac As"),
        ("shortdeck_", DESKTOP, 36, "As Ah 6h 7h 7c 7c 6c 6c 6d 6s As"),
        ("", DESKTOP, 52, "As Ah 2h 3h 3c 3c 2c 2c 2d 2s As"),
    ]:
        resize(phone, size)
        visit(phone, f"#deal={game}AhKh_vs_JsTc_on_Jh8h7c6s")
        slot(phone, "Board", 5).tap()
        boxes = keys.evaluate_all(BOXES)
        assert len(boxes) == count
        assert size == DESKTOP or min(min(box["width"], box["height"]) for box in boxes) >= 44
        phone.evaluate(NOTE_THE_ROUTE)
        for move in moves.split():
            phone.keyboard.press(move)
        assert " ".join(phone.evaluate("onkeyup = null, route")) == route
        phone.keyboard.press("Escape")


def test_a_phone_shows_text_only_where_it_is_wanted_or_wrong(phone):
    assert (fields(phone), faces(phone)) == ([], "Jh 8h 2c Ah Kh Js Tc")
    dead = phone.locator(".place.dead")
    expect(dead).to_have_count(0)
    button(phone, "Dead").tap()
    expect(slot(phone, "Dead cards", 1)).to_have_attribute("aria-current", "true")
    assert faces(phone) == "Jh 8h 2c Ah Kh Js Tc"
    button(phone, "Done").tap()
    expect(dead).to_have_count(0)
    expect(button(phone, "Dead")).to_be_focused()

    button(phone, "Seat 2: edit as text").tap()
    expect(textbox(phone, "Seat 2")).to_be_focused()
    phone.keyboard.type(" dead 3c")
    expect(textbox(phone, "Dead cards")).to_be_focused()
    phone.keyboard.press("Tab")
    expect(slot(phone, "Seat 1", 1)).to_be_focused()
    settle(phone)
    assert (fields(phone), faces(phone)) == ([], "Jh 8h 2c 3c Ah Kh Js Tc")

    enter(phone, "AhKh vs JsTc on Jh8h2c")
    for typed in [" dead 3", "c"]:
        phone.keyboard.type(typed)
        settle(phone)
        assert (dead.count(), fields(phone)) == (1, [])

    enter(phone, "Ah? vs QQ vs BB = JJ on Jh8h2c3d")
    assert (fields(phone), faces(phone)) == (["Seat 2"], "Jh 8h 2c 3d Ah")
    enter(phone, "AhKh vs JsTc on Jh8hZz", "error")
    assert fields(phone) == ["Board"]
    enter(phone, "AhKh vs JsTc on Jh8h2c3d4h")
    expect(phone.get_by_role("region", name="Showdown").locator(".card").first).to_be_visible()
    assert faces(phone) == "Jh 8h 2c 3d 4h Ah Kh Js Tc"


def test_the_focus_stays_near_a_control_that_goes(page):
    visit(page, "#deal=AhKh_vs_JsTc_on_Jh8h2c3d")
    visit(page, "#deal=Al=AhKh_vs_JsTc_vs_9s9d_on_Jh8h2c3d")
    button(page, "Al: edit as text").press("Enter")
    expect(textbox(page, "Seat 1")).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    expect(button(page, "Al: edit as text")).to_be_focused()
    page.go_back()
    expect(slot(page, "Seat 1", 1)).to_be_focused()

    slot(page, "Seat 2", 1).press("Enter")
    button(page, "Any two").press("Enter")
    expect(page.get_by_role("dialog", name="Board: river").locator(":focus")).to_have_count(1)
    slot(page, "Seat 1", 2).click()
    page.get_by_role("radio", name="Range").check()
    page.locator("[data-class='AA']").press("Space")
    expect(button(page, "Seat 1: range grid")).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, "Seat 1: range grid")).to_be_focused()


def test_a_field_that_gives_way_to_its_name_waits_for_the_end_of_the_press(page):
    resize(page, PHONE)
    enter(page, f"{'W' * 40} = AhKh vs JsTc on Jh8h2c3d")
    expect(field(page, "Seat 1")).to_be_focused()
    pressed = slot(page, "Seat 2", 2)
    before = pressed.bounding_box()
    page.mouse.move(*point_in(pressed))
    page.mouse.down()
    assert (pressed.bounding_box(), fields(page)) == (before, ["Seat 1"])
    page.mouse.up()
    expect(page.get_by_role("dialog", name="Seat 2, card 2")).to_be_visible()
    assert fields(page) == []


def test_the_picker_comes_to_a_low_seat_and_the_page_keeps_still(page):
    enter(page, TEN)
    picker = page.get_by_role("dialog")
    low = slot(page, "Seat 10", 1)
    low.evaluate("(it) => it.scrollIntoView({ block: 'center' })")
    before = low.bounding_box()
    low.click()
    for shown in [picker, page.get_by_test_id("advice")]:
        expect(shown).to_be_in_viewport(ratio=1)
    assert low.bounding_box() == before
    button(page, "Dead").click()
    for shown in [picker, slot(page, "Dead cards", 1)]:
        expect(shown).to_be_in_viewport(ratio=1)
    act(page, 9, "Choose a range")
    expect(page.get_by_role("grid", name="Range grid")).to_be_in_viewport(ratio=1)
    assert is_uncovered(slot(page, "Seat 9", 1))


def test_the_slot_being_picked_stays_in_sight_on_a_phone_held_either_way(phone):
    current = phone.locator(".table [aria-current]")
    for size in [PHONE, SIDEWAYS]:
        resize(phone, size)
        enter(phone, TEN)
        slot(phone, "Seat 10", 1).tap()
        for card in ["3c", "3h"]:
            assert is_uncovered(current), (size, card)
            pick(phone, card)
            settle(phone)
        assert is_uncovered(current), size
        button(phone, "Done").tap()
    button(phone, "Clear all").tap()
    for card in ["Ah", "Kh", "Js", "Tc", "2c"]:
        pick(phone, card)
        settle(phone)
        assert is_uncovered(current), card
    expect_deal(phone, "AhKh vs JsTc on 2c")


def test_no_text_lies_over_another_in_the_fullest_rows(phone):
    for link in [
        f"#deal=%22{NAME}%22=AhKh_vs_22%2B,AJs%2B,KQs,AQo%2B_vs_Hero=9s9d_on_QhJhTh2c",
        "#deal=omaha6_AhAdKhKd2c3c_vs_Bo=JsTs9c8c7d6d_on_Qs7h2hThJh",
        "#deal=omaha5-hilo_AhAdKh2d3h_vs_JsTs9c8c7d_on_Qs7h4hTh5h",
        "#view=ranges&deal=AhKh_vs_BB=22%2B,A2%2B,K2%2B,Q2%2B,J2%2B:0.35_on_QhJhTh2c3d",
    ]:
        visit(phone, link)
        for size, text in [(PHONE, "130%"), (SIDEWAYS, "130%"), (PHONE, "")]:
            resize(phone, size)
            phone.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
            assert phone.locator(".table").evaluate(OVERLAPS) == [], (link, size, text)
            assert not scrolls_sideways(phone)
