"""A link's note, and figures that wait for a guess."""

import re

import pytest
from browsing import axe_violations, visit, wait_for
from editing import act, button, enter, field, press, share
from playwright.sync_api import expect

NOTE = "<b>Who</b> is ahead?\nQQ+ & a_b, 50%."


def test_a_lesson_is_written_copied_and_answered_by_touch(phone):
    share(phone, "Make a lesson")
    note = field(phone, "A note for the reader")
    expect(note).to_be_focused()
    expect(note).to_be_in_viewport()
    note.fill("x" * 501)
    expect(phone.get_by_test_id("error")).to_contain_text("the limit is 500")
    expect(button(phone, "Copy lesson link")).to_be_disabled()
    note.fill(NOTE)
    press(phone.get_by_role("checkbox", name="Hide the answer"))
    expect(phone.get_by_test_id("equity")).to_have_count(2)
    press(button(phone, "Copy lesson link"))
    fragment = phone.evaluate("navigator.clipboard.readText()").partition("#")[2]
    press(button(phone, "Stop writing"))

    visit(phone, fragment)
    assert phone.get_by_test_id("note").text_content() == NOTE
    expect(phone.get_by_test_id("equity")).to_have_count(0)
    assert axe_violations(phone) == []
    field(phone, "Guess the equity: Seat 1").fill("40")
    press(button(phone, "Guess"))
    told = phone.get_by_test_id("guess")
    expect(told).to_have_text("You guessed 40%, and the answer is 53.43%. Your guess is 13.43 points too low.")
    expect(phone.get_by_test_id("equity")).to_have_text(["53.43%", "46.57%"])

    enter(phone, "AhKh vs JsTc")
    expect(told).to_be_empty()
    press(button(phone, "Close the lesson"))
    expect(phone.get_by_role("region", name="Lesson")).to_have_count(0)


@pytest.mark.parametrize(
    "deal",
    ["AhKh_vs_JsTc_on_Jh8h2c&stakes=40,100", "AhKh_vs_JsTc_on_Jh8h2c3d9s&stakes=40,40", "AhKh_vs_xx&method=simulate"],
)
def test_nothing_gives_hidden_figures_away(page, deal):
    def told():
        labels = page.locator("[aria-label]").evaluate_all("(all) => all.map((it) => it.ariaLabel)")
        text = " ".join([page.title(), page.locator("body").text_content(), *labels])
        return re.findall(r"\.\d+%|Seat \d (?:wins|takes|is behind)|Expected chips", text)

    visit(page, f"#deal={deal}&deals=1000&guess=1")
    press(button(page, "Share"))
    expect(button(page, "Copy text")).to_be_disabled()
    assert told() == []
    page.keyboard.press("Escape")
    empty_bars = page.locator(".seat .bar").evaluate_all("(all) => all.map((bar) => bar.outerHTML)")
    assert empty_bars[0] == empty_bars[1]
    expect(page.locator("main").get_by_role("link")).to_have_count(0)

    press(button(page, "Show it now"))
    expect(page.get_by_test_id("equity")).to_have_count(2)
    wait_for(page)
    assert told()
    page.go_back()
    expect(page.get_by_test_id("equity")).to_have_count(0)
    wait_for(page)
    assert told() == []


def test_the_heat_map_waits_for_the_guess(page):
    visit(page, "#deal=QQ%2B_vs_JsTc_on_Jh8h2c&guess=1")
    act(page, 1, "Choose a range")
    page.get_by_role("radio", name="Read").check()
    heat = page.locator(".range-grid [data-figure]")
    expect(page.locator(".range-tray")).to_contain_text("AA: in the range")
    expect(heat).to_have_count(0)
    press(button(page, "Show it now"))
    expect(heat).to_have_count(3)
    page.get_by_role("radio", name="Paint").check()


def test_a_note_from_a_form_is_read_and_a_long_one_says_that_it_was_cut(page):
    visit(page, "#note=Is+QQ%2B+ahead%3F")
    expect(page.get_by_test_id("note")).to_have_text("Is QQ+ ahead?")
    expect(page.get_by_test_id("equity")).to_have_count(2)
    visit(page, "#note=" + "x" * 510)
    expect(page.get_by_test_id("note")).to_have_text("x" * 500)
    expect(page.get_by_role("region", name="Lesson")).to_contain_text("510 characters, and the limit is 500")


def test_which_five_asks_for_the_hand_and_hides_its_worked_example(page):
    visit(page, "#view=which-five&cards=Kh9d_on_9sThJdQc3s&guess=1")
    example = page.locator(".examples a[href$='cards=Kh9d_on_9sThJdQc3s']")
    expect(example).to_have_count(0)
    assert "straight" not in page.locator(".frame").text_content().lower()
    assert page.get_by_role("status").filter(has_text="straight").count() == 0
    press(button(page, "Pair"))
    expect(page.get_by_test_id("guess")).to_have_text("You chose “Pair”, and the answer is “Straight”.")
    expect(page.get_by_role("region", name="The best five")).to_contain_text("King-high straight")
    expect(example).to_have_count(1)


@pytest.mark.parametrize("link", ["view=ranges&deal=QQ%2B,AK_vs_99,KQs_on_Ks8h5h", "view=spot&deal=QQ%2B,AK_vs_99,KQs"])
def test_ranges_and_the_spot_check_hide_every_figure_too(page, link):
    visit(page, f"#{link}&note=Think_first&guess=1")
    expect(page.get_by_test_id("note")).to_have_text("Think first")
    labels = page.locator("main [aria-label]").evaluate_all("(all) => all.map((it) => it.ariaLabel)")
    text = " ".join([page.locator("main").text_content(), *labels])
    text = re.sub(r"combos[^%]{,8}%", "", text)  # A range's size gives nothing away.
    assert re.findall(r"\.\d+%|advantage|Call:|equity \d", text) == []
    expect(page.locator("main").get_by_role("link")).to_have_count(0)
    press(button(page, "Show it now"))
    expect(page.get_by_test_id("equity").first).to_have_text(re.compile(r"\d\.\d\d%"))


def test_a_spot_asks_for_the_readers_choice(phone):
    visit(phone, "#view=spot&deal=AhKh_vs_JsTc_on_Jh8h2c&pot=10&bet=7.5&guess=1")
    press(button(phone, "Fold"))
    expect(phone.get_by_test_id("guess")).to_have_text("You chose “Fold”, and the answer is “Call”.")
    expect(phone.get_by_test_id("equity")).to_have_text("53.43%")
    visit(phone, "#view=spot&deal=AA,QQ_vs_KK_on_Jh8h2c3d4h&pot=10&bet=30&guess=1")
    expect(button(phone, "Call with some")).to_be_visible()
    press(button(phone, "Call"))
    expect(phone.get_by_test_id("guess")).to_have_text("You chose “Call”, and the answer is “Call with some”.")
    phone.get_by_role("textbox", name="Bet", exact=True).fill("0.5")
    expect(phone.get_by_test_id("guess")).to_have_count(0)


def test_a_guess_is_not_measured_against_another_street(page):
    visit(page, "#view=ranges&deal=AA_vs_KK_on_Jh8h2c3d&guessed=90")
    expect(page.get_by_test_id("guess")).to_contain_text(f"the answer is {42 / 44:.2%}")
    page.get_by_role("radio", name="Flop", exact=True).check()
    expect(page.get_by_test_id("guess")).to_have_count(0)


@pytest.mark.parametrize("view", ["", "ranges", "spot"])
def test_every_link_to_a_lesson_that_is_being_written_hides_the_answer(page, view):
    visit(page, f"#view={view}&deal=AhKh_vs_JsTc_on_Jh8h2c")
    share(page, "Make a lesson")
    press(page.get_by_role("checkbox", name="Hide the answer"))
    share(page, "Copy link")
    assert "guess=1" in page.evaluate("navigator.clipboard.readText()")
    expect(page).to_have_url(re.compile("guess=1"))
    expect(page.get_by_test_id("equity").first).to_have_text("53.43%")

    visit(page, f"#view={view}&deal=AhKh_vs_9s9d_on_Jh8h2c&guess=1")
    expect(page.get_by_test_id("equity")).to_have_count(0)
    share(page, "Make a lesson")
    expect(page.get_by_role("checkbox", name="Hide the answer")).to_be_checked()
    expect(page.get_by_test_id("equity")).to_have_count(0)
    press(button(page, "Stop writing"))


def test_a_lesson_hides_its_own_deal_and_not_the_readers(page):
    figures = page.get_by_test_id("equity")
    visit(page, "#deal=AhKh_vs_JsTc_on_Jh8h2c&note=Think&guess=1")
    enter(page, "Tc Js vs Me = K♥A♥ vs on 2c8hJh")
    enter(page, "AhKh vs JsTc on Jh8h2c3", "incomplete")
    enter(page, "AhKh vs JsTc on Jh8h2c3d")
    expect(figures).to_have_count(0)
    field(page, "Seat 2").fill("9s9d")
    expect(figures).to_have_count(2)
    page.go_back()
    expect(field(page, "Seat 2")).to_have_value("JsTc")
    wait_for(page)
    expect(figures).to_have_count(0)

    press(button(page, "Clear all"))
    expect(page.get_by_role("region", name="Lesson")).to_have_count(0)
    page.go_back()
    expect(page.get_by_test_id("note")).to_have_text("Think")
    enter(page, "AsAd vs KsKd on 2c3c4d")
    expect(figures).to_have_count(2)


def test_which_five_hides_an_example_in_any_spelling_and_shows_the_readers_hand(page):
    visit(page, "#view=which-five&cards=9d_Kh_3s_9s_Th_Jd_Qc&guess=1")
    expect(page.locator(".examples a[href$='cards=Kh9d_on_9sThJdQc3s']")).to_have_count(0)
    field(page, "Two hole cards and the board").fill("AsAd on 2c3c9d")
    expect(page.get_by_role("region", name="The best five")).to_contain_text("aces")
