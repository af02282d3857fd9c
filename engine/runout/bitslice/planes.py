"""Planes: a Python int as a vector of yes/no facts.

A *lane* is one deal, or one class of deals that must end alike. Bit i of every plane belongs to lane i, so `a & b`
asks a question of every lane at once.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import TypeAlias

Plane: TypeAlias = int
"""One yes/no fact about many deals: bit i belongs to lane i."""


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
        for index, level in enumerate(levels):
            if not plane:
                break
            levels[index] = level | plane
            plane &= level
        if plane and len(levels) < most:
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
