"""Text as the deal editor's fields show it, also while it is wrong or half typed."""

from typing import Literal, NotRequired, TypedDict

from runout.cards import CARD_TEXT, Card, Range, cards_text, rank_of, suit_of
from runout.deal import MOST_SEATS, UNKNOWN
from runout.errors import DealError
from runout.games import HOLDEM
from runout.notation import read_cards, read_deal, read_seat, split_deal
from runout.notation.parts import Field, ends_in_half_a_keyword

__all__ = ["deal", "field", "hand", "link_reading"]

_MOST_ROWS = 2 * MOST_SEATS
"""The page draws a few seats past the limit, so that they can be removed. Further ones share its last row."""

_LONGEST_SLIP = 4
"""The most characters that a half-typed card and the space before it can take."""


class Reading(TypedDict):
    """How the text of a seat, the board or the dead cards reads on its own."""

    text: str
    kind: Literal["empty", "cards", "open", "range", "unread"]
    """An open seat has one or both cards unknown."""
    cards: list[str]
    tidy: NotRequired[str]
    """For a range: the one spelling that all of its spellings have."""
    shape: NotRequired[str]
    """For a range: a 1 or a 0 for each cell of the 13 x 13 grid."""


class Layout(TypedDict):
    seats: list[Reading]
    board: Reading
    dead: Reading


class FieldLayout(Layout):
    ends_in: Field | None
    """Where the text ends, if it went on past a keyword. If that is a seat, it is the last."""
    tail: str
    """What was typed after that part: spaces, or a keyword with nothing after it."""
    half_a_keyword: bool
    """The text cannot be read, but may be on its way to a keyword."""


def deal(text: str) -> Layout:
    """The parts of a whole deal."""
    parts = split_deal(text)
    return _layout(parts.seats, parts.board, parts.dead)


def field(text: str, first: Field) -> FieldLayout:
    """The parts of what was typed in one field, which is of the kind `first`."""
    parts = split_deal(text, first)
    seats = parts.seats[: max(parts.rows, default=0 if first == "seat" else -1) + 1]
    layout = _layout(seats, parts.board, parts.dead)
    unread = any(reading["kind"] == "unread" for reading in [*layout["seats"], layout["board"], layout["dead"]])
    half = unread and ends_in_half_a_keyword(text)
    return {**layout, "ends_in": parts.ends_in, "tail": parts.tail, "half_a_keyword": half}


def hand(text: str) -> Layout:
    """One hand and its board. With no board named, the cards after the hole cards are the board."""
    parts = split_deal(text)
    hole, board = _cards(parts.seats[0]), _cards(parts.board)
    if board["kind"] == "empty" and hole["kind"] == "cards":
        cards = read_cards(hole["text"])
        hole, board = (_cards(cards_text(some)) for some in (cards[: HOLDEM.hole_cards], cards[HOLDEM.hole_cards :]))
    return {"seats": [hole], "board": board, "dead": _cards("")}


def link_reading(plus: str, spaced: str) -> str | None:
    """A link's raw + is a plus, unless the text reads as a deal only with spaces. None if it reads neither way."""
    for text in (plus, spaced):
        try:
            read_deal(text)
        except DealError:
            continue
        return text
    return None


def _layout(seats: tuple[str, ...], board: str, dead: str) -> Layout:
    rows = [_seat(text) for text in seats[:_MOST_ROWS]]
    if len(seats) > _MOST_ROWS:
        rows[-1] = {"text": " vs ".join(seats[_MOST_ROWS - 1 :]), "kind": "unread", "cards": []}
    return {"seats": rows, "board": _cards(board), "dead": _cards(dead)}


def _seat(text: str) -> Reading:
    if not text or not split_deal(text).rows:
        return {"text": text, "kind": "empty", "cards": []}
    try:
        seat = read_seat(text).seat
    except DealError:
        cards = _cards_so_far(text)[: HOLDEM.hole_cards] if len(text) < 2 * _LONGEST_SLIP else ()
        return {"text": text, "kind": "unread", "cards": _texts(cards)}
    if seat.cards or seat is UNKNOWN:
        return {"text": text, "kind": "cards" if seat.known else "open", "cards": _texts(seat.cards)}
    return {"text": text, "kind": "range", "cards": [], "tidy": seat.text, "shape": _shape(seat.range)}


def _cards(text: str) -> Reading:
    try:
        cards = read_cards(text) if text else ()
    except DealError:
        return {"text": text, "kind": "unread", "cards": _texts(_cards_so_far(text))}
    return {"text": text, "kind": "cards" if cards else "empty", "cards": _texts(cards)}


def _cards_so_far(text: str) -> tuple[Card, ...]:
    """The cards before one that is being typed, so that their faces stay on the page."""
    for end in range(len(text), max(len(text) - _LONGEST_SLIP, 0), -1):
        try:
            return read_cards(text[:end])
        except DealError:
            continue
    return ()


def _texts(cards: tuple[Card, ...]) -> list[str]:
    return [CARD_TEXT[card] for card in cards]


def _shape(combos: Range) -> str:
    """The 13 x 13 grid row by row, aces first and suited classes above the diagonal: 1 where a class has a combo."""
    cells = ["0"] * 169
    for high, low in combos:
        row, column = 12 - rank_of(high), 12 - rank_of(low)
        cells[13 * row + column if suit_of(high) == suit_of(low) else 13 * column + row] = "1"
    return "".join(cells)
