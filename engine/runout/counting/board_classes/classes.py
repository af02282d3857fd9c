"""Classes of five-card boards that must end alike, as lanes. They stand for all 2,598,960 boards.

A *rank class* is a board's five ranks, suits ignored. A *flush class* is the three, four or five ranks that a board has
in one suit (*inside*), and the ranks of its other cards (*outside*). A plane holds the flush classes, five-flushes
first, and then the rank classes. Few seats can use a three-flush, so most work is done on the short, low end of it.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, combinations_with_replacement
from math import comb
from typing import NamedTuple, TypeAlias

from runout.bitslice.numbers import planes_by_byte
from runout.bitslice.planes import Plane, at_least, first_lanes, subsets, union
from runout.cards import RANKS, Rank
from runout.scoring.evaluator import Key, RankCounts, score_flush, score_ranks, with_ranks

Exactly: TypeAlias = Sequence[Sequence[Plane]]
"""For each rank, the lanes with exactly 0, 1, ... cards of it."""


class _Tier(NamedTuple):
    """The flush classes with so many cards inside. Each choice of outside ranks has a block of whole bytes, in which
    each choice of inside ranks has a lane."""

    inside: int
    start: int
    width: int
    blocks: int


_TIERS = (_Tier(5, 0, 161, 1), _Tier(4, 161, 90, 13), _Tier(3, 251, 36, 91))
FLUSH_LANES = 8 * sum(tier.width * tier.blocks for tier in _TIERS)


def rank_multisets(size: int) -> tuple[RankCounts, Plane]:
    """Every way to choose so many ranks, repeats allowed, as lanes in the order of `combinations_with_replacement`.
    Five of a kind is left out of the lanes."""
    rows = bytes(chain.from_iterable(combinations_with_replacement(RANKS, size)))
    columns = [planes_by_byte(rows[place::size], len(RANKS)) for place in range(size)]
    counts = [at_least([column[rank] for column in columns], 5) for rank in RANKS]
    return [count[:4] for count in counts], first_lanes(comb(12 + size, size)) ^ union(count[4] for count in counts)


def spread(by_inside: Plane) -> Plane:
    """From a plane over the choices of inside ranks alone, the plane over all flush classes."""
    data = by_inside.to_bytes(_TIERS[-1].start + _TIERS[-1].width, "little")
    blocks = [data[tier.start : tier.start + tier.width] * tier.blocks for tier in _TIERS]
    return int.from_bytes(b"".join(blocks).rstrip(b"\0"), "little")


def _spread_outside(by_tier: Iterable[Plane]) -> Plane:
    """From each tier's plane over its choices of outside ranks, the plane over all flush classes."""
    blocks = [
        (b"\xff" if plane >> block & 1 else b"\0") * tier.width
        for tier, plane in zip(_TIERS, by_tier, strict=True)
        for block in range(tier.blocks)
    ]
    return int.from_bytes(b"".join(blocks), "little")


def _exactly(counts: RankCounts, lanes: Plane) -> Exactly:
    levels = [[lanes, *[plane & lanes for plane in count], 0] for count in counts]
    return [[level[k] ^ level[k + 1] for k in range(5)] for level in levels]


class Classes:
    """The tables that every deal shares. Get them from `classes()`."""

    def __init__(self) -> None:
        starts = [8 * tier.start for tier in _TIERS]
        tiers = [first_lanes(comb(13, tier.inside)) << start for tier, start in zip(_TIERS, starts, strict=True)]
        self.can_flush_by_inside = [union(tiers[: held + 1]) for held in range(3)]
        """For a seat with 0, 1 or 2 cards of the suit, the choices of inside ranks that give it a flush."""
        self.by_inside = [
            union(subsets(13, tier.inside)[rank] << start for tier, start in zip(_TIERS, starts, strict=True))
            for rank in RANKS
        ]
        self.can_flush = [spread(plane) for plane in self.can_flush_by_inside]
        self.inside = [spread(plane) for plane in self.by_inside]

        others = [rank_multisets(5 - tier.inside)[0] for tier in _TIERS]
        outside = [[_spread_outside(counts[rank][k] for counts in others) for k in range(2)] + [0, 0] for rank in RANKS]
        self.outside = _exactly(outside, self.can_flush[2])

        rank_counts, self.rank_lanes = rank_multisets(5)
        self.ranks = _exactly(rank_counts, self.rank_lanes)

        self.lanes = self.can_flush[2] | self.rank_lanes << FLUSH_LANES
        self.counts: RankCounts = [
            [
                (in_flush | in_ranks << FLUSH_LANES) & self.lanes
                for in_flush, in_ranks in zip(at_least([inside, *others], 4), ranks, strict=True)
            ]
            for inside, others, ranks in zip(self.inside, outside, rank_counts, strict=True)
        ]


classes = cache(Classes)


@cache
def rank_key(ranks: tuple[Rank, Rank]) -> Key:
    """One of the 91 pairs of ranks on every class, as if there were no flushes."""
    table = classes()
    return score_ranks(with_ranks(table.counts, ranks, table.lanes), table.lanes)


@cache
def flush_key(held: tuple[Rank, ...]) -> Key:
    """The flush that none, one or two ranks of the suit make with each choice of inside ranks."""
    table = classes()
    flush = table.can_flush_by_inside[len(held)]
    return score_flush([flush if rank in held else table.by_inside[rank] for rank in RANKS], flush)
