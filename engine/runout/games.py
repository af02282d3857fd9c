"""The rules that differ from one game of poker to another, as data."""

from dataclasses import dataclass
from functools import cached_property

from runout.cards import DECK, Card, Rank
from runout.hands import Category


@dataclass(frozen=True, eq=False)
class Game:
    """Each game is one constant, and compares by identity, which makes it cheap in the key of a cache."""

    name: str
    deck: range
    hole_cards: int
    must_play: int | None
    """Exactly how many hole cards are in a made hand, or None if any number may be."""
    categories: tuple[Category, ...]
    """From the worst to the best."""
    lowest_straight: Rank
    """Its top card. The ace plays low in it."""
    low_half: bool
    """Whether half of the pot goes to the best low hand."""

    @cached_property
    def removed(self) -> tuple[Card, ...]:
        """Those of the 52 cards that its deck lacks."""
        return tuple([card for card in DECK if card not in self.deck])

    @property
    def best_of_seven(self) -> bool:
        """Whether a seat has two cards, and the whole pot goes to the best five among those and the board."""
        return self.hole_cards == 2 and self.must_play is None and not self.low_half


HOLDEM = Game("holdem", DECK, hole_cards=2, must_play=None, categories=(*Category,), lowest_straight=3, low_half=False)
