"""Exact Texas Hold'em equity. The names in `__all__` are the whole public surface; the modules are not part of it."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from runout.analysis.combo_equities import HandEquity, RangeEquities, range_equities
    from runout.analysis.equity import equity, get_equity
    from runout.analysis.next_card import NextCards, SeatOuts, next_cards
    from runout.analysis.standing import RangeStanding, StandingRow, range_standing
    from runout.counting.tally import Player, Result
    from runout.errors import DealError
    from runout.histories.hand import BadHand
    from runout.histories.review import Review, review
    from runout.histories.review.hand_review import HandReview
    from runout.histories.review.winnings import Winnings
    from runout.learn.census import Census, census
    from runout.learn.outs import Outs, outs
    from runout.learn.which_five import Five, five
    from runout.money.pots import Award, Pot
    from runout.money.settlement import Settlement, side_pots
    from runout.money.spot import SpotCheck, spot_check
    from runout.notation.ranges import RangeDescription, describe_range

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
    "Player": "counting.tally",
    "RangeDescription": "notation.ranges",
    "Result": "counting.tally",
    "describe_range": "notation.ranges",
    "equity": "analysis.equity",
    "get_equity": "analysis.equity",
    "HandEquity": "analysis.combo_equities",
    "RangeEquities": "analysis.combo_equities",
    "range_equities": "analysis.combo_equities",
    "NextCards": "analysis.next_card",
    "SeatOuts": "analysis.next_card",
    "next_cards": "analysis.next_card",
    "SpotCheck": "money.spot",
    "spot_check": "money.spot",
    "RangeStanding": "analysis.standing",
    "StandingRow": "analysis.standing",
    "range_standing": "analysis.standing",
    "Census": "learn.census",
    "census": "learn.census",
    "Five": "learn.which_five",
    "five": "learn.which_five",
    "Outs": "learn.outs",
    "outs": "learn.outs",
    "side_pots": "money.settlement",
    "Settlement": "money.settlement",
    "Pot": "money.pots",
    "Award": "money.pots",
    "review": "histories.review",
    "Review": "histories.review",
    "HandReview": "histories.review.hand_review",
    "BadHand": "histories.hand",
    "Winnings": "histories.review.winnings",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'runout' has no attribute {name!r}")
        globals()[name] = value = getattr(import_module(f"runout.{_HOMES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
