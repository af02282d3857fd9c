"""A deal's text as the calculator's fields show it, also while it is wrong or half typed."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from runout.cards import CARD_TEXT, Card, Range, rank_of, suit_of
from runout.deal import MOST_SEATS, UNKNOWN
from runout.errors import DealError
from runout.notation import read_cards, read_deal, read_seat, split_deal

__all__ = ["fields", "link_reading"]

_MOST_ROWS = 2 * MOST_SEATS
"""The page draws a few seats past the limit, so that they can be removed. Further ones share its last row."""

_LONGEST_SLIP = 4
"""The most characters that a half-typed card and the space before it can take."""


_Kind: TypeAlias = Literal["cards", "open", "range", "unread"]


class Reading(TypedDict):
    """How the text of a seat, the board or the dead cards reads on its own."""

    text: str
    kind: _Kind
    """`open` is a seat with one or both cards unknown."""
    cards: list[str]
    shape: NotRequired[str]
    """For a range: a 1 or a 0 for each cell of the 13 x 13 grid."""


class Layout(TypedDict):
    seats: list[Reading]
    board: Reading
    dead: Reading


def fields(deal: str) -> Layout:
    """Each seat, the board and the dead cards, read on their own."""
    parts = split_deal(deal)
    seats = [_seat(text) for text in parts.seats[: _MOST_ROWS - 1]]
    if rest := parts.seats[_MOST_ROWS - 1 :]:
        seats.append(_reading(" vs ".join(rest), "unread"))
    return {"seats": seats, "board": _cards(parts.board), "dead": _cards(parts.dead)}


def link_reading(plus: str, spaced: str) -> str | None:
    """A link's raw + is a plus, unless the text reads as a deal only with spaces. None if it reads neither way."""
    for text in (plus, spaced):
        try:
            read_deal(text)
        except DealError:
            continue
        return text
    return None


def _seat(text: str) -> Reading:
    if not text:
        return _reading(text, "cards")
    try:
        seat = read_seat(text).seat
    except DealError:
        return _reading(text, "unread", _cards_so_far(text)[:2] if len(text) < 2 * _LONGEST_SLIP else ())
    if seat.cards or seat is UNKNOWN:
        return _reading(text, "cards" if seat.known else "open", seat.cards)
    return {**_reading(text, "range"), "shape": _shape(seat.range)}


def _cards(text: str) -> Reading:
    try:
        return _reading(text, "cards", read_cards(text) if text else ())
    except DealError:
        return _reading(text, "unread", _cards_so_far(text))


def _cards_so_far(text: str) -> tuple[Card, ...]:
    """The cards before one that is being typed, so that their faces stay on the page."""
    for end in range(len(text), max(len(text) - _LONGEST_SLIP, 0), -1):
        try:
            return read_cards(text[:end])
        except DealError:
            continue
    return ()


def _reading(text: str, kind: _Kind, cards: tuple[Card, ...] = ()) -> Reading:
    return {"text": text, "kind": kind, "cards": [CARD_TEXT[card] for card in cards]}


def _shape(combos: Range) -> str:
    """The 13 x 13 grid row by row, aces first and suited classes above the diagonal: 1 where a class has a combo."""
    cells = ["0"] * 169
    for high, low in combos:
        row, column = 12 - rank_of(high), 12 - rank_of(low)
        cells[13 * row + column if suit_of(high) == suit_of(low) else 13 * column + row] = "1"
    return "".join(cells)
