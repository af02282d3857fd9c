"""The price of a call or a raise in exact fractions, and what it says to do. It assumes no more betting."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from typing import Literal, NamedTuple, TypeAlias

from runout.wording import number, percent, signed


class Gains(NamedTuple):
    """What each end of a call is worth over folding, in chips or in prizes."""

    win: Fraction
    tie: Fraction
    lose: Fraction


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
    def gains(self) -> Gains:
        return Gains(self.offered, self.final_pot / 2 - self.call, -self.call)

    @property
    def folds_needed(self) -> Fraction:
        """How often the bet must win the pot at once, for a bluff that never wins a showdown to break even."""
        return self.bet / self.offered

    def call_ev(self, equity: Fraction) -> Fraction:
        return equity * self.final_pot - self.call

    def raised_pot(self, raise_by: Fraction) -> Fraction:
        """The pot once a raise of this much on top of the call has been called."""
        return self.final_pot + 2 * raise_by

    def raise_ev(self, raise_by: Fraction, fold_share: Fraction, equity: Fraction) -> Fraction:
        """The gain over folding. `equity` is against the opponent's calling range."""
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


Verdict: TypeAlias = Literal["call", "check", "fold", "too close to tell"]
Choice: TypeAlias = Verdict | Literal["raise", "bet"]

DOING = {"fold": "folding", "check": "checking", "call": "calling", "bet": "betting", "raise": "raising"}

STANDARD_ERRORS = 2
"""A simulated gap within this many standard errors could be luck."""

NEGLIGIBLE = Fraction(1, 1000)
"""A gap in EV of this share of what is at stake, a tenth of a point of equity, is too small to act on even if exact."""


@dataclass(frozen=True)
class Estimate:
    """A figure and its standard error, which is 0 for an exact count."""

    value: Fraction
    error: float = 0.0


_NOTHING = Estimate(Fraction(0))


@dataclass(frozen=True)
class Weighed:
    """A call, in chips or in prizes. `at_stake` is what winning is worth over losing, and `decimals` is for an EV."""

    equity: Estimate
    needed: Fraction
    ev: Estimate
    at_stake: Fraction
    decimals: int = 2
    in_prizes: bool = False


def decimals_for(pool: Fraction | float) -> int:
    """Enough to show a ten-thousandth of the prizes, and at least two.

    >>> decimals_for(5000), decimals_for(100), decimals_for(3)
    (2, 2, 4)
    """
    return next(decimals for decimals in count(2) if pool * 10**decimals >= 10_000)


def in_chips(price: Price, equity: Estimate) -> Weighed:
    ev = Estimate(price.call_ev(equity.value), equity.error * price.final_pot)
    return Weighed(equity, price.needed, ev, price.final_pot)


def verdict_on(price: Price, call: Weighed) -> Verdict:
    """Whether to call or fold, leaving any raise aside."""
    if not price.call:
        return "check"
    if call.equity.value and _too_close(call, call.ev, _NOTHING):
        return "too close to tell"
    return "call" if call.ev.value > 0 else "fold"


def advise(
    price: Price, call: Weighed, raise_ev: Estimate | None, raise_by: Fraction, least_raise: Fraction
) -> tuple[Choice, str]:
    """The best choice, and a sentence that opens with it. A raise by less than `least_raise` is no choice."""
    verdict = verdict_on(price, call)
    if raise_ev is None:
        return verdict, _on_the_call(verdict, call)
    aggressive: Choice = "raise" if price.call else "bet"
    passive, passive_ev = ("call" if price.call else "check", call.ev) if call.ev.value >= 0 else ("fold", _NOTHING)
    size = f" to {number(price.bet + raise_by)}" if price.call else ""
    doing = DOING[aggressive] + size
    worth = (
        f"is worth {signed(raise_ev.value, call.decimals)}{' in prizes' * call.in_prizes}, "
        f"against {signed(passive_ev.value, call.decimals)} for {DOING[passive]}."
    )
    if raise_by < least_raise:
        too_small = f"The smallest raise is to {number(price.bet + least_raise)}, unless it is all in."
        return verdict, f"{_on_the_call(verdict, call)} {too_small} All in, {doing} {worth}"
    if _too_close(call, raise_ev, passive_ev):
        return "too close to tell", f"Too close to tell: {doing} {worth}"
    if raise_ev.value > passive_ev.value:
        return aggressive, f"{aggressive.capitalize()}{size}: it {worth}"
    return verdict, f"{_on_the_call(verdict, call)} {doing.capitalize()} {worth}"


def _on_the_call(verdict: Verdict, call: Weighed) -> str:
    have, need = percent(call.equity.value), percent(call.needed)
    needs = f"you have {have} equity, and {'in prizes ' * call.in_prizes}the price needs"
    # In prizes a tie is not worth half a win and half a loss, so the equity alone can point the wrong way.
    spare = call.equity.value - call.needed
    ties = f" Counting ties as splits, calling is worth {signed(call.ev.value, call.decimals)}."
    match verdict:
        case "check":
            return f"Check: there is nothing to call, and you have {have} equity."
        case "call":
            return f"Call: {needs} only {need}." if spare > 0 else f"Call: {needs} {need}.{ties}"
        case "fold":
            return f"Fold: {needs} {need}.{ties * (spare > 0)}"
    if call.equity.error:
        return f"Too close to tell: {needs} {need}, which is within the simulation's error."
    return f"Too close to tell: {needs} {need}.{ties * (abs(spare) > NEGLIGIBLE)}"


def _too_close(call: Weighed, one: Estimate, other: Estimate) -> bool:
    # The two may come from the same random deals, so their errors are added in full and not as independent ones.
    luck = Fraction(STANDARD_ERRORS * (one.error + other.error))
    return abs(one.value - other.value) <= max(NEGLIGIBLE * call.at_stake, luck)
