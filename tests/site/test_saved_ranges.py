"""Saving ranges in the browser, and carrying them in a file."""

import json
import re

import pytest
from browsing import DESKTOP, SIDEWAYS, axe_violations, resize
from editing import expect_deal, field
from playwright.sync_api import expect
from range_grid import cell, open_grid, point_in, seat_text, tap

DEAL = "7c2d vs QQ+,AK:0.5 on Jh8h2c3d4s"
FORGET = "localStorage.clear(); dispatchEvent(new StorageEvent('storage'))"
STORE = "(data) => localStorage.setItem('runout.ranges', JSON.stringify({ version: 1, data }))"
OURS = "({ ...localStorage, filler: null })"
FILL_STORAGE = """() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""


@pytest.fixture
def mine(page):
    page.evaluate(FORGET)
    open_grid(page, DEAL)
    yield page.get_by_role("region", name="Your ranges")
    # The editor's last message stays until it closes, and other tests share the page.
    page.get_by_role("radio", name="Cards").check()


def save(mine, name):
    mine.get_by_role("textbox").fill(name)
    mine.get_by_role("textbox").press("Enter")


def stored(page):
    return json.loads(page.evaluate("localStorage.getItem('runout.ranges')"))


def names(mine):
    return mine.locator(":scope > ul > li:not(.gone)")


def offer(mine, content, encoding="utf-8"):
    text = content if isinstance(content, str) else json.dumps(content)
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": text.encode(encoding)}
    mine.locator("input[type=file]").set_input_files(file)


def test_a_saved_range_is_stored_with_a_version_and_travels_in_a_file(page, mine):
    name = "<b>3-bet</b>"
    save(mine, name)
    assert stored(page) == {"version": 1, "data": [{"name": name, "range": "QQ+,AK:0.5"}]}
    with page.expect_download() as download:
        mine.get_by_role("button", name="Export").click()
    exported = download.value.path().read_text(encoding="utf-8")
    assert json.loads(exported)["version"] == 1
    page.evaluate(FORGET)
    expect(mine.get_by_role("listitem")).to_have_count(0)
    field(page, "Seat 2").fill("22")
    offer(mine, exported)
    mine.get_by_role("button", name=name, exact=True).click()
    expect_deal(page, DEAL.replace("vs ", f'vs "{name}" = '))


def test_a_deleted_or_replaced_range_can_be_restored(page, mine):
    save(mine, "Tight")
    mine.get_by_role("button", name="Delete Tight").click()
    assert stored(page)["data"] == []
    mine.get_by_role("button", name="Restore").click()
    field(page, "Seat 2").fill("22")
    save(mine, "Tight")
    mine.get_by_role("button", name="Restore the old one").click()
    expect(mine).to_contain_text("Restored “Tight”.")
    assert stored(page)["data"] == [{"name": "Tight", "range": "QQ+,AK:0.5"}]
    mine.get_by_role("button", name="Restore the old one").click()
    assert stored(page)["data"] == [{"name": "Tight", "range": "22"}]


def test_a_deleted_range_keeps_its_row_and_can_be_restored_after_a_reload(new_tab):
    phone = new_tab(touch=True)
    mine = phone.get_by_role("region", name="Your ranges")
    open_grid(phone, DEAL)
    for name in ["3bet", "4bet"]:
        save(mine, name)
    second = mine.get_by_role("button", name="Delete 4bet")
    second.scroll_into_view_if_needed()
    place = point_in(second)
    tap(phone, mine.get_by_role("button", name="Delete 3bet"))
    expect(mine).to_contain_text("Deleted “3bet”.")
    assert point_in(second) == place
    tap(phone, second)
    phone.reload()
    open_grid(phone, DEAL)
    mine.get_by_text("Deleted or replaced (2)").tap()
    mine.get_by_role("button", name="Restore 3bet").tap()
    assert stored(phone) == {"version": 1, "data": [{"name": "3bet", "range": "QQ+,AK:0.5"}]}
    assert axe_violations(phone) == []
    mine.get_by_role("button", name="Delete for good").tap()
    assert "4bet" not in phone.evaluate("JSON.stringify(localStorage)")


def test_deleting_for_good_takes_only_the_ranges_listed_with_it(page, mine):
    save(mine, "Gone")
    mine.get_by_role("button", name="Delete Gone").click()
    for text in ["AA", "KK"]:
        seat_text(page).fill(text)
        save(mine, "Tight")
    mine.get_by_text("Deleted or replaced (1)").click()
    mine.get_by_role("button", name="Delete for good").click()
    expect(mine.get_by_role("button", name="Restore")).to_have_accessible_name("Restore Gone")


def test_a_range_is_not_saved_without_the_hands_that_are_still_on_their_way(page, mine):
    mine.get_by_role("textbox").fill("Tight")
    cell(page, "JJ").evaluate("(cell) => { cell.click(); document.querySelector('.saved form').requestSubmit() }")
    expect(mine.get_by_role("alert")).to_contain_text("still being added")
    expect(seat_text(page)).to_have_value("JJ+,AK:0.5")
    save(mine, "Tight")
    assert stored(page)["data"] == [{"name": "Tight", "range": "JJ+,AK:0.5"}]


def test_a_refusal_below_the_edge_of_the_sheet_comes_into_sight(phone):
    open_grid(phone, DEAL)
    button = phone.get_by_role("button", name="Save", exact=True)
    button.evaluate("(button) => button.scrollIntoView({ block: 'end' })")
    tap(phone, button)
    expect(phone.get_by_text("Give the range a name.")).to_be_in_viewport(ratio=0.9)
    tap(phone, phone.get_by_role("button", name="Done"))


def test_with_storage_full_nothing_is_called_done_and_nothing_is_lost(new_tab, site):
    page = new_tab()
    mine = page.get_by_role("region", name="Your ranges")
    open_grid(page, DEAL)
    for name in ["Kept", "Gone"]:
        save(mine, name)
    mine.get_by_role("button", name="Delete Gone").click()
    page.evaluate(FILL_STORAGE)
    before = page.evaluate(OURS)
    file = {"format": "runout-ranges", "version": 1, "ranges": [{"name": "Filed", "range": "AA"}]}
    for action, words in [
        (lambda: mine.get_by_role("button", name="Restore Gone").press("Enter"), "“Gone” is here"),
        (lambda: offer(mine, file), "ranges are here"),
        (lambda: save(mine, "New"), "“New” is here"),
        (lambda: offer(mine, file), "ranges are here"),
        (lambda: mine.get_by_role("button", name="Delete Filed").press("Enter"), "“Filed” is gone"),
    ]:
        action()
        expect(mine.get_by_role("alert")).to_contain_text(f"{words} only until you close the page")
        expect(mine).not_to_contain_text(re.compile("Imported|Saved|Restored|Deleted “|already"))
    assert page.evaluate(OURS) == before

    other_tab = page.context.new_page()
    other_tab.goto(site.url + "licences.txt")
    other_tab.evaluate(STORE, [{"name": "New", "range": "AA"}])
    expect(names(mine)).to_have_text(["Gone", "New", "New (2)"])
    notice = page.get_by_text("Your saved ranges could not")
    resize(page, SIDEWAYS)
    expect(page.locator(".sheet.rising")).to_be_visible()
    expect(notice).to_be_in_viewport(ratio=1)
    resize(page, DESKTOP)
    page.evaluate("localStorage.removeItem('filler')")
    save(mine, "Last")
    assert [entry["name"] for entry in stored(page)["data"]] == ["New", "Gone", "New (2)", "Last"]
    expect(notice).to_have_count(0)


def test_saving_or_importing_asks_the_browser_to_keep_its_storage(page, mine):
    page.evaluate("window.asked = 0; navigator.storage.persist = async () => ++asked < 0; 0")
    save(mine, "Tight")
    assert page.evaluate("asked") == 1
    offer(mine, {"format": "runout-ranges", "version": 1, "ranges": [{"name": "Aces", "range": "AA"}]})
    expect(mine).to_contain_text("Imported 1 range.")
    assert page.evaluate("delete navigator.storage.persist, asked") == 2
    expect(mine).to_contain_text("Export is the safe copy")


def test_an_import_overwrites_nothing_and_names_what_it_leaves_out(page, mine):
    save(mine, "Tight")
    ranges = [{"name": "Tight", "range": "AA"}, {"name": "Odd", "range": "AA,ZZ"}, {"range": "KK"}]
    for said in ["Imported 1 range. 1 name in use got a number.", "Imported 0 ranges. You had 1 already."]:
        offer(mine, {"format": "runout-ranges", "version": 1, "ranges": ranges})
        expect(mine).to_contain_text(said)
    for words in ["Left out 2 ranges", "Entry 3", "Odd", "ZZ"]:
        expect(mine.get_by_role("alert")).to_contain_text(words)
    assert stored(page)["data"] == [{"name": "Tight", "range": "QQ+,AK:0.5"}, {"name": "Tight (2)", "range": "AA"}]


def test_a_file_keeps_its_names_however_an_editor_saved_it(mine):
    encodings = {"utf-8": "\ufeff", "utf-16-le": "\ufeff", "utf-16-be": "\ufeff", "cp1252": ""}
    for encoding, mark in encodings.items():
        file = {"format": "runout-ranges", "version": 1, "ranges": [{"name": f"Défense {encoding}", "range": "AA"}]}
        offer(mine, mark + json.dumps(file, ensure_ascii=False), encoding)
        expect(names(mine).last).to_have_text(f"Défense {encoding}")


def test_a_file_that_cannot_be_read_is_refused_with_the_reason(mine):
    offer(mine, '{"format": "runout-ranges", "version": 1, "ranges": [')
    expect(mine.get_by_role("alert")).to_contain_text("not a whole file")
    expect(mine.get_by_role("listitem")).to_have_count(0)
