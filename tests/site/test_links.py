import re
from itertools import combinations

from browsing import VIEWS, address, equities, open_view, resize, visit, wait_for
from editing import panel, pick, slot, textbox
from playwright.sync_api import expect


def deal(page):
    return page.get_by_test_id("deal")


def fragment(page):
    return address(page).partition("#")[2]


def test_a_link_survives_a_chat_program_and_reads_back(page):
    for text, link in [("a_b&c=#d, ", "deal=a%5Fb%26c%3D%23d,%20"), ("", "deal")]:
        deal(page).fill(text)
        assert fragment(page) == link
        visit(page, "#deal=AhKd_vs_QhQd", None)
        visit(page, f"#{link}", None)
        expect(deal(page)).to_have_value(text)


def test_the_engine_settles_a_plus_in_a_link_written_by_hand_and_unknown_options_do_no_harm(page):
    for link, text in [
        ("AhKh+vs+JsTc+on+Jh8h2c", "AhKh vs JsTc on Jh8h2c"),
        ("AhKh+vs+QQ%2B+on+Jh8h2c", "AhKh vs QQ+ on Jh8h2c"),
        ("AhKh+vs+QQ+,AK+on+Jh8h2c", "AhKh vs QQ+,AK on Jh8h2c"),
        ("AhKh+vs+QQ++on+Jh8h2c", "AhKh vs QQ+ on Jh8h2c"),
        ("AhKh_vs_QQ+,AK_on_Jh8h2c", "AhKh vs QQ+,AK on Jh8h2c"),
        ("AhKh%20vs%20?%20on%20Jh8h2c&unknown=1&view=nowhere", "AhKh vs ? on Jh8h2c"),
    ]:
        visit(page, f"#deal={link}")
        expect(deal(page)).to_have_value(text)


def test_a_broken_link_says_why_keeps_its_text_as_text_and_has_a_way_out(page):
    visit(page, "#deal=AhKh_vs_%3Cb%3EZz%3C/b%3E", "error")
    expect(deal(page)).to_have_value("AhKh vs <b>Zz</b>")
    expect(page.get_by_test_id("error")).to_contain_text("seat 2")
    expect(page.get_by_test_id("error").locator("b")).to_have_count(0)

    visit(page, "#deal=AhKd_vs_QhQd&deals=many", "error")
    page.get_by_role("button", name="Reset the link’s options").click()
    wait_for(page)
    assert fragment(page) == "deal=AhKd_vs_QhQd"

    visit(page, "#z=1.!!!.5", "error")
    expect(page.get_by_test_id("error")).to_contain_text("damaged")
    page.get_by_role("link", name="Open the calculator").click()
    wait_for(page)


def test_back_and_forward_take_steps_and_a_keystroke_is_not_one(page):
    visit(page, "#deal=AhKd_vs_QhQd")
    deal(page).press("End")
    page.keyboard.type(" on 2c3c4c")
    assert fragment(page) == "deal=AhKd_vs_QhQd_on_2c3c4c"
    slot(page, "Board", 4).click()
    pick(page, "9s")
    expect(deal(page)).to_have_value("AhKd vs QhQd on 2c3c4c9s")
    for move, text in [
        (page.go_back, "AhKd vs QhQd on 2c3c4c"),
        (page.go_back, "AhKd vs QhQd"),
        (page.go_forward, "AhKd vs QhQd on 2c3c4c"),
        (page.go_forward, "AhKd vs QhQd on 2c3c4c9s"),
    ]:
        move()
        expect(deal(page)).to_have_value(text)


def test_a_tab_leads_back_to_the_deal_that_was_left(page):
    visit(page, "#deal=AhKd_vs_QhQd")
    page.get_by_role("link", name="Learn").click()
    expect(page).to_have_title("Rankings · Runout")
    page.get_by_role("navigation").get_by_role("link", name="Calculator").click()
    expect(deal(page)).to_have_value("AhKd vs QhQd")


def test_a_long_link_is_compressed_and_reads_back(page):
    cards = [rank + suit for rank in "AKQT97" for suit in "shdc"]
    weighted = ",".join(f"{one}{other}:0.{at % 9 + 1}" for at, (one, other) in enumerate(combinations(cards, 2)))
    text = f"3s3d vs {weighted} on Jh8h2c"
    deal(page).fill(text)
    wait_for(page)
    link, figures = fragment(page), equities(page)
    assert link.startswith("z=1.")
    assert link[-1].isalnum()
    assert len(link) < len(text) / 2
    visit(page, "#deal=AhKd_vs_QhQd")
    visit(page, f"#{link}")
    expect(deal(page)).to_have_value(text)
    assert equities(page) == figures


SPEND_WRITES = """async (count) => {
    for (let typed = 0; typed < count; typed++) {
        document.execCommand("insertText", false, " ");
        dispatchEvent(new Event("blur"));
        await null;
    }
}"""


# Two keys, of which the second goes on with the step that the first began. Says what the address is before and after.
TYPE_AND_THEN = """async (action) => {
    for (const key of "2c") {
        document.execCommand("insertText", false, key);
        for (let turn = 0; turn < 5; turn++) await null;
    }
    const before = location.hash;
    if (action === "blur") document.activeElement.blur();
    if (action === "share") [...document.querySelectorAll("button")].find((it) => it.innerText === "Share").click();
    if (action === "hide") dispatchEvent(new Event("pagehide"));
    await null;
    const after = location.hash;
    if (action === "back") history.back();
    if (action === "reload") {
        // As Chromium does when a write and a reload cross.
        history.replaceState(null, "");
        history.replaceState = () => {};
        location.reload();
    }
    return [before, after];
}"""


def test_typing_is_written_a_moment_late_but_at_once_when_it_is_left(page):
    for action in ["blur", "hide", "share"]:
        visit(page, "#deal=AhKd_vs_QhQd_on_3c4c5c")
        deal(page).press("End")
        assert [link[-3:] for link in page.evaluate(TYPE_AND_THEN, action)] == ["5c2", "c2c"], action


def scroll_down(page):
    top = page.evaluate("scrollTo(0, 0.8 * (document.documentElement.scrollHeight - innerHeight)), scrollY")
    assert top > 0
    return top


def test_back_returns_to_where_each_view_was_scrolled(page):
    resize(page, {"width": 360, "height": 400})
    tops = {}
    for view in [*VIEWS, "outs"]:
        open_view(page, view)
        assert page.evaluate("scrollY") == 0, view
        tops.setdefault(view, scroll_down(page))
    for view in reversed(VIEWS):
        page.go_back()
        page.wait_for_function("(top) => Math.abs(scrollY - top) < 2", arg=tops[view], timeout=20_000)


def test_back_from_an_example_that_was_tried_above_returns_to_it(page):
    open_view(page, "which-five")
    example = page.get_by_role("link", name="Try it above").last
    example.click()
    expect(example).not_to_be_in_viewport()
    page.go_back()
    expect(example).to_be_in_viewport()


# A new tab takes the place of the shared page, which would have to be opened again, so these come last.
def test_a_deal_in_the_query_is_read_and_moves_to_the_fragment(new_tab, site):
    page = new_tab("?deal=AhKd+vs+QhQd")
    assert equities(page) == ["43.65%", "56.35%"]
    expect(page).to_have_url(f"{site.url}#deal=AhKd_vs_QhQd")


def test_a_reload_keeps_keys_that_came_too_fast_to_be_written(new_tab):
    page = new_tab("#deal=AhKd_vs_QhQd_on_2c3c4c")
    deal(page).press("End")
    page.evaluate(SPEND_WRITES, 70)
    page.keyboard.type("dead 5d")
    page.reload()
    expect(textbox(page, "Dead cards")).to_have_value("5d")


def test_back_or_a_reload_that_overtakes_a_late_write_loses_no_key(new_tab):
    page = new_tab("#deal=AhKd_vs_QhQd_on_3c4c5c")
    deal(page).press("End")
    page.evaluate(TYPE_AND_THEN, "back")
    expect(deal(page)).to_have_value("AhKd vs QhQd on 3c4c5c")
    page.go_forward()
    expect(deal(page)).to_have_value("AhKd vs QhQd on 3c4c5c2c")

    visit(page, "#deal=AhKd_vs_QhQd_on_3d4d5d")
    deal(page).press("End")
    with page.expect_event("load"):
        page.evaluate(TYPE_AND_THEN, "reload")
    expect(deal(page)).to_have_value("AhKd vs QhQd on 3d4d5d2c")
    expect(page).to_have_url(re.compile("3d4d5d2c$"))


def test_an_opened_panel_is_still_open_after_back_and_a_reload_keeps_the_place(new_tab):
    page = new_tab()
    resize(page, {"width": 360, "height": 400})
    top = scroll_down(page)
    page.reload()
    wait_for(page)
    page.wait_for_function("(top) => Math.abs(scrollY - top) < 2", arg=top)
    panel(page, "The working").locator("summary").click()
    page.get_by_role("link", name="Spot check").click()
    page.go_back()
    wait_for(page)
    expect(panel(page, "The working").get_by_role("list")).to_be_visible()
