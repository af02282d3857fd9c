"""How many real boards each class stands for, once some cards are out of the deck and some are on the board already.

The number is a product over the ranks, of the ways to choose that rank's cards. So it starts from the whole deck's,
and changes one factor for each rank that is short.
"""

from functools import cache, lru_cache
from math import comb
from typing import TypeAlias

from runout.bitslice.planes import Plane
from runout.bitslice.weights import Weights, fewest_planes, rescale
from runout.cards import RANKS, Rank
from runout.counting.board_classes.classes import Exactly, classes

Ranks: TypeAlias = tuple[Rank, ...]

_Shortages: TypeAlias = tuple[tuple[Rank, int, int], ...]
"""For each rank that is short: the rank, its cards that are gone, and its cards on the board."""


@lru_cache(maxsize=2048)
def rank_weights(gone: Ranks, board: Ranks) -> Weights:
    """Of the rank classes."""
    return fewest_planes(_groups(None, _shortages(gone, board)))


@lru_cache(maxsize=1024)
def outside_weights(held: int, gone: Ranks, board: Ranks) -> Weights:
    """Of the flush classes that a seat with so many cards of the suit can use. Only cards outside the suit count."""
    return fewest_planes(_groups(held, _shortages(gone, board)))


def forget_weights() -> None:
    for memo in rank_weights, outside_weights, _groups:
        memo.cache_clear()


def _shortages(gone: Ranks, board: Ranks) -> _Shortages:
    return tuple([(rank, gone.count(rank), board.count(rank)) for rank in sorted({*gone, *board})])


def _lanes(held: int | None) -> tuple[Plane, Exactly, int]:
    """The classes, their ranks, and how many suits those can have. `held` is None for the rank classes."""
    table = classes()
    return (table.rank_lanes, table.ranks, 4) if held is None else (table.can_flush[held], table.outside, 3)


@lru_cache(maxsize=512)
def _groups(held: int | None, shortages: _Shortages) -> dict[int, Plane]:
    if not shortages:
        return whole_deck(held)
    rank, gone, on_board = shortages[-1]
    _, exactly, suits = _lanes(held)
    ways = [comb(suits - gone - on_board, count - on_board) if count >= on_board else 0 for count in range(5)]
    return rescale(_groups(held, shortages[:-1]), exactly[rank], [comb(suits, count) for count in range(5)], ways)


@cache
def whole_deck(held: int | None) -> dict[int, Plane]:
    lanes, exactly, suits = _lanes(held)
    groups = {1: lanes}
    for rank in RANKS:
        groups = rescale(groups, exactly[rank], [1] * 5, [comb(suits, count) for count in range(5)])
    return groups
