"""From a keystroke to the painted answer, in Chromium. No deal is typed twice, so nothing memoised helps."""

import random
import sys
import time
from math import ceil
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "build"), str(ROOT / "tests/site")]

from browsing import DESKTOP, visit, wait_for  # noqa: E402
from host import Host, built_site  # noqa: E402
from playwright.sync_api import sync_playwright  # noqa: E402

from browser import launch  # noqa: E402

DECK = [rank + suit for rank in "AKQJT98765432" for suit in "shdc"]
BETWEEN_KEYS_MS = 120
IDLE_AFTER_LOADING_MS = 4000
LONG_COUNT_MS = 4000
HANDS_OFF_SECONDS = 0.15

OTHER_SEATS = [
    "{hand} vs ?",
    "{hand} vs ? vs ?",
    "{hand} vs QQ+,AK",
    "{hand} vs 15% vs 40%",
    "QQ+,AKs,AKo vs 22+,A2s+,KTs+,QTs+,JTs,ATo+,KQo",
    "QQ+,AK vs 22+,AJs+,KQs vs JTs,T9s,98s,87s",
    "? vs ?",
    "{hand} vs ? vs ? vs ? vs ? vs ?",
]
# The first is the first simulation, and leaves time for the tables that are built while idle.
LONG_COUNTS = [
    "AsAd_vs_xx_vs_xx",
    "QQ%2B,AK_vs_15%25_on_Jh8h2c",
    "xx_vs_xx&method=exact",
    "20%25_vs_30%25_vs_10%25_on_Jh8h2c&method=exact",
    "xx_vs_xx_vs_xx&deals=9000000",
]

# A frame is painted after its animation callbacks and before a message that they post.
WATCH = """(deal) => {
    const field = document.querySelector("[data-testid=deal]");
    window.painted = new Promise((resolve) => {
        let pressed;
        field.addEventListener("keydown", (event) => { pressed = event.timeStamp; }, { once: true });
        field.addEventListener("beforeinput", (event) => { pressed ??= event.timeStamp; }, { once: true });
        const observer = new MutationObserver(() => {
            const figure = document.querySelector(".seat-equity:not(.stale) [data-testid=equity]");
            if (field.value !== deal || !figure) return;
            observer.disconnect();
            requestAnimationFrame(() => {
                const channel = new MessageChannel();
                channel.port1.onmessage = () => resolve(performance.now() - pressed);
                channel.port2.postMessage(null);
            });
        });
        observer.observe(document.querySelector("main"), { subtree: true, attributes: true, childList: true });
    });
}"""

# Both seats' equities are shown once the first seat's hands are counted. The rest follows.
WATCH_TICK = """() => {
    const figure = () => document.querySelector(".seat-equity:not(.stale) [data-testid=equity]")?.textContent;
    const before = figure();
    window.painted = new Promise((resolve) => {
        let pressed;
        addEventListener("pointerup", (event) => { pressed = event.timeStamp; }, { once: true });
        const observer = new MutationObserver(() => {
            if (!figure() || figure() === before) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
        });
        observer.observe(document.querySelector("main"), { subtree: true, attributes: true, childList: true });
    });
}"""
TICKED_FLOPS = ["Ks8h5h", "Qd9c7s", "Ah7d2c", "JsTs4d"]
TICKS = [(seat, row) for row in ("No pair", "Top pair", "Weaker pair") for seat in (1, 2)]
BETWEEN_TICKS_MS = 1000

# The least that the method can report: a page that only writes a text on each key.
BARE_PAGE = """<main><input data-testid="deal"><p class="seat-equity"><span data-testid="equity"></span></p></main>
<script>oninput = ({ target }) => { document.querySelector("span").textContent = target.value; };</script>"""

# The page cancels a job that does not exist, again and again, and the worker notes how long each message waited.
SEND_CANCELS = """() => {
    const cancel = () => ({ kind: "cancel", id: -1, sent: performance.timeOrigin + performance.now() });
    setInterval(() => firstWorker.worker.postMessage(cancel()), 4);
}"""
HEAR_CANCELS = """() => {
    self.waits = [];
    addEventListener("message", ({ data }) => {
        if (data.sent) waits.push(performance.timeOrigin + performance.now() - data.sent);
    });
}"""


def last_keystroke(page, deal):
    """Milliseconds from the key that completes the deal to its first figure. Only the last card is typed."""
    page.get_by_test_id("deal").fill(deal[:-2])
    page.wait_for_timeout(BETWEEN_KEYS_MS)
    page.keyboard.press(deal[-2])
    page.evaluate(WATCH, deal)
    page.wait_for_timeout(BETWEEN_KEYS_MS)
    page.keyboard.press(deal[-1])
    # The page keeps the time. Asking for it at once would run Playwright's script in the middle of what is timed.
    time.sleep(HANDS_OFF_SECONDS)
    return page.evaluate("painted")


def ticks(page, flop):
    """Milliseconds from each of some ticks in the Ranges view to its new equities."""
    visit(page, f"#view=ranges&deal=40%25_vs_45%25_on_{flop}")
    for seat, row in TICKS:
        page.wait_for_timeout(BETWEEN_TICKS_MS)
        page.evaluate(WATCH_TICK)
        page.get_by_role("region", name=f"Range of Seat {seat}").get_by_role("checkbox", name=row, exact=True).click()
        yield page.evaluate("painted")


def longest_cancel(page):
    """The longest wait of a cancel in a page just loaded, in milliseconds."""
    (worker,) = page.workers
    worker.evaluate(HEAR_CANCELS)
    page.evaluate(SEND_CANCELS)
    for link in LONG_COUNTS:
        visit(page, f"#deal={link}", state=None)
        page.wait_for_timeout(LONG_COUNT_MS)
    return worker.evaluate("Math.max(...waits)")


def known_hands(shuffler, seats, board):
    cards = shuffler.sample(DECK, 2 * seats + board)
    hands = " vs ".join("".join(cards[2 * seat : 2 * seat + 2]) for seat in range(seats))
    return f"{hands} on {''.join(cards[-board:])}" if board else hands


def other_deal(shuffler, seats, board):
    """Before the flop, a dead card makes the deal a new one."""
    cards = shuffler.sample(DECK, 2 + max(board, 1))
    return f"{seats.format(hand=''.join(cards[:2]))} {'on' if board else 'dead'} {''.join(cards[2:])}"


def summary(times):
    ordered = sorted(times)
    return f"{ordered[ceil(0.95 * len(times)) - 1]:.0f} ms (median {ordered[len(times) // 2]:.0f}, n = {len(times)})"


def measure():
    shuffler = random.Random(1)
    with built_site() as folder, Host(folder) as host, sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport=DESKTOP)
        page.goto(host.url)
        wait_for(page)
        first = last_keystroke(page, "AsAd vs ? vs ? dead 2c")
        page.wait_for_timeout(IDLE_AFTER_LOADING_MS)
        shapes = [(seats, board) for seats in range(2, 7) for board in (0, 0, 3, 4, 5)] * 4
        known = [last_keystroke(page, known_hands(shuffler, *shape)) for shape in shapes]
        others = [
            last_keystroke(page, other_deal(shuffler, seats, board))
            for seats in OTHER_SEATS
            for board in (0, 0, 3, 3, 4)
        ]
        ticked = [each for flop in TICKED_FLOPS for each in ticks(page, flop)]
        visit(page, "")
        page.reload()
        wait_for(page)
        cancel = longest_cancel(page)
        page.goto("about:blank")
        page.set_content(BARE_PAGE)
        floor = [last_keystroke(page, known_hands(shuffler, *shape)) for shape in shapes[:40]]
    return [
        ("Keystroke to painted answer, 2 to 6 known hands, 95th percentile", summary(known)),
        ("The same on a bare page that only writes a text, the method's floor", summary(floor)),
        ("Keystroke to first figure, ranges and unknown hands, 95th percentile", summary(others)),
        ("Keystroke to first figure, the first simulation after loading", f"{first:.0f} ms"),
        ("A tick to new equities, `40% vs 45%` on a flop, 95th percentile", summary(ticked)),
        ("Longest wait of a cancel for the worker's step", f"{cancel:.0f} ms"),
    ]


if __name__ == "__main__":
    for row in measure():
        print(*row, sep=" | ")
