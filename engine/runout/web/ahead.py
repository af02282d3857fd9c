"""The calculator's panels that look along the board: the next card, and the streets so far."""

from dataclasses import replace
from typing import TypedDict

from runout.analysis.next_card import NextCards, count_next_cards
from runout.analysis.streets import count_earlier_streets
from runout.counting import Options
from runout.notation import read_deal
from runout.steps import Steps

__all__ = ["earlier_streets", "next_cards"]

_FOR_EACH_CARD = Options(deals=20_000)
"""The grid shows whole percentages, for which this many deals are enough."""


def next_cards(deal: str, simulated: bool) -> Steps[NextCards]:
    """`simulated` says that the deal's own answer was. Fifty exact counts of its kind would then take minutes."""
    read = read_deal(deal)
    answer = yield from count_next_cards(read, _FOR_EACH_CARD, simulated=simulated)
    return replace(answer, deal=deal, notes=answer.notes[len(read.notes) :])


class Street(TypedDict):
    equity: list[float]
    exact: bool


class Streets(TypedDict):
    deal: str
    streets: list[Street]


def earlier_streets(deal: str, simulated: bool) -> Steps[Streets]:
    whole = read_deal(deal)
    tallies = yield from count_earlier_streets(whole, simulated=simulated)
    seats = range(len(whole.seats))
    streets = [Street(equity=[float(tally.equity(seat)) for seat in seats], exact=tally.exact) for tally in tallies]
    return {"deal": deal, "streets": streets}
