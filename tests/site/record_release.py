"""Uses the site of release 1.0.0 as a visitor would, and keeps in `pinned/` what it wrote and showed.

    git worktree add ../release f2dae58
    python3 ../release/build/make.py site --out ../release/dist
    .venv/bin/python tests/site/record_release.py ../release/dist

The labels here are that release's. Never record from later code: the tests would then hold it to itself.
"""

import json
import sys
from itertools import combinations
from pathlib import Path

from browsing import DESKTOP, visit, wait_for
from host import Host
from playwright.sync_api import sync_playwright

from browser import launch

PINNED = Path(__file__).with_name("pinned")
SEAT_FIGURES = ("equity", "win", "tie")

DECK = [rank + suit for rank in "AKQJT98" for suit in "shdc"]
LONG_RANGE = ",".join(f"{high}{low}:0.{index % 9 + 1}" for index, (high, low) in enumerate(combinations(DECK, 2)))
CHIPS = "table[aria-label='Expected chips'] td, .pots h3 span"
PRICE = "[data-testid=needed], [data-testid=ev], [data-testid=raise-ev], [data-testid=pot-odds]"
QUESTION = "[aria-label=Question] .hand-on-board [data-card]"
# A name, the link to start from, what to type in which field, and where the figures are that have no page hook.
VISITS = [
    ("hands", "", {"Deal": "AhKd vs QsQc on Jh8h2c dead 3d"}, None),
    ("symbols", "", {"Deal": "a♥ k♥ versus [Js, 10c] board Jh 8h 2c"}, None),
    ("ranges", "", {"Deal": "QQ+,AKs:0.5,A5s-A2s vs 15% on Jh8h2c3d"}, None),
    ("unknown cards", "", {"Deal": "Ah? vs ? on Jh8h2c3d"}, None),
    ("ten seats", "", {"Deal": " vs ".join(f"{rank}s{rank}h" for rank in "AKQJT98765") + " on 2c3c4d"}, None),
    ("seed", "#deal=AA_vs_KK&method=simulate&deals=2000&seed=7", {"Deal": "AsAh vs ? vs ?"}, None),
    ("exact", "#deal=AhKh_vs_QQ%2B_on_Jh8h2c&method=exact", {}, None),
    (
        "side pots",
        "#deal=AhKh_vs_JsTc_vs_7s7d_on_Jh8h2c&stakes=1,100,100",
        {"Stake of seat 1": "40", "Folded stakes": "50, 3", "Already in the pot": "12.5"},
        CHIPS,
    ),
    ("commas in amounts", "#deal=AhKh_vs_JsTc_vs_7s7d_on_Jh8h2c&stakes=1,900,900", {"Stake of seat 1": "1,500"}, CHIPS),
    ("packed", "", {"Deal": f"7c7d vs {LONG_RANGE} on 2h3h4c5d"}, None),
    ("spot", "#view=spot", {"Pot": "24", "Bet": "18", "To call": "12"}, PRICE),
    (
        "raise",
        "#view=spot&deal=AhKh_vs_QQ%2B,AK_on_Jh8h2c",
        {"Pot": "10", "Bet": "7.5", "Raise by": "20", "Hands that continue": "QQ+"},
        PRICE,
    ),
    ("spot with a seed", "#view=spot&deal=AsAh_vs_xx_vs_xx&method=simulate&deals=2000&seed=7", {"Pot": "30"}, PRICE),
    ("packed spot", f"#view=spot&deal=7c7d_vs_{LONG_RANGE}_on_2h3h4c5d", {"Pot": "9"}, PRICE),
    ("outs", "#view=outs", {"Outs": "8"}, "[data-testid=next-card], [data-testid=by-river]"),
    ("outs on the turn", "#view=outs", {"Outs": "9", "Unseen cards": "46"}, "[data-testid=next-card]"),
    (
        "which five",
        "#view=which-five",
        {"Two hole cards and the board": "7h2d on 7s7cKdKh3s"},
        ".best-five [data-card]",
    ),
    *[(f"{drill} drill", f"#view=drills&drill={drill}", {}, QUESTION) for drill in ("five", "name", "winner")],
    *[(view, f"#view={view}", {}, None) for view in ("rankings", "matchups", "review")],
]
QUERIES = [
    ("query", "?deal=AhKh+vs+QQ%2B,AK+vs+7s7d+on+Jh8h2c&stakes=40,100,100", CHIPS),
    ("query with a view", "?deal=AsQs%20vs%20JsTc%20on%20Jh8s2s#view=spot&pot=20&bet=15", PRICE),
]
RANGES = {"3bet": "QQ+,AKs:0.5,A5s-A2s", 'Défense <BB> "wide"': "22-99, KQo, 7h6h", "Top": "15%"}
ANSWERS = [
    ("name&cards=As5c_on_2c3d4h9sKd", "Straight"),
    ("name&cards=AsAc_on_2c3d7h9sKd", "Pair"),
    ("name&cards=Qs3c_on_KcAd2h9s7d", "Straight"),
    ("winner&cards=AdJs_vs_AhQc_on_As9d6c4h2s", "Seat 2"),
]


def shown(page, others):
    page.wait_for_selector("main[data-state=done], main[data-state=incomplete]")
    found = page.locator(others).all() if others else []
    assert found or not others
    return {
        "state": page.locator("main").get_attribute("data-state"),
        "title": page.title().split(" · ")[0],
        "deal": page.get_by_test_id("deal").evaluate_all("(fields) => fields[0]?.value"),
        "seats": {hook: page.get_by_test_id(hook).all_inner_texts() for hook in SEAT_FIGURES},
        "figures": [it.inner_text() for it in found if not it.get_attribute("data-card")],
        "cards": [card for it in found if (card := it.get_attribute("data-card"))],
    }


def links(page, url):
    for name, start, typed, others in VISITS:
        visit(page, start, state=None)
        shown(page, None)
        for label, text in typed.items():
            page.get_by_role("textbox", name=label, exact=True).fill(text)
            page.keyboard.press("Tab")
        if typed:
            wait_for(page)
        link = "#" + page.url.partition("#")[2]
        yield {"name": name, "link": link, **shown(page, others)}
    for name, link, others in QUERIES:
        page.goto(url + link)
        yield {"name": name, "link": link, **shown(page, others)}


def stored(page):
    scores = {}
    for question, answer in ANSWERS:
        visit(page, f"#view=drills&drill={question}")
        page.get_by_role("button", name=answer, exact=True).click()
        page.get_by_test_id("verdict").wait_for()
        hooks = ("score", "streak", "best-streak")
        scores[question.split("&")[0]] = {hook: page.get_by_test_id(hook).inner_text() for hook in hooks}
    page.get_by_role("radio", name="Two colours").check()
    page.get_by_role("radio", name="Dark").check()
    visit(page, "#deal=7c2d_vs_QQ_on_Jh8h2c3d4s")
    for name, text in RANGES.items():
        page.get_by_role("textbox", name="Seat 2", exact=True).fill(text)
        wait_for(page)
        page.get_by_role("button", name="Seat 2: range grid").click()
        page.wait_for_selector(".range-editor[aria-busy=false]")
        page.get_by_role("textbox", name="Name for this range").fill(name)
        page.keyboard.press("Enter")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    download.value.save_as(PINNED / download.value.suggested_filename)
    return {"storage": dict(sorted(page.evaluate("({ ...localStorage })").items())), "scores": scores}


def record(site):
    with Host(site) as host, sync_playwright() as playwright, launch(playwright) as browser:
        page = browser.new_page(viewport=DESKTOP)
        page.set_default_timeout(120_000)
        page.goto(host.url)
        lines = [json.dumps(link, ensure_ascii=False) + "\n" for link in links(page, host.url)]
        (PINNED / "links.jsonl").write_bytes("".join(lines).encode())
        (PINNED / "stored.json").write_bytes(json.dumps(stored(page), ensure_ascii=False, indent=2).encode() + b"\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
