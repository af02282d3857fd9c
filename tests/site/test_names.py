"""Seats' names in the deal editor and the calculator."""

from browsing import visit
from editing import act, button, enter, expect_deal, field, panel, pick, press, rows, settle, share, slot
from playwright.sync_api import expect


def test_a_name_is_given_by_touch_in_one_step_and_stays_through_a_pick(phone):
    act(phone, 2, "Name")
    name = field(phone, "Name for seat 2")
    name.fill("x" * 41)
    press(button(phone, "Done"))
    expect(phone.get_by_test_id("error")).to_contain_text("the limit is 40")
    name.fill("BB vs steal")
    press(button(phone, "Done"))
    expect_deal(phone, 'AhKh vs "BB vs steal" = JsTc on Jh8h2c')
    expect(name).to_have_count(0)
    settle(phone, "done")
    phone.go_back()
    expect_deal(phone, "AhKh vs JsTc on Jh8h2c")
    phone.go_forward()
    expect(button(phone, "BB vs steal: edit as text")).to_have_text("BB vs steal")
    expect(field(phone, "Seat 2")).to_have_value('"BB vs steal" = JsTc')
    press(slot(phone, "Seat 2", 2))
    pick(phone, "9c")
    expect_deal(phone, 'AhKh vs "BB vs steal" = Js9c on Jh8h2c')
    phone.keyboard.press("Escape")
    act(phone, 2, "Rename")
    name.fill("")
    name.press("Enter")
    expect_deal(phone, "AhKh vs Js9c on Jh8h2c")


def test_a_name_stands_for_its_range_in_every_panel_and_the_copied_result(page):
    visit(page, "#deal=BTN=JJ%2B,AK_flop(top_pair%2B)_vs_%22%3Cb%3E%22=9h7h_on_Jh8h2c&stakes=40,40")
    for title in ("What each hand wins with", "The working", "Street by street", "Next card"):
        expect(panel(page, title)).to_contain_text("BTN")
        expect(panel(page, title)).to_contain_text("<b>")
        expect(panel(page, title)).not_to_contain_text("JJ+")
    expect(page.locator(".pot-shares .seat-called")).to_have_text(["BTN", "<b>"])
    share(page, "Copy text")
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert [line.split()[0] for line in copied if line.count("%") == 3] == ["BTN:", "<b>:"]


def test_chips_follow_a_name_when_the_seats_are_typed_again(page):
    visit(page, "#deal=Al=AhKh_vs_Bo=JsTc_on_Jh8h2c3d9s&stakes=10,20")
    enter(page, "Bo = QsQd vs Al = 7d7c on Jh8h2c3d9s")
    assert rows(page, "chips") == ["20", "10"]
    expect(page.locator("main")).to_contain_text("Bo wins with")
    expect(page.locator(".pots")).to_contain_text("Bo takes 20")


def test_which_five_keeps_a_name_through_a_pick_and_a_change_of_game(page):
    visit(page, "#view=which-five&cards=Hero=Kh9d_on_9sThJd")
    expect(page.locator(".hand-editor .hand-on-board")).to_contain_text("Hero")
    press(slot(page, "Hand", 1))
    pick(page, "Ah")
    page.get_by_label("Game").select_option("shortdeck")
    expect(field(page, "Two hole cards and the board")).to_have_value("shortdeck Hero = Ah9d on 9sThJd")
