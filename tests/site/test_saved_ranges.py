"""Saving ranges in the browser, and carrying them in a file."""

import json

import pytest
from playwright.sync_api import expect
from range_grid import open_grid, seat_text

DEAL = "7c2d vs QQ+,AK:0.5 on Jh8h2c3d4s"
FORGET = "localStorage.clear(); dispatchEvent(new StorageEvent('storage'))"


@pytest.fixture
def mine(page):
    page.evaluate(FORGET)
    open_grid(page, DEAL)
    return page.get_by_role("region", name="Your ranges")


def save(mine, name):
    mine.get_by_role("textbox").fill(name)
    mine.get_by_role("textbox").press("Enter")


def stored(page):
    return json.loads(page.evaluate("localStorage.getItem('runout.ranges')"))


def offer(mine, content):
    text = content if isinstance(content, str) else json.dumps(content)
    file = {"name": "mine.json", "mimeType": "application/json", "buffer": text.encode()}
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
    seat_text(page).fill("22")
    offer(mine, exported)
    mine.get_by_role("button", name=name, exact=True).click()
    expect(seat_text(page)).to_have_value("QQ+,AK:0.5")


def test_a_deleted_or_replaced_range_can_be_restored(page, mine):
    save(mine, "Tight")
    mine.get_by_role("button", name="Delete Tight").click()
    assert stored(page)["data"] == []
    mine.get_by_role("button", name="Restore").click()
    seat_text(page).fill("22")
    save(mine, "Tight")
    mine.get_by_role("button", name="Restore").click()
    assert stored(page)["data"] == [{"name": "Tight", "range": "22"}, {"name": "Tight (2)", "range": "QQ+,AK:0.5"}]


def test_an_import_overwrites_nothing_and_names_what_it_leaves_out(page, mine):
    save(mine, "Tight")
    ranges = [{"name": "Tight", "range": "AA"}, {"name": "Odd", "range": "AA,ZZ"}, {"range": "KK"}]
    for said in ["Imported 1 range. 1 name in use got a number.", "Imported 0 ranges. You had 1 already."]:
        offer(mine, {"format": "runout-ranges", "version": 1, "ranges": ranges})
        expect(mine).to_contain_text(said)
    for words in ["Left out 2 ranges", "Entry 3", "Odd", "ZZ"]:
        expect(mine.get_by_role("alert")).to_contain_text(words)
    assert stored(page)["data"] == [{"name": "Tight", "range": "QQ+,AK:0.5"}, {"name": "Tight (2)", "range": "AA"}]


def test_a_file_that_cannot_be_read_is_refused_with_the_reason(mine):
    for content, reason in [
        ('{"format": "runout-ranges", "version": 1, "ranges": [', "not a whole file"),
        ({"format": "runout-ranges", "version": 2, "ranges": {}}, "newer Runout"),
        ("null", "not a whole file"),
        ({"format": "runout-ranges", "version": 1, "ranges": [0] * 1001}, "limit is 1000"),
    ]:
        offer(mine, content)
        expect(mine.get_by_role("alert")).to_contain_text(reason)
    expect(mine.get_by_role("listitem")).to_have_count(0)
