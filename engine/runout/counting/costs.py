"""What each exact method should cost for a deal with ranges, in microseconds of Pyodide on a modest laptop.

The constants are fitted to timings with the breakdown on, as the page asks for it. All sums are of whole numbers, so
every machine comes to the same choice.
"""

from math import comb, prod

from runout.cards import SUITS, Range, rank_of, suit_of
from runout.counting.job import Job
from runout.counting.kinds import by_kind
from runout.counting.planning import Method
from runout.counting.seating import estimate_seatings


def cheapest(job: Job) -> tuple[Method, float]:
    """The method, and its seconds."""
    costs: dict[Method, int] = {}
    if job.to_come > 2:
        costs["classes"] = _classes(job)
    else:
        costs["blocks"] = _blocks(job)
        if len(job.ranges) == 2:
            costs["sweep"] = _sweep(job)
    method = min(costs, key=costs.__getitem__)
    return method, costs[method] / 1e6


def _seatings(ranges: tuple[Range, ...]) -> int:
    most = prod(map(len, ranges))
    return most if len(ranges) < 3 else min(most, estimate_seatings(ranges))


def _classes(job: Job) -> int:
    seats, seatings = len(job.ranges), _seatings(job.ranges)
    pairs = [{(rank_of(high), rank_of(low)) for high, low in combos} for combos in job.ranges]
    holdings = [
        {(rank_of(a), rank_of(b), suit_of(a) == s, suit_of(b) == s) for a, b in combos for s in SUITS}
        for combos in job.ranges
    ]
    matchups = min(seatings, prod(map(len, pairs)))
    parts = min(4 * seatings, prod(map(len, holdings)))
    return matchups * 800 * seats + parts * 100 * seats


def _blocks(job: Job) -> int:
    *narrow, wide = job.ranges
    kinds = [len(by_kind(job, combos)) for combos in job.ranges]
    seatings = _seatings(tuple(narrow))
    groups = min(seatings, prod(kinds[:-1]))
    lanes = len(wide) * (comb(len(job.free), job.to_come) + 7)
    return sum(kinds[:-1]) * kinds[-1] * 10 + (seatings * 10 + groups * 200) * (lanes + 5000) // 20000


def _sweep(job: Job) -> int:
    return comb(len(job.free), job.to_come) * (100 + sum(min(len(combos), 130) for combos in job.ranges) * 2)
