"""The calculator's fields for side pots: each row's chips in, the dead money, and what is in the pot already.

A link's `stakes` lists the rows' chips. They are read apart from the cards, so that no fault hides another.
"""

from collections.abc import Sequence
from typing import TypedDict

from runout.amounts import amount_text, read_amount, typed_text
from runout.deal import Deal
from runout.errors import DealError, SeatPlace, all_of, raise_all
from runout.money.settlement import Chips, chips_in, read_amounts, read_chips
from runout.money.typed.readings import Reading, texts_of

__all__ = ["after_a_fold", "fields", "read"]


def fields(stakes: str, rows: int) -> list[str]:
    """What each row's field holds, and then any amounts that have no row."""
    if ";" in stakes:
        return stakes.split(";")
    try:
        return texts_of(chips_in(rows), stakes)
    except DealError:
        return [stakes]


class Read(TypedDict):
    dead_money: list[str]
    """Each amount of it."""


def read(stakes: str, rows: int, folded: str, pot: str) -> Read:
    """It refuses every field that is wrong, and none for being empty."""
    _, dead, _ = _read_filled(stakes, fields(stakes, rows), folded, pot)
    return {"dead_money": [*map(amount_text, dead.amounts)]}


def after_a_fold(stakes: str, rows: int, folded: str, pot: str, row: int) -> str:
    """The dead money with that row's chips. They are spelled out, as the amounts that settled their reading may go."""
    typed = fields(stakes, rows)
    try:
        put_in, dead, _ = _read_filled(stakes, typed, folded, pot)
    except DealError:
        return "; ".join(filter(None, [folded.strip(), typed[row].strip()]))
    own = put_in.amounts[len([*filter(str.strip, typed[:row])])]
    return "; ".join(map(typed_text, [*dead.amounts, own]))


def chips_of(deal: Deal, rows: int, stakes: str, folded: str, pot: str) -> Chips:
    """An empty seat is in the way if it has chips, or if the pots would number the seats below it differently."""
    typed = fields(stakes, rows)
    _read_filled(stakes, typed, folded, pot)
    seated = [number - 1 for number, _ in deal.numbered]
    if not any(map(str.strip, typed)):
        raise DealError("Give the chips that each seat has put in, to see the pots.", where="stakes", unfinished=True)
    if len(typed) < len(seated) and all(map(str.strip, typed)) and not stakes.endswith(","):
        message = f"There are {len(seated)} seats, and chips for only {len(typed)}. Give the chips in for each seat."
        raise DealError(message, where="stakes")
    for row, chips in enumerate([*typed, *[""] * rows][:rows]):
        if row in seated:
            _check_row(row, chips)
        elif row < seated[-1] or chips.strip():
            message = f"Seat {row + 1} is empty. Give it a hand, fold it or remove it to see the pots."
            raise DealError(message, where="stakes", unfinished=True)
    return read_chips(deal, _filled(stakes, typed), folded, pot)


def _read_filled(stakes: str, typed: Sequence[str], folded: str, pot: str) -> tuple[Reading, Reading, Reading]:
    errors = []
    for row, chips in enumerate(typed):
        try:
            if chips.strip():
                _check_row(row, chips)
        except DealError as error:
            errors.append(error)
    if errors:
        all_of(lambda: raise_all(errors), lambda: read_amounts(0, (), folded, pot))
    return read_amounts(len([*filter(str.strip, typed)]), _filled(stakes, typed), folded, pot)


def _filled(stakes: str, typed: Sequence[str]) -> str | list[str]:
    """The amounts of the rows that have one, with the link's own separators, which help to read them."""
    filled = [*filter(str.strip, typed)]
    if ";" in stakes:
        return "".join([f"{chips};" for chips in filled])
    return stakes if filled == typed else filled


def _check_row(row: int, chips: str) -> None:
    read_amount(chips, f"amount put in by seat {row + 1}", where=SeatPlace(row + 1, "stakes"))
