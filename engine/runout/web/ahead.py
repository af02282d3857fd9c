"""The calculator's panels that look along the board: the next card, and the streets so far."""

from typing import Literal, TypedDict

from runout.analysis.next_card import count_next_cards
from runout.analysis.streets import count_earlier_streets
from runout.counting import Options
from runout.notation import read_deal
from runout.steps import Steps

__all__ = ["earlier_streets", "next_cards"]

_FOR_EACH_CARD = Options(deals=20_000)
"""The grid shows whole percentages, for which this many deals are enough."""


class SeatOuts(TypedDict):
    seat: int
    wins: list[str]
    ties: list[str]


class NextCards(TypedDict):
    deal: str
    method: Literal["exact", "simulated"]
    deals_each: int
    cards: dict[str, list[float]]
    outs: list[SeatOuts]
    notes: list[str]


def next_cards(deal: str, simulated: bool) -> Steps[NextCards]:
    """`simulated` says that the deal's own answer was. Fifty exact counts of its kind would then take minutes."""
    read = read_deal(deal)
    answer = yield from count_next_cards(read, _FOR_EACH_CARD, simulated=simulated)
    return {
        "deal": deal,
        "method": answer.method,
        "deals_each": answer.deals_each or 0,
        "cards": answer.cards,
        "outs": [{"seat": outs.seat, "wins": outs.wins, "ties": outs.ties} for outs in answer.outs],
        "notes": answer.notes[len(read.notes) :],
    }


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
