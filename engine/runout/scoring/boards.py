"""A board in every lane, on which the scorer of a game's family scores the seats."""

from typing import Protocol

from runout.bitslice.planes import Plane
from runout.cards import Combo
from runout.families import load
from runout.games import Game
from runout.scoring.evaluator import CardPlanes, Key


class Board(Protocol):
    """A five-card board in each of the `lanes`, on which seats can be scored."""

    lanes: Plane

    def score_combo(self, combo: Combo) -> Key:
        """The key of a seat that holds the same cards in every lane."""

    def score_hands(self, hands: CardPlanes) -> Key:
        """The key of a seat whose cards differ from lane to lane."""


class Scorer(Protocol):
    """The module that scores a family's hands."""

    def Board(self, cards: CardPlanes, lanes: Plane, game: Game) -> Board:
        """The class of its boards."""


def board_of(game: Game, cards: CardPlanes, lanes: Plane) -> Board:
    """The boards, ready to score hands by the game's rules."""
    scorer: Scorer = load(game.family.scorer)
    return scorer.Board(cards, lanes, game)
