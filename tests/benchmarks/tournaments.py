"""Prizes and push or fold in CPython, and the Tournament view from following its link to its first and last grid."""

import random
import statistics
import subprocess
import sys
from math import isclose

from browsing import wait_for
from host import Host, built_site
from playwright.sync_api import sync_playwright
from pokerkit import calculate_icm
from timing import median, shown

import runout
from browser import launch

STACKS = [12, 40, 20, 3, 55, 8, 27, 31, 16]
PRIZES = [300, 200, 150, 100, 80, 60, 45, 35, 30]
NINE = f"stacks={','.join(map(str, STACKS))}&blinds=0.5,1&ante=0.125&payouts={','.join(map(str, PRIZES))}&seat=UTG"

FIRST_CALL = """
import time, runout
start = time.perf_counter()
runout.push_or_fold([10, 10], [0.5, 1])
print(time.perf_counter() - start)
"""
FOLLOW_AND_TIME = """async (fragment) => {
    const start = performance.now();
    const until = async (selector) => {
        while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
        return (performance.now() - start) / 1000;
    };
    location.hash = fragment;
    return [await until(".tournament [data-figure]"), await until(".tournament[data-state=done]")];
}"""


def prizes():
    field = random.Random(1).sample(range(1_000, 200_000), 100)
    hundred, _ = median(lambda: runout.icm(field, range(100, 0, -1)))
    ours, valued = median(lambda: runout.icm(STACKS, PRIZES))
    theirs, values = median(lambda: [*calculate_icm(PRIZES, STACKS)])
    assert all(isclose(*pair) for pair in zip(valued.values, values, strict=True))
    return [
        ("Prizes for 100 different stacks, all paid", shown(hundred)),
        (
            "Prizes for nine, all paid, over pokerkit's `calculate_icm`",
            f"{ours / theirs:.2g}: {shown(ours)} against {shown(theirs)}",
        ),
    ]


def push_or_fold():
    first = [float(subprocess.check_output([sys.executable, "-c", FIRST_CALL])) for _ in range(3)]
    heads_up, _ = median(lambda: runout.push_or_fold([10, 10], [0.5, 1]))
    bubble, _ = median(lambda: runout.push_or_fold([10] * 9, [0.5, 1], ante=0.125, payouts=[50, 30, 20]))
    final, _ = median(lambda: runout.push_or_fold(STACKS, [0.5, 1], ante=0.125, payouts=PRIZES))
    return [
        ("Heads-up push or fold", shown(heads_up)),
        ("The same as a program's first call, with its imports", shown(statistics.median(first))),
        ("Push or fold for nine equal stacks, three paid", shown(bubble)),
        ("Push or fold for nine different stacks, all paid", shown(final)),
    ]


def in_the_page():
    """Each time is from a page that has only just given the calculator's first answer."""
    rows = []
    with built_site() as dist, Host(dist) as host, sync_playwright() as playwright, launch(playwright) as browser:
        for name, options in ("as it opens", ""), ("nine players, all paid, first to act", NINE):
            times = []
            for _ in range(3):
                with browser.new_page() as page:
                    page.goto(host.url)
                    wait_for(page)
                    times.append(page.evaluate(FOLLOW_AND_TIME, f"#view=tournament&{options}"))
            first, last = (shown(statistics.median(each)) for each in zip(*times, strict=True))
            rows.append((f"The Tournament view, {name}: first grid, and last", f"{first}, {last}"))
    return rows


def measure():
    return [*prizes(), *push_or_fold(), *in_the_page()]
