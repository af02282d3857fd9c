"""A range sorted on a board into rows: its made hands and its draws."""

from typing import Protocol, TypeAlias

from runout.cards import Card, Range
from runout.describe.draws import Draw
from runout.describe.made import Made
from runout.errors import DealError
from runout.families import load
from runout.games import HOLDEM, Game

Row: TypeAlias = Made | Draw

Rows: TypeAlias = dict[Row, Range]
"""The combos of each made hand, best first, and then those of each draw."""


class Sorter(Protocol):
    """The module that sorts a family's ranges into rows, with the two functions below."""

    def rows_in_order(self, game: Game) -> list[Row]: ...

    def sort_range(self, combos: Range, board: tuple[Card, ...], game: Game) -> Rows: ...


def _sorter(game: Game) -> Sorter:
    if game.family.rows is None:
        raise DealError(f"A range breakdown is for Hold'em and short deck, and this is {game.title}.", where="game")
    sorter: Sorter = load(game.family.rows)
    return sorter


def rows_in_order(game: Game) -> list[Row]:
    """The game's made hands from the best down, and then its draws."""
    return _sorter(game).rows_in_order(game)


def sort_range(combos: Range, board: tuple[Card, ...], game: Game = HOLDEM) -> Rows:
    """The combos behind each made hand and each draw that the range has, less those that use a board card."""
    return _sorter(game).sort_range(combos, board, game)
