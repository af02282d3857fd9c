"""What each exact method should cost for a deal with ranges, in microseconds of Pyodide.

The constants are fitted to timings on the machine of docs/speed.md, with the breakdown on, as the page asks for it.
All sums are of whole numbers, so every machine comes to the same choice.
"""

from math import comb, prod

from runout.cards import Range, rank_of, suit_of
from runout.counting.job import Job
from runout.counting.kinds import by_kind
from runout.counting.planning import Method
from runout.counting.trees import estimate_ways


def cheapest(job: Job) -> tuple[Method, float]:
    """The method, and its seconds."""
    costs: dict[Method, int] = {}
    if job.to_come > 2:
        costs["classes"] = _total(_classes(job), CLASSES)
    else:
        costs["blocks"] = _total(_blocks(job), BLOCKS)
        if len(job.ranges) == 2:
            costs["sweep"] = _total(_sweep(job), SWEEP)
    method = min(costs, key=costs.__getitem__)
    return method, costs[method] / 1e9


CLASSES = (500_000, 70_000, 0, 0)
BLOCKS = (100_000, 8000, 3000, 150, 20_000, 2000, 10_000, 2000)
SWEEP = (100_000, 6000, 40_000)


def _total(a, b):
    return sum(x * y for x, y in zip(a, b))


def _classes(job: Job) -> tuple[int, ...]:
    ranks, holdings = [], []
    for combos in job.ranges:
        shapes = {(rank_of(high), rank_of(low), suit_of(high) == suit_of(low)) for high, low in combos}
        ranks.append(sorted({16**high + 16**low for high, low, _ in shapes}))
        # Items 0 to 12 are the ranks inside a suit, and 13 to 25 those outside it.
        outside = {True: [(0, 0), (13, 13)], False: [(0, 13), (13, 0), (13, 13)]}
        holdings.append(sorted({16 ** (high + a) + 16 ** (low + b) for high, low, s in shapes for a, b in outside[s]}))
    seatings = prod(map(len, job.ranges))
    matchups = estimate_ways(ranks, [4] * 13)[-1]
    parts = estimate_ways(holdings, [1] * 13 + [3] * 13)[-1]
    parts = min(parts * (4 if job.board or job.dead else 1), 4 * seatings)
    seats = len(job.ranges)
    return matchups * seats, parts * seats, matchups, parts


def _blocks(job: Job) -> tuple[int, ...]:
    *narrow, wide = job.ranges
    kinds = [len(by_kind(job, combos)) for combos in job.ranges]
    levels = estimate_ways([[16**high + 16**low for high, low in combos] for combos in narrow], [1] * 52)
    seatings = levels[-1]
    groups = min(seatings, prod(kinds[:-1]))
    sums = min(seatings, groups * prod(map(_weights, narrow)))
    planes = 1 if _weights(wide) == 1 else min(_weights(wide), max(wide.values()).bit_length())
    counts = sums * (seatings // max(sums, 1)).bit_length() * planes
    lanes = len(wide) * (comb(len(job.free), job.to_come) + 7) // 1000
    seats = len(job.ranges)
    return (
        sum(kinds),
        sum(kinds[:-1]) * kinds[-1],
        sum(levels) * seats,
        seatings * seats * lanes,
        groups * seats * seats,
        groups * seats * lanes,
        counts,
        counts * lanes,
    )


def _weights(combos: Range) -> int:
    return len(set(combos.values()))


def _sweep(job: Job) -> tuple[int, ...]:
    run_outs = comb(len(job.free), job.to_come)
    return (
        run_outs,
        run_outs * sum([len({(rank_of(a), rank_of(b)) for a, b in combos}) for combos in job.ranges]),
        sum(map(len, job.ranges)),
    )
