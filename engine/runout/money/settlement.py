"""A deal with stakes: each seat's equity in each pot, and the chips that it can expect."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from runout.amounts import (
    MOST_DECIMALS,
    ZERO,
    Amount,
    Amounts,
    amount_notes,
    decimals_of,
    list_notes,
    own_decimals,
    read_amount,
    round_to_total,
    split_amounts,
    steps_in_own_decimals,
)
from runout.counting import Options, Tally, count, result_of
from runout.counting.tally import Result
from runout.deal import Deal
from runout.errors import DealError
from runout.money.pots import Pot, award_pot, build_pots, uncalled_bets
from runout.notation import read_deal
from runout.plain_data import PlainData
from runout.steps import Progress, Steps, finish

MOST_FOLDED = 22
"""One deck deals to 23 players."""


@dataclass(frozen=True)
class Settlement(PlainData):
    """A result with its pots, main pot first. The other tuples have an amount for each seat.

    `returned` is an uncalled bet. `expected` includes it, and sums exactly to all that went in.
    """

    result: Result
    pots: tuple[Pot, ...]
    stakes: tuple[Decimal, ...]
    returned: tuple[Decimal, ...]
    expected: tuple[Decimal, ...]

    def to_dict(self) -> dict[str, Any]:
        """The result's data, with `pots`, and with `stake`, `returned` and `expected` for each player."""
        data = super().to_dict()
        players = zip(data["result"]["players"], data["stakes"], data["returned"], data["expected"], strict=True)
        for player, stake, returned, expected in players:
            player.update(stake=stake, returned=returned, expected=expected)
        return {**data["result"], "pots": data["pots"]}


class Chips(NamedTuple):
    """What each seat put in and gets back uncalled, and the pots before they are counted. `smallest` is one chip."""

    stakes: Sequence[Decimal]
    returned: Sequence[Decimal]
    pots: Sequence[Pot]
    smallest: Decimal
    notes: Sequence[str]

    @property
    def contests(self) -> list[tuple[int, ...]]:
        return side_contests(self.pots, len(self.stakes))


def side_pots(
    deal: str,
    stakes: Amounts,
    *,
    folded: Amounts = (),
    pot: Amount = 0,
    method: Literal["auto", "exact", "simulate"] = "auto",
    deals: int = 200_000,
    seed: int = 1,
    breakdown: bool = False,
    progress: Progress | None = None,
) -> Settlement:
    """The equity of a deal in which each seat has put in its stake.

    `folded` is what each folded player put in. `pot` was in the middle already, and every seat can win it.

    >>> [str(pot.amount) for pot in side_pots("AhKh vs JsTc vs 9d9c on Jh8h2c", "10,100,100", folded="50").pots]
    ['40', '220']
    """
    options = Options(method=method, deals=deals, seed=seed, breakdown=breakdown)
    return finish(settle(read_deal(deal), options, stakes, folded, pot), progress)


def settle(deal: Deal, options: Options, stakes: Amounts, folded: Amounts = (), pot: Amount = 0) -> Steps[Settlement]:
    """Build the pots and count them all in one pass. The amounts may be as they were typed."""
    settlement, _ = yield from settle_with_tally(deal, read_chips(len(deal.seats), stakes, folded, pot), options)
    return settlement


def settle_with_tally(deal: Deal, chips: Chips, options: Options) -> Steps[tuple[Settlement, Tally]]:
    """The settlement, and the counts behind it."""
    return steps_in_own_decimals(_settle(deal, chips, options))


def _settle(deal: Deal, chips: Chips, options: Options) -> Steps[tuple[Settlement, Tally]]:
    staked, returned, pots, chip, notes = chips
    tally = yield from count(deal, options, chips.contests)
    equities = [equities_in(pot, tally) for pot in pots]

    expected = [*map(Fraction, returned)]
    for pot, shares in zip(pots, equities, strict=True):
        for seat, share in zip(pot.seats, shares, strict=True):
            expected[seat] += share * Fraction(pot.amount)

    settled = tuple(
        replace(pot, equity=(*map(float, shares),), award=award_pot(deal, pot, chip))
        for pot, shares in zip(pots, equities, strict=True)
    )
    result = result_of(deal, options, tally)
    result = replace(result, notes=[*result.notes, *notes])
    return Settlement(result, settled, (*staked,), (*returned,), (*round_to_total(expected, MOST_DECIMALS),)), tally


def shown_expected(settlement: Settlement) -> list[str]:
    """Expected chips for a table: rounded, in a way that keeps their sum."""
    decimals = max(2, decimals_of([*settlement.stakes, *[pot.amount for pot in settlement.pots]]))
    return [f"{chips:,f}" for chips in round_to_total([*map(Fraction, settlement.expected)], decimals)]


def side_contests(pots: Sequence[Pot], seats: int) -> list[tuple[int, ...]]:
    """The groups of seats that need a tally of their own."""
    return [pot.seats for pot in pots if 1 < len(pot.seats) < seats]


def equities_in(pot: Pot, tally: Tally) -> list[Fraction]:
    """The equity in this pot of each seat that can win it."""
    if len(pot.seats) == 1:
        return [Fraction(1)]
    contest = pot.seats if len(pot.seats) < len(tally.wins) else None
    return [tally.equity(seat, contest) for seat in pot.seats]


@own_decimals()
def read_chips(seats: int, stakes: Amounts, folded: Amounts, pot: Amount) -> Chips:
    """The pots that the amounts make, which may be as they were typed."""
    typed_stakes = split_amounts(stakes, "chips in", where="stakes")
    typed_folds = split_amounts(folded, "dead money", where="folded")
    if (given := len(typed_stakes)) != seats:
        split = given > seats and isinstance(stakes, str) and ";" not in stakes
        raise DealError(
            f"There {'is 1 amount' if given == 1 else f'are {given} amounts'} for {seats} seats. "
            "Give the chips in for each seat, in order."
            + " A comma or a space separates amounts: write 7.5 for 7,5 and 1500 for 1,500."
            * split,
            where="stakes",
            unfinished=given < seats,
        )
    if len(typed_folds) > MOST_FOLDED:
        raise DealError(
            f"There are {len(typed_folds)} amounts of dead money, and the limit is {MOST_FOLDED}. "
            "Give one for each player who folded.",
            where="folded",
        )
    notes = [*list_notes(stakes, "chips in", counted=True), *list_notes(folded, "dead money", counted=False)]

    def read(value: Amount, name: str, where: str) -> Decimal:
        amount = read_amount(value, name, where=where)
        notes.extend(amount_notes(value, name, in_list=where != "pot"))
        return amount

    staked = [read(value, f"amount put in by seat {n}", "stakes") for n, value in enumerate(typed_stakes, 1)]
    gone = [read(value, f"dead money from folded player {n}", "folded") for n, value in enumerate(typed_folds, 1)]
    middle = ZERO if isinstance(pot, str) and not pot else read(pot, "pot", "pot")
    if max(gone, default=ZERO) > max(staked):
        notes.append("A folded player put in more than any seat. The rest of that dead money went to the last pot.")
    returned = uncalled_bets(staked, gone)
    pots = build_pots([stake - back for stake, back in zip(staked, returned, strict=True)], gone, middle)
    return Chips(staked, returned, pots, Decimal(1).scaleb(-decimals_of([*staked, *gone, middle])), notes)
