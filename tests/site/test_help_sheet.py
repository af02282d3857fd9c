"""The Help sheet. tests/engine/test_help.py holds what it says to the engine."""

from browsing import address, axe_violations, equities, visit, wait_for
from playwright.sync_api import expect

SCROLLS = "(part) => [part.scrollWidth > part.clientWidth, part.scrollHeight > part.clientHeight]"
NO_ENGINE = "self.Worker = class extends EventTarget { postMessage() {} terminate() {} }"


def open_help(page):
    page.get_by_role("button", name="Help").click()
    return page.get_by_role("dialog", name="Help")


def test_an_example_opens_and_closes_the_sheet_and_back_returns(page):
    visit(page, "#deal=7c2d_vs_AsAh_on_7h7d2c")
    # The second time, it is the deal that is open already.
    for _ in range(2):
        sheet = open_help(page)
        sheet.get_by_role("link", name="Queens against ace-king").click()
        expect(sheet).to_have_count(0)
        expect(page.get_by_test_id("deal")).to_have_value("QhQd vs AsKs")
        wait_for(page)
        assert equities(page) == ["53.79%", "46.21%"]
    page.go_back()
    expect(page.get_by_test_id("deal")).to_have_value("7c2d vs AsAh on 7h7d2c")
    assert address(page).endswith("#deal=7c2d_vs_AsAh_on_7h7d2c")


def test_help_needs_no_engine_and_its_notation_fits_one_screen_of_a_phone(new_tab):
    phone = new_tab(state=None, script=NO_ENGINE, touch=True)
    sheet = open_help(phone)
    places = set()
    for name, long in [("Examples", True), ("Notation", False), ("Glossary", True)]:
        sheet.get_by_role("radio", name=name).tap()
        assert sheet.get_by_role("region", name=name).evaluate(SCROLLS) == [False, long]
        assert axe_violations(phone) == []
        places.add(sheet.get_by_role("radiogroup").bounding_box()["y"])
    assert len(places) == 1
    expect(sheet).to_contain_text("19 times in 20")
    wait_for(phone, "loading")
    phone.keyboard.press("Escape")
    expect(phone.get_by_role("button", name="Help")).to_be_focused()
