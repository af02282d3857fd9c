"""The best five cards of a hand."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from typing import TypeAlias

from runout.cards import ACE, Card, Rank, rank_of
from runout.describe.names import hand_name
from runout.hands import Category, Strength, category_of, major_ranks, minor_ranks
from runout.scoring.evaluator import strengths

Holding: TypeAlias = tuple[Sequence[Card], Sequence[Card]]
"""Hole cards and a board."""

WHEEL_TOP = 3
"""The rank of the five, the top card of A-2-3-4-5."""

_WITH_KICKERS = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)


@dataclass(frozen=True)
class BestFive:
    """`fives` are all the fives that tie for best, each in the order in which a player would lay it out.
    The first one uses the fewest hole cards, and `hole_cards_needed` is that number."""

    strength: Strength
    fives: tuple[tuple[Card, ...], ...]
    hole_cards_needed: int

    @property
    def category(self) -> Category:
        return category_of(self.strength)

    @property
    def name(self) -> str:
        return hand_name(self.strength)

    @property
    def kickers(self) -> list[Rank]:
        """The ranks that fill up a pair, two pair, or three or four of a kind, highest first."""
        return minor_ranks(self.strength) if self.category in _WITH_KICKERS else []


def best_five(hole: Sequence[Card], board: Sequence[Card]) -> BestFive:
    """The best five of up to seven different cards. With five or fewer, all of them play."""
    return best_fives([(hole, board)])[0]


def best_fives(holdings: Sequence[Holding]) -> list[BestFive]:
    """`best_five` of each holding. Every choice of five cards is a lane, and all are scored at once."""
    choices = [list(combinations((*board, *hole), min(5, len(hole) + len(board)))) for hole, board in holdings]
    scores = iter(strengths([five for fives in choices for five in fives]))
    return [
        _best_of(fives, list(islice(scores, len(fives))), set(hole))
        for fives, (hole, _) in zip(choices, holdings, strict=True)
    ]


def laid_out(cards: Sequence[Card], strength: Strength) -> tuple[Card, ...]:
    """The cards of a made hand with the larger groups first, then from high to low. The wheel's ace goes last."""
    copies = Counter(map(rank_of, cards))
    if is_wheel(strength):
        copies[ACE] = 0
    return tuple(sorted(cards, key=lambda card: (copies[rank_of(card)], card), reverse=True))


def is_wheel(strength: Strength) -> bool:
    straight = category_of(strength) in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
    return straight and major_ranks(strength) == [WHEEL_TOP]


def _best_of(fives: Sequence[Sequence[Card]], scores: Sequence[Strength], hole: set[Card]) -> BestFive:
    best = max(scores)
    tied = [laid_out(five, best) for five, score in zip(fives, scores, strict=True) if score == best]
    tied.sort(key=lambda five: len(hole.intersection(five)))
    return BestFive(best, tuple(tied), len(hole.intersection(tied[0])))
