"""A range summed up, for the library and the command."""

from dataclasses import asdict, dataclass
from typing import Any

from runout.cards import FULL
from runout.notation.ranges import read_range


@dataclass(frozen=True)
class RangeDescription:
    """`range` is tidy text, and `weight` is the sum of the combos' weights."""

    range: str
    combos: int
    weight: float
    notes: list[str]

    def to_dict(self) -> dict[str, Any]:
        """The description as plain data, ready for JSON."""
        return asdict(self)


def describe_range(text: str) -> RangeDescription:
    """How a range is read, before any card is removed from it.

    >>> describe_range("AA KK QQ [50]AKs[/50]")
    RangeDescription(range='QQ+,AKs:0.5', combos=22, weight=20.0, notes=[])
    """
    reading = read_range(text)
    return RangeDescription(reading.text, len(reading.range), sum(reading.range.values()) / FULL, list(reading.notes))
