"""About how many ways there are to give each seat one of its choices, when choices compete for cards."""

from collections.abc import Sequence
from math import prod

_PROBES = 48
_PLENTY = 10**13
"""So many that nothing can count them, and no better estimate is needed."""


def choice_of(one: int, other: int) -> int:
    """The choice that takes these two items."""
    return (1 << 4 * one) + (1 << 4 * other)


def estimate_ways(seats: Sequence[Sequence[int]], stock: Sequence[int]) -> list[int]:
    """The ways to seat the first seat, the first two, and so on.

    `stock[item]` says how many of that item there are, up to 7. This is
    Knuth's estimate of a search tree, along paths that are fixed, so that it depends on the choices alone.
    """
    if len(seats) < 3:
        return [prod(map(len, seats[:count])) for count in range(1, len(seats) + 1)]
    empty = sum([(7 - items) << 4 * item for item, items in enumerate(stock)])
    too_many = sum([8 << 4 * item for item in range(len(stock))])
    probes = max(4, min(_PROBES, 20_000 // sum(map(len, seats))))
    totals, turn = [0] * len(seats), 1
    for _ in range(probes):
        used, ways = empty, 1
        for seat, choices in enumerate(seats):
            left = choices if ways > _PLENTY else [choice for choice in choices if not (used + choice) & too_many]
            if not left:
                break
            ways *= len(left)
            totals[seat] += ways
            turn = turn * 48271 % 2147483647
            used += left[turn % len(left)]
    # Where every path hit a dead end, the ways are not known to be none, so the level before stands in.
    levels = [total // probes for total in totals]
    for seat in range(1, len(levels)):
        levels[seat] = levels[seat] or levels[seat - 1]
    return levels
