"""The shipped engine beside phe, a JavaScript evaluator that is called for every run-out, in one Chromium."""

import statistics
import subprocess

from host import built_site
from playwright.sync_api import sync_playwright
from shipped import shipped_runtime
from timing import shown

from browser import launch
from tools import node_tool
from workspace import SITE

OURS = """
import json, time
from runout import equity
from runout.counting.board_classes import holdem as board_classes
from runout.counting import warm_up
from runout.steps import finish

def call(deal):
    finish(warm_up())
    times = []
    for _ in range(101):
        board_classes.forget()
        start = time.perf_counter()
        result = equity(deal)
        times.append(time.perf_counter() - start)
    return json.dumps([sorted(times)[50], result.players[0].equity])
"""

THEIRS = """(hands) => {
    const code = (card) => phe.cardCode(card[0], card[1]);
    const [ours, theirs] = hands.map((hand) => [...hand.map(code), 0, 0, 0, 0, 0]);
    const deck = [..."23456789TJQKA"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));
    const free = deck.filter((card) => !hands.flat().includes(card)).map(code);
    let halves = 0, deals = 0;
    const deal = (place, from) => {
        if (place === 7) {
            halves += 1 + Math.sign(phe.evaluateCardCodes(theirs) - phe.evaluateCardCodes(ours));
            deals += 1;
            return;
        }
        for (let next = from; next < free.length; next++) {
            ours[place] = theirs[place] = free[next];
            deal(place + 1, next + 1);
        }
    };
    const start = performance.now();
    deal(2, 0);
    return [(performance.now() - start) / 1000, halves / deals / 2];
}"""


def measure():
    bundle = [node_tool("esbuild"), "phe", "--bundle", "--global-name=phe"]
    script = subprocess.run(bundle, cwd=SITE, check=True, capture_output=True, text=True).stdout
    with (
        built_site() as dist,
        sync_playwright() as playwright,
        launch(playwright) as browser,
        shipped_runtime(browser, dist, OURS) as page,
    ):
        ours, our_share = page.evaluate("JSON.parse(call('AhKd vs QhQd'))")
        page.add_script_tag(content=script)
        runs = [page.evaluate(THEIRS, [["Ah", "Kd"], ["Qh", "Qd"]]) for _ in range(5)]
    assert abs(runs[0][1] - our_share) < 1e-12
    theirs = statistics.median(seconds for seconds, _ in runs)
    figure = f"{theirs / ours:.0f} times faster: {shown(ours)} against {shown(theirs)}"
    return [("AhKd vs QhQd in Chromium, beside phe", figure)]
