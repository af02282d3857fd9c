import random
import re
import zipfile

import pytest
from browsing import PATIENCE_MS, axe_violations, equities, scrolls_sideways, visit, wait_for
from playwright.sync_api import expect

from dealer import play
from scribes import pokerstars
from small_histories import IPOKER, PHH, POKERNOW, SIDE_POT, STARS, WINAMAX, edited

RAZZ = STARS.replace("Hold'em", "Razz")
EUROS = STARS.replace("$", "€").replace("USD", "EUR")
BILLIONS = re.sub(r"\$([\d.]*\d)", lambda amount: f"${float(amount[1]) * 12_345_670:.0f}", SIDE_POT)

OVERFLOWING = """() => [...document.querySelectorAll("main :is(h2, dd, td, th, .num)")].filter((element) => {
    const frame = element.parentElement.closest(".panel, button, main").getBoundingClientRect();
    const text = new Range();
    text.selectNodeContents(element);
    const [box, { left, right }] = [element.getBoundingClientRect(), text.getBoundingClientRect()];
    return right > Math.min(box.right, frame.right) + 1 || (element.matches("td") && right && left < box.left - 1);
}).map((element) => element.textContent)"""
DROP = """(text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "dropped.phh"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def opened(page):
    """The view keeps its hands when it is left, so each test clears them."""
    visit(page, "#view=review", state=None)
    if page.get_by_role("button", name="Clear").count():
        page.get_by_role("button", name="Clear").click()
    wait_for(page, "incomplete")
    return page


@pytest.fixture
def view(page):
    yield opened(page)
    opened(page)


@pytest.fixture
def phone_view(phone):
    yield opened(phone)
    opened(phone)


def paste(page, text, state="done"):
    page.get_by_label("Hand history").fill(text)
    wait_for(page, state)


def choose(page, *contents, state="done"):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    files = [{"name": f"{n}.txt", "mimeType": "text/plain", "buffer": data} for n, data in enumerate(contents, 1)]
    chooser.value.set_files(files, timeout=PATIENCE_MS)
    wait_for(page, state)


def row(page, table, name):
    return page.get_by_role("table", name=table).get_by_role("row", name=name).get_by_role("cell").all_inner_texts()


def test_a_pasted_hand_shows_its_players_pots_streets_and_calls(view):
    requests = []
    view.on("request", note := lambda request: requests.append(request.url))
    paste(view, SIDE_POT)
    view.remove_listener("request", note)
    assert row(view, "Players", "Villain")[:3] == ["$100.00", "$205.20", "+$105.20"]
    assert row(view, "Equity street by street", "Hero")[1::2] == ["53.49%", "0.00%"]
    hand = view.get_by_role("region", name="The hand")
    expect(hand).to_contain_text("Main pot $36.00, equity before the flop")
    expect(hand).to_contain_text("Side pot $180.00, equity on the flop")
    expect(hand.get_by_role("listitem").first).to_contain_text("Needed25.00%")
    expect(view.get_by_role("status").filter(has_text="Hero lost $100.00")).to_be_attached()
    assert (requests, view.url.partition("#")[2]) == ([], "view=review")
    assert axe_violations(view) == []


def test_a_call_opens_in_the_calculator_and_back_returns_to_the_hand(view):
    paste(view, SIDE_POT)
    view.get_by_role("link", name="Calculator at the call of $70.00").click()
    expect(view.get_by_test_id("deal")).to_have_value("AhKh vs 9d9c vs JsTc on Jh8h2c")
    wait_for(view)
    assert equities(view) == ["53.49%", "4.76%", "41.75%"]
    assert view.url.endswith("#deal=AhKh_vs_9d9c_vs_JsTc_on_Jh8h2c&stakes=100,10,100&folded=6")
    view.go_back()
    view.get_by_role("link", name="Spot check of the call of $8.00").click()
    expect(view.get_by_role("heading", level=1)).to_have_text("Spot check")
    wait_for(view)
    expect(view.locator("main")).to_contain_text("25.00%")


def test_files_are_listed_narrowed_and_charted_by_currency(view):
    choose(view, (STARS + RAZZ + SIDE_POT + WINAMAX).encode("utf-16"), EUROS.encode("cp1252"), b"PK\3\4...")
    expect(view.get_by_text("1.txt, line 23: This is Razz")).to_be_visible()
    expect(view.get_by_text("3.txt: The zip archive is damaged")).to_be_visible()
    expect(view.get_by_role("heading", name="4 hands")).to_be_visible()
    expect(view.get_by_role("img", name="Over 2 hands: −$150.00 net")).to_be_visible()
    view.get_by_label("Currency or tournament").select_option("EUR")
    expect(view.get_by_role("img", name="Over 1 hand: −€50.00 net")).to_be_visible()

    view.get_by_text("All-ins", exact=True).click()
    expect(view.get_by_role("heading", name="3 hands")).to_be_visible()
    view.get_by_role("button", name="pot $216.00").press("Enter")
    expect(view.get_by_role("region", name="The hand")).to_contain_text("Side pot $180.00")

    player = view.get_by_role("combobox", name="Player")
    player.focus()
    player.select_option("Villain")
    expect(view.get_by_role("img", name="Over 2 hands: +€45.00 net")).to_be_visible()
    expect(player).to_be_focused()
    wait_for(view)
    view.emulate_media(color_scheme="dark")
    assert axe_violations(view) == []


def test_a_dropped_file_is_read(view):
    view.evaluate(DROP, PHH)
    wait_for(view)
    assert row(view, "Equity street by street", "p1")[1] == "53.43%"


@pytest.mark.parametrize("dropped", [False, True], ids=["chosen", "dropped"])
def test_a_folder_is_read_with_the_folders_and_zips_in_it(view, tmp_path, dropped):
    folder = tmp_path / "may"
    (folder / "late").mkdir(parents=True)
    (folder / "log.csv").write_text(POKERNOW, encoding="utf-8")
    (folder / ".DS_Store").write_bytes(bytes(range(256)))
    with zipfile.ZipFile(folder / "late" / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("session.xml", IPOKER)
        archive.writestr("razz.txt", RAZZ)
    if dropped:
        browser = view.context.new_cdp_session(view)
        data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
        for step in ("dragEnter", "dragOver", "drop"):
            browser.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})
        browser.detach()
    else:
        with view.expect_file_chooser() as chooser:
            view.get_by_role("button", name="Choose a folder").click()
        chooser.value.set_files(folder, timeout=PATIENCE_MS)
    wait_for(view)
    expect(view.get_by_role("heading", name="2 hands")).to_be_visible()
    expect(view.get_by_role("listitem").filter(has_text="may/")).to_have_text([re.compile("may/late/a.zip/razz.txt, ")])


def test_what_cannot_be_read_says_why_and_stays_in_the_field(view):
    paste(view, cut := STARS[:300], state="error")
    expect(view.get_by_test_id("error")).to_contain_text("Line 1: The hand is cut short")
    expect(view.get_by_label("Hand history")).to_have_value(cut)
    paste(view, "last night's hand", state="error")
    expect(view.get_by_test_id("error")).to_contain_text("No hand was found")


def test_a_long_file_shows_progress_and_can_be_stopped(view):
    choose(view, (pokerstars(play(random.Random(1))) + "\n\n").encode() * 8_000, state="working")
    expect(view.get_by_role("progressbar", name="Reading hands")).to_have_attribute(
        "aria-valuenow", re.compile("[1-9]")
    )
    view.get_by_role("button", name="Stop").click()
    wait_for(view, "incomplete")
    expect(view.get_by_role("button", name="Start again")).to_be_visible()
    view.get_by_role("button", name="Clear").click()
    view.get_by_role("button", name="Try an example").click()
    wait_for(view)


def test_on_a_phone_a_hand_opens_under_its_row_and_names_stay_text(phone_view):
    name = "<img src=x>" + "W" * 30
    choose(phone_view, (STARS + SIDE_POT).replace("Villain", name).encode())
    expect(phone_view.get_by_text("−$150.00")).to_be_in_viewport()
    phone_view.get_by_role("button", name="pot $216.00").tap()
    expect(phone_view.get_by_role("table", name="Players")).to_contain_text(name)
    assert not scrolls_sideways(phone_view)
    assert axe_violations(phone_view) == []


def test_net_stands_beside_all_in_ev_in_a_players_words(view):
    paste(view, STARS + SIDE_POT)
    players = view.get_by_role("table", name="Players")
    expect(players.get_by_role("columnheader")).to_have_text(["Player", "Chips in", "Won", "Net", "All-in EV"])
    # 65.05% of the $97 that the rake leaves, less the $50 put in.
    assert row(view, "Players", "Hero") == ["$50.00", "$0.00", "−$50.00", "+$13.10"]
    view.get_by_role("button", name="pot $216.00").click()
    expect(view.get_by_text("uncalled bet of $50.00 returned to Villain")).to_be_visible()
    expect(view.locator("figcaption span")).to_have_text(["Actual result", "All-in EV"])


@pytest.mark.parametrize(
    "text",
    [
        edited(SIDE_POT, ("Hero: shows [Ah Kh] (high card Ace)", "Hero: mucks hand"), ("Dealt to Hero [Ah Kh]\n", ""))
        + "Seat 2: Hero mucked",
        edited(
            PHH, ('"p1 cbr 50 # a shove", "p2 cc", "",', '"p1 cc", "p2 cbr 8", "p1 f"]#'), ('"p1 sm', "#"), ("\n]", "")
        ),
    ],
    ids=["mucked", "folded"],
)
def test_how_unseen_cards_count_is_said_once(view, text):
    paste(view, text)
    expect(view.get_by_role("link", name="Calculator at the call")).to_be_visible()
    assert view.locator("main").inner_text().count("any two") == 1


def test_large_amounts_fit_a_phone(phone_view):
    choose(phone_view, BILLIONS.encode() * 2)
    phone_view.get_by_role("button", name="pot $2,666,664,720.00").first.tap()
    expect(phone_view.get_by_role("table", name="Players")).to_contain_text("−$1,234,567,000.00")
    assert phone_view.evaluate(OVERFLOWING) == []
    assert not scrolls_sideways(phone_view)


def test_on_a_phone_a_tapped_row_and_the_next_page_are_in_sight(phone_view):
    choose(phone_view, (SIDE_POT * 40).encode())
    first, second = (phone_view.get_by_role("button", name=re.compile(rf"\b{n}\. All-in")) for n in (1, 2))
    first.tap()
    expect(phone_view.get_by_role("table", name="Players")).to_be_attached()
    second.evaluate("(row) => row.scrollIntoView({ block: 'center' })")
    place = second.bounding_box()["y"]
    second.tap()
    expect(second).to_have_attribute("aria-expanded", "true")
    wait_for(phone_view)
    assert second.bounding_box()["y"] == pytest.approx(place, abs=2)
    phone_view.get_by_role("button", name="Next").tap()
    expect(phone_view.get_by_role("button", name="21. All-in")).to_be_in_viewport()


def test_back_returns_to_the_same_currency_and_the_same_place_in_the_hand(view):
    choose(view, (SIDE_POT * 12 + EUROS).encode())
    view.get_by_label("Currency or tournament").select_option("EUR")
    view.get_by_role("link", name="Calculator at the call of $70.00").click()
    expect(view.get_by_test_id("deal")).to_be_visible()
    view.go_back()
    expect(view.get_by_label("Currency or tournament")).to_have_value("EUR")
    panel = view.get_by_role("region", name="The hand").element_handle()
    view.wait_for_function("(panel) => panel.scrollTop > 100", arg=panel, timeout=20_000)


def test_the_field_keeps_its_size_while_it_is_edited_and_shows_the_first_line_once_read(view):
    field = view.get_by_label("Hand history")
    paste(view, STARS[:300], state="error")
    field.evaluate(
        "(field) => new MutationObserver(() => (window.resized = true)).observe(field, { attributeFilter: ['rows'] })"
    )
    field.press_sequentially("Third: folds")
    wait_for(view, "error")
    assert not view.evaluate("window.resized")
    paste(view, STARS)
    expect(field).to_have_attribute("rows", "1")
    assert field.evaluate("(field) => field.scrollTop") == 0
    field.blur()
    field.click()
    expect(field).to_have_attribute("rows", "7")
