"""A tournament's lists of amounts, and what must hold of them: its stacks, its prizes and its blinds."""

from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from runout.errors import DealError
from runout.money.typed.forms import Form
from runout.money.typed.readings import Field, Reading
from runout.wording import counted, number

MOST_PLAYERS = 100

STACKS = Field("stacks", "stacks", "stack of player {}".format, range(2, MOST_PLAYERS + 1), MOST_PLAYERS)
PRIZES = Field("prizes", "payouts", "prize for place {}".format, most=MOST_PLAYERS, prizes=True)
BLINDS = Field(
    "blinds", "blinds", lambda blind: "small blind" if blind == 1 else "big blind", range(2, 3), MOST_PLAYERS
)


class Listed(NamedTuple):
    """`notes` say how any doubtful text was read."""

    amounts: tuple[Fraction, ...]
    notes: tuple[str, ...]


def prize_oddities(form: Form) -> int:
    """Prizes that rise, unless they are percentages, and more of them than there are players."""
    prizes = form[PRIZES].amounts if PRIZES in form else ()
    rise = any(after > prize for prize, after in pairwise(prizes)) and sum(prizes) != 100
    return rise + (STACKS in form and len(prizes) > len(form[STACKS].amounts))


def checked_stacks(stacks: Reading) -> Listed:
    if not stacks.amounts:
        raise DealError("There are no stacks. Give each player's, as in 50,30,20.", where="stacks", unfinished=True)
    return Listed((*map(Fraction, stacks.amounts),), stacks.notes)


def checked_prizes(payouts: Reading, players: int) -> Listed:
    prizes, notes = (*map(Fraction, payouts.amounts),), payouts.notes
    if not any(prizes):
        raise DealError("There is no prize above 0. List the prizes, as in 50,30,20.", where="payouts", unfinished=True)
    if len(prizes) > players:
        raise DealError(
            f"There are {len(prizes)} prizes for {counted(players, 'player')}. "
            "Give a stack for every player who is left, and leave out the prizes that have been paid.",
            where="payouts",
        )
    if rise := next((place for place, (prize, after) in enumerate(pairwise(prizes), 1) if after > prize), None):
        notes += (
            f"The prizes rise: place {rise + 1} pays {number(prizes[rise])}, and place {rise} only "
            f"{number(prizes[rise - 1])}. They are read from first place down.",
        )
    return Listed(prizes, notes)


def checked_blinds(blinds: Reading) -> Listed:
    """The small blind, then the big one."""
    if (given := len(blinds.amounts)) != 2:
        raise DealError(
            f"The blinds are two amounts, not {given}. Give the small blind and the big one, as in 0.5,1 or 500/1000.",
            where="blinds",
            unfinished=given < 2,
        )
    small, big = map(Fraction, blinds.amounts)
    if not big or small > big:
        problem = f"{number(big)}, is less than the small one" if big else "0, must be above 0"
        raise DealError(f"The big blind, {problem}. Give the small blind first.", where="blinds", unfinished=True)
    return Listed((small, big), blinds.notes)
