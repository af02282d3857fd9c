"""The chance of hitting an out, beside the rules of thumb for it."""

from dataclasses import asdict, dataclass
from fractions import Fraction
from math import comb
from typing import Any

from runout.errors import DealError

UNSEEN_ON_THE_FLOP = 47
UNSEEN_ON_THE_TURN = 46
_FEWEST_UNSEEN, _MOST_UNSEEN = 2, 52


@dataclass(frozen=True)
class Outs:
    """Chances from 0 to 1. `next_card` and `rule_of_2` are for one card, `by_river` and `rule_of_4` for two."""

    outs: int
    unseen: int
    next_card: float
    by_river: float
    rule_of_2: float
    rule_of_4: float

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)


def outs(outs: int, *, unseen: int = UNSEEN_ON_THE_FLOP) -> Outs:
    """The chance that an out comes on the next card, and that at least one comes in the next two.

    `by_river` always means two cards to come, since the number unseen does not tell the street: 46 is a turn, or a flop
    with a card exposed. On the turn, read `next_card`. The rules of thumb stop at 1.

    >>> draw = outs(15)
    >>> round(draw.by_river, 3), draw.rule_of_4
    (0.541, 0.6)
    """
    if not _is_whole(unseen) or not _FEWEST_UNSEEN <= unseen <= _MOST_UNSEEN:
        raise DealError(
            f"The unseen cards must be a whole number from {_FEWEST_UNSEEN} to {_MOST_UNSEEN}, not {_shown(unseen)}. "
            f"There are {UNSEEN_ON_THE_FLOP} on the flop and {UNSEEN_ON_THE_TURN} on the turn.",
            where="unseen",
        )
    if not _is_whole(outs) or not 0 <= outs <= unseen:
        raise DealError(
            f"The outs must be a whole number from 0 to the {unseen} unseen cards, not {_shown(outs)}.", where="outs"
        )
    next_card, by_river = chances(outs, unseen)
    return Outs(
        outs=outs,
        unseen=unseen,
        next_card=float(next_card),
        by_river=float(by_river),
        rule_of_2=min(2 * outs, 100) / 100,
        rule_of_4=min(4 * outs, 100) / 100,
    )


def chances(outs: int, unseen: int) -> tuple[Fraction, Fraction]:
    """The chance of an out in one card, and of at least one in two."""
    return Fraction(outs, unseen), 1 - Fraction(comb(unseen - outs, 2), comb(unseen, 2))


def _is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def _shown(number: object) -> str:
    if isinstance(number, int) and abs(number) >= 10**20:
        return "a number that long"
    return repr(number)[:40]
