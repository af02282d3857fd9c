"""Random numbers and picks in every lane. A *draw* is a random 32-bit number in each, read as a fraction of one."""

from collections.abc import Sequence
from itertools import accumulate

from runout.bitslice.numbers import Number, add, constant, multiply, one_hot, times
from runout.bitslice.planes import Plane, first_lanes, without

PICKS_PER_DRAW = 3
"""Three cards have at most 132,600 outcomes, so 32 bits give each its due to within 1 part in 32,000."""


def pick_evenly(draw: Number, choices: int, lanes: Plane) -> tuple[list[Plane], Number]:
    """For each choice, the lanes that pick it; and the fraction that is left over, which can pick again."""
    scaled = times(draw, choices)
    return one_hot(scaled[32:], choices, lanes), scaled[:32]


def pick_by_weight(draw: Number, weights: Sequence[int], lanes: Plane) -> list[Plane]:
    """For each weight, the lanes whose draw falls in its part of the whole."""
    total = sum(weights)
    ends = [(end << 32) // total for end in accumulate(weights)]
    picked = [0] * len(weights)

    def narrow(group: Plane, low: int, digits: int, choice: int) -> None:
        """The group's draws lie in low .. low + 2**digits. Halve that span until it is inside one part."""
        while ends[choice] <= low:
            choice += 1
        if low + (1 << digits) <= ends[choice]:
            picked[choice] |= group
            return
        upper = group & draw[digits - 1]
        if upper != group:
            narrow(group ^ upper, low, digits - 1, choice)
        if upper:
            narrow(upper, low + (1 << digits - 1), digits - 1, choice)

    narrow(lanes, 0, 32, 0)
    return picked


def deal_places(draws: Sequence[Number], places: int, sizes: Sequence[int], lanes: Plane) -> list[list[Plane]]:
    """Deal heaps of these sizes from a row of places. For each heap, the lanes in which it holds each place.

    This is the inside-out shuffle: the row grows by one place for each card, the card goes to any place at all, and
    whatever lay there moves to the new place.
    """
    heaps: list[list[Plane]] = []
    row = places - sum(sizes)
    dealt = 0
    draw: Number = []
    for size in sizes:
        heaps.append([0] * row)
        for _ in range(size):
            if dealt % PICKS_PER_DRAW == 0:
                draw = draws[dealt // PICKS_PER_DRAW]
            dealt += 1
            row += 1
            picked, draw = pick_evenly(draw, row, lanes)
            for heap in heaps:
                heap.append(_lift(heap, picked))
            heaps[-1] = [held | new for held, new in zip(heaps[-1], picked, strict=True)]
    return heaps


def avoid(heaps: Sequence[Sequence[Plane]], used: Sequence[Plane], lanes: Plane) -> list[list[Plane]]:
    """Move heaps off the used cards. `used` runs past the heaps' places by as many as are used in each lane.

    Each of those spare places that is free stands in for the first used place that has no stand-in yet. Every lane's
    places then map one to one onto its free cards, so the heaps stay evenly random.
    """
    moved = [list(heap) for heap in heaps]
    places = len(moved[0])
    waiting = list(used[:places])
    for spare in used[places:]:
        free = without(lanes, spare)
        replaced = [0] * places
        for place, plane in enumerate(waiting):
            if plane and (found := plane & free):
                replaced[place] = found
                waiting[place] = plane ^ found
                free ^= found
        for heap in moved:
            heap.append(_lift(heap, replaced))
    return moved


def _lift(heap: list[Plane], places: Sequence[Plane]) -> Plane:
    """Take out of the heap, in place, what it holds at each lane's one place. Returns the lanes that lost a card."""
    lifted = 0
    for place, (held, plane) in enumerate(zip(heap, places, strict=False)):
        if plane and (both := held & plane):
            heap[place] = held ^ both
            lifted |= both
    return lifted


_STRIDE = 0x6D2B79F5


def mulberry32(seed: int, first: int, count: int) -> Number:
    """Outputs `first` to `first + count - 1` of the generator, counting from 0.

    >>> from runout.bitslice.numbers import to_values
    >>> to_values(mulberry32(1, 0, 2), 2)
    (2693262067, 11749833)
    """
    lanes = first_lanes(count)
    state = _states(seed + (first + 1) * _STRIDE, count)
    mixed = multiply(_xor_shifted(state, 15), _or(state, 1, lanes))
    stirred = add(mixed, multiply(_xor_shifted(mixed, 7), _or(mixed, 61, lanes)))
    return _xor_shifted([a ^ b for a, b in zip(mixed, stirred, strict=True)], 14)


def _states(start: int, count: int) -> Number:
    """The counter in each lane, built by doubling."""
    state, size = constant(start, 32, 1), 1
    while size < count:
        more = first_lanes(min(size, count - size))
        later = add([plane & more for plane in state], constant(size * _STRIDE, 32, more))
        state = [low | high << size for low, high in zip(state, later, strict=True)]
        size *= 2
    return state


def _xor_shifted(number: Number, shift: int) -> Number:
    return [low ^ high for low, high in zip(number, number[shift:], strict=False)] + number[-shift:]


def _or(number: Number, value: int, lanes: int) -> Number:
    return [lanes if value >> digit & 1 else plane for digit, plane in enumerate(number)]
