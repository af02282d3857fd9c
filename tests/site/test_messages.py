"""A message stays by its own field, and every bad field is marked."""

import re

import pytest
from browsing import axe_violations, visit, wait_for
from editing import act, button, field, settle, slot, textbox
from playwright.sync_api import expect

MARKED = """() => Object.fromEntries([...document.querySelectorAll("input[aria-invalid]")].map((it) =>
    [it.value, document.getElementById(it.getAttribute("aria-describedby"))?.textContent ?? ""]))"""


def expect_marked(page, wanted):
    """The text of each marked field, with words of the message that stands by it, or None if none does."""
    settle(page)
    marked = page.evaluate(MARKED)
    assert marked.keys() == wanted.keys()
    for text, words in wanted.items():
        assert words in marked[text] if words else marked[text] == ""


@pytest.mark.parametrize(
    ("view", "first", "second"),
    [("", "Seat 1", "Seat 2"), ("ranges", "Seat 1", "Seat 2"), ("spot", "My hand", "Their hand")],
)
def test_each_mistype_and_unfinished_text_keeps_its_message(phone, view, first, second):
    visit(phone, f"#view={view}&deal=AhKh_vs_JsTc_on_Jh8h2c")
    field(phone, second).fill("Zz")
    field(phone, first).fill("AhQh")
    expect_marked(phone, {"Zz": '"Zz" in seat 2'})
    field(phone, first).fill("AhQh on Jh8h2")
    expect(textbox(phone, "Board")).to_be_focused()
    expect_marked(phone, {"Zz": '"Zz" in seat 2'})
    field(phone, first).fill("Yy")
    wanted = {"Yy": '"Yy" in seat 1', "Zz": '"Zz" in seat 2', "Jh8h2": '"2" on the board'}
    expect_marked(phone, wanted)
    assert axe_violations(phone) == []
    field(phone, first).fill("AhQh")
    field(phone, second).fill("JsTc")
    wait_for(phone, "incomplete")
    expect_marked(phone, {"Jh8h2": '"2" on the board'})


def test_a_clash_follows_the_typing_only_between_its_two_fields_and_a_message_its_seats_row(page):
    visit(page, "#deal=AhKh_vs_JsTc_vs_9s9d_on_Jh8h2c")
    field(page, "Seat 1").fill("AhJs")
    expect_marked(page, {"AhJs": "Js is in seat 1 and in seat 2", "JsTc": None})
    field(page, "Seat 3").fill("8s8d")
    expect_marked(page, {"JsTc": "Js is in seat 1 and in seat 2"})

    visit(page, "#deal=AhKh_vs_JsTc_vs_Zz", "error")
    act(page, 1, "Remove")
    expect_marked(page, {"Zz": "in seat 2"})


def test_the_click_that_leaves_unfinished_text_still_lands(page):
    field(page, "Seat 1").fill("A")
    wait_for(page, "incomplete")
    button(page, "Add seat").click(delay=80)
    expect(field(page, "Seat 3")).to_be_visible()
    expect_marked(page, {"A": '"A" in seat 1'})


def test_the_calling_range_is_marked_beside_a_bad_hand_and_a_bad_amount(page):
    visit(page, "#view=spot&deal=Zz_vs_QQ&pot=10&bet=5&raise=20&continues=Yy", "error")
    expect_marked(page, {"Zz": "in seat 1", "Yy": 'calling range: "Yy"'})
    visit(page, "#view=spot&deal=AhKh_vs_QQ&pot=lots&bet=5&raise=20&continues=Q", "error")
    expect_marked(page, {"lots": "lots", "Q": 'calling range: "Q"'})


def test_the_learning_views_mark_their_fields_too(page):
    visit(page, "#view=outs&outs=x&unseen=y", "error")
    expect_marked(page, {"x": "outs", "y": "unseen"})
    visit(page, "#view=which-five")
    field(page, "Two hole cards and the board").fill("Kh9d on 9")
    expect_marked(page, {})
    page.keyboard.press("Tab")
    expect_marked(page, {"Kh9d on 9": '"9"'})


@pytest.mark.parametrize(("view", "place"), [("", "Seat 1"), ("spot", "My hand")])
def test_an_omaha_seat_that_is_not_one_hand_says_so(phone, view, place):
    for seat, words in [("JsTs9c", "Only 3 of 4 cards"), ("JsTs9c8x", "A range")]:
        visit(phone, f"#view={view}&deal=omaha_{seat}_vs_AsAhKsKh_on_2c3d4h7d")
        expect(slot(phone, place, 4)).to_have_accessible_name(re.compile("unknown"))
        expect(phone.locator(".seat").first).to_contain_text(words)
        expect(phone.locator(".seat").last).not_to_contain_text(re.compile("Only|A range"))
