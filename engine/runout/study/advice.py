"""What the figures of a spot check say to do."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from runout.study.price import Price

Verdict: TypeAlias = Literal["call", "check", "fold", "too close to tell"]
Choice: TypeAlias = Verdict | Literal["raise", "bet"]

DOING = {"fold": "folding", "check": "checking", "call": "calling", "bet": "betting", "raise": "raising"}

STANDARD_ERRORS = 2
"""A simulated gap within this many standard errors could be luck."""

NEGLIGIBLE = Fraction(1, 1000)
"""A gap in EV of this share of the final pot, a tenth of a point of equity, is too small to act on even when exact."""


@dataclass(frozen=True)
class Estimate:
    """A figure and its standard error, which is 0 for an exact count."""

    value: Fraction
    error: float = 0.0


_NOTHING = Estimate(Fraction(0))


def percent(share: Fraction | float) -> str:
    return f"{float(share):.2%}"


def signed(ev: Fraction | float) -> str:
    """An EV to two decimals, with its sign unless it rounds to nothing.

    >>> signed(5.858), signed(-1), signed(-0.001)
    ('+5.86', '-1.00', '0.00')
    """
    return f"{float(ev):+,.2f}" if round(float(ev), 2) else "0.00"


def verdict_on(price: Price, equity: Estimate) -> Verdict:
    """Calling against folding."""
    if not price.call:
        return "check"
    call_ev = _call_ev(price, equity)
    if equity.value and _too_close(price, call_ev, _NOTHING):
        return "too close to tell"
    return "call" if call_ev.value > 0 else "fold"


def advise(price: Price, equity: Estimate, raise_ev: Estimate | None) -> tuple[Choice, str]:
    """The best choice, and a sentence that opens with it."""
    verdict = verdict_on(price, equity)
    call_ev = _call_ev(price, equity)
    if raise_ev is None:
        return verdict, _on_the_call(verdict, price, equity)
    bold: Choice = "raise" if price.call else "bet"
    quiet, quiet_ev = ("call" if price.call else "check", call_ev) if call_ev.value >= 0 else ("fold", _NOTHING)
    worth = f"is worth {signed(raise_ev.value)}, against {signed(quiet_ev.value)} for {DOING[quiet]}."
    if _too_close(price, raise_ev, quiet_ev):
        return "too close to tell", f"Too close to tell: {DOING[bold]} {worth}"
    if raise_ev.value > quiet_ev.value:
        return bold, f"{bold.capitalize()}: it {worth}"
    return verdict, f"{_on_the_call(verdict, price, equity)} {DOING[bold].capitalize()} {worth}"


def _on_the_call(verdict: Verdict, price: Price, equity: Estimate) -> str:
    have, need = percent(equity.value), percent(price.needed)
    match verdict:
        case "check":
            return f"Check: there is nothing to call, and you have {have} equity."
        case "call":
            return f"Call: you have {have} equity, and the price needs only {need}."
        case "fold":
            return f"Fold: you have {have} equity, and the price needs {need}."
    within = ", which is within the simulation's error" if equity.error else ""
    return f"Too close to tell: you have {have} equity, and the price needs {need}{within}."


def _call_ev(price: Price, equity: Estimate) -> Estimate:
    return Estimate(price.call_ev(equity.value), equity.error * price.final_pot)


def _too_close(price: Price, one: Estimate, other: Estimate) -> bool:
    # The two may come from the same random deals, so their errors are added in full and not as independent ones.
    luck = Fraction(STANDARD_ERRORS * (one.error + other.error))
    return abs(one.value - other.value) <= max(NEGLIGIBLE * price.final_pot, luck)
