"""What a count or a simulation answers."""

from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Player:
    """One seat's figures. Shares run from 0 to 1. `wins` and `ties` are integers unless the deal has weights."""

    hand: str
    wins: float
    ties: float
    win: float
    tie: float
    equity: float
    standard_error: float
    wins_by_hand: dict[str, float] | None = None

    def to_dict(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if value is not None}
        if self.wins_by_hand is not None:
            fields["wins_by_hand"] = dict(self.wins_by_hand)
        return fields


@dataclass(frozen=True)
class Result:
    """`deal` is tidy text, and `deals` counts (hands, run-out) pairs. `seed` is None for an exact count."""

    deal: str
    method: Literal["exact", "simulated"]
    deals: float
    seed: int | None
    notes: list[str]
    players: list[Player]

    def to_dict(self) -> dict[str, Any]:
        """The result as plain data, ready for JSON."""
        return {
            "deal": self.deal,
            "method": self.method,
            "deals": self.deals,
            "seed": self.seed,
            "notes": list(self.notes),
            "players": [player.to_dict() for player in self.players],
        }
