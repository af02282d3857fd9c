"""Random legal seatings of two-card ranges, a batch at a time, each as likely as the product of its weights."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, repeat
from math import comb
from operator import mul
from random import Random
from typing import TYPE_CHECKING

from runout.bitslice.numbers import planes_by_byte
from runout.bitslice.planes import first_lanes
from runout.bitslice.randomness import generator
from runout.cards import DECK, Range
from runout.counting.job import Job, distinct_weights
from runout.counting.simulation.apart import Apart, Batch
from runout.counting.simulation.lookahead import TRIAL, LookAhead, by_cards, by_ranks, trial_randoms
from runout.steps import Steps

if TYPE_CHECKING:
    from runout.counting.simulation.populations import Hands

STARVED = 150_000
"""Nanoseconds of a browser. Where an independent seating takes longer, populations give a smaller error in the time."""

_MOST_STEPS = 3_000_000
"""For preparing to look ahead by cards: about two seconds in a browser."""
_COST_OF_A_STEP = 700
_COST_OF_A_PICK = 5_000
"""Nanoseconds of a browser, for one seat that looks ahead."""
_MUCH = 5
"""So many times as quick. A trial is too short to show a small gain, which would not repay the preparing."""


def hold_any_cards(job: Job, ranges: Sequence[Range]) -> list[bool]:
    certain = {card for combos in ranges for card in next(iter(combos)) if all(card in combo for combo in combos)}
    every_combo = comb(len(job.free) - len(certain), 2)
    return [
        len(combos) == every_combo
        and distinct_weights(combos) == 1
        and (not certain or certain.isdisjoint(chain.from_iterable(combos)))
        for combos in ranges
    ]


def population_hands(combos: Range, random: Random) -> "Hands":
    from runout.counting.simulation.populations import AllCombos  # Late: few deals need it.

    return AllCombos(combos)


def cost_to_list(combos: Range) -> int:
    return 6_000 * len(combos)


def scores_dearly(ranges: Sequence[Range]) -> bool:
    return len(ranges) > 1


def cost_of_seating(ranges: Sequence[Range]) -> int:
    """About how many nanoseconds of a browser one legal seating takes, by the quicker of the two ways."""
    chances = []  # For each seat and card, the chance that the seat holds it, in thousandths.
    for combos in ranges:
        held = [0] * len(DECK)
        for (high, low), weight in combos.items():
            held[high] += weight
            held[low] += weight
        total = sum(combos.values())
        chances.append([1000 * weight // total for weight in held])
    apart = sum([30 + len(combos) * min(distinct_weights(combos) - 1, 8) // 16 for combos in ranges])
    for one, other in combinations(chances, 2):
        apart = apart * 10**6 // max(10**6 - sum(map(mul, one, other)), 10**5)
    return min(apart, sum([_COST_OF_A_PICK + 3 * len(ranges) * len(combos) for combos in ranges]))


class Sampler:
    """Gives seatings of the ranges, in batches of up to `size` lanes. Run `prepare` first."""

    groups: Sequence[int] = ()
    """None: the seatings are independent."""

    def __init__(self, job: Job, ranges: Sequence[Range], seed: int, size: int) -> None:
        source = generator(seed, 0)
        self._ranges, self._size = ranges, size
        self._apart = Apart(ranges, source, size)
        self._one_by_one: Iterator[int] = map(source.getrandbits, repeat(32))
        self._look_ahead: LookAhead | None = None
        self.cost_in_trial = 0
        """If seatings are rare, about how many nanoseconds of a browser each takes, the tries in vain included."""
        self.spent = 0
        """The same for preparing to look ahead."""

    def prepare(self, deals: int, budget: int | None = None) -> Steps[None]:
        """Choose between picking apart and looking ahead, by a trial of each, in about half of any budget at most."""
        apart = yield from self._apart.prepare()
        a_try = _COST_OF_A_PICK * len(self._ranges)
        if apart is not None and apart <= a_try:
            return
        most = _MOST_STEPS if budget is None else min(_MOST_STEPS, budget // 4 // _COST_OF_A_STEP)
        look_ahead, found = yield from self._best_look_ahead(deals, a_try * TRIAL // apart if apart else 0, most)
        if apart is None or a_try * TRIAL < apart * found:
            self._look_ahead, self.cost_in_trial = look_ahead, a_try * TRIAL // max(found, 1)
        else:
            self.cost_in_trial = apart

    def _best_look_ahead(self, deals: int, found_apart: int, most: int) -> Steps[tuple[LookAhead, int]]:
        """A look-ahead, and how many seatings it found in a trial. It tracks ranks, unless cards are much quicker.

        `found_apart` is how many picking apart finds in the time of a trial. Each kind may take `most` steps.
        """
        best = yield from by_ranks(self._ranges, min(max(4 * deals, 100_000), 1_000_000, max(most, 100_000)))
        self.spent += best.steps * _COST_OF_A_STEP
        found = len(best.sample(TRIAL, self._one_by_one)[0])
        to_beat = max(found, found_apart)
        if _MUCH * to_beat < TRIAL:
            # One step for ten tries, so that a search in vain adds next to nothing to the simulation.
            budget = min(most, deals * TRIAL // to_beat // 10) if to_beat else most
            self.spent += budget * _COST_OF_A_STEP // 2
            numbers = trial_randoms()
            other = yield from by_cards(self._ranges, budget, numbers)
            if other and other.total < best.total:
                found_by_cards = len(other.sample(TRIAL, numbers)[0])
                if found_by_cards >= _MUCH * to_beat:
                    return other, found_by_cards
        return best, found

    def batch(self, wanted: int) -> Steps[Batch]:
        """Some legal seatings, and no more than are wanted."""
        if self._look_ahead is None:
            return self._apart.batch(wanted)
        return self._pick_in_turn(self._look_ahead, min(wanted, self._size))

    def _pick_in_turn(self, look_ahead: LookAhead, wanted: int) -> Steps[Batch]:
        seatings: list[list[int]] = []
        while len(seatings) < wanted:
            seatings += look_ahead.sample(TRIAL, self._one_by_one)[0]
            yield min(len(seatings), wanted) / self._size
        hands = []
        for seat in range(len(self._ranges)):
            column = [seating[seat] for seating in seatings[:wanted]]
            highs = planes_by_byte(bytes([cards.bit_length() - 1 for cards in column]), len(DECK))
            lows = planes_by_byte(bytes([(cards & -cards).bit_length() - 1 for cards in column]), len(DECK))
            hands.append([high | low for high, low in zip(highs, lows, strict=True)])
            yield wanted / self._size
        return hands, first_lanes(wanted)
