"""Keys that order made hands in every lane, and who wins with them. A game's rules pick its scorer."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

from runout.bitslice.planes import Plane
from runout.cards import Card
from runout.games import HOLDEM, Game
from runout.hands import Strength
from runout.scoring.evaluator import Board, CardPlanes, Key, RankCounts, score_flush, score_ranks, strengths


class Scorer(NamedTuple):
    """The ways to score made hands by one set of rules. `evaluator.py` describes each."""

    board: Callable[[CardPlanes, Plane], Board]
    strengths: Callable[[Sequence[Sequence[Card]]], list[Strength]]
    score_ranks: Callable[[RankCounts, Plane], Key]
    score_flush: Callable[[Sequence[Plane], Plane], Key]


@cache
def scorer_of(game: Game) -> Scorer:
    """The scorer for the game's rules. A game with none is a fault in the program, never scored as another game."""
    if game.best_of_seven and (game.categories, game.lowest_straight) == (HOLDEM.categories, HOLDEM.lowest_straight):
        return Scorer(Board, strengths, score_ranks, score_flush)
    raise NotImplementedError(f"No scorer has the rules of {game.name}.")
