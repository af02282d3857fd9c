"""Common draws, and how the real run-outs of one treat its outs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal, TypeAlias

from runout.bitslice.evaluator import strengths
from runout.cards import CARD_BY_TEXT, DECK, Card
from runout.deal import Deal
from runout.study.next_card import outs_of

Outcome: TypeAlias = Literal["win", "tie", "lose"]

COMMON_DRAWS = {
    "Pocket pair, drawing to a set": "5s5d vs AhKc on Kd9c2h",
    "One overcard": "As4d vs KhQc on Kd9c7h",
    "Gutshot": "9s8d vs AhKc on KdJc7h",
    "Pair, drawing to two pair or trips": "9s8s vs AhKc on Kd9c2h",
    "Two overcards": "AsKd vs 9h8h on 9c5d2s",
    "Open-ended straight draw": "9s8d vs AhKc on Kd7c6h",
    "Flush draw": "9h4h vs AsKc on Kh7h2c",
    "Gutshot and two overcards": "AsKd vs 9h9c on QcJd2s",
    "Flush draw and gutshot": "9h8h vs AsKc on KhJh7c",
    "Flush draw and pair": "9h8h vs AsKc on Kh9c2h",
    "Flush draw and open-ended draw": "9h8h vs AsKc on Kh7h6c",
    "Flush draw, open-ended draw and two overcards": "KhQh vs 4s4d on JhTh2c",
}
"""An example of each draw, held by the first seat. Its outs are counted from the cards."""

OUTS_ARE_NOT_EQUITY = "AhKh vs JsTc on Jh8h2c"


@dataclass(frozen=True)
class Fate:
    """The run-outs that end alike for the first seat: with an out among their cards or not, and with one outcome."""

    hit: bool
    outcome: Outcome
    run_outs: int
    example: Deal


def first_seat_outs(deal: Deal) -> list[str]:
    """The next cards that put the first of two known hands ahead. It must be behind."""
    (behind,) = outs_of(deal)
    return behind.wins


def fates(deal: Deal) -> list[Fate]:
    """Every run-out of a flop between two known hands, sorted by whether it has an out and by who wins."""
    outs = {CARD_BY_TEXT[card] for card in first_seat_outs(deal)}
    seen = deal.seen
    run_outs = list(combinations([card for card in reversed(DECK) if card not in seen], 2))
    groups: dict[tuple[bool, Outcome], list[tuple[Card, ...]]] = {}
    for run_out, outcome in zip(run_outs, _outcomes(deal, run_outs), strict=True):
        groups.setdefault((not outs.isdisjoint(run_out), outcome), []).append(run_out)
    return [
        Fate(hit, outcome, len(alike), replace(deal, board=(*deal.board, *alike[0])))
        for (hit, outcome), alike in sorted(groups.items(), reverse=True)
    ]


def _outcomes(deal: Deal, additions: Sequence[Sequence[Card]]) -> list[Outcome]:
    ours, theirs = (strengths([(*seat.cards, *deal.board, *cards) for cards in additions]) for seat in deal.seats)
    return [
        "win" if one > other else "tie" if one == other else "lose" for one, other in zip(ours, theirs, strict=True)
    ]
