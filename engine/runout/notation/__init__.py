"""Text to and from cards, ranges and deals. The grammar is in docs/notation.md."""

from runout.notation.deals import (
    HandReading,
    SeatReading,
    any_hand,
    game_of,
    read_board,
    read_cards,
    read_deal,
    read_hand,
    read_seat,
)
from runout.notation.game_names import read_game
from runout.notation.parts import DealText, split_deal
from runout.notation.ranges import RangeReading, read_range
from runout.notation.whole_numbers import read_whole
from runout.notation.writer import write_range

__all__ = [
    "DealText",
    "HandReading",
    "RangeReading",
    "SeatReading",
    "any_hand",
    "game_of",
    "read_board",
    "read_cards",
    "read_deal",
    "read_game",
    "read_hand",
    "read_range",
    "read_seat",
    "read_whole",
    "split_deal",
    "write_range",
]
