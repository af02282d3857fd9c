"""Push or fold as people ask and read it: one hand, and what the model is."""

from runout.cards import class_of
from runout.errors import DealError
from runout.money.tournament.payoffs import decimals_for
from runout.money.tournament.push.game import Table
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
    """What the values are counted in."""
    return "prizes" if table.payoff.prizes else "bb" if table.big_blind == 1 else "chips"


def gain_unit_of(table: Table) -> str:
    """What follows a gain."""
    return "in prizes" if table.payoff.prizes else unit_of(table)


def decimals_of(table: Table) -> int:
    """For a gain: enough to show a ten-thousandth of the prizes, or a hundredth of a big blind."""
    return decimals_for(table.payoff.pool or 100 * table.big_blind)


def model_of(table: Table, regret: float) -> str:
    """What the ranges rest on, and how near they came to the best."""
    counted, share, unit = "chips and not prizes", regret / table.big_blind, " bb"
    if pool := table.payoff.pool:
        counted, share, unit = "prizes by ICM", 100 * regret / pool, "% of the prizes"
    size = "under 0.000001" if share < 1e-6 else f"{share:.6f}"
    return (
        f"The model: all in or fold, one caller at most, {counted}. "
        f"Regret, the most that any choice could still gain: {size}{unit}."
    )
