"""The calculator's panels that look along the board: the next card, and the streets so far."""

from dataclasses import replace
from typing import Any

from runout.analysis.next_card import count_next_cards
from runout.counting import Options, count, plan_deal
from runout.counting.plan import AUTO_SECONDS
from runout.notation import read_deal
from runout.steps import Steps, part

__all__ = ["earlier_streets", "next_cards"]

_FOR_EACH_CARD = Options(method="simulate", deals=20_000)
"""The grid shows whole percentages, for which this many deals are enough."""


def next_cards(deal: str, simulated: bool) -> Steps[dict[str, Any]]:
    """`simulated` says that the deal's own answer was. Fifty exact counts of its kind would then take minutes."""
    answer = yield from count_next_cards(read_deal(deal), _FOR_EACH_CARD if simulated else Options())
    return {**answer.to_dict(), "deal": deal, "deals_each": _FOR_EACH_CARD.deals if simulated else Options().deals}


def earlier_streets(deal: str, simulated: bool) -> Steps[dict[str, Any]]:
    """The equities before the flop and on each street short of the present one, with no knowledge of later cards."""
    whole = read_deal(deal)
    sizes = [size for size in (0, 3, 4) if size < len(whole.board)]
    streets = []
    for done, size in enumerate(sizes):
        earlier = replace(whole, board=whole.board[:size])
        # A point on a chart is not worth the longest counts that the deal's own answer would get.
        slow = simulated or plan_deal(earlier, Options()).seconds > AUTO_SECONDS
        steps = count(earlier, Options(method="simulate" if slow else "auto"))
        tally = yield from part(steps, done / len(sizes), (done + 1) / len(sizes))
        streets.append(
            {"equity": [float(tally.equity(seat)) for seat in range(len(whole.seats))], "exact": tally.exact}
        )
    return {"deal": deal, "streets": streets}
