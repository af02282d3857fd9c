"""What holds in all the views, as each first opens."""

import pytest
from browsing import PHONE, VIEWS, axe_violations, open_view, scrolls_sideways
from playwright.sync_api import expect

every_view = pytest.mark.parametrize("view", VIEWS, ids=lambda view: view or "calculator")

MOVING = """() => [...document.querySelectorAll("*")].filter((element) => {
    const style = getComputedStyle(element);
    return style.animationName !== "none" || style.transitionDuration.split(",").some(parseFloat);
}).map((element) => element.outerHTML.slice(0, 100))"""


@every_view
def test_axe_finds_nothing_light_or_dark_and_nothing_moves_for_those_who_ask(page, view):
    page.emulate_media(reduced_motion="reduce")
    open_view(page, view)
    expect(page.locator("h1")).to_have_count(1)
    assert page.evaluate(MOVING) == []
    assert axe_violations(page) == []
    page.emulate_media(color_scheme="dark")
    assert axe_violations(page) == []


@every_view
def test_a_phone_needs_no_sideways_scrolling_and_axe_finds_nothing(phone, view):
    open_view(phone, view)
    assert phone.evaluate("innerWidth") == PHONE["width"]
    assert not scrolls_sideways(phone)
    assert axe_violations(phone) == []
