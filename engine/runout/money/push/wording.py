"""Push or fold as people ask and read it: one hand, and what the model is."""

from runout.cards import class_of
from runout.errors import DealError
from runout.money.price import decimals_for
from runout.money.push.game import Table
from runout.notation import read_range


def read_class(text: str) -> str:
    """
    >>> read_class("k7o"), read_class("7h Kh")
    ('K7o', 'K7s')
    """
    try:
        classes = sorted({class_of(combo) for combo in read_range(text).range}, reverse=True)
    except DealError as error:
        if not error.unfinished:
            raise DealError(str(error), where="hand") from None
        classes = []
    if len(classes) == 1:
        return classes[0]
    if len(classes) == 2:
        raise DealError(f"Is the hand {classes[0]} or {classes[1]}?", where="hand", unfinished=True)
    raise DealError("Give one hand, such as K7o, 55 or AhKh.", where="hand", unfinished=True)


def unit_of(table: Table) -> str:
    """What follows a gain."""
    return "in prizes" if table.prizes else "bb" if table.big_blind == 1 else "chips"


def decimals_of(table: Table) -> int:
    """For a gain: enough to show a hundredth of a big blind, or a ten-thousandth of the prizes."""
    return decimals_for(sum(table.prizes) if table.prizes else 100 * table.big_blind)


def model_of(table: Table, regret: float) -> str:
    """What the ranges rest on, and how near they came to the best."""
    counted = "prizes by ICM" if table.prizes else "chips and not prizes"
    share = 100 * regret / sum(table.prizes) if table.prizes else regret / table.big_blind
    size = "under 0.000001" if share < 1e-6 else f"{share:.6f}"
    return (
        f"The model: all in or fold, one caller at most, {counted}. "
        f"Regret, the most that any choice could still gain: {size}{'% of the prizes' if table.prizes else ' bb'}."
    )
