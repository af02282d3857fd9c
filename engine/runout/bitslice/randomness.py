"""Random numbers and subsets in every lane. A plane of random bits is one call of the generator."""

from collections.abc import Generator, Sequence
from itertools import islice
from math import prod
from operator import or_
from random import Random
from typing import TypeAlias

from runout.bitslice.numbers import Number, differ, not_below, one_hot, overwritten, times
from runout.bitslice.planes import Plane, first_lanes, without

Subset: TypeAlias = list[Plane]
"""For each item, the lanes whose subset holds it."""

Subsets: TypeAlias = tuple[list[Subset], Plane]
"""Subsets with no item in two of them, and the lanes in which they are evenly random."""

_FAIR_FOR_EACH_DROPPED = 128
"""A draw takes further digits until it drops no more than one lane in so many."""
_PICKS_PER_DRAW = 3
"""More would share the further digits among them, but each would multiply a longer number."""


def generator(seed: int, stream: int) -> Random:
    """The standard library's Mersenne Twister. Each stream of a 32-bit seed has numbers of its own.

    The top bit gives every key the same length. The Twister repeats a key to fill its state, so keys of two lengths
    can be one and the same: `Random(2)` is `Random(1 << 32 | 2)`.
    """
    return Random(1 << 95 | stream << 32 | seed)


def pick_below(source: Random, limits: Sequence[int], size: int) -> tuple[list[Number], Plane]:
    """In so many lanes, a number below each limit; and the *fair* lanes, in which every outcome is exactly as likely.

    A random fraction times a limit gives a number, and leaves a fraction for the next. The fractions do not share out
    evenly among the outcomes. The surplus ones leave the least in the end, and their lanes are not fair.
    """
    outcomes = prod(limits)
    digits = (outcomes - 1).bit_length()
    while (surplus := (1 << digits) % outcomes) * _FAIR_FOR_EACH_DROPPED > 1 << digits:
        digits += 1
    fraction = [source.getrandbits(size) for _ in range(digits)]
    numbers = []
    for limit in limits:
        scaled = times(fraction, limit)
        fraction = scaled[:digits]
        numbers.append(scaled[digits : digits + (limit - 1).bit_length()])
    return numbers, not_below(fraction, surplus, first_lanes(size))


def pick_subsets(source: Random, items: int, sizes: Sequence[int], size: int) -> Generator[float, None, Subsets]:
    """Subsets of these sizes, in `size` lanes. It yields between short steps of work.

    This is the inside-out shuffle: the row of items grows by one for each pick, the pick takes any place at all, and
    whatever lay there moves to the new place.
    """
    fair = lanes = first_lanes(size)
    rows = range(items - sum(sizes) + 1, items + 1)
    places: list[Number] = []
    for first in range(0, len(rows), _PICKS_PER_DRAW):
        limits = rows[first : first + _PICKS_PER_DRAW]
        picks, fair_draw = pick_below(source, limits, size)
        fair &= fair_draw
        for row, pick in zip(limits, picks, strict=True):
            pick += [0] * (items.bit_length() - len(pick))
            places = [*[overwritten(place, row - 1, lanes ^ differ(place, pick)) for place in places], pick]
        yield 0.0
    subsets, left = [], iter(places)
    for count in sizes:
        subset = [0] * items
        for index, place in enumerate(islice(left, count)):
            planes = one_hot(place, items, lanes)
            subset = [*map(or_, subset, planes)] if index else planes
        subsets.append(subset)
        yield 0.0
    return subsets, fair


def avoid(subsets: Sequence[Subset], used: Subset, lanes: Plane) -> list[Subset]:
    """The subsets, moved off the used items. `used` runs past their last item by as many as are used in each lane.

    Each of those spare items that is free stands in for the first used item that has no stand-in yet. Every lane's
    items then map one to one onto its free ones, so the subsets stay evenly random.
    """
    moved = [list(subset) for subset in subsets]
    items = len(moved[0])
    waiting = used[:items]
    for spare in used[items:]:
        free = without(lanes, spare)
        replaced = [0] * items
        for item, plane in enumerate(waiting):
            if plane and (found := plane & free):
                replaced[item] = found
                waiting[item] = plane ^ found
                free ^= found
        for subset in moved:
            subset.append(_take_out(subset, replaced))
    return moved


def _take_out(subset: Subset, unwanted: Subset) -> Plane:
    """Remove each lane's one unwanted item from the subset, in place. Returns the lanes that held it."""
    lost = 0
    for item, (held, plane) in enumerate(zip(subset, unwanted, strict=False)):
        if plane and (both := held & plane):
            subset[item] = held ^ both
            lost |= both
    return lost
