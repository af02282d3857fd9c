"""The equities of the players in a real hand, remembered while one file is reviewed."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from runout.cards import Card, cards_text, rank_of, suit_of
from runout.counting import Options, count
from runout.histories.record import Participant
from runout.money.pots import Pot
from runout.money.settlement import equities_in, side_contests
from runout.notation import read_deal
from runout.steps import Steps


@dataclass(frozen=True)
class Shares:
    """`pots` has, for each pot, the equity of each seat that can win it."""

    pots: list[list[Fraction]]
    exact: bool


def deal_text(players: Sequence[Participant], board: Sequence[Card]) -> str:
    """The players' cards as a deal, with `?` for cards that were never seen. It holds no names."""
    seats = " vs ".join([player.seat_text for player in players])
    return f"{seats} on {cards_text(board)}" if board else seats


class Equities:
    """Counts each deal once. Preflop deals that differ only in their suits' names come up often, and count as one."""

    def __init__(self) -> None:
        self._known: dict[object, Shares] = {}

    def shares(self, players: Sequence[Participant], board: Sequence[Card], pots: Sequence[Pot]) -> Steps[Shares]:
        text, contests = deal_text(players, board), tuple([pot.seats for pot in pots])
        shape = text if board else _shape([sorted(player.cards) for player in players])
        if known := self._known.get((shape, contests)) or self._known.get((text, contests)):
            return known
        tally = yield from count(read_deal(text), Options(), side_contests(pots, len(players)))
        shares = Shares([equities_in(pot, tally) for pot in pots], tally.exact)
        # An estimate depends on the very suits, and has to be the one that the calculator gives.
        self._known[shape if shares.exact else text, contests] = shares
        return shares


def _shape(groups: Sequence[Sequence[Card]]) -> tuple[tuple[tuple[int, int], ...], ...]:
    """The cards, with suits numbered in the order in which they first appear."""
    suits: dict[int, int] = {}
    return tuple(
        tuple([(rank_of(card), suits.setdefault(suit_of(card), len(suits))) for card in group]) for group in groups
    )
