"""The price of a call or a raise in a tournament's prizes: each way that the hand can end, valued by ICM."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from typing import Literal

from runout.counting import Tally
from runout.errors import DealError
from runout.money.icm import values_of
from runout.money.price import Estimate, Gains, Price, Weighed, decimals_for
from runout.plain_data import PlainData
from runout.scoring.showdown import POT
from runout.steps import Steps, part
from runout.wording import number

_NAMES = {Fraction(1): "win", Fraction(1, 2): "tie", Fraction(0): "lose"}
_HILO_NAMES = {
    Fraction(1): "scoop",
    Fraction(3, 4): "take three quarters",
    Fraction(1, 2): "take half",
    Fraction(1, 4): "take a quarter",
    Fraction(0): "lose",
}
"""The shares of the pot that one of two seats can take."""

_ROUNDING = Fraction(1, 10**11)
"""A share of the prizes that is too small for ICM's floats to tell from nothing."""


@dataclass(frozen=True)
class Ending(PlainData):
    """One way that the hand can end after a `choice`, at this `chance`.

    `stacks` is what the two seats then have, and `value` what the first one's is worth in prizes.
    """

    choice: Literal["fold", "call", "raise"]
    name: str
    chance: float
    stacks: list[float]
    value: float


@dataclass(frozen=True)
class Bluff(PlainData):
    """The bettor's prizes if a bluff takes the pot, if they give the pot up without a bet, and if it is caught."""

    taken: float
    given_up: float
    caught: float

    @property
    def folds_needed(self) -> float:
        return (self.given_up - self.caught) / (self.taken - self.caught)


def stack_notes(price: Price, stacks: Sequence[Fraction]) -> list[str]:
    notes = []
    if price.bet and price.bet in stacks[1:2]:
        notes.append(
            f"Their stack, {number(price.bet)}, is the same as their bet. Each stack is what is left behind the blinds "
            "and bets: if they are all in, theirs is 0."
        )
    if 0 in stacks[2:]:
        notes.append(
            f"Player {stacks.index(0, 2) + 1} has no chips, and shares the last places with anyone who goes out in "
            "this hand. Leave out the players who have finished, and their prizes."
        )
    return notes


def check_call(price: Price, stacks: Sequence[Fraction]) -> None:
    """Refuse a bet that is not the part that the first seat can match."""
    mine, theirs = stacks[:2]
    rule = "The bet is only the part that you can match, and the rest stays in their stack"
    already_in = price.bet - price.call
    if already_in > price.pot:
        raise DealError(
            f"The bet, {number(price.bet)}, exceeds the call by more than the pot holds. {rule}. Give as the bet the "
            f"call of {number(min(price.call, mine))} plus any blind or bet that you have in, and add what is left of "
            f"the {number(price.bet)} to the second stack.",
            where="bet",
        )
    if price.call > mine:
        fix = f"Give a call of {number(mine)} at most."
        if already_in >= 0:
            fix = (
                f"{rule}: with {number(already_in)} in already, give a bet of {number(already_in + mine)}, a call of "
                f"{number(mine)} and a second stack of {number(theirs + price.call - mine)}."
            )
        raise DealError(
            f"The call, {number(price.call)}, is more than your stack of {number(mine)}. {fix}", where="call"
        )


def check_raise(price: Price, stacks: Sequence[Fraction], raise_by: Fraction) -> list[str]:
    """Refuse a raise that the stacks do not allow, or else give any note on it."""
    mine, theirs = stacks[0] - price.call, stacks[1]
    if not mine or not theirs:
        who = "They are all in" if mine else "The call puts you all in"
        raise DealError(f"{who}, so there is no raise. Leave it out.", where="raise")
    if raise_by > mine:
        raise DealError(
            f"The raise is more than your stack. All in is {number(mine)} on top of the call, which is a raise to "
            f"{number(price.bet + mine)}.",
            where="raise",
        )
    if raise_by > theirs:
        return [f"They can call only {number(theirs)} more, so the rest of the raise comes back to you."]
    return []


class PrizePrice:
    """Weighs the choices of one spot. `endings` gathers all that it has valued on the way."""

    def __init__(self, price: Price, stacks: Sequence[Fraction], prizes: Sequence[Fraction]) -> None:
        self.price, self.stacks, self.prizes = price, stacks, prizes
        self.endings: list[Ending] = []
        self._values: dict[Fraction, list[float]] = {}

    def call(self, tally: Tally) -> Steps[Weighed]:
        """`tally` is the count against their whole range."""
        pool = sum(self.prizes, Fraction(0))
        fold = yield from self._ending("fold", "fold", Fraction(1), Fraction(0))
        called = yield from self._showdown("call", Fraction(1), tally, Fraction(0))
        win = yield from self._value(self.price.offered)
        lose = yield from self._value(-self.price.call)
        if win - lose <= _ROUNDING * pool:
            raise DealError(
                "With these stacks and prizes, winning the pot is worth no more than losing it, so the call has no "
                "price. Check the prizes, which run from first place down.",
                where="payouts",
            )
        equity = Estimate(tally.equity(0), tally.standard_error(0))
        ev = Estimate(called.value - fold, called.error)
        return Weighed(equity, (fold - lose) / (win - lose), ev, win - lose, decimals_for(pool), in_prizes=True)

    def gains(self) -> Steps[Gains]:
        fold = yield from self._value(Fraction(0))
        ends = []
        for won in self.price.gains:
            ends.append((yield from self._value(won)) - fold)
        return Gains(*ends)

    def bluff(self) -> Steps[Bluff | None]:
        """None if the bettor's prizes do not grow with these chips."""
        ends = []
        for won in Fraction(0), self.price.pot, self.price.offered:
            ends.append(float((yield from self._value(won, player=1))))
        bluff = Bluff(*ends)
        is_priced = bluff.taken - bluff.caught > _ROUNDING * sum(self.prizes)
        return bluff if is_priced and bluff.caught <= bluff.given_up <= bluff.taken else None

    def raise_ev(self, raise_by: Fraction, fold_share: Fraction, tally: Tally) -> Steps[Estimate]:
        """`tally` is the count against their calling range, if they have one."""
        fold = yield from self._value(Fraction(0))
        taken = yield from self._ending("raise", "they fold", fold_share, self.price.offered)
        called = Estimate(Fraction(0))
        if fold_share < 1:
            matched = min(raise_by, self.stacks[1])
            called = yield from self._showdown("raise", 1 - fold_share, tally, matched)
        return Estimate(fold_share * taken + (1 - fold_share) * called.value - fold, called.error * (1 - fold_share))

    def _showdown(
        self, choice: Literal["call", "raise"], reached: Fraction, tally: Tally, raise_by: Fraction
    ) -> Steps[Estimate]:
        mean = square = Fraction(0)
        names = _HILO_NAMES if tally.halves else _NAMES
        for share, chance in chances_by_share(tally).items():
            if chance or share.denominator == 1:
                won = share * self.price.raised_pot(raise_by) - self.price.call - raise_by
                value = yield from self._ending(choice, names[share], reached * chance, won)
                mean, square = mean + chance * value, square + chance * value**2
        return Estimate(mean, 0.0 if tally.exact else sqrt((square - mean**2) / tally.deals))

    def _ending(
        self, choice: Literal["fold", "call", "raise"], name: str, chance: Fraction, won: Fraction
    ) -> Steps[Fraction]:
        value = yield from self._value(won)
        self.endings.append(
            Ending(choice, name, float(chance), [*map(float, self._stacks_after(won)[:2])], float(value))
        )
        return value

    def _stacks_after(self, won: Fraction) -> list[Fraction]:
        """All of them, once the first seat's has grown by `won` and the second seat has the rest of the pot."""
        mine, theirs, *others = self.stacks
        return [mine + won, theirs + self.price.offered - won, *others]

    def _value(self, won: Fraction, player: int = 0) -> Steps[Fraction]:
        if won not in self._values:
            self._values[won] = yield from part(values_of(self._stacks_after(won), self.prizes, [0, 1]), 0, 0)
        return Fraction(self._values[won][player])


def chances_by_share(tally: Tally) -> dict[Fraction, Fraction]:
    """How often the first of two seats takes each share of the pot.

    A tie takes a quarter, a half or three quarters. The number of ties, the mean share and its mean square are three
    facts, and so they give how many there are of each.
    """
    wins, ties = Fraction(tally.wins[0], tally.deals), Fraction(tally.ties[0], tally.deals)
    shares, squares = tally.equity(0) - wins, Fraction(tally.squares[0], POT**2 * tally.deals) - wins
    quartered = 16 * (squares - shares) + 4 * ties
    more = 4 * shares - 2 * ties
    chances = [wins, (quartered + more) / 2, ties - quartered, (quartered - more) / 2, 1 - wins - ties]
    return dict(zip(_HILO_NAMES, chances, strict=True))
