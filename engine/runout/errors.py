"""The one error that bad input raises."""

from collections.abc import Callable, Sequence
from typing import TypeVar

A = TypeVar("A")
B = TypeVar("B")


class SeatPlace(str):
    """A `where` that names a seat, from 1, or another `part` that each seat has. It keeps the two apart for a form.

    >>> SeatPlace(2), SeatPlace(2).number, SeatPlace(3, "stakes")
    ('seat 2', 2, 'stakes 3')
    """

    number: int
    part: str

    def __new__(cls, number: int, part: str = "seat") -> "SeatPlace":
        place = super().__new__(cls, f"{part} {number}")
        place.number, place.part = number, part
        return place

    def __reduce__(self) -> tuple[type["SeatPlace"], tuple[int, str]]:
        return SeatPlace, (self.number, self.part)


class DealError(ValueError):
    """Input that cannot be used. The message names the thing, the place and the fix.

    `where` is the part at fault, such as "seat 2", "board", "dead" or an option's name, and None for the whole input.
    `span` is the offending text as (start, end) in the input, when there is one.
    `unfinished` is true when typing more could still make the input good.
    `others` are the faults that were found in further parts, so that a form can mark them all at once.
    """

    others: tuple["DealError", ...] = ()

    def __init__(
        self, message: str, *, where: str | None = None, span: tuple[int, int] | None = None, unfinished: bool = False
    ) -> None:
        super().__init__(message)
        self.where = where
        self.span = span
        self.unfinished = unfinished


def raise_all(errors: Sequence[DealError]) -> None:
    """Raise the first, if there is one, with the rest as its `others`. Unfinished text comes last."""
    found = sorted([each for error in errors for each in (error, *error.others)], key=lambda error: error.unfinished)
    for error in found if found[1:] else ():
        error.others = (*found[1:],) if error is found[0] else ()
    if found:
        raise found[0]


def all_of(one: Callable[[], A], other: Callable[[], B]) -> tuple[A, B]:
    """What two readers give. If the first refuses, the second is still heard."""
    try:
        first = one()
    except DealError as error:
        try:
            other()
        except DealError as further:
            raise_all([error, further])
        raise
    return first, other()
