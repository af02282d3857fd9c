import json

from browsing import equities, wait_for
from playwright.sync_api import expect

UNREADABLE = '{"version": 1, "data": {"theme": "da'
DAMAGE = f"if (location.host && !localStorage.length) localStorage['runout.settings'] = {json.dumps(UNREADABLE)}"
REFUSE = "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })"


def ink(page, card):
    return page.locator(f".card[data-card='{card}'] .pips").first.evaluate("(it) => getComputedStyle(it).color")


def test_unreadable_settings_are_kept_aside_and_new_ones_outlast_a_reload(new_tab):
    page = new_tab(script=DAMAGE)
    expect(page.get_by_role("alert")).to_contain_text("kept aside")
    page.get_by_role("button", name="Dismiss").click()
    assert ink(page, "Tc") != ink(page, "Js")
    page.get_by_role("radio", name="Two colours").check()
    page.get_by_role("radio", name="Dark").check()
    page.reload()
    wait_for(page)
    assert ink(page, "Tc") == ink(page, "Js") != ink(page, "Ah")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.get_by_role("alert")).to_have_count(0)
    assert page.evaluate("localStorage['runout.settings.unreadable.1']") == UNREADABLE
    assert json.loads(page.evaluate("localStorage['runout.settings']"))["version"] == 1


def test_the_calculator_works_where_storage_is_refused(new_tab):
    page = new_tab(script=REFUSE)
    assert equities(page) == ["53.43%", "46.57%"]
    page.get_by_role("radio", name="Dark").check()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.get_by_role("alert")).to_contain_text("could not be saved")
