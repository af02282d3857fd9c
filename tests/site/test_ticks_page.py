"""The range editor's breakdown and ticks, in the views that open it."""

from urllib.parse import quote

from browsing import visit
from editing import button, press
from playwright.sync_api import expect
from range_grid import settled


def test_a_hidden_lesson_has_no_breakdown_and_does_not_count_the_line(page):
    visit(page, "#guess=1&deal=" + quote("AhKh vs JJ+ river(set) on Jh8h2c3d9s"))
    press(button(page, "Seat 2: range grid"))
    settled(page)
    breakdown, head = page.get_by_role("region", name="Range breakdown"), page.locator(".range-head")
    expect(head).to_contain_text("1.8% of hands")
    expect(breakdown).to_have_count(0)
    press(button(page, "Show it now"))
    expect(breakdown).to_contain_text("Overpair")
    expect(head).to_contain_text("3 after the line")
