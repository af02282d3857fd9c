"""How long the review of a long hand history takes, how that grows with the file, and how the page sorts it."""

import random
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "build"), str(ROOT / "tests"), str(ROOT / "tests/site")]

from browsing import DESKTOP, PATIENCE_MS, wait_for  # noqa: E402
from host import Host, built_site  # noqa: E402
from playwright.sync_api import sync_playwright  # noqa: E402

import runout  # noqa: E402
from browser import launch  # noqa: E402
from dealer import play  # noqa: E402
from runout.histories.formats import read_hands  # noqa: E402
from scribes import SCRIBES, pokernow, pokerstars  # noqa: E402

SORTS = [("Sort", sort) for sort in ("loss", "win", "pot", "luck", "good-luck", "newest", "time", "loss")]
FILTERS = [
    *[("Position", "BTN"), ("Position", "")],
    *[("Against", "Villain"), ("Against", "")],
    *[("Player", "Villain"), ("Player", "")],
]

# A frame is painted after its animation callbacks and before a message that they post.
CHOOSE = """async (select, value) => {
    const list = () => document.querySelector(".review-list").textContent;
    const [before, start] = [list(), performance.now()];
    select.value = value;
    select.dispatchEvent(new Event("change", { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(null);
    }));
    if (list() === before) throw new Error(`The list was not drawn again for "${value}".`);
    return performance.now() - start;
}"""


def history(hands, all_ins, seed):
    """Six-handed PokerStars hands, all different, with every showdown's cards known."""
    rng = random.Random(seed)
    played = []
    while len(played) < all_ins:
        if (hand := play(rng, len(played), seats=6, shove=0.1, fold=0.7)).all_in_before_the_river:
            played.append(hand)
    played += [play(rng, number, seats=6, shove=0, fold=0.8) for number in range(all_ins, hands)]
    rng.shuffle(played)
    return "\n\n\n".join(map(pokerstars, played)).encode()


def timed(data, hands):
    start = time.perf_counter()
    review = runout.review(data)
    seconds = time.perf_counter() - start
    assert (len(review.hands), review.bad_hands) == (hands, [])
    return seconds, sum(hand.deal is not None for hand in review.hands)


def in_the_page(data):
    """The seconds to read the file, and the milliseconds from each choice of a sort and of a filter to its paint."""
    with built_site() as folder, Host(folder) as host, sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport=DESKTOP)
        page.goto(host.url)
        wait_for(page)
        page.get_by_role("link", name="Review").click()
        start = time.perf_counter()
        page.get_by_label("Files to review").set_input_files({"name": "a", "mimeType": "text/plain", "buffer": data})
        page.locator(".review-list").wait_for(timeout=5 * PATIENCE_MS)
        reading = time.perf_counter() - start
        for title in "By position", "Every player’s net":
            page.get_by_role("heading", name=title).click()

        def choose(label, value):
            wait_for(page)
            return page.get_by_label(label, exact=True).evaluate(CHOOSE, value)

        return reading, [choose(*choice) for choice in SORTS], [choose(*choice) for choice in FILTERS]


def slowest_reader():
    """The format that takes longest to read, and its time for 1,000 hands."""
    times = {}
    for scribe in SCRIBES:
        rng = random.Random(1)
        hands = [play(rng, number, seats=6, shove=0, fold=0.8, raked=scribe is not pokernow) for number in range(1000)]
        text = "\n\n".join(map(scribe, hands))
        start = time.perf_counter()
        assert sum(not isinstance(found, runout.BadHand) for found in read_hands(text)) == len(hands)
        times[scribe.__name__] = time.perf_counter() - start
    return max(times.items(), key=lambda item: item[1])


def measure():
    timed(history(100, 3, seed=100), 100)  # Builds the tables that every deal shares.
    short, _ = timed(history(1_000, 30, seed=1_000), 1_000)
    long, showdowns = timed(data := history(10_000, 300, seed=10_000), 10_000)
    reading, sorts, filters = in_the_page(data)
    name, seconds = slowest_reader()
    return [
        (f"Review 10,000 hands: 300 all-ins, {showdowns:,} showdowns", f"{long:.1f} s"),
        ("That time over the time for a tenth of the hands", f"{long / short:.1f}"),
        (f"Read 1,000 hands in the slowest format, {name}", f"{seconds:.2f} s"),
        ("List the 10,000 hands in the page", f"{reading:.1f} s"),
        (f"Sort them there, to the paint: the slowest of {len(sorts)}", f"{max(sorts):.0f} ms"),
        (f"Filter them there, to the paint: the slowest of {len(filters)}", f"{max(filters):.0f} ms"),
    ]


if __name__ == "__main__":
    for row in measure():
        print(" | ".join(row))
