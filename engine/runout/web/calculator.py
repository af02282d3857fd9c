"""The calculator's answer.

The first answer of a visit waits for this module, so what only some deals need is imported where it is used.
"""

from collections.abc import Sequence
from math import comb, sqrt
from typing import TYPE_CHECKING, Literal, TypedDict

from runout.cards import FULL, cards_text, part_weighted, total_weight
from runout.counting import Options, Plan, Tally, count, plan_deal, result_of
from runout.deal import Deal
from runout.describe.made import describe_holdings
from runout.describe.names import NUMBER_WORDS
from runout.errors import DealError
from runout.notation import read_deal, read_whole, split_deal
from runout.steps import Steps
from runout.web import Answering, Refusal, refusal_of
from runout.web.estimates import estimate_first

if TYPE_CHECKING:
    from runout.money import pots
    from runout.money.settlement import Chips, Settlement

__all__ = ["answer"]


class Halves(TypedDict):
    """In hi-lo, the shares of all deals in which a seat has the best high hand or the best low, alone or not."""

    high: float
    low: float


class Player(TypedDict):
    row: int
    """Its row on the page, from 0. Empty seats have rows and no players."""
    name: str | None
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
    error_bound: float
    """What the standard error of a simulation would be if no pot were split."""
    halves: Halves | None


class WinsWith(TypedDict):
    category: str
    shares: list[float]
    """A share of all deals for each player."""


class Working(TypedDict):
    deck: int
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


class ShownFive(TypedDict):
    name: str
    five: str
    takes: list[str]
    """Each pot or half that it wins or splits, in a few words."""


class ShownHand(ShownFive):
    """Its high hand, and its low if it has one."""

    hole: str
    low: ShownFive | None


class Showdown(TypedDict):
    why: str
    surprises: Sequence[str]
    board: str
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


class Pots(TypedDict):
    pots: list[SidePot]
    players: list[SeatChips]
    dead_money: list[str]
    middle: str | None
    """What was in the pot already."""


class Answer(TypedDict):
    deal: str
    game: str
    method: Literal["exact", "simulated"]
    estimate: bool
    """A quick simulation, to show while the real answer is worked out."""
    simulating: bool
    """Whether the real answer is, or will be, a simulation."""
    deals: float
    sample: int
    """The deals that a simulation was asked for."""
    seed: int | None
    notes: list[str]
    players: list[Player]
    wins_with: list[WinsWith]
    """Best category first."""
    working: Working
    exact_seconds: float | None
    """What an exact count is expected to take, if it is within the limit."""
    showdown: Showdown | None
    chips: Pots | None
    chips_refusal: Refusal | None
    """Chips that cannot be used leave the equities standing."""


def answer(
    deal: str,
    method: str = "auto",
    deals: str = "200000",
    seed: str = "1",
    stakes: str | None = None,
    folded: str = "",
    pot: str = "",
) -> Answering[Answer]:
    """The options come as the link has them. A long job yields an estimate first."""
    read = read_deal(deal, by_row=True)
    options = Options(
        method,
        read_whole(deals, "number of deals", where="deals"),
        read_whole(seed, "seed", where="seed"),
        breakdown=True,
    )
    chips, refusal = (None, None) if stakes is None else _read_chips(read, deal, stakes, folded, pot)
    planned = plan_deal(read, options, chips.contests if chips else ())

    def work(asked: Options) -> Steps[Answer]:
        if chips is None:
            answer = _describe(read, asked, planned, (yield from count(read, asked)))
        else:
            from runout.money.settlement import settle_with_tally

            settled, tally = yield from settle_with_tally(chips, asked)
            described = _describe(chips.deal, asked, planned, tally, chips.pots)
            answer = {**described, "notes": settled.result.notes, "chips": _pots(settled)}
        return {**answer, "estimate": asked is not options, "sample": options.deals, "chips_refusal": refusal}

    return (yield from estimate_first(read, options, planned, work))


def _describe(
    deal: Deal, options: Options, planned: Plan, tally: Tally, side_pots: "Sequence[pots.Pot]" = ()
) -> Answer:
    result = result_of(deal, options, tally)
    players: list[Player] = [
        {
            "row": deal.numbered[seat][0] - 1,
            "name": player.name,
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
            "error_bound": sqrt(player.equity * (1 - player.equity) / result.deals),
            "halves": _halves(tally, seat),
        }
        for seat, (player, holding) in enumerate(zip(result.players, _holdings(deal), strict=True))
    ]
    wins_with: list[WinsWith] = [
        {"category": made.label.capitalize(), "shares": [wins[made] / tally.deals for wins in tally.wins_by_category]}
        for made in reversed(deal.game.categories)
    ]
    return {
        "deal": result.deal,
        "game": result.game,
        "method": result.method,
        "deals": result.deals,
        "sample": options.deals,
        "seed": result.seed,
        "notes": result.notes,
        "players": players,
        "estimate": False,
        "simulating": not planned.exact,
        "exact_seconds": planned.seconds if planned.countable else None,
        "wins_with": wins_with,
        "working": _working(deal, tally),
        "showdown": _showdown(deal, side_pots),
        "chips": None,
        "chips_refusal": None,
    }


def _halves(tally: Tally, seat: int) -> Halves | None:
    if not tally.halves:
        return None
    high_wins, high_ties, low_wins, low_ties = tally.halves[seat]
    return {"high": (high_wins + high_ties) / tally.deals, "low": (low_wins + low_ties) / tally.deals}


def _holdings(deal: Deal) -> list[str]:
    made = iter(describe_holdings([seat.cards for seat in deal.seats if seat.known], deal.board, deal.game))
    holdings = []
    for seat, combos in zip(deal.seats, deal.live_ranges, strict=True):
        weight = total_weight(combos) / FULL
        number = f"{weight:,.1f}".removesuffix(".0") if weight >= 1 else f"{weight:.2g}"
        size = f"{number} combo{'s' * (number != '1')}"
        if seat.known:
            holdings.append(next(made))
        elif seat.by_street and seat.range is not seat.by_street[0]:
            holdings.append(f"{size} after its line")
        elif seat.cards or seat.text == "?":
            unknown = deal.game.hole_cards - len(seat.cards)
            cards = f"{NUMBER_WORDS[unknown]} {'more ' * bool(seat.cards)}cards"
            holdings.append(
                f"Any {cards if unknown > 1 else 'second card' if not seat.cards[1:] else 'last card'}, {size}"
            )
        elif deal.game.best_of_seven:
            holdings.append(size)
        else:
            holdings.append(
                f"{size} left, from {100 * total_weight(seat.range) / FULL / deal.game.hands:.3g}% of hands"
            )
    return holdings


def _working(deal: Deal, tally: Tally) -> Working:
    stub = len(deal.game.deck) - deal.game.hole_cards * len(deal.seats) - len(deal.board) - len(deal.dead)
    run_outs = comb(stub, deal.to_come)
    return {
        "deck": len(deal.game.deck),
        "held": sum(len(seat.cards) for seat in deal.seats),
        "board": len(deal.board),
        "dead": len(deal.dead),
        "unseen": len(deal.unseen),
        "stub": stub,
        "to_come": deal.to_come,
        "run_outs": run_outs,
        "seatings": tally.deals / (run_outs * tally.scale) if tally.exact else None,
        "weighted": any(map(part_weighted, deal.live_ranges)),
        "total": float(sum(tally.equity(seat) for seat in range(len(deal.seats)))),
    }


def _showdown(deal: Deal, side_pots: "Sequence[pots.Pot]") -> Showdown | None:
    if deal.to_come or not all(seat.known for seat in deal.seats):
        return None
    from runout.describe.winners import explain_pots

    contested = {pot.name: pot.seats for pot in side_pots if len(pot.seats) > 1}
    shown = explain_pots([seat.cards for seat in deal.seats], deal.board, contested, deal.titles, deal.game)
    hands: list[ShownHand] = [
        {
            "name": five.name,
            "five": cards_text(five.fives[0]),
            "takes": shown.highs[seat],
            "hole": cards_text(deal.seats[seat].cards),
            "low": ShownFive(name=low.name, five=cards_text(low.five), takes=shown.lows[seat])
            if (low := five.low)
            else None,
        }
        for seat, five in enumerate(shown.fives)
    ]
    return {"why": shown.why, "surprises": shown.surprises, "board": cards_text(deal.board), "hands": hands}


def _read_chips(
    deal: Deal, text: str, stakes: str, folded: str, pot: str
) -> "tuple[Chips, None] | tuple[None, Refusal]":
    from runout.web.chips import chips_of

    try:
        return chips_of(deal, len(split_deal(text).seats), stakes, folded, pot), None
    except DealError as error:
        return None, refusal_of(error)


def _award(award: "pots.Award") -> Award:
    return {"sentence": award.sentence, "fives": award.fives + (award.low.fives if award.low else ())}


def _pots(settlement: "Settlement") -> Pots:
    from runout.amounts import amount_text
    from runout.money.settlement import shown_expected

    amounts = zip(settlement.stakes, settlement.returned, shown_expected(settlement), strict=True)
    return {
        "pots": [
            {
                "name": pot.name,
                "amount": amount_text(pot.amount),
                "seats": pot.seats,
                "equity": pot.equity,
                "award": _award(pot.award) if pot.award else None,
            }
            for pot in settlement.pots
        ],
        "players": [
            {"stake": amount_text(stake), "returned": amount_text(back) if back else None, "expected": expected}
            for stake, back, expected in amounts
        ],
        "dead_money": [*map(amount_text, settlement.folded)],
        "middle": amount_text(settlement.middle) if settlement.middle else None,
    }
