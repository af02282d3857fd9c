"""Omaha and short deck in CPython, beside poker-equity. Both sides read the text, and every answer is checked."""

from itertools import count

import poker_equity
from counts import alone, row
from timing import median

from runout import equity
from runout.counting import warm_up
from runout.notation import read_deal
from runout.steps import finish

VARIANTS = {"omaha": "omaha", "omaha5": "omaha_five", "omaha-hilo": "omaha_hi_lo", "shortdeck": "short_deck"}
EXACT = {
    "omaha AhAdKhKd vs JsTs9c8c": 0.04,
    "omaha5 AhAdKhKd2c vs JsTs9c8c7d": 0.04,
    "omaha-hilo AhAd2h3d vs JsTs9c8c": 0.04,
    "shortdeck AhKd vs QhQd": 0.1,
    "omaha AhAdKhKd vs JsTs9c8c on Qs7h2h": 1.5,
}
SIMULATED = {"omaha AhAdKhKd vs ?": ["AhAdKhKd", "****"], "omaha AA vs KK": ["AA**", "KK**"]}
"""With the seats as the rival spells them."""


def race(ours, theirs):
    (our_time, result), (their_time, answer) = median(ours), median(theirs)
    for player, other in zip(result.players, answer["players"], strict=True):
        assert abs(player.equity - other["equity"]) <= 1e-9 + 6.4 * player.standard_error, (result, answer)
    return our_time, their_time


def exact(deal):
    seats, _, board = deal.split(" ", 1)[1].partition(" on ")
    variant = VARIANTS[read_deal(deal).game.name]
    return race(lambda: equity(deal), lambda: poker_equity.exact_from_text(variant, seats.split(" vs "), board))


def simulated(deal, seats):
    seeds = count(2)
    return race(
        lambda: equity(deal, method="simulate", seed=next(seeds)),
        lambda: poker_equity.chunk_from_text("omaha", seats, samples=200_000, seed=next(seeds), threads=1),
    )


def against_rivals():
    finish(warm_up())
    return [
        *[row(deal, "poker-equity", *exact(deal), most) for deal, most in EXACT.items()],
        *[row(f"200,000 deals of {it}", "poker-equity", *simulated(it, seats), 1) for it, seats in SIMULATED.items()],
    ]


def measure():
    targets = {
        "omaha AhAdKhKd vs ? on Qs7h2h": "under 1 s",
        "omaha6 AhAdKhKd2c3c vs ? on Qs7h2h9d": "under 300 MB",
        "omaha6 RR@50,xxyy vs AA,KK@25 vs ?": "under 300 MB",
    }
    return [(f"{deal}, in a new process", alone(deal, "auto"), target) for deal, target in targets.items()]
