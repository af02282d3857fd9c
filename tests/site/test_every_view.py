"""What holds in all the views, as each first opens on a wide screen. test_layout.py has the phone."""

import re

import pytest
from browsing import VIEWS, axe_violations, font_is_loaded, open_view
from playwright.sync_api import expect

MOVING = """() => [...document.querySelectorAll("*")].filter((element) => {
    const style = getComputedStyle(element);
    return style.animationName !== "none" || style.transitionDuration.split(",").some(parseFloat);
}).map((element) => element.outerHTML.slice(0, 100))"""
FAMILIES = """() => [...new Set([...document.querySelectorAll("#app *")].map(
    (element) => getComputedStyle(element).fontFamily.split(",")[0]
))]"""


@pytest.mark.parametrize("view", VIEWS, ids=lambda view: view or "calculator")
def test_there_is_one_font_nothing_moves_for_those_who_ask_and_axe_finds_nothing_light_or_dark(page, view):
    page.emulate_media(reduced_motion="reduce")
    open_view(page, view)
    expect(page.locator("h1")).to_have_count(1)
    assert page.locator("h1").evaluate("(it) => it.parentElement.clientWidth") > 100
    expect(page.get_by_role("button", name=re.compile("^(Share|Copy link|Make a lesson)$"))).to_have_text(["Share"])
    assert page.evaluate(FAMILIES) == ['"Runout Sans"']
    assert font_is_loaded(page)
    assert page.evaluate(MOVING) == []
    assert axe_violations(page) == []
    page.emulate_media(color_scheme="dark")
    assert axe_violations(page) == []
