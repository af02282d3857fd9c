"""The time and the memory that the review of a long hand history takes, and how soon the page sorts it."""

import random
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:0] = [str(ROOT / "build"), str(ROOT / "tests"), str(ROOT / "tests/site")]

from browsing import DESKTOP, PATIENCE_MS, wait_for  # noqa: E402
from host import Host, built_site  # noqa: E402
from playwright.sync_api import sync_playwright  # noqa: E402

import runout  # noqa: E402
from browser import launch  # noqa: E402
from dealer import play  # noqa: E402
from scribes import SCRIBES, pokerstars  # noqa: E402

YEAR, HANDS_A_FILE = 100_000, 250
LARGE_FILE = 50_000_000

# A process that is started from this one begins with this one's peak memory, so a small one stands between them.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(time.perf_counter() - start, peak / 1e6)
"""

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
    while (list() === before) {
        if (performance.now() - start > 10_000) throw new Error(`The list was not drawn again for "${value}".`);
        await new Promise(requestAnimationFrame);
    }
    await new Promise((resolve) => {
        const channel = new MessageChannel();
        channel.port1.onmessage = resolve;
        channel.port2.postMessage(null);
    });
    return performance.now() - start;
}"""


def session(hands, all_ins, seed, raked=True):
    """Six-handed hands, all different, with every showdown's cards known."""
    rng = random.Random(seed)
    played = []
    while len(played) < all_ins:
        if (hand := play(rng, len(played), seats=6, shove=0.1, fold=0.7, raked=raked)).all_in_before_the_river:
            played.append(hand)
    played += [play(rng, number, seats=6, shove=0, fold=0.8, raked=raked) for number in range(all_ins, hands)]
    rng.shuffle(played)
    return played


def history(hands, all_ins, seed):
    return "\n\n\n".join(map(pokerstars, session(hands, all_ins, seed))).encode()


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
        page.get_by_role("button", name="Filter", exact=True).click()
        for title in "By position", "Every player’s net":
            page.get_by_role("heading", name=title).click()

        def choose(label, value):
            wait_for(page)
            return page.get_by_label(label, exact=True).evaluate(CHOOSE, value)

        return reading, [choose(*choice) for choice in SORTS], [choose(*choice) for choice in FILTERS]


def command_on(path, *options):
    """The seconds and the peak megabytes of `runout review`, which fails if any hand cannot be read."""
    command = [sys.executable, "-c", MEASURE, sys.executable, "-m", "runout", "review", path, *options]
    return tuple(map(float, subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()))


def write_year(hands, folder):
    for first in range(0, len(hands), HANDS_A_FILE):
        text = "\n\n\n".join(map(pokerstars, hands[first : first + HANDS_A_FILE]))
        (folder / f"{first}.txt").write_text(text, encoding="utf-8")
    return sum(path.stat().st_size for path in folder.iterdir())


def write_large_file(hands, scribe, path):
    """The hands come round again under new numbers if they do not fill it."""
    with open(path, "wb") as file:
        for number, hand in enumerate(cycle(hands)):
            written = f"{scribe(replace(hand, number=number))}\n\n".encode()
            if file.tell() + len(written) > LARGE_FILE:
                return
            file.write(written)


def at_scale():
    """The rows for a year of play in a folder, and for one large file in each format."""
    hands = session(YEAR, YEAR * 3 // 100, seed=YEAR, raked=False)  # PokerNow has no rake.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        size = write_year(hands, folder)
        year = command_on(folder)
        formats = {}
        for scribe in SCRIBES:
            write_large_file(hands, scribe, folder / "large")
            formats[scribe.__name__] = command_on(folder / "large")
    slowest, largest = [max(formats, key=lambda name: formats[name][figure]) for figure in (0, 1)]
    large = f"The command on {LARGE_FILE // 10**6} MB in one file"
    return [
        (f"The command on {YEAR:,} hands in a folder, {size / 1e6:.0f} MB", f"{year[0]:.0f} s"),
        ("Its peak memory", f"{year[1]:.0f} MB"),
        (f"{large}: the slowest format, {slowest}", f"{formats[slowest][0]:.0f} s"),
        (f"{large}: the most memory, {largest}", f"{formats[largest][1]:.0f} MB"),
    ]


def measure():
    timed(history(100, 3, seed=100), 100)  # Builds the tables that every deal shares.
    short, _ = timed(history(1_000, 30, seed=1_000), 1_000)
    long, showdowns = timed(data := history(10_000, 300, seed=10_000), 10_000)
    reading, sorts, filters = in_the_page(data)
    return [
        (f"Review 10,000 hands: 300 all-ins, {showdowns:,} showdowns", f"{long:.1f} s"),
        ("That time over the time for a tenth of the hands", f"{long / short:.1f}"),
        *at_scale(),
        ("List the 10,000 hands in the page", f"{reading:.1f} s"),
        (f"Sort them there, to the paint: the slowest of {len(sorts)}", f"{max(sorts):.0f} ms"),
        (f"Filter them there, to the paint: the slowest of {len(filters)}", f"{max(filters):.0f} ms"),
    ]


if __name__ == "__main__":
    for row in measure():
        print(" | ".join(row))
