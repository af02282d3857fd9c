"""What Calculator, Ranges, Spot check and Tournament have in common: the layout, the deal that follows, and embeds."""

import re

import pytest
from browsing import PHONE, address, axe_violations, equities, open_view, visit, wait_for
from editing import button, enter, expect_deal, library, panel, pick, press, slot
from playwright.sync_api import expect

FRAMED = ["", "ranges", "spot", "tournament"]
SIX_WAY = "#deal=AhAd_vs_KsKc_vs_AcKh_vs_QdQs_vs_JhTh_vs_7s7c_on_2c3d4h"
COLOUR = "(it) => getComputedStyle(it)[it.matches('.bar *') ? 'backgroundColor' : 'color']"
# What a phone does when its keyboard comes up: the page keeps its size, and less of it is seen.
RAISE_THE_KEYBOARD = """(height) => {
    Object.defineProperty(visualViewport, "height", { configurable: true, value: innerHeight - height });
    visualViewport.dispatchEvent(new Event("resize"));
    delete visualViewport.height;
}"""


def tab(page, name):
    press(page.get_by_role("navigation", name="Main").get_by_role("link", name=name))
    expect(page.locator("h1")).to_have_text(name)


def foot_of(locator):
    box = locator.bounding_box()
    return box["y"] + box["height"]


def test_the_question_and_the_answer_stand_side_by_side_in_the_same_place_in_each_view(page):
    places = set()
    for view in FRAMED:
        open_view(page, view)
        question, answer = (page.locator(part).bounding_box() for part in (".asked", ".ruling"))
        assert question["x"] + question["width"] < answer["x"]
        places.add((question["x"], question["y"], question["width"], answer["x"], answer["y"]))
    assert len(places) == 1


@pytest.mark.parametrize("view", FRAMED, ids=lambda view: view or "calculator")
def test_a_phones_first_screen_has_the_cards_the_sentence_and_the_top_of_the_grid(phone, view):
    open_view(phone, view)
    expect(phone.get_by_test_id("advice")).to_be_in_viewport(ratio=1)
    for card in phone.get_by_test_id("card").all():
        expect(card).to_be_in_viewport(ratio=1)
    if view in ("ranges", "tournament"):
        assert phone.get_by_test_id("grid").first.bounding_box()["y"] < PHONE["height"] - 100


def test_the_sentence_stays_in_sight_above_the_picker_and_the_keyboard(phone):
    visit(phone, SIX_WAY)
    sentence = phone.get_by_test_id("advice")
    expect(sentence).to_be_in_viewport(ratio=1)
    phone.evaluate(RAISE_THE_KEYBOARD, 300)
    assert foot_of(sentence) <= PHONE["height"] - 300
    phone.evaluate(RAISE_THE_KEYBOARD, 0)
    slot(phone, "Seat 4", 1).tap()
    pick(phone, "5s")
    wait_for(phone)
    assert foot_of(slot(phone, "Seat 4", 2)) <= sentence.bounding_box()["y"]
    assert foot_of(sentence) <= phone.get_by_role("dialog").bounding_box()["y"]


def test_the_deal_follows_from_tab_to_tab_and_what_was_about_another_deal_does_not(page):
    visit(page, "#view=spot&deal=AsAd_vs_KK&pot=24&bet=18&raise-to=60&continues=KK")
    visit(page, "#deal=7c7d_vs_QQ%2B,AK_on_Jh8h2c&method=simulate&deals=2000")
    for name in "Ranges", "Review", "Spot check":
        tab(page, name)
    assert address(page).endswith("#view=spot&deal=7c7d_vs_QQ%2B,AK_on_Jh8h2c&pot=24&bet=18")
    tab(page, "Calculator")
    assert address(page).endswith("&method=simulate&deals=2000")
    tab(page, "Ranges")
    enter(page, "BTN = AA vs BB = KK on Jh8h2c")
    tab(page, "Calculator")
    wait_for(page)
    assert equities(page) == library("AA vs KK on Jh8h2c")
    assert "method" not in address(page)
    page.go_back()
    page.go_back()
    expect_deal(page, "7c7d vs QQ+,AK on Jh8h2c")


def test_a_views_own_example_and_a_lesson_stay_where_they_are(new_tab):
    page = new_tab()
    tab(page, "Ranges")
    expect_deal(page, re.compile("^BTN = "))
    tab(page, "Calculator")
    expect_deal(page, "AhKh vs JsTc on Jh8h2c")
    visit(page, "#deal=7c7d_vs_AsKs&guess=1")
    tab(page, "Spot check")
    expect_deal(page, "AhKh vs JsTc on Jh8h2c")


def test_a_card_dealt_from_far_down_shows_its_result_on_a_phone(phone):
    panel(phone, "Next card").locator("summary").tap()
    phone.get_by_role("button", name="two of diamonds, seat 1").tap()
    expect(phone.get_by_test_id("advice")).to_contain_text("on the river")
    for part in slot(phone, "Board", 4), phone.get_by_test_id("equity").last, phone.get_by_test_id("advice"):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_double_click_deals_one_card(page):
    card = page.get_by_role("button", name="three of clubs, seat 1")
    expect(card).to_be_visible()
    page.evaluate("scrollTo(0, 110)")
    box = card.bounding_box()
    # The second click comes down on another card, two rows up, once the page has gone back to its top.
    page.evaluate("addEventListener('click', () => { self.clicks = (self.clicks ?? 0) + 1 })")
    page.mouse.dblclick(box["x"] + 10, box["y"] + 10)
    wait_for(page)
    expect_deal(page, "AhKh vs JsTc on Jh8h2c3c")
    assert page.evaluate("[scrollY, clicks]") == [0, 1]


def test_a_seat_has_one_colour_and_its_whole_name_everywhere(page):
    visit(page, "#deal=Villain1=AhKh_vs_vs_Villain2=JsTc_vs_Villain3=7s7d_on_Jh8h2c3d")
    colours = set()
    for name in "Villain1", "Villain2", "Villain3":
        bar = page.locator(".seat", has_text=name).locator(".bar > span").last
        called = page.locator(".seat-called, .seat-title").filter(has_text=name)
        assert set(called.all_inner_texts()) == {name}
        assert called.count() >= 5
        own = {it.evaluate(COLOUR) for it in [bar, *called.all()]}
        assert len(own) == 1
        colours |= own
    assert len(colours) == 3


@pytest.mark.parametrize(
    "link",
    [
        "#deal=AhKh_vs_JsTc_on_Jh8h2c",
        "#view=ranges&deal=AA,KK_vs_QQ,AK_on_Jh8h2c",
        "#view=spot&deal=AhKh_vs_JsTc_on_Jh8h2c&pot=10&bet=5",
        "#view=tournament&stacks=10&players=2&blinds=0.5,1",
    ],
    ids=["calculator", "ranges", "spot", "tournament"],
)
def test_an_embed_is_the_deal_and_its_answer_with_a_link_to_the_whole_page(phone, link):
    visit(phone, link)
    whole = (phone.get_by_test_id("advice").inner_text(), equities(phone), phone.get_by_test_id("card").count())
    visit(phone, link + "&embed=1")
    assert (phone.get_by_test_id("advice").inner_text(), equities(phone), phone.get_by_test_id("card").count()) == whole
    expect(phone.locator("nav, details, select, textarea, input[type=text]")).to_have_count(0)
    expect(button(phone, "Share")).to_have_count(0)
    expect(phone.get_by_role("link")).to_have_attribute("href", link)
    assert axe_violations(phone) == []
