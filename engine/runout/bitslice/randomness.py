"""Random numbers, choices and subsets in every lane. A `Random` is 32 bits in each, read as a fraction of one."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random as Generator
from typing import TypeAlias

from runout.bitslice.numbers import Number, one_hot, times
from runout.bitslice.planes import Plane, without

Random: TypeAlias = Number

Subset: TypeAlias = list[Plane]
"""For each item, the lanes whose subset holds it."""

PICKS_PER_RANDOM = 3
"""Three picks among 52 items can fall in 132,600 ways, so 32 bits give each way its due to within 1 in 32,000."""


def pick_evenly(random: Random, choices: int, lanes: Plane) -> tuple[list[Plane], Random]:
    """For each choice, the lanes that pick it; and the fraction that is left over, which can pick again."""
    scaled = times(random, choices)
    return one_hot(scaled[32:], choices, lanes), scaled[:32]


def pick_by_weight(random: Random, weights: Sequence[int], lanes: Plane) -> list[Plane]:
    """For each weight, the lanes that pick it, with a chance in proportion to it."""
    total = sum(weights)
    ends = [(end << 32) // total for end in accumulate(weights)]
    picked = [0] * len(weights)

    def narrow(group: Plane, low: int, digits: int, choice: int) -> None:
        """The group's numbers lie in low .. low + 2**digits. Halve that span until it belongs to one choice."""
        while ends[choice] <= low:
            choice += 1
        if low + (1 << digits) <= ends[choice]:
            picked[choice] |= group
            return
        upper = group & random[digits - 1]
        if upper != group:
            narrow(group ^ upper, low, digits - 1, choice)
        if upper:
            narrow(upper, low + (1 << digits - 1), digits - 1, choice)

    narrow(lanes, 0, 32, 0)
    return picked


def pick_subsets(randoms: Iterator[Random], items: int, sizes: Sequence[int], lanes: Plane) -> list[Subset]:
    """Evenly random subsets of these sizes, with no item in two of them.

    This is the inside-out shuffle: the row of items grows by one for each pick, the pick takes any place at all, and
    whatever lay there moves to the new place.
    """
    subsets: list[Subset] = []
    row = items - sum(sizes)
    picks = 0
    random: Random = []
    for size in sizes:
        subsets.append([0] * row)
        for _ in range(size):
            if picks % PICKS_PER_RANDOM == 0:
                random = next(randoms)
            picks += 1
            row += 1
            picked, random = pick_evenly(random, row, lanes)
            for subset in subsets:
                subset.append(_take_out(subset, picked))
            subsets[-1] = [held | new for held, new in zip(subsets[-1], picked, strict=True)]
    return subsets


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


def generator(seed: int, stream: int) -> Generator:
    """The standard library's Mersenne Twister. Each stream of a 32-bit seed has numbers of its own."""
    return Generator(stream << 32 | seed)


def randoms(source: Generator, count: int) -> Iterator[Random]:
    """Endless random numbers for so many lanes. A plane of random bits is one call of the generator."""
    while True:
        yield [source.getrandbits(count) for _ in range(32)]
