"""Exact Texas Hold'em equity."""

from runout.errors import DealError
from runout.result import Player, Result

__all__ = ["DealError", "Player", "Result"]
