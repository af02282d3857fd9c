"""A range sorted on a board into rows: its made hands and its draws."""

from typing import TypeAlias

from runout.cards import Card, Combo, Range, Weight, remove_cards
from runout.describe.draws import Draw, draws_of
from runout.describe.made import Made, made_by, made_in_order
from runout.games import HOLDEM, Game
from runout.hands import category_of
from runout.scoring.evaluator import strengths

Row: TypeAlias = Made | Draw

Rows: TypeAlias = dict[Row, Range]
"""The combos of each made hand, best first, and then those of each draw."""


def rows_in_order(game: Game) -> list[Row]:
    return [*made_in_order(game), *Draw]


def sort_range(combos: Range, board: tuple[Card, ...], game: Game = HOLDEM) -> Rows:
    """The combos behind each made hand and each draw that the range has, less those that use a board card."""
    live = remove_cards(combos, board + game.removed)
    *made, board_strength = strengths([*[combo + board for combo in live], board], game)
    rows: dict[Row, dict[Combo, Weight]] = {row: {} for row in rows_in_order(game)}
    for (combo, weight), strength in zip(live.items(), made, strict=True):
        rows[made_by(combo, board, strength, board_strength)][combo] = weight
        for draw in draws_of(combo, board, category_of(strength), game):
            rows[draw][combo] = weight
    return {row: held for row, held in rows.items() if held}
