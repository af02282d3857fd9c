"""Notes that tell the user which of two readings was taken."""

from runout.notation.source import Piece, place

MOST_OF_A_KIND = 4


class Notes:
    """The notes on one range. A long paste can earn thousands that say the same, so each kind stops after a few."""

    def __init__(self, where: str | None) -> None:
        self._where = where
        self._by_kind: dict[str, dict[str, tuple[Piece, str]]] = {}

    def add(self, kind: str, piece: Piece, reading: str) -> None:
        """`kind` is what to call several such pieces, and `reading` is the rest of a sentence about this one."""
        self._by_kind.setdefault(kind, {}).setdefault(piece.text, (piece, reading))

    def written(self) -> tuple[str, ...]:
        notes = []
        for kind, by_text in self._by_kind.items():
            readings = list(by_text.values())
            shown = readings if len(readings) <= MOST_OF_A_KIND + 1 else readings[:MOST_OF_A_KIND]
            notes += [f"{piece.named} {reading}" for piece, reading in shown]
            if more := len(readings) - len(shown):
                notes.append(f"{more:,} more {kind}{place(self._where)} were read in the same way.")
        return tuple(notes)
