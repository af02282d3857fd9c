"""Planes: a Python int as a vector of yes/no facts.

A *lane* is one of the cases that are worked on together. Bit i of every plane belongs to lane i, so `a & b` asks a
question of every lane at once.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import comb
from typing import TypeAlias

Plane: TypeAlias = int
"""One yes/no fact about many cases: bit i belongs to lane i."""

LaneWeights: TypeAlias = list[tuple[int, Plane]]
"""How many cases each lane stands for: the sum of the numbers whose planes hold it."""


def first_lanes(count: int) -> Plane:
    """Lanes 0 to count - 1.

    >>> bin(first_lanes(3))
    '0b111'
    """
    return (1 << count) - 1


def without(lanes: Plane, unwanted: Plane) -> Plane:
    """The lanes that are not unwanted. `lanes & ~unwanted` is slower: it makes a negative int.

    >>> bin(without(0b1110, 0b0100))
    '0b1010'
    """
    return lanes ^ (lanes & unwanted)


def union(planes: Iterable[Plane]) -> Plane:
    """The lanes in which any plane is set. An empty plane is skipped, since `a | 0` would copy `a`."""
    result = 0
    for plane in planes:
        if plane:
            result = result | plane if result else plane
    return result


def at_least(planes: Iterable[Plane], most: int) -> list[Plane]:
    """The lanes in which at least 1, 2, ... `most` of the planes are set.

    >>> [bin(level) for level in at_least([0b011, 0b110, 0b010], 3)]
    ['0b111', '0b10', '0b10']
    """
    levels: list[Plane] = []
    for plane in planes:
        index = 0  # Counted by hand, since the cost of `enumerate` shows on planes as short as a flop has.
        for level in levels:
            if not plane:
                break
            levels[index] = level | plane
            plane &= level
            index += 1
        if plane and index < most:
            levels.append(plane)
    return levels + [0] * (most - len(levels))


def keep_first(lanes: Plane, count: int) -> Plane:
    """The lowest `count` of the lanes, or all if there are fewer.

    >>> bin(keep_first(0b110101, 2))
    '0b101'
    """
    kept, end = 0, 0
    while (short := count - kept.bit_count()) and kept != lanes:
        end += short
        kept = lanes & first_lanes(end)
    return kept


def tile(plane: Plane, width: int, times: int) -> Plane:
    """A block of `width` lanes, repeated.

    >>> bin(tile(0b011, 3, 3))
    '0b11011011'
    """
    tiled, copies = plane, 1
    for digit in f"{times:b}"[1:]:
        tiled |= tiled << copies * width
        copies *= 2
        if digit == "1":
            tiled = tiled << width | plane
            copies += 1
    return tiled


@lru_cache(maxsize=64)
def subsets(items: int, size: int) -> list[Plane]:
    """Every subset of that size as a lane. Plane i marks the subsets that hold item i.

    By Pascal's rule, the subsets without the last item come first, and then those with it.

    >>> [f"{plane:03b}" for plane in subsets(3, 2)]
    ['011', '101', '110']
    """
    by_size: list[list[Plane]] = [[] for _ in range(size + 1)]
    for item in range(items):
        for k in range(size, 0, -1):
            start = comb(item, k)
            earlier = [lacking | holding << start for lacking, holding in zip(by_size[k], by_size[k - 1], strict=True)]
            by_size[k] = [*earlier, first_lanes(comb(item, k - 1)) << start]
        by_size[0].append(0)
    return by_size[size]


def weighted_count(lanes: Plane, weights: LaneWeights) -> int:
    """The sum of these lanes' weights.

    >>> weighted_count(0b110, [(1, 0b011), (10, 0b110)])
    21
    """
    total = 0
    for weight, plane in weights:
        total += weight * (lanes & plane).bit_count()
    return total


def fewest_planes(groups: Mapping[int, Plane]) -> LaneWeights:
    """Lanes grouped by weight, as they are or by binary digit, whichever takes fewer planes to count.

    >>> fewest_planes({1: 0b001, 2: 0b010, 3: 0b100})
    [(1, 5), (2, 6)]
    """
    digits = max(groups, default=0).bit_length()
    if len(groups) <= digits:
        return list(groups.items())
    planes = [0] * digits
    for weight, group in groups.items():
        while weight:
            digit = weight.bit_length() - 1
            planes[digit] |= group
            weight ^= 1 << digit
    return [(1 << digit, plane) for digit, plane in enumerate(planes) if plane]


def rescale(
    groups: Mapping[int, Plane], cases: Sequence[Plane], before: Sequence[int], after: Sequence[int]
) -> dict[int, Plane]:
    """Lanes grouped by a weight that is a product, after one factor changes: in the lanes of `cases[i]`, from
    `before[i]` to `after[i]`. Lanes that come to weigh nothing are left out."""
    changes: dict[tuple[int, int], Plane] = {}
    for plane, old, new in zip(cases, before, after, strict=True):
        if plane and new:
            change = (1, 1) if old == new else (old, new)
            changes[change] = changes[change] | plane if change in changes else plane
    rescaled: dict[int, Plane] = {}
    for (old, new), plane in changes.items():
        for weight, group in groups.items():
            if both := group & plane:
                product = weight * new // old
                rescaled[product] = rescaled[product] | both if product in rescaled else both
    return rescaled
