"""A deal as the counters see it: no text, whole weights, and seats in an order of their own."""

from collections.abc import Iterable, Sequence
from math import comb, gcd
from typing import NamedTuple, TypeAlias

from runout.cards import DECK, FULL, Card, Combo, Range
from runout.deal import FULL_BOARD, Deal
from runout.scoring.showdown import Outcome, Seats

Counts: TypeAlias = dict[Outcome, int]
"""The weighted number of deals that end in each outcome."""

Cards: TypeAlias = int
"""A set of cards: bit i for card i."""


class ComboCounts(NamedTuple):
    """One combo's deals, weighted by the opponent's combos alone. `wins` is by category if that was asked for."""

    deals: int
    wins: list[int]
    ties: int


def distinct_weights(combos: Range) -> int:
    return len(set(combos.values()))


def cards_of(combo: Combo) -> Cards:
    return 1 << combo[0] | 1 << combo[1]


class Job(NamedTuple):
    """Seats run from the narrowest range to the widest, so that the order typed changes no number.

    `ranges[i]` belongs to the deal's seat `order[i]`, and its weights have no common factor: multiply a count by
    `factor` and divide by `scale` to give it the deal's own weights. The first contest is that of all seats.
    """

    ranges: tuple[Range, ...]
    order: tuple[int, ...]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]
    contests: tuple[Seats, ...]
    breakdown: bool
    factor: int
    scale: int

    @staticmethod
    def of(deal: Deal, contests: Iterable[Sequence[int]] = (), *, breakdown: bool = False) -> "Job":
        ranges = []
        factor = scale = 1
        for combos in deal.live_ranges:
            common = gcd(*combos.values())
            ranges.append({combo: combos[combo] // common for combo in sorted(combos)})
            whole = gcd(common, FULL)
            factor *= common // whole
            scale *= FULL // whole
        order = sorted(range(len(ranges)), key=lambda seat: (len(ranges[seat]), [*ranges[seat].items()]))
        groups = [(1 << len(order)) - 1, *[sum(1 << order.index(seat) for seat in set(seats)) for seats in contests]]
        in_order = tuple([ranges[seat] for seat in order])
        return Job(in_order, tuple(order), deal.board, deal.dead, (*dict.fromkeys(groups),), breakdown, factor, scale)

    @property
    def to_come(self) -> int:
        return FULL_BOARD - len(self.board)

    @property
    def known(self) -> list[Combo]:
        """The hands of the seats that have only one. Those seats come first."""
        return [combo for combos in self.ranges if len(combos) == 1 for combo in combos]

    @property
    def free(self) -> list[Card]:
        """The cards that are not on the board, dead or in a known hand."""
        seen = {*self.board, *self.dead, *[card for combo in self.known for card in combo]}
        return [card for card in DECK if card not in seen]

    @property
    def run_outs(self) -> int:
        """How many there are, once every seat has its cards."""
        return comb(len(DECK) - len(self.board) - len(self.dead) - 2 * len(self.ranges), self.to_come)


def add_count(counts: Counts, outcome: Outcome, deals: int) -> None:
    counts[outcome] = counts.get(outcome, 0) + deals
