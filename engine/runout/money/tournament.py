"""A tournament's lists of amounts, read and checked: its stacks, its prizes and its blinds."""

import re
from collections.abc import Callable
from fractions import Fraction
from itertools import pairwise, takewhile
from typing import NamedTuple

from runout.amounts import MOST_CHARACTERS, Amounts, amount_notes, list_notes, read_amount, split_amounts
from runout.errors import DealError
from runout.money.price import number

MOST_PLAYERS = 100

_BETWEEN_CELLS = re.compile(r"[,;]?(?:\r\n|[\r\n\t])|;|, ")
_HEADING = re.compile(r"\D*(?:stack|chip|prize|payout)\D*", re.IGNORECASE)
_HAS_NO_WORD = re.compile(r"[\W\d]+(?:bb)?", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"[0-9]+,(?![0-9]{3}$)[0-9]+")
_THOUSANDS = re.compile(r"\D?([1-9][0-9]{0,2})[, ]([0-9]{3})(?:[, ][0-9]{3})*(?:\.[0-9]+)?\D?")


class Listed(NamedTuple):
    """`notes` say how any doubtful text was read."""

    amounts: tuple[Fraction, ...]
    notes: list[str]


def read_stacks(stacks: Amounts) -> Listed:
    listed = _read_list(stacks, "stacks", "stacks", lambda player: f"stack of player {player}")
    if not listed.amounts:
        raise DealError("There are no stacks. Give each player's, as in 50,30,20.", where="stacks", unfinished=True)
    return listed


def read_payouts(payouts: Amounts, players: int) -> Listed:
    """
    >>> read_payouts("65% / 35%", 2).amounts
    (Fraction(65, 1), Fraction(35, 1))
    """
    if isinstance(payouts, str):
        payouts = re.sub(" ?%", "", payouts)
    prizes, notes = _read_list(payouts, "prizes", "payouts", lambda place: f"prize for place {place}")
    if not any(prizes):
        raise DealError("There is no prize above 0. List the prizes, as in 50,30,20.", where="payouts", unfinished=True)
    if len(prizes) > players:
        raise DealError(
            f"There are {len(prizes)} prizes for {players} player{'s' * (players > 1)}. "
            "Give a stack for every player who is left, and leave out the prizes that have been paid.",
            where="payouts",
        )
    if rise := next((place for place, (prize, after) in enumerate(pairwise(prizes), 1) if after > prize), None):
        notes.append(
            f"The prizes rise: place {rise + 1} pays {number(prizes[rise])}, and place {rise} only "
            f"{number(prizes[rise - 1])}. They are read from first place down."
        )
    return Listed(prizes, notes)


def read_blinds(blinds: Amounts) -> Listed:
    """The small blind, then the big one."""
    listed = _read_list(blinds, "blinds", "blinds", lambda blind: "small blind" if blind == 1 else "big blind")
    if (given := len(listed.amounts)) != 2:
        raise DealError(
            f"The blinds are two amounts, not {given}. Give the small blind and the big one, as in 0.5,1 or 500/1000.",
            where="blinds",
            unfinished=given < 2,
        )
    small, big = listed.amounts
    if not big or small > big:
        problem = f"{number(big)}, is less than the small one" if big else "0, must be above 0"
        raise DealError(f"The big blind, {problem}. Give the small blind first.", where="blinds", unfinished=True)
    return listed


def _read_list(values: Amounts, name: str, where: str, name_of: Callable[[int], str]) -> Listed:
    """`name_of` says what messages call an amount, by its place in the list from 1."""
    notes: list[str] = []
    if isinstance(values, str):
        text = re.sub("(?i) (?=bb)", "", re.sub("(?i)/(?![a-z])", ";", values.strip()))
        values, notes = _cells(text, name, where) if re.search(r"[\r\n\t]", text) else (_in_thousands(text) or text, [])
    items = split_amounts(values, name, where=where, most=MOST_PLAYERS)
    amounts = [read_amount(item, name_of(place), where=where) for place, item in enumerate(items, 1)]
    readings = [
        note for place, item in enumerate(items, 1) for note in amount_notes(item, name_of(place), in_list=True)
    ]
    # A list is spelled in one way, so the note on one amount speaks for the rest.
    return Listed((*map(Fraction, amounts),), [*notes, *list_notes(values, name, counted=True), *readings[:1]])


def _in_thousands(text: str) -> list[str] | None:
    """The amounts of a line in which thousands are marked, as they mostly are in a tournament. None for any other line.

    One pair such as 40,100 does not show that they are. Two do, or one as uneven as 1,250 or as round as 8,000.

    >>> [_in_thousands(text) for text in ["12,500, 8,250", "$1,250 $600", "10,000", "40,100, 100", "12,500"]]
    [['12,500', '8,250'], ['$1,250', '$600'], ['10,000'], None, None]
    """
    items = text.removesuffix(",").split(", " if ", " in text else None, MOST_PLAYERS)
    marked = [_THOUSANDS.fullmatch(item.strip()) for item in items if re.search("[, ]", item.strip())]
    pairs = [found.groups() for found in marked if found]
    if ";" in text or len(pairs) < len(marked):
        return None
    if len(items) == 1:
        return items if pairs and text.count(",") == 1 and pairs[0][1][0] == "0" else None
    is_plain = len(pairs) > 1 or any(second[0] == "0" or 10 * int(first) < int(second) for first, second in pairs)
    return items if is_plain else None


def _cells(text: str, name: str, where: str) -> tuple[list[str], list[str]]:
    """A column or a row from a spreadsheet, in which a comma or a space belongs to its amount; and the notes on it.

    Its heading is passed over, with any title above that.

    >>> _cells('Chips\\n"12,500"\\n8 000', "stacks", "stacks")
    (['12,500', '8 000'], [])
    """
    rows = [row.strip() for row in text.splitlines() if row.strip()]
    if len(rows) > 1 and any("\t" in row for row in rows):
        raise DealError(f"The list of {name} has several columns. Paste only the column of {name}.", where=where)
    cells = [cell.strip().strip('"') for cell in _BETWEEN_CELLS.split(text.rstrip(",;"))]
    above = [*takewhile(lambda cell: not _HAS_NO_WORD.fullmatch(cell), cells)]
    headings = [row for row, cell in enumerate(above, 1) if len(cell) <= MOST_CHARACTERS and _HEADING.fullmatch(cell)]
    del cells[: max(headings, default=0)]
    notes = []
    if not all(cells):
        notes.append(f"The list of {name} has empty rows or cells, which were passed over.")
    if doubtful := next(filter(_DECIMAL_COMMA.fullmatch, cells), None):
        notes.append(f"In the list of {name}, {doubtful} was read as one amount: {doubtful.replace(',', '.')}.")
    return [*filter(None, cells)], notes
