"""What each card that can come next would do to every seat's equity."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from runout.analysis.streets import equities_after
from runout.cards import CARD_TEXT, Card
from runout.counting import Options, count
from runout.counting.job import Job
from runout.counting.plan import cannot_be_dealt, check_dealable
from runout.deal import FLOP, FULL_BOARD, Deal
from runout.errors import DealError
from runout.notation import read_deal
from runout.plain_data import PlainData
from runout.scoring import scorer_of
from runout.steps import Progress, Steps, finish, part

Equities: TypeAlias = dict[Card, list[float]]
"""For each card, the equity of every seat once it has come."""


@dataclass(frozen=True)
class SeatOuts(PlainData):
    """For a seat that is behind, counted from 0: the next cards that put it ahead, and those that only tie."""

    seat: int
    wins: list[str]
    ties: list[str]


@dataclass(frozen=True)
class NextCards(PlainData):
    """`cards` has every seat's equity after each card that can come, highest card first.

    `method` is "simulated" if any of those figures is. `outs` is empty unless every hand is known.
    """

    deal: str
    method: Literal["exact", "simulated"]
    cards: dict[str, list[float]]
    outs: list[SeatOuts]
    notes: list[str]


def next_cards(
    deal: str,
    *,
    method: Literal["auto", "exact", "simulate"] = "auto",
    deals: int = 200_000,
    seed: int = 1,
    progress: Progress | None = None,
) -> NextCards:
    """Each seat's equity after every card that can come next, on a flop or a turn. The options hold for each card.

    >>> next_cards("AhKh vs JsTc on Jh8h2c3d").cards["Qh"]
    [1.0, 0.0]
    """
    return finish(count_next_cards(read_deal(deal), Options(method=method, deals=deals, seed=seed)), progress)


def count_next_cards(deal: Deal, options: Options) -> Steps[NextCards]:
    _check_street(deal)
    known = all(seat.known for seat in deal.seats)
    if known and options.method != "simulate":
        equities, exact = _in_one_pass(deal), True
    else:
        equities, exact = yield from _card_by_card(deal, options)
    cards = {CARD_TEXT[card]: shares for card, shares in equities.items()}
    return NextCards(deal.text, "exact" if exact else "simulated", cards, outs_of(deal) if known else [], [*deal.notes])


def outs_of(deal: Deal) -> list[SeatOuts]:
    """The outs of each known hand that is behind, judged on the next street alone: a later card may undo one."""
    unseen = deal.unseen
    boards = [deal.board, *[(*deal.board, card) for card in unseen]]
    seats = len(deal.seats)
    scores = scorer_of(deal.game).strengths([(*seat.cards, *board) for board in boards for seat in deal.seats])
    now, *after = (_leaders(scores[start : start + seats]) for start in range(0, len(scores), seats))
    return [
        SeatOuts(
            seat,
            [CARD_TEXT[card] for card, leaders in zip(unseen, after, strict=True) if leaders == {seat}],
            [CARD_TEXT[card] for card, leaders in zip(unseen, after, strict=True) if leaders > {seat}],
        )
        for seat in range(seats)
        if seat not in now
    ]


def _leaders(scores: Sequence[int]) -> set[int]:
    best = max(scores)
    return {seat for seat, score in enumerate(scores) if score == best}


def _check_street(deal: Deal) -> None:
    cards = len(deal.board)
    if cards == FULL_BOARD:
        raise DealError("The board is full, so no card comes next. Remove the river card.", where="board")
    if cards < FLOP:
        has = f"has {cards} of them" if cards else "is empty"
        raise DealError(
            f"The next card needs a flop or a turn, which is 3 or 4 cards, and the board {has}. "
            'Add them after "on", as in AhKh vs JsTc on Jh8h2c.',
            where="board",
            unfinished=True,
        )


def _in_one_pass(deal: Deal) -> Equities:
    unseen = deal.unseen
    return dict(zip(unseen, equities_after(deal, [(card,) for card in unseen]), strict=True))


def _card_by_card(deal: Deal, options: Options) -> Steps[tuple[Equities, bool]]:
    """The equities, and whether all are exact. A card cannot come if the ranges cannot be dealt without it."""
    unseen = deal.unseen
    equities: Equities = {}
    exact = True
    check_dealable(deal, Job.of(deal))  # What no next card could mend is refused before fifty tries at it.
    for done, card in enumerate(unseen):
        try:
            steps = count(replace(deal, board=(*deal.board, card)), options)
            tally = yield from part(steps, done / len(unseen), (done + 1) / len(unseen))
        except DealError as error:
            if error.where == "method":
                raise
            continue
        equities[card] = [float(tally.equity(seat)) for seat in range(len(deal.seats))]
        exact = exact and tally.exact
        yield (done + 1) / len(unseen)
    if not equities:
        raise cannot_be_dealt(deal)
    return equities, exact
