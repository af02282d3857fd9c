"""Keys that order made hands in every lane, and who wins with them. A game's rules pick its evaluator."""

from typing import Protocol

from runout.bitslice.planes import Plane
from runout.cards import Combo
from runout.games import Game
from runout.scoring import evaluator
from runout.scoring.evaluator import CardPlanes, Key


class Board(Protocol):
    """A five-card board in each of the `lanes`, on which seats can be scored."""

    lanes: Plane

    def score_combo(self, combo: Combo) -> Key:
        """The key of a seat that holds the same cards in every lane."""

    def score_hands(self, hands: CardPlanes) -> Key:
        """The key of a seat whose cards differ from lane to lane."""


def board_of(game: Game, cards: CardPlanes, lanes: Plane) -> Board:
    """The boards, ready to score hands by the game's rules."""
    if game.best_of_seven:
        return evaluator.Board(cards, lanes, game)
    from runout.scoring import omaha  # Late, so that the page's first answer in Hold'em does not wait for it.

    return omaha.Board(cards, lanes, game)
