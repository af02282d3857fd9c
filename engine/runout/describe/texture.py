"""A flop's texture, as players sort flops by it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from runout.cards import RANK_LETTERS, Card, rank_of, suit_of
from runout.describe.draws import allows_a_straight
from runout.games import Game

Pairing: TypeAlias = Literal["unpaired", "paired", "trips"]
Suits: TypeAlias = Literal["rainbow", "two-tone", "monotone"]

_PAIRINGS: dict[int, Pairing] = {3: "unpaired", 2: "paired", 1: "trips"}
_SUITS: dict[int, Suits] = {3: "rainbow", 2: "two-tone", 1: "monotone"}


class Texture(NamedTuple):
    """A flop is `connected` if two hole cards can make a straight with it. `high` is the letter of its top rank."""

    pairing: Pairing
    suits: Suits
    connected: bool
    high: str


def texture_of(flop: Sequence[Card], game: Game) -> Texture:
    ranks, suits = {*map(rank_of, flop)}, {*map(suit_of, flop)}
    return Texture(_PAIRINGS[len(ranks)], _SUITS[len(suits)], allows_a_straight(flop, game), RANK_LETTERS[max(ranks)])
