"""Exact Texas Hold'em equity. The names in `__all__` are the whole public surface; the modules are not part of it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runout.api import equity, get_equity
    from runout.errors import DealError
    from runout.histories.api import Review, review
    from runout.histories.hand_review import HandReview
    from runout.histories.record import BadHand
    from runout.histories.winnings import Winnings
    from runout.notation.description import RangeDescription, describe_range
    from runout.result import Player, Result
    from runout.study.awards import Award
    from runout.study.census import Census, census
    from runout.study.heat import HandEquity, RangeEquities, range_equities
    from runout.study.next_card import NextCards, SeatOuts, next_cards
    from runout.study.outs import Outs, outs
    from runout.study.pots import Pot, Settlement, side_pots
    from runout.study.spot import SpotCheck, spot_check
    from runout.study.standing import RangeStanding, StandingRow, range_standing
    from runout.study.which_five import Five, five

__all__ = [
    "Award",
    "BadHand",
    "Census",
    "DealError",
    "Five",
    "HandEquity",
    "HandReview",
    "NextCards",
    "Outs",
    "Player",
    "Pot",
    "RangeDescription",
    "RangeEquities",
    "RangeStanding",
    "Result",
    "Review",
    "SeatOuts",
    "Settlement",
    "SpotCheck",
    "StandingRow",
    "Winnings",
    "census",
    "describe_range",
    "equity",
    "five",
    "get_equity",
    "next_cards",
    "outs",
    "range_equities",
    "range_standing",
    "review",
    "side_pots",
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
    "side_pots": "study.pots",
    "Settlement": "study.pots",
    "Pot": "study.pots",
    "Award": "study.awards",
    "review": "histories.api",
    "Review": "histories.api",
    "HandReview": "histories.hand_review",
    "BadHand": "histories.record",
    "Winnings": "histories.winnings",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'runout' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"runout.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
