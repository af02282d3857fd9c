"""What the stacks are worth when a hand ends: chips, or a tournament's prizes.

The spot check and push or fold describe each way that a hand can end, and ask a `Payoff` for its worth.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import ClassVar, NamedTuple

from runout.money.tournament.icm import values_of
from runout.steps import Steps, part


class PotTaken(NamedTuple):
    """A main pot or a side pot, the `seats` that were still in it, and in their order the share that each takes."""

    amount: Fraction
    seats: tuple[int, ...]
    shares: tuple[Fraction, ...]


class HandEnd(NamedTuple):
    """What each player kept `behind`, and who takes the rest, main pot first."""

    behind: tuple[Fraction, ...]
    pots: tuple[PotTaken, ...]

    @property
    def stacks(self) -> list[Fraction]:
        """Each player's, once the pots are paid."""
        stacks = [*self.behind]
        for pot in self.pots:
            for seat, share in zip(pot.seats, pot.shares, strict=True):
                stacks[seat] += share * pot.amount
        return stacks


@dataclass(frozen=True)
class Payoff(ABC):
    """`prizes` run from first place down. There are none where chips count."""

    prizes: tuple[Fraction, ...] = ()

    linear: ClassVar[bool]
    """Every chip is worth the same, so the mean share of a pot tells what a showdown is worth."""

    @property
    def pool(self) -> Fraction:
        return sum(self.prizes, Fraction(0))

    @abstractmethod
    def worth(self, end: HandEnd, players: Sequence[int]) -> Steps[list[Fraction]]:
        """What each of these players, from 0, is worth after the hand. Its steps report no progress."""


class InChips(Payoff):
    """A stack is worth its chips."""

    linear = True

    def worth(self, end: HandEnd, players: Sequence[int]) -> Steps[list[Fraction]]:
        yield from ()
        stacks = end.stacks
        return [stacks[player] for player in players]


class InPrizes(Payoff):
    """A stack is worth its prizes by ICM."""

    linear = False

    def worth(self, end: HandEnd, players: Sequence[int]) -> Steps[list[Fraction]]:
        values = yield from part(values_of(end.stacks, self.prizes, players), 0, 0)
        return [*map(Fraction, values)]


def payoff_of(prizes: tuple[Fraction, ...]) -> Payoff:
    return InPrizes(prizes) if prizes else InChips()


def decimals_for(pool: Fraction | float) -> int:
    """Enough to show a ten-thousandth of the prizes, and at least two, which is also for no prizes.

    >>> decimals_for(5000), decimals_for(100), decimals_for(3), decimals_for(0)
    (2, 2, 4, 2)
    """
    return next(decimals for decimals in count(2) if not 0 < pool * 10**decimals < 10_000)
