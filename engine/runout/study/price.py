"""The arithmetic of a call and a raise, in exact fractions. It assumes a showdown with no more betting."""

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
        """What lies in the middle now."""
        return self.pot + self.bet

    @property
    def final_pot(self) -> Fraction:
        return self.offered + self.call

    @property
    def needed(self) -> Fraction:
        """The equity at which calling breaks even."""
        return self.call / self.final_pot

    def call_ev(self, equity: Fraction) -> Fraction:
        return equity * self.final_pot - self.call

    def raised_pot(self, raise_by: Fraction) -> Fraction:
        """The pot once a raise of this much on top of the call has been called."""
        return self.final_pot + 2 * raise_by

    def raise_ev(self, raise_by: Fraction, fold_share: Fraction, equity: Fraction) -> Fraction:
        """`equity` is against the hands that continue."""
        when_called = equity * self.raised_pot(raise_by) - self.call - raise_by
        return fold_share * self.offered + (1 - fold_share) * when_called


def largest_bet(equity: Fraction, pot: Fraction | int = 1, already_in: Fraction | int = 0) -> Fraction | None:
    """The bet at which a call breaks even, or None when any bet can be called, as it can from 50% up.

    `already_in` is the bet less the call: the caller's chips in the pot that count towards it.

    >>> largest_bet(Fraction(1, 4), pot=10), largest_bet(Fraction(1, 2))
    (Fraction(5, 1), None)
    """
    if 2 * equity >= 1:
        return None
    return max(Fraction(0), (equity * pot + (1 - equity) * already_in) / (1 - 2 * equity))
