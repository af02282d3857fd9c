"""The calculator's answer.

The first answer of a visit waits for this module, so what only some deals need is imported where it is used.
"""

from collections.abc import Sequence
from functools import partial
from math import comb
from typing import Literal, TypedDict

from runout.cards import DECK, FULL, cards_text
from runout.counting import Options, Plan, Tally, count, plan_deal, result_of
from runout.deal import UNKNOWN, Deal
from runout.describe.made import describe_holdings
from runout.errors import DealError
from runout.hands import Category
from runout.notation import read_deal, read_whole, split_deal
from runout.web import Answering, Refusal, refusal_of
from runout.web.estimates import estimate_first

__all__ = ["answer"]


class Player(TypedDict):
    row: int
    """Its row on the page, from 0. Empty seats have rows and no players."""
    hand: str
    known: bool
    holding: str
    wins: float
    ties: float
    split_share: float
    win: float
    tie: float
    equity: float
    standard_error: float


class WinsWith(TypedDict):
    category: str
    shares: list[float]
    """A share of all deals for each player."""


class Working(TypedDict):
    held: int
    board: int
    dead: int
    unseen: int
    stub: int
    """The cards that a run-out is drawn from, once every seat has its own."""
    to_come: int
    run_outs: int
    seatings: float | None
    """The ways to deal the hands. Not known in a simulation."""
    weighted: bool
    total: float


class ShownHand(TypedDict):
    name: str
    five: str
    wins: bool


class Showdown(TypedDict):
    why: str
    hands: list[ShownHand]


class Award(TypedDict):
    sentence: str
    fives: Sequence[str]


class SidePot(TypedDict):
    name: str
    amount: str
    seats: Sequence[int]
    """Indexes of players."""
    equity: Sequence[float]
    award: Award | None


class SeatChips(TypedDict):
    stake: str
    returned: str | None
    expected: str


class Chips(TypedDict):
    pots: list[SidePot]
    players: list[SeatChips]


class Answer(TypedDict):
    deal: str
    method: Literal["exact", "simulated"]
    estimate: bool
    """A quick simulation, to show while the real answer is worked out."""
    simulating: bool
    """Whether the real answer is, or will be, a simulation."""
    deals: float
    seed: int | None
    notes: list[str]
    players: list[Player]
    wins_with: list[WinsWith]
    """Best category first."""
    working: Working
    exact_seconds: float | None
    """What an exact count is expected to take, if it is within the limit."""
    showdown: Showdown | None
    chips: Chips | None
    chips_refusal: Refusal | None
    """Chips that cannot be used leave the equities standing."""


def answer(
    deal: str,
    method: str = "auto",
    deals: str = "200000",
    seed: str = "1",
    stakes: list[str] | None = None,
    folded: str = "",
    pot: str = "",
) -> Answering[Answer]:
    """The options come as the link has them. A long job yields an estimate first."""
    read = read_deal(deal)
    options = Options(
        method,
        read_whole(deals, "number of deals", where="deals"),
        read_whole(seed, "seed", where="seed"),
        breakdown=True,
    )
    planned = plan_deal(read, options)
    parts = split_deal(deal)
    typed_seats, rows = parts.seats, list(parts.rows)

    def show_estimate(quick: Options, tally: Tally) -> Answer:
        return {**_describe(read, quick, planned, tally, rows), "estimate": True}

    yield from estimate_first(read, options, planned, partial(count, read), show_estimate)

    refusal = None
    if stakes is not None:
        from runout.money.settlement import settle_with_tally
        from runout.web.stakes import chips_of, stakes_of_players

        try:
            staked = stakes_of_players(stakes, rows, len(typed_seats))
            settled, tally = yield from settle_with_tally(read, options, staked, folded, pot)
        except DealError as error:
            if error.where not in ("stakes", "folded", "pot"):
                raise
            refusal = refusal_of(error)
        else:
            described = _describe(read, options, planned, tally, rows)
            return {**described, "notes": settled.result.notes, "chips": chips_of(settled)}
    tally = yield from count(read, options)
    return {**_describe(read, options, planned, tally, rows), "chips_refusal": refusal}


def _describe(deal: Deal, options: Options, planned: Plan, tally: Tally, rows: list[int]) -> Answer:
    result = result_of(deal, options, tally)
    players: list[Player] = [
        {
            "row": rows[seat],
            "hand": player.hand,
            "known": deal.seats[seat].known,
            "holding": holding,
            "wins": player.wins,
            "ties": player.ties,
            "split_share": float(tally.split_share(seat) / tally.scale),
            "win": player.win,
            "tie": player.tie,
            "equity": player.equity,
            "standard_error": player.standard_error,
        }
        for seat, (player, holding) in enumerate(zip(result.players, _holdings(deal), strict=True))
    ]
    wins_with: list[WinsWith] = [
        {"category": made.label.capitalize(), "shares": [wins[made] / tally.deals for wins in tally.wins_by_category]}
        for made in reversed(Category)
    ]
    return {
        "deal": result.deal,
        "method": result.method,
        "deals": result.deals,
        "seed": result.seed,
        "notes": result.notes,
        "players": players,
        "estimate": False,
        "simulating": not planned.exact,
        "exact_seconds": planned.seconds if planned.countable else None,
        "wins_with": wins_with,
        "working": _working(deal, tally),
        "showdown": _showdown(deal, rows),
        "chips": None,
        "chips_refusal": None,
    }


def _holdings(deal: Deal) -> list[str]:
    made = iter(describe_holdings([seat.cards for seat in deal.seats if seat.known], deal.board))
    holdings = []
    for seat, combos in zip(deal.seats, deal.live_ranges, strict=True):
        size = f"{len(combos):,} combo{'s' * (len(combos) > 1)}"
        if seat.known:
            holdings.append(next(made))
        elif seat.cards or seat is UNKNOWN:
            holdings.append(f"{'Any second card' if seat.cards else 'Any two cards'}, {size}")
        else:
            holdings.append(size if len(combos) == len(seat.range) else f"{size} left of {len(seat.range):,}")
    return holdings


def _working(deal: Deal, tally: Tally) -> Working:
    stub = len(DECK) - 2 * len(deal.seats) - len(deal.board) - len(deal.dead)
    run_outs = comb(stub, deal.to_come)
    return {
        "held": sum(len(seat.cards) for seat in deal.seats),
        "board": len(deal.board),
        "dead": len(deal.dead),
        "unseen": len(DECK) - len(deal.seen),
        "stub": stub,
        "to_come": deal.to_come,
        "run_outs": run_outs,
        "seatings": tally.deals / (run_outs * tally.scale) if tally.exact else None,
        "weighted": any(weight != FULL for combos in deal.live_ranges for weight in combos.values()),
        "total": float(sum(tally.equity(seat) for seat in range(len(deal.seats)))),
    }


def _showdown(deal: Deal, rows: list[int]) -> Showdown | None:
    if deal.to_come or not all(seat.known for seat in deal.seats):
        return None
    from runout.describe.best_five import explain_showdown

    # Below an empty seat, the engine's seat numbers are not the page's.
    names = None if rows[-1] == len(rows) - 1 else [f"Seat {row + 1}" for row in rows]
    showdown = explain_showdown([seat.cards for seat in deal.seats], deal.board, names)
    hands: list[ShownHand] = [
        {"name": five.name, "five": cards_text(five.fives[0]), "wins": seat in showdown.winners}
        for seat, five in enumerate(showdown.fives)
    ]
    return {"why": showdown.why, "hands": hands}
