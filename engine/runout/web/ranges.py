"""The range editor. `text` is a seat's range, and `deal` is the deal around it, which may be half typed.

`row` is that seat's place in the deal, from 0, with empty seats counted. What `deal` has in that seat is ignored.
With `within`, `text` is the calling range of a player who holds `within`, and every figure is of the part that calls.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Literal, TypedDict

from runout.analysis.combo_equities import count_range_equities, seconds_by_combo
from runout.analysis.standing import Rows, narrow, sort_range
from runout.cards import (
    ANY_TWO,
    FULL,
    Card,
    Combo,
    Range,
    cards_text,
    class_of,
    overlap,
    rank_of,
    remove_cards,
    suit_of,
)
from runout.counting.plan import AUTO_SECONDS
from runout.deal import FLOP, FULL_BOARD, Deal
from runout.describe.draws import Draw
from runout.describe.made import PAIRS, Made
from runout.errors import DealError
from runout.games import GAMES, Game
from runout.notation import game_of, read_cards, read_deal, read_range, read_seat, split_deal, write_range
from runout.steps import Steps
from runout.textfile import decode_text

__all__ = ["check", "file_text", "grid", "heat", "keep_rows", "paint", "standing"]


class Within(TypedDict):
    """The range that a calling range is a part of."""

    weight: float
    """After known cards."""
    ceilings: dict[str, float]
    """The weight of each of its combos, which is the most that can call."""


class Grid(TypedDict):
    classes: dict[str, list[tuple[str, float, bool]]]
    """Each class's combos: the text, the weight, and whether a known card blocks it."""
    weight: float
    """The summed weight of the combos that use no known card."""
    blocked: float
    """That of the rest."""
    share: float
    """What the text lists, of all the game's combos, by weight."""
    board: str
    within: Within | None


class HeatMap(TypedDict):
    kind: Literal["map"]
    equity: float
    hands: dict[str, float]
    """Equity by class and by combo."""


class LongHeatMap(TypedDict):
    kind: Literal["long"]
    seconds: float


class NoHeatMap(TypedDict):
    kind: Literal["none"]
    cause: Literal["empty", "no combos", "no opponent", "multi-way", "refused"]
    message: str


class StandingRow(TypedDict):
    name: str
    label: str
    combos: float
    share: float


class Standing(TypedDict):
    made: list[StandingRow]
    draws: list[StandingRow]


@dataclass(frozen=True)
class Known:
    """The cards that a seat cannot hold. `gone` has the board too."""

    game: Game
    board: tuple[Card, ...]
    gone: frozenset[Card]


def grid(text: str, deal: str, row: int, within: str | None = None) -> Grid:
    known = known_cards(deal, row)
    listed, outer = _read(text, known.game), _outer(within, known.game)
    combos = _part(listed, outer)
    live = sum(remove_cards(combos, known.gone).values())
    limits: Within | None = None
    if outer is not None:
        limits = {
            "weight": sum(remove_cards(outer, known.gone).values()) / FULL,
            "ceilings": {cards_text(combo): weight / FULL for combo, weight in outer.items()},
        }
    return {
        "classes": {
            name: [(label, combos.get(combo, 0) / FULL, not known.gone.isdisjoint(combo)) for label, combo in members]
            for name, members in _classes(known.game).items()
        },
        "weight": live / FULL,
        "blocked": (sum(combos.values()) - live) / FULL,
        "share": sum(listed.values()) / FULL / known.game.hands,
        "board": cards_text(known.board),
        "within": limits,
    }


def paint(text: str, marks: Sequence[tuple[str, float]], within: str | None = None, game: str = "holdem") -> str:
    """The range after each mark in turn has given a class or a combo a weight from 0 to 1."""
    combos, outer = dict(_read(text, GAMES[game])), _outer(within, GAMES[game])
    for name, weight in marks:
        for combo in read_range(name).range:
            combos[combo] = round(weight * FULL) if outer is None or combo in outer else 0
    return _write({combo: weight for combo, weight in combos.items() if weight}, GAMES[game])


def heat(
    text: str, deal: str, row: int, patient: bool, within: str | None = None
) -> Steps[HeatMap | LongHeatMap | NoHeatMap]:
    """Each combo's and class's equity. A long count only says how long it would be, unless the user is `patient`."""
    game = game_of(deal)
    others = [other for other in split_deal(deal).rows if other != row]
    if len(others) > 1:
        message = f"A heat map is for two seats, and this deal has {len(others) + 1}."
        return {"kind": "none", "cause": "multi-way", "message": message}
    if not others:
        return {"kind": "none", "cause": "no opponent", "message": "A heat map needs a hand or range in another seat."}
    try:
        listed = _read(text, game)
        if not listed or (within is not None and not within.strip()):
            message = f"There is no heat map while {'their' if listed else 'the'} range is empty."
            return {"kind": "none", "cause": "empty", "message": message}
        if not remove_cards(_part(listed, _outer(within, game)), known_cards(deal, row).gone):
            why = "uses a known card" + ("" if within is None else " or is outside their range")
            return {"kind": "none", "cause": "no combos", "message": f"There is no heat map: every combo {why}."}
        whole = _heads_up(text if within is None else within, deal, row, others[0])
        ours, theirs = whole.seats
        if within is not None and not ours.known:
            calling = _part(listed, ours.range)
            whole = replace(whole, seats=(replace(ours, text=write_range(calling, game), range=calling), theirs))
        seconds = seconds_by_combo(whole)
        if seconds > AUTO_SECONDS and not patient:
            return {"kind": "long", "seconds": seconds}
        found = yield from count_range_equities(whole, 0)
    except DealError as error:
        return {"kind": "none", "cause": "refused", "message": f"There is no heat map. {error}"}
    hands = found.classes | found.combos
    return {"kind": "map", "equity": found.equity, "hands": {name: hand.equity for name, hand in hands.items()}}


def standing(text: str, deal: str, row: int, within: str | None = None) -> Standing:
    """The rows of made hands and of draws. There are none before the flop.

    Every row that the seat could hold is listed, so that the rows keep their places while the range is edited.
    """
    known = known_cards(deal, row)
    outer = _outer(within, known.game)
    rows: Standing = {"made": [], "draws": []}
    if FLOP <= len(known.board) <= FULL_BOARD:
        possible = remove_cards(ANY_TWO if outer is None else outer, known.gone)
        combos = remove_cards(_part(_read(text, known.game), outer), known.gone)
        total = sum(combos.values())
        for kind, members in _rows_on(known.board, known.game).items():
            if not possible.keys().isdisjoint(members):
                weight = sum(combos.get(combo, 0) for combo in members)
                rows["made" if isinstance(kind, Made) else "draws"].append(
                    {
                        "name": kind.value,
                        "label": _label(kind, known.board),
                        "combos": weight / FULL,
                        "share": weight / total if total else 0,
                    }
                )
    return rows


def keep_rows(text: str, board: str, rows: Sequence[str], game: str = "holdem") -> str:
    """The part of the range that is in any of these rows of its standing."""
    combos, cards = _read(text, GAMES[game]), read_cards(board)
    chosen = [part for kind, part in _rows_on(cards, GAMES[game]).items() if kind.value in rows]
    return _write(narrow(combos, cards, {combo for part in chosen for combo in part if combo in combos}), GAMES[game])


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


def file_text(name: str, data: bytes) -> str:
    """The text of a file of ranges, which an editor may have saved in another encoding since its export."""
    return decode_text(data, name)


def _read(text: str, game: Game) -> Range:
    return read_range(text, game=game).range if text.strip() else {}


def _outer(within: str | None, game: Game) -> Range | None:
    """The range that is `within`. One that cannot be read sets no limit, and its own field shows why."""
    with suppress(DealError):
        return _read(within or "", game) or None
    return None


def _part(listed: Range, outer: Range | None) -> Range:
    """The range as the spot check reads it, if it is the calling range of `outer`."""
    return listed if outer is None else overlap(outer, listed)


def _heads_up(text: str, deal: str, row: int, other: int) -> Deal:
    """The deal of `text`, in the first seat, against the seat in row `other`."""
    parts = split_deal(deal)
    # Empty seats are filled while it is read, so that a refusal numbers the seats as the page does.
    seats = ["?"] * (max(row, other) + 1)
    seats[row], seats[other] = text, parts.seats[other]
    read = read_deal(game_of(deal).opening(f"{' vs '.join(seats)} on {parts.board} dead {parts.dead}"))
    return replace(read, seats=(read.seats[row], read.seats[other]))


@lru_cache(maxsize=4)
def _rows_on(board: tuple[Card, ...], game: Game) -> Rows:
    return sort_range(ANY_TWO, board, game)


def _label(row: Made | Draw, board: tuple[Card, ...]) -> str:
    """A row's heading. On a paired board, a pair of one's own makes two pair with the board's."""
    if row is Made.BOARD:
        return "Playing the board"
    paired = len({rank_of(card) for card in board}) < len(board)
    return str(row.value).capitalize() + (" + board pair" if paired and row in PAIRS else "")


def _write(combos: Range, game: Game) -> str:
    return write_range(combos, game) if combos else ""


def known_cards(deal: str, row: int) -> Known:
    """What can be read of the other seats, the board and the dead cards. Their own fields show their faults."""
    game = game_of(deal)
    parts = split_deal(deal, game=game)
    board: tuple[Card, ...] = ()
    gone: set[Card] = set()
    with suppress(DealError):
        board = tuple(dict.fromkeys(read_cards(parts.board, game=game)))
    with suppress(DealError):
        gone.update(read_cards(parts.dead, game=game))
    for number, other in enumerate(parts.seats):
        if number != row:
            with suppress(DealError):
                gone.update(read_seat(other, game=game).seat.cards)
    return Known(game, board, frozenset(gone.union(board)))


@cache
def _classes(game: Game) -> Mapping[str, list[tuple[str, Combo]]]:
    """Each class's combos with their text, spades first."""
    classes: dict[str, list[tuple[str, Combo]]] = {}
    for combo in sorted(
        remove_cards(ANY_TWO, game.removed), key=lambda combo: (suit_of(combo[0]), suit_of(combo[1])), reverse=True
    ):
        classes.setdefault(class_of(combo), []).append((cards_text(combo), combo))
    return classes
