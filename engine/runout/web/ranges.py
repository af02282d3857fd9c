"""The range editor. `text` is a seat's range, and `deal` is the deal around it, which may be half typed.

`row` is that seat's place in the deal, from 0, with empty seats counted.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Literal, TypedDict

from runout.analysis.combo_equities import count_range_equities, seconds_by_combo
from runout.analysis.standing import narrow, row_label, sort_range
from runout.cards import ANY_TWO, FULL, Card, Combo, Range, cards_text, class_of, remove_cards, suit_of
from runout.counting.plan import AUTO_SECONDS
from runout.deal import FLOP, FULL_BOARD
from runout.describe.made import Made
from runout.errors import DealError
from runout.notation import read_cards, read_deal, read_range, read_seat, split_deal, write_range
from runout.steps import Steps

__all__ = ["check", "grid", "heat", "keep_rows", "paint", "standing"]


class Grid(TypedDict):
    classes: dict[str, list[tuple[str, float, bool]]]
    """Each class's combos: the text, the weight, and whether a known card blocks it."""
    combos: int
    left: int
    """The combos that use no known card."""
    weight: float
    """The summed weight of those that are left."""
    share: float
    """Of all 1,326 combos, by weight."""
    board: str
    notes: list[str]


class HeatMap(TypedDict):
    kind: Literal["map"]
    equity: float
    hands: dict[str, float]
    """Equity by class and by combo."""


class LongHeatMap(TypedDict):
    kind: Literal["long"]
    seconds: float


class NoHeatMap(TypedDict):
    kind: Literal["multi-way"]


class StandingRow(TypedDict):
    name: str
    label: str
    combos: float
    share: float


class Standing(TypedDict):
    made: list[StandingRow]
    draws: list[StandingRow]


@dataclass(frozen=True)
class _Known:
    """The cards that a seat cannot hold. `gone` has the board too."""

    board: tuple[Card, ...]
    gone: frozenset[Card]


def grid(text: str, deal: str, row: int) -> Grid:
    combos, notes = _read(text)
    known = _known(deal, row)
    live = remove_cards(combos, known.gone)
    return {
        "classes": {
            name: [(label, combos.get(combo, 0) / FULL, not known.gone.isdisjoint(combo)) for label, combo in members]
            for name, members in _classes().items()
        },
        "combos": len(combos),
        "left": len(live),
        "weight": sum(live.values()) / FULL,
        "share": sum(combos.values()) / FULL / len(ANY_TWO),
        "board": cards_text(known.board),
        "notes": list(notes),
    }


def paint(text: str, marks: Sequence[tuple[str, float]]) -> str:
    """The range after each mark in turn has given a class or a combo a weight from 0 to 1."""
    combos = dict(_read(text)[0])
    for name, weight in marks:
        combos.update(dict.fromkeys(read_range(name).range, round(weight * FULL)))
    return _write({combo: weight for combo, weight in combos.items() if weight})


def heat(deal: str, row: int, patient: bool) -> Steps[HeatMap | LongHeatMap | NoHeatMap]:
    """Each combo's and class's equity. A long count only says how long it would be, unless the user is `patient`."""
    whole = read_deal(deal)
    rows = split_deal(deal).rows
    if len(whole.seats) != 2 or row not in rows:
        return {"kind": "multi-way"}
    seconds = seconds_by_combo(whole)
    if seconds > AUTO_SECONDS and not patient:
        return {"kind": "long", "seconds": seconds}
    found = yield from count_range_equities(whole, rows.index(row))
    hands = found.classes | found.combos
    return {"kind": "map", "equity": found.equity, "hands": {name: hand.equity for name, hand in hands.items()}}


def standing(text: str, deal: str, row: int) -> Standing:
    """The rows of made hands and of draws. There are none before the flop."""
    known = _known(deal, row)
    rows: Standing = {"made": [], "draws": []}
    if FLOP <= len(known.board) <= FULL_BOARD:
        combos = remove_cards(_read(text)[0], known.gone)
        total = sum(combos.values())
        for kind, part in sort_range(combos, known.board).items():
            weight = sum(part.values())
            rows["made" if isinstance(kind, Made) else "draws"].append(
                {
                    "name": kind.value,
                    "label": row_label(kind, known.board),
                    "combos": weight / FULL,
                    "share": weight / total,
                }
            )
    return rows


def keep_rows(text: str, board: str, rows: Sequence[str]) -> str:
    """The part of the range that is in any of these rows of its standing."""
    combos, cards = _read(text)[0], read_cards(board)
    keep = {combo for kind, part in sort_range(combos, cards).items() if kind.value in rows for combo in part}
    return _write(narrow(combos, cards, keep))


def check(texts: Sequence[str]) -> Steps[list[str | None]]:
    """Why each text is not a range, or None where it is one."""
    faults: list[str | None] = []
    for text in texts:
        try:
            read_seat(text)
        except DealError as error:
            faults.append(str(error))
        else:
            faults.append(None)
        yield len(faults) / len(texts)
    return faults


def _read(text: str) -> tuple[Range, Sequence[str]]:
    if not text.strip():
        return {}, ()
    reading = read_seat(text)
    return reading.seat.range, reading.notes


def _write(combos: Range) -> str:
    return write_range(combos) if combos else ""


def _known(deal: str, row: int) -> _Known:
    """What can be read of the other seats, the board and the dead cards. Their own fields show their faults."""
    parts = split_deal(deal)
    board: tuple[Card, ...] = ()
    gone: set[Card] = set()
    with suppress(DealError):
        board = tuple(dict.fromkeys(read_cards(parts.board)))
    with suppress(DealError):
        gone.update(read_cards(parts.dead))
    for number, other in enumerate(parts.seats):
        if number != row:
            with suppress(DealError):
                gone.update(read_seat(other).seat.cards)
    return _Known(board, frozenset(gone.union(board)))


@cache
def _classes() -> Mapping[str, list[tuple[str, Combo]]]:
    """Each class's combos with their text, spades first."""
    classes: dict[str, list[tuple[str, Combo]]] = {}
    for combo in sorted(ANY_TWO, key=lambda combo: (suit_of(combo[0]), suit_of(combo[1])), reverse=True):
        classes.setdefault(class_of(combo), []).append((cards_text(combo), combo))
    return classes
