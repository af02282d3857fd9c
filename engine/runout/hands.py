"""Made hands: their categories, and the number that orders them."""

from enum import IntEnum
from typing import TypeAlias

from runout.cards import ACE, RANKS, Rank


class Category(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    THREE_OF_A_KIND = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    FOUR_OF_A_KIND = 7
    STRAIGHT_FLUSH = 8

    @property
    def label(self) -> str:
        """The category in words.

        >>> Category.TWO_PAIR.label
        'two pair'
        """
        return self.name.lower().replace("_", " ")


Strength: TypeAlias = int
"""A made hand as 30 bits, so that the better hand is the larger number: the category, then a bit for each major rank,
then a bit for each minor rank. A game with its own order of categories puts the category's place above all those.

Major ranks name the hand: the pairs, the three or four of a kind, or a straight's top card (the five, for the wheel).
Minor ranks break ties: the kickers, the pair of a full house, or all five ranks of a flush or a high-card hand.
"""

LOW_RANKS = (ACE, *range(7))
"""The ranks that a low of eight or better is made of, from the best."""


def category_of(strength: Strength) -> Category:
    return Category(strength >> 26 & 15)


def major_ranks(strength: Strength) -> list[Rank]:
    """The ranks that name the hand, highest first."""
    return minor_ranks(strength >> 13)


def minor_ranks(strength: Strength) -> list[Rank]:
    """The ranks that break ties, highest first."""
    return [rank for rank in reversed(RANKS) if strength >> rank & 1]
