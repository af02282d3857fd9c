"""What each exact method should cost for a deal with ranges, in nanoseconds of Pyodide.

The constants are a least-squares fit to 150 random deals on the machine of docs/speed.md, with the breakdown on, as the
page asks for it. They hold to about a factor of two. All sums are of whole numbers, so every machine chooses alike.
"""

from math import comb, prod

from runout.cards import DECK, RANKS, rank_of, suit_of
from runout.counting.blocks import by_kind
from runout.counting.job import Job, distinct_weights
from runout.counting.plan import Method
from runout.counting.trees import choice_of, estimate_ways


def cheapest(job: Job) -> tuple[Method, float]:
    """The method, and its seconds."""
    costs: dict[Method, int] = {"classes": _classes(job)} if job.to_come > 2 else {"blocks": _blocks(job)}
    if job.to_come <= 2 and len(job.ranges) == 2:
        costs["sweep"] = _sweep(job)
    method = min(costs, key=costs.__getitem__)
    return method, costs[method] / 1e9


def _classes(job: Job) -> int:
    ranks, holdings = [], []
    inside, outside = 0, len(RANKS)  # For holdings, a rank is one item inside the suit and another outside it.
    places = {
        True: [(inside, inside), (outside, outside)],
        False: [(inside, outside), (outside, inside), (outside, outside)],
    }
    for combos in job.ranges:
        shapes = {(rank_of(high), rank_of(low), suit_of(high) == suit_of(low)) for high, low in combos}
        ranks.append(sorted({choice_of(high, low) for high, low, _ in shapes}))
        holdings.append(
            sorted({choice_of(high + a, low + b) for high, low, suited in shapes for a, b in places[suited]})
        )
    matchups = estimate_ways(ranks, [4] * len(RANKS))[-1]
    unlike_suits = min(4, 1 + len({suit_of(card) for card in job.board + job.dead}))
    parts = unlike_suits * estimate_ways(holdings, [1] * len(RANKS) + [3] * len(RANKS))[-1]
    parts = min(parts, 4 * prod(map(len, job.ranges)))
    return len(job.ranges) * (560_000 * matchups + 60_000 * parts)


def _blocks(job: Job) -> int:
    *narrow, wide = job.ranges
    seats = len(job.ranges)
    kinds = [len(by_kind(job, combos)) for combos in job.ranges]
    partial_seatings = estimate_ways([[choice_of(*combo) for combo in combos] for combos in narrow], [1] * len(DECK))
    seatings = partial_seatings[-1]
    groups = min(seatings, prod(kinds[:-1]))
    counters = min(seatings, groups * prod(map(distinct_weights, narrow)))
    weight_planes = min(distinct_weights(wide), max(wide.values()).bit_length())
    popcounts = counters * (seatings // max(counters, 1)).bit_length() * weight_planes
    kilolanes = len(wide) * (comb(len(job.free), job.to_come) + 7) // 1000
    return (
        120_000 * sum(kinds)
        + 7_000 * sum(kinds[:-1]) * kinds[-1]
        + seats * (2_000 * sum(partial_seatings) + 3_200 * groups * seats)
        + kilolanes * (seats * (25 * seatings + 2_200 * groups) + 420 * popcounts)
    )


def _sweep(job: Job) -> int:
    kinds = sum([len({(rank_of(high), rank_of(low)) for high, low in combos}) for combos in job.ranges])
    return comb(len(job.free), job.to_come) * (30_000 + 2_900 * kinds) + 31_000 * sum(map(len, job.ranges))
