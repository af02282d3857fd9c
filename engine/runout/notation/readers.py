"""What differs from one family of games to another in reading a seat."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from runout.cards import Card, Range
from runout.deal import Seat
from runout.families import load
from runout.games import Game
from runout.notation.source import Piece


class RangeReader(Protocol):
    """The module that reads a family's hands and ranges. A piece comes to it without any name or line."""

    KEYWORD: str
    """The pattern of a deal's keywords, where its hands could not be meant."""
    HANDS: str
    """The pattern of what may touch a keyword, as in "AKvsQQ"."""

    def any_hand(self, game: Game) -> Seat:
        """The seat `?`."""

    def seat_in(self, piece: Piece, game: Game) -> tuple[Seat, tuple[str, ...]]:
        """The seat and its notes. Its kind follows from its combos, so that its tidy text reads back as itself."""

    def range_in(self, piece: Piece, game: Game) -> tuple[Range, str, tuple[str, ...]]:
        """The combos, their tidy text and the notes."""

    def has_terms(self, piece: Piece, game: Game) -> bool:
        """Whether the piece has any terms of a range. Raises `DealError` if it has anything else."""

    def check_room(self, seats: Sequence[Seat], piece: Piece, game: Game) -> None:
        """Refuse the last of the seats, which the piece is, if with it they would take too much memory to count."""

    def is_unchanged_by(self, renamings: Iterable[Sequence[Card]], combos: Range, text: str, game: Game) -> bool:
        """Whether the combos, which have this tidy text, stay the same when the cards are renamed in each way."""


def reader_of(game: Game) -> RangeReader:
    reader: RangeReader = load(game.family.reader)
    return reader
