"""Keys that order made hands in every lane, and who wins with them."""

from runout.scoring.boards import board_of

__all__ = ["board_of"]
