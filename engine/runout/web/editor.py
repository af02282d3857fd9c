"""Text as the deal editor's fields show it, also while it is wrong or half typed."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NotRequired, TypedDict

from runout.cards import ACE, CARD_TEXT, Card, Range, cards_text, rank_of, suit_of
from runout.deal import MOST_SEATS
from runout.errors import DealError
from runout.games import HOLDEM, Game
from runout.notation import game_of, read_cards, read_deal, read_seat, split_deal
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
    """An open seat has some or all of its cards unknown."""
    cards: list[str]
    tidy: NotRequired[str]
    """For a range: the one spelling that all of its spellings have."""
    shape: NotRequired[str]
    """For a range of two cards: a 1 or a 0 for each cell of the game's grid."""


class Layout(TypedDict):
    game: str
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
    ends_in_a_game: bool
    """The text is a game's name, which more letters could still make another's."""


def deal(text: str) -> Layout:
    """The parts of a whole deal."""
    game = game_of(text)
    parts = split_deal(text, game=game)
    return layout_of(parts.seats, parts.board, parts.dead, game)


def field(text: str, first: Field, whole: str) -> FieldLayout:
    """The parts of what was typed in one field of the `whole` deal. The field is of the kind `first`."""
    game = game_of(whole)
    parts = split_deal(text, first, game)
    seats = parts.seats[: max(parts.rows, default=0 if first == "seat" else -1) + 1]
    layout = layout_of(seats, parts.board, parts.dead, parts.game or game)
    unread = any(reading["kind"] == "unread" for reading in [*layout["seats"], layout["board"], layout["dead"]])
    return {
        **layout,
        "ends_in": parts.ends_in or ("seat" if parts.game else None),
        "tail": "" if parts.game and not parts.spans else parts.tail,
        "half_a_keyword": unread and ends_in_half_a_keyword(text),
        "ends_in_a_game": parts.game is not None and not parts.spans and not text.endswith((" ", ":")),
    }


def hand(text: str) -> Layout:
    """One hand and its board. With no board named, the cards after the hole cards are the board."""
    parts = split_deal(text)
    game = parts.game or HOLDEM
    hole, board = _cards(parts.seats[0], game), _cards(parts.board, game)
    if board["kind"] == "empty" and hole["kind"] == "cards":
        cards, size = read_cards(hole["text"]), game.hole_cards
        hole, board = (_cards(cards_text(some), game) for some in (cards[:size], cards[size:]))
    return {"game": game.name, "seats": [hole], "board": board, "dead": _cards("", game)}


def link_reading(plus: str, spaced: str) -> str | None:
    """A link's raw + is a plus, unless the text reads as a deal only with spaces. None if it reads neither way."""
    for text in (plus, spaced):
        try:
            read_deal(text)
        except DealError:
            continue
        return text
    return None


def layout_of(seats: Sequence[str], board: str, dead: str, game: Game) -> Layout:
    rows = [_seat(text, game) for text in seats[:_MOST_ROWS]]
    if len(seats) > _MOST_ROWS:
        rows[-1] = {"text": " vs ".join(seats[_MOST_ROWS - 1 :]), "kind": "unread", "cards": []}
    return {"game": game.name, "seats": rows, "board": _cards(board, game), "dead": _cards(dead, game)}


def _seat(text: str, game: Game) -> Reading:
    if not text or not split_deal(text, game=game).rows:
        return {"text": text, "kind": "empty", "cards": []}
    so_far = partial(_cards_so_far, text if len(text) < game.hole_cards * _LONGEST_SLIP else "", game)
    try:
        seat = read_seat(text, game=game).seat
    except DealError:
        return {"text": text, "kind": "unread", "cards": _texts(so_far()[: game.hole_cards])}
    if seat.cards or seat.text == "?":
        return {"text": text, "kind": "cards" if seat.known else "open", "cards": _texts(seat.cards)}
    if game.best_of_seven:
        return {"text": text, "kind": "range", "cards": [], "tidy": seat.text, "shape": _shape(seat.range, game)}
    # Half of a card after whole ones is a pattern, such as AhK. The whole ones stay face up while it is finished.
    cards = so_far()
    on_its_way = seat.text[:-1] == cards_text(cards)
    return {"text": text, "kind": "range", "cards": _texts(cards if on_its_way else ()), "tidy": seat.text}


def _cards(text: str, game: Game) -> Reading:
    try:
        cards = read_cards(text, game=game) if text else ()
    except DealError:
        return {"text": text, "kind": "unread", "cards": _texts(_cards_so_far(text, game))}
    return {"text": text, "kind": "cards" if cards else "empty", "cards": _texts(cards)}


def _cards_so_far(text: str, game: Game) -> tuple[Card, ...]:
    """The cards before one that is being typed, so that their faces stay on the page."""
    for end in range(len(text), max(len(text) - _LONGEST_SLIP, 0), -1):
        try:
            return read_cards(text[:end], game=game)
        except DealError:
            continue
    return ()


def _texts(cards: tuple[Card, ...]) -> list[str]:
    return [CARD_TEXT[card] for card in cards]


def _shape(combos: Range, game: Game) -> str:
    """The grid row by row, aces first and suited classes above the diagonal: 1 where a class has a combo."""
    side = len(game.ranks)
    cells = ["0"] * side**2
    for high, low in combos:
        row, column = ACE - rank_of(high), ACE - rank_of(low)
        cells[side * row + column if suit_of(high) == suit_of(low) else side * column + row] = "1"
    return "".join(cells)
