"""The rules that differ from one game of poker to another, as data."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from math import comb

from runout.cards import DECK, RANKS, Card, Rank, rank_of
from runout.errors import DealError
from runout.families import FAMILIES, SHORT_RANKING, SIXES_UP, TRIPS_RANKING, USUAL_RANKING, Family
from runout.hands import Category

MOST_SEATS = 10
FULL_BOARD = 5


@dataclass(frozen=True, eq=False)
class Game:
    """Each game is one constant, and compares by identity, which makes it cheap in the key of a cache.

    Raises `DealError` if no family can play by its rules.
    """

    name: str
    """As a deal writes it."""
    title: str
    """As a sentence calls it."""
    deck: range
    hole_cards: int
    must_play: int | None
    """Exactly how many hole cards are in a made hand, or None if any number may be."""
    categories: tuple[Category, ...]
    """From the worst to the best."""
    low_half: bool
    """Whether half of the pot goes to the best low hand."""
    family: Family = field(init=False, repr=False)

    def __post_init__(self) -> None:
        family = next(filter(self._fits, FAMILIES), None)
        if family is None:
            raise DealError(
                f"No family of games plays by the rules of {self.title}. Add one to runout/families.py.", where="game"
            )
        object.__setattr__(self, "family", family)

    def _fits(self, family: Family) -> bool:
        return (
            self.hole_cards in family.hole_cards
            and self.must_play == family.must_play
            and (self.deck, self.categories) in family.decks
            and (family.allows_low or not self.low_half)
        )

    @cached_property
    def removed(self) -> tuple[Card, ...]:
        """Those of the 52 cards that its deck lacks."""
        return tuple([card for card in DECK if card not in self.deck])

    @cached_property
    def ranks(self) -> range:
        return RANKS[rank_of(self.deck.start) :]

    @cached_property
    def lowest_straight(self) -> Rank:
        """Its top card. The ace plays low in it, below the deck's four lowest ranks."""
        return self.ranks[3]

    @cached_property
    def most_seats(self) -> int:
        return min(MOST_SEATS, (len(self.deck) - FULL_BOARD) // self.hole_cards)

    @cached_property
    def hands(self) -> int:
        """How many different sets of hole cards there are."""
        return comb(len(self.deck), self.hole_cards)

    @cached_property
    def flush_beats_full_house(self) -> bool:
        return self.beats(Category.FLUSH, Category.FULL_HOUSE)

    @cached_property
    def trips_beat_straight(self) -> bool:
        return self.beats(Category.THREE_OF_A_KIND, Category.STRAIGHT)

    def beats(self, one: Category, other: Category) -> bool:
        return self.categories.index(one) > self.categories.index(other)

    def opening(self, text: str) -> str:
        """The text with the game's name before it, as every game but Hold'em needs."""
        return text if self is HOLDEM else f"{self.name} {text}"


def require_two_cards(game: Game, what: str) -> None:
    """Refuse a game of more hole cards, for something that goes by classes and combos of two."""
    if not game.family.by_combo:
        raise DealError(f"{what} is for Hold'em and short deck, and this is {game.title}.", where="game")


HOLDEM = Game("holdem", "Hold'em", DECK, hole_cards=2, must_play=None, categories=USUAL_RANKING, low_half=False)
SHORT_DECK = replace(HOLDEM, name="shortdeck", title="short deck", deck=SIXES_UP, categories=SHORT_RANKING)
SHORT_DECK_TRIPS = replace(
    SHORT_DECK, name="shortdeck-trips", title="short deck with trips over straights", categories=TRIPS_RANKING
)
OMAHA = replace(HOLDEM, name="omaha", title="Omaha", hole_cards=4, must_play=2)
OMAHA5 = replace(OMAHA, name="omaha5", title="five-card Omaha", hole_cards=5)
OMAHA6 = replace(OMAHA, name="omaha6", title="six-card Omaha", hole_cards=6)
OMAHA_HILO = replace(OMAHA, name="omaha-hilo", title="Omaha hi-lo", low_half=True)
OMAHA5_HILO = replace(OMAHA5, name="omaha5-hilo", title="five-card Omaha hi-lo", low_half=True)

GAMES = {
    game.name: game for game in (HOLDEM, SHORT_DECK, SHORT_DECK_TRIPS, OMAHA, OMAHA5, OMAHA6, OMAHA_HILO, OMAHA5_HILO)
}
