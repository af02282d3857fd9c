"""The rules of push or fold: the table, and what each way that a hand can end is worth to each seat."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from runout.amounts import Amount, Amounts, amount_notes, read_amount
from runout.errors import DealError
from runout.money.icm import values_of
from runout.money.price import number
from runout.money.tournament import read_blinds, read_payouts, read_stacks
from runout.steps import Steps, part

MOST_SEATS = 9

DEEP = 20
"""In big blinds. Past about this, moving all in is no longer the best way to open."""

_POSITIONS = ["LJ", "HJ", "CO", "BTN", "SB", "BB"]

Values: TypeAlias = list[float]
"""What each seat has when the hand is over, in chips or in prizes."""


class Called(NamedTuple):
    """The three ends of a push that is called."""

    pusher_wins: Values
    tie: Values
    caller_wins: Values


@dataclass(frozen=True)
class Table:
    """Seats are in order of action, and `stacks` are before the blinds and antes. Without `prizes`, chips count."""

    stacks: tuple[Fraction, ...]
    antes: tuple[Fraction, ...]
    blinds: tuple[Fraction, ...]
    prizes: tuple[Fraction, ...] | None
    notes: tuple[str, ...]

    @property
    def seats(self) -> range:
        return range(len(self.stacks))

    @property
    def big_blind(self) -> Fraction:
        return self.blinds[-1]

    @property
    def most_regret(self) -> float:
        """What a solution is held to: 0.001 big blinds, or 0.001% of the prizes."""
        return float(Fraction(sum(self.prizes), 100_000) if self.prizes else self.big_blind / 1000)

    def all_in(self, one: int, other: int) -> Fraction:
        """What each of two seats can lose to the other, once the antes are paid."""
        return min(self.stacks[seat] - self.antes[seat] for seat in (one, other))

    def is_deep(self, seat: int, opponents: Sequence[int]) -> bool:
        return any(self.all_in(seat, other) > DEEP * self.big_blind for other in opponents)

    def uncalled(self, seat: int) -> Steps[Values]:
        """The seat takes the blinds and the antes."""
        return self._settled(self.blinds, {seat: Fraction(1)})

    def called(self, pusher: int, caller: int) -> Steps[Called]:
        bets = [*self.blinds]
        bets[pusher] = bets[caller] = self.all_in(pusher, caller)
        ends = []
        for share in Fraction(1), Fraction(1, 2), Fraction(0):
            ends.append((yield from self._settled(bets, {pusher: share, caller: 1 - share})))
        return Called(*ends)

    def _settled(self, bets: Sequence[Fraction], shares: dict[int, Fraction]) -> Steps[Values]:
        stacks = [stack - ante - bet for stack, ante, bet in zip(self.stacks, self.antes, bets, strict=True)]
        pot = sum(self.antes) + sum(bets)
        for seat, share in shares.items():
            stacks[seat] += share * pot
        if self.prizes is None:
            return [*map(float, stacks)]
        return (yield from part(values_of(stacks, self.prizes, self.seats), 0, 0))


def positions(seats: int) -> list[str]:
    """
    >>> positions(2), positions(8)[:4]
    (['SB', 'BB'], ['UTG', 'UTG+1', 'LJ', 'HJ'])
    """
    return [f"UTG+{seat}" if seat else "UTG" for seat in range(seats - len(_POSITIONS))] + _POSITIONS[-seats:]


def read_table(
    stacks: Amounts, blinds: Amounts, ante: Amount = 0, big_blind_ante: Amount = 0, payouts: Amounts | None = None
) -> Table:
    chips, notes = read_stacks(stacks)
    if not 2 <= len(chips) <= MOST_SEATS:
        raise DealError(
            f"Push or fold is for 2 to {MOST_SEATS} stacks, not {len(chips)}. Give one for each player at the table.",
            where="stacks",
            unfinished=len(chips) < 2,
        )
    (small, big), blind_notes = read_blinds(blinds)
    if big != 1 and isinstance(stacks, str) and "bb" in stacks.lower():
        raise DealError(
            f"The stacks are in big blinds, but the big blind is {number(big)}. Give the stacks in chips, or the "
            "blinds as 0.5,1.",
            where="stacks",
        )
    each = Fraction(read_amount(ante, "ante"))
    for_all = Fraction(read_amount(big_blind_ante, "big blind ante", where="ante"))
    if each and for_all:
        raise DealError("There is both an ante and a big blind ante. Give only the one that is played.", where="ante")
    notes += [*blind_notes, *amount_notes(ante, "ante"), *amount_notes(big_blind_ante, "big blind ante")]
    antes = (*[each] * (len(chips) - 1), each + for_all)
    for player, (position, stack, paid) in enumerate(zip(positions(len(chips)), chips, antes, strict=True), 1):
        if stack - paid < big:
            after = f" after an ante of {number(paid)}" if paid else ""
            raise DealError(
                f"The stack of player {player} ({position}), {number(stack)}, is less than the big blind of "
                f"{number(big)}{after}. Push or fold needs at least {number(big + paid)} there.",
                where="stacks",
            )
    prizes, prize_notes = (None, []) if payouts is None else read_payouts(payouts, len(chips))
    return Table(chips, antes, (*[Fraction(0)] * (len(chips) - 2), small, big), prizes, (*notes, *prize_notes))
