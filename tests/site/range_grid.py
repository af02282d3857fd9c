"""What the tests do to a range grid."""

from urllib.parse import quote

from browsing import visit
from editing import press
from playwright.sync_api import expect


def open_grid(page, deal):
    """Open the deal in the calculator, with a fresh grid for the second seat."""
    visit(page, "#deal=" + quote(deal))
    page.get_by_role("button", name="Seat 2: range grid").click()
    settled(page)


def settled(page):
    expect(page.locator(".range-editor")).to_have_attribute("aria-busy", "false")


def seat_text(page):
    return page.get_by_role("textbox", name="Seat 2", exact=True)


def cell(page, name):
    return page.get_by_role("grid", name="Range grid").locator(f'[data-class="{name}"]')


def centre(page, name):
    box = cell(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    """One fast move of the mouse, with no event on the cells between."""
    cell(page, start).hover()
    page.mouse.down()
    page.mouse.move(*centre(page, end))
    page.mouse.up()


def paint(page, name):
    """Add one hand to the open grid, by touch or by mouse."""
    press(cell(page, name))
    settled(page)
