"""The hero's winnings as one graph, whatever units their hands are in."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import ceil

from runout.amounts import ZERO
from runout.histories.review.selection import in_order_of_play
from runout.histories.review.summary import HandSummary
from runout.histories.review.winnings import Winnings, running

_MOST_STRETCHES = 300


@dataclass(frozen=True)
class Graph:
    """`hands` are those behind the `winnings`, in the order of play. A point counts the hands that have been played."""

    hands: list[HandSummary]
    winnings: Winnings
    in_blinds: bool

    def hand_near(self, point: float, reach: float) -> HandSummary | None:
        """A finger covers many hands of a long session. The one meant is the one that moved the line most."""
        if not self.hands:
            return None
        net = (ZERO, *self.winnings.net)
        first, at, last = [min(max(round(x), 1), len(self.hands)) for x in (point - reach, point, point + reach)]
        near = [at, *range(first, last + 1)] if reach >= 0.5 else [at]
        return self.hands[max(near, key=lambda count: abs(net[count] - net[count - 1])) - 1]


def graph_of(hands: Sequence[HandSummary]) -> Graph:
    """Amounts in several units are never added, so they count big blinds, and a hand with none is left out."""
    units = {hand.heading.unit for hand in hands}
    in_blinds = len(units) != 1
    played = in_order_of_play([hand for hand in hands if hand.big_blind] if in_blinds else hands)
    return Graph(played, running("big blinds" if in_blinds else units.pop(), played, in_blinds=in_blinds), in_blinds)


def thinned(totals: Sequence[Decimal]) -> list[tuple[int, float]]:
    """As many points as a chart can show, from 0: the ends, and the lowest and the highest of each stretch.

    >>> thinned([Decimal(2), Decimal(-1)])
    [(0, 0.0), (1, 2.0), (2, -1.0)]
    """
    line = [ZERO, *totals]
    length = ceil(len(line) / _MOST_STRETCHES)
    kept = {0, len(totals)}
    for start in range(0, len(line), length):
        stretch = line[start : start + length]
        kept.update((start + stretch.index(min(stretch)), start + stretch.index(max(stretch))))
    return [(count, float(line[count])) for count in sorted(kept)]
