"""Exact Texas Hold'em equity. The names in `__all__` are the whole public surface; the modules are not part of it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runout.api import equity, get_equity
    from runout.errors import DealError
    from runout.notation.description import RangeDescription, describe_range
    from runout.result import Player, Result
    from runout.study.census import Census, census
    from runout.study.heat import HandEquity, RangeEquities, range_equities
    from runout.study.outs import Outs, outs
    from runout.study.next_card import NextCards, SeatOuts, next_cards
    from runout.study.spot import SpotCheck, spot_check
    from runout.study.standing import RangeStanding, StandingRow, range_standing
    from runout.study.which_five import Five, five

__all__ = [
    "Census",
    "DealError",
    "Five",
    "HandEquity",
    "Outs",
    "NextCards",
    "Player",
    "RangeDescription",
    "RangeEquities",
    "RangeStanding",
    "Result",
    "SeatOuts",
    "SpotCheck",
    "StandingRow",
    "census",
    "describe_range",
    "equity",
    "five",
    "get_equity",
    "outs",
    "next_cards",
    "range_equities",
    "range_standing",
    "spot_check",
]

# A module is imported on first use, so that the page's first answer does not wait for the rest.
_HOMES = {
    "DealError": "errors",
    "Player": "result",
    "RangeDescription": "notation.description",
    "Result": "result",
    "describe_range": "notation.description",
    "equity": "api",
    "get_equity": "api",
    "HandEquity": "study.heat",
    "RangeEquities": "study.heat",
    "range_equities": "study.heat",
    "NextCards": "study.next_card",
    "SeatOuts": "study.next_card",
    "next_cards": "study.next_card",
    "SpotCheck": "study.spot",
    "spot_check": "study.spot",
    "RangeStanding": "study.standing",
    "StandingRow": "study.standing",
    "range_standing": "study.standing",
    "Census": "study.census",
    "census": "study.census",
    "Five": "study.which_five",
    "five": "study.which_five",
    "Outs": "study.outs",
    "outs": "study.outs",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'runout' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"runout.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
