"""The price of a call in chips, in exact fractions. It assumes no more betting."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Price:
    """`pot` is what was there before the opponent put in `bet`, and `call` is what it costs to go on."""

    pot: Fraction
    bet: Fraction
    call: Fraction

    @property
    def offered(self) -> Fraction:
        """The pot with the bet in it, before the call."""
        return self.pot + self.bet

    @property
    def final_pot(self) -> Fraction:
        return self.offered + self.call

    @property
    def needed(self) -> Fraction:
        """The equity at which calling breaks even."""
        return self.call / self.final_pot

    @property
    def exceeds_the_call(self) -> bool:
        """Whether the bet is more than the caller could match, even if all of the pot were theirs."""
        return self.bet - self.call > self.pot

    def call_ev(self, equity: Fraction) -> Fraction:
        return equity * self.final_pot - self.call


def largest_bet(equity: Fraction, pot: Fraction | int = 1, already_in: Fraction | int = 0) -> Fraction | None:
    """The bet at which a call breaks even, or None when any bet can be called, as it can from 50% up.

    `already_in` is the bet less the call: the caller's chips in the pot that count towards it.

    >>> largest_bet(Fraction(1, 4), pot=10), largest_bet(Fraction(1, 2))
    (Fraction(5, 1), None)
    """
    if 2 * equity >= 1:
        return None
    return max(Fraction(0), (equity * pot + (1 - equity) * already_in) / (1 - 2 * equity))
