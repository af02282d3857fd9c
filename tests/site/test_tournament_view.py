"""The Tournament view, and the spot check's prizes."""

import re

from browsing import PHONE, address, axe_violations, scrolls_sideways, visit, wait_for
from editing import broken_amounts, button, field, slot, textbox
from playwright.sync_api import expect
from test_layout import assert_fits, text_size

import runout

BUBBLE = "#view=tournament&stacks=12,40,20,3&blinds=0.5,1&payouts=50,30,20"
HEADS_UP = "#view=tournament&stacks=10,10&blinds=0.5,1"
UNCOVERED = """() => document.activeElement.matches("textarea") && document.activeElement.getBoundingClientRect().bottom
    < document.querySelector(".ruling").getBoundingClientRect().top"""


def select(page, name):
    return page.get_by_role("combobox", name=name)


def hand(page, name):
    return page.get_by_role("grid").get_by_role("button", name=re.compile(f"^{name},"))


def held(page):
    return page.get_by_test_id("card").evaluate_all("(all) => all.map((it) => it.dataset.card)")


def pick(page, card):
    page.get_by_role("grid", name="Card picker").locator(f"[data-card='{card}']").tap()


def copied_range(page):
    wait_for(page)
    button(page, "Copy range").click()
    return page.evaluate("navigator.clipboard.readText()")


def test_a_question_is_asked_and_answered_on_a_phones_first_screen(phone):
    visit(phone, "#view=tournament&stacks=10&players=2")
    select(phone, "Players").select_option("3")
    field(phone, "Stacks").fill("12")
    select(phone, "Position").select_option("BTN")
    field(phone, "Hand").fill("k7")
    wait_for(phone, "incomplete")
    expect(phone.get_by_test_id("advice")).to_have_text("Is the hand K7s or K7o?")
    phone.keyboard.type("o")
    wait_for(phone)
    gain = runout.push_or_fold([12] * 3, [0.5, 1]).pushes[0].hands["K7o"].gain
    advice = phone.get_by_test_id("advice")
    expect(advice).to_contain_text(f"Fold: K7o on the BTN with 12 bb, first in. Pushing loses {-gain:.2f} bb.")
    assert held(phone) == ["Ks", "7h"]
    for part in advice, field(phone, "Hand"), hand(phone, "ATo"):
        box = part.bounding_box()
        assert box["y"] + box["height"] + phone.evaluate("scrollY") < PHONE["height"]
    hand(phone, "A5s").tap()
    expect(advice).to_contain_text(re.compile("Push: A5s.*Pushing gains"))
    wait_for(phone)
    assert held(phone) == ["As", "5s"]
    expect(phone.get_by_test_id("method")).to_have_text("Solved all in or fold, one caller at most")
    expect(textbox(phone, "Blinds")).to_have_count(0)
    button(phone, "Change the blinds, ante or prizes").tap()
    expect(field(phone, "Blinds")).to_be_focused()
    phone.get_by_role("button", name="BB calls").tap()
    expect(advice).to_contain_text("A5s in the BB")
    for part in advice, hand(phone, "AA"):
        expect(part).to_be_in_viewport(ratio=1)


def test_two_picked_cards_give_the_hand_and_a_long_list_of_stacks_is_read_out(phone):
    visit(phone, "#view=tournament&stacks=31000,150000,22918.38&blinds=1000,2000")
    expect(phone.get_by_test_id("stacks").locator("span")).to_have_text(["BTN 31,000", "SB 150,000", "BB 22,918.38"])
    expect(hand(phone, "AA")).to_be_in_viewport(ratio=1)
    for first, second, name in ("2c", "Kd", "K2o"), ("3h", "Ah", "A3s"):
        slot(phone, "Hand", 1).tap()
        pick(phone, first)
        wait_for(phone)
        pick(phone, second)
        expect(phone.get_by_test_id("advice")).to_contain_text(f"{name} on the BTN")
        assert held(phone) == [first, second]
    assert address(phone).endswith("hand=3hAh")
    slot(phone, "Hand", 2).tap()
    assert axe_violations(phone) == []
    field(phone, "Stacks").fill("x")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(phone.get_by_test_id("advice")).to_contain_text("under “Stacks”")
    stacks, message = field(phone, "Stacks").bounding_box(), phone.get_by_test_id("error").bounding_box()
    assert 0 <= message["y"] - stacks["y"] - stacks["height"] < 16


def test_a_bubble_in_prizes_and_in_chips_and_back_from_the_calculator(page):
    visit(page, BUBBLE + "&seat=BTN")
    solved = runout.push_or_fold([12, 40, 20, 3], [0.5, 1], payouts=[50, 30, 20])
    expect(page.get_by_test_id("worth")).to_have_text(["24.04", "38.81", "30.22", "6.93"])
    expect(page.get_by_test_id("chip-split")).to_have_text(["17.14", "50.00", "28.57", "4.29"])
    page.get_by_role("button", name="SB calls").click()
    call = next(call for call in solved.calls if (call.seat, call.against) == (2, 1))
    assert copied_range(page) == call.range
    expect(hand(page, "AKs")).to_have_accessible_name(f"AKs, Fold, -{-call.hands['AKs'].gain:.2f}")
    expect(hand(page, "AKs")).to_have_attribute("data-figure", "-3.6")
    assert axe_violations(page) == []
    page.get_by_role("link", name="BTN vs SB in the calculator").click()
    expect(page.get_by_test_id("deal")).to_have_value(f"BTN = {solved.pushes[1].range} vs SB = {call.range}")
    wait_for(page)
    page.go_back()
    expect(select(page, "Facing")).to_have_value("BTN")
    page.get_by_role("radio", name="Chips").check()
    expect(hand(page, "AKs")).to_have_accessible_name(re.compile(r"AKs, Call, \+"))
    expect(page.get_by_test_id("worth")).to_have_count(4)
    assert address(page).endswith("payouts=50,30,20&seat=SB&against=BTN&count=chips")
    visit(page, BUBBLE + "&seat=BTN&embed=1&guess=1")
    expect(page.get_by_test_id("given")).to_have_text("Stacks 12,40,20,3 Blinds 0.5,1 Prizes 50,30,20")
    expect(page.get_by_test_id("advice")).to_contain_text(f"Push {solved.pushes[1].share:.1%}")
    expect(page.get_by_role("grid")).to_be_visible()
    expect(page.locator("main").locator("input, select, .button, .data")).to_have_count(0)


def test_the_ante_is_read_from_a_link_and_moves_to_whoever_pays_it(page):
    visit(page, HEADS_UP + "&big_blind_ante=1")
    for payer, ante in ("Big blind", {"big_blind_ante": 1}), ("Everyone", {"ante": 1}):
        select(page, "Ante paid by").select_option(label=payer)
        expect(field(page, "Ante")).to_have_value("1")
        assert copied_range(page) == runout.push_or_fold([10, 10], [0.5, 1], **ante).pushes[0].range
    assert address(page).endswith("blinds=0.5,1&ante=1")


def test_a_pasted_column_of_more_than_a_table_is_valued_for_a_satellite(phone):
    visit(phone, HEADS_UP)
    stacks = range(1_500, 13_500, 1_000)
    field(phone, "Stacks").fill("".join(f"{stack:,}\n" for stack in stacks))
    expect(phone.get_by_test_id("error")).to_contain_text(re.compile("2 to 9 stacks, not 12.*add prizes"))
    expect(select(phone, "Players")).to_have_value("12")
    button(phone, "Satellite").tap()
    expect(phone.get_by_test_id("worth")).to_have_text([f"{it:.2f}" for it in runout.icm(stacks, [100] * 11).values])
    wait_for(phone)
    expect(phone.get_by_role("grid")).to_have_count(0)
    assert not scrolls_sideways(phone)


def test_bad_input_gets_its_message_and_no_grid_and_deep_stacks_get_a_note(page):
    visit(page, HEADS_UP)
    for name, typed, message, mended in [
        ("Stacks", "10,-3", "player 2 is negative", "10,10"),
        ("Stacks", "10,0.5", "less than the big blind", "10,10"),
        ("Prizes", "50,30,20", "3 prizes for 2 players", ""),
        ("Blinds", "1", "two amounts", "0.25/0.4"),
    ]:
        field(page, name).fill(typed)
        field(page, name).blur()
        expect(page.get_by_test_id("error")).to_contain_text(message)
        wait_for(page, "error")
        expect(page.locator("[data-figure]")).to_have_count(0)
        field(page, name).fill(mended)
    expect(page.locator(".note")).to_have_text([re.compile("smaller raises do better")])


def test_a_whole_shove_ends_with_the_right_price_in_prizes(phone):
    visit(phone, "#view=spot&deal=AJo_vs_KK&pot=1&bet=40")
    answer = phone.get_by_role("region", name="The price")
    expect(answer).to_contain_text("Counted in chips")
    button(phone, "Tournament prizes").tap()
    phone.wait_for_function(UNCOVERED)
    phone.keyboard.press("Tab")
    phone.wait_for_function(UNCOVERED)
    field(phone, "Stacks behind").fill("11\n0\n20\n3")
    button(phone, "50/30/20").tap()
    expect(phone.get_by_test_id("error")).to_contain_text("more than you can call")
    expect(phone.get_by_test_id("needed")).to_have_count(0)
    field(phone, "I have in already").fill("1")
    for name, figure in {"needed": "73.66%", "chip-needed": "45.83%", "risk-premium": "+27.82%"}.items():
        expect(phone.get_by_test_id(name)).to_have_text(figure)
    expect(answer).to_contain_text("Counted in prizes")
    expect(phone.locator(".note")).to_contain_text("The other 28 goes back")
    expect(phone.get_by_text("ICM of 24 and 28")).to_be_attached()
    expect(phone.get_by_role("region", name="Which combos call")).to_have_count(0)
    assert axe_violations(phone) == []
    field(phone, "Stacks behind").fill("")
    field(phone, "Prizes").fill("")
    field(phone, "Prizes").blur()
    wait_for(phone)
    expect(field(phone, "Prizes")).to_be_visible()


def test_a_stack_too_short_to_push_is_still_valued_with_long_names_and_amounts_whole(phone):
    visit(phone, "#view=tournament&stacks=30,0.5,20&blinds=50k/100k&payouts=16,500,000;_13,500,000", "error")
    stacks = field(phone, "Stacks")
    stacks.fill("TheBigBlindWhoCalls 12,500,000\nBo 50,000\nCy 8,250,000")
    expect(phone.get_by_test_id("advice")).to_contain_text("What each stack is worth is below.")
    values = runout.icm([12_500_000, 50_000, 8_250_000], [16_500_000, 13_500_000]).values
    expect(phone.get_by_test_id("worth")).to_have_text([f"{it:,.2f}" for it in values])
    with text_size(phone, "130%"):
        assert broken_amounts(phone.locator("main")) == []
        assert_fits(phone)
        assert stacks.evaluate("(it) => it.scrollHeight <= it.clientHeight && it.scrollWidth <= it.clientWidth")
