"""Cards, combos and ranges as plain numbers."""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

Rank: TypeAlias = int
"""0 for a two, up to 12 for an ace."""

Suit: TypeAlias = int
"""0 to 3: clubs, diamonds, hearts, spades."""

Card: TypeAlias = int
"""4 * rank + suit."""

Combo: TypeAlias = tuple[Card, Card]
"""Two hole cards, the higher number first."""

Weight: TypeAlias = int
"""How often a combo is held, from 1 to `FULL`. Whole numbers keep every count exact."""

Range: TypeAlias = Mapping[Combo, Weight]
"""Weighted combos. A combo that is never held is left out."""

FULL: Weight = 10**9
RANKS = range(13)
SUITS = range(4)
DECK = range(52)
ACE: Rank = 12
RANK_LETTERS = "23456789TJQKA"
SUIT_LETTERS = "cdhs"
CARD_TEXT = tuple(rank + suit for rank in RANK_LETTERS for suit in SUIT_LETTERS)
CARD_BY_TEXT = {text: card for card, text in enumerate(CARD_TEXT)}
ANY_TWO: Range = {(high, low): FULL for high in DECK for low in range(high)}


def card_of(rank: Rank, suit: Suit) -> Card:
    return 4 * rank + suit


def rank_of(card: Card) -> Rank:
    return card >> 2


def suit_of(card: Card) -> Suit:
    return card & 3


def combo_of(one: Card, other: Card) -> Combo:
    return (one, other) if one > other else (other, one)


def cards_text(cards: Iterable[Card]) -> str:
    """Cards in the order given.

    >>> cards_text([50, 0])
    'Ah2c'
    """
    return "".join([CARD_TEXT[card] for card in cards])


def class_of(combo: Combo) -> str:
    """The combo with its suits forgotten.

    >>> class_of((50, 46)), class_of((50, 45)), class_of((1, 0))
    ('AKs', 'AKo', '22')
    """
    high, low = combo
    ranks = RANK_LETTERS[rank_of(high)] + RANK_LETTERS[rank_of(low)]
    if rank_of(high) == rank_of(low):
        return ranks
    return ranks + ("s" if suit_of(high) == suit_of(low) else "o")


def remove_cards(combos: Range, cards: Iterable[Card]) -> Range:
    """The combos that use none of the cards."""
    gone = set(cards)
    return {combo: weight for combo, weight in combos.items() if combo[0] not in gone and combo[1] not in gone}


def overlap(one: Range, other: Range) -> Range:
    """The combos that both ranges have, each at the lower of its two weights."""
    return {combo: min(weight, other[combo]) for combo, weight in one.items() if combo in other}
