"""Reading a whole deal, SEAT vs SEAT [vs SEAT ...] [on BOARD] [dead CARDS], or a part: cards, a seat, a hand."""

from functools import partial
from typing import NamedTuple

from runout.cards import CARD_BY_TEXT, CARD_TEXT, FULL, Card, cards_text
from runout.deal import FULL_BOARD, MOST_SEATS, UNKNOWN, Deal, Seat
from runout.errors import DealError
from runout.notation.combo_sets import EVERY_COMBO, combos_in, range_of, with_any_card
from runout.notation.grammar import CARD, CARD_GAP, card_from, pattern
from runout.notation.hints import not_a_card
from runout.notation.parts import Field, cut_parts, read_as_typed
from runout.notation.ranges import held_cards, sets_in
from runout.notation.source import Piece, used_twice
from runout.notation.writer import write_sets


class SeatReading(NamedTuple):
    """`notes` say which reading was taken wherever the text had two."""

    seat: Seat
    notes: tuple[str, ...] = ()


def read_cards(text: str, where: str = "board") -> tuple[Card, ...]:
    """Any number of different cards, in the order typed. `where` names their place in errors.

    >>> read_cards("[A♥, 10c] 2C")
    (50, 32, 0)
    """
    return _cards_in(Piece.whole(text, where))


def _cards_in(piece: Piece) -> tuple[Card, ...]:
    cards: list[Card] = []
    position = 0
    while position < len(piece.text):
        match = pattern(rf"({CARD})|{CARD_GAP}").match(piece.text, position)
        if match is None:
            raise not_a_card(piece, position)
        if match[1]:
            card = card_from(match[1])
            if card in cards:
                raise used_twice(card, piece.cut(*match.span()))
            cards.append(card)
        position = match.end()
    return tuple(cards)


def read_seat(text: str, where: str | None = None) -> SeatReading:
    """One seat. `where` names its place in errors and notes.

    >>> [read_seat(text).seat.text for text in ["[K♥, A♥]", "? Ah", "random", "AA KK"]]
    ['KhAh', 'Ah?', '?', 'KK+']
    """
    return seat_in(Piece.whole(text, where).trimmed())


def seat_in(piece: Piece) -> SeatReading:
    """The kind of seat follows from its combos and not from their spelling, so its tidy text reads back as itself."""
    if len(cards := held_cards(piece)) == 2:
        return SeatReading(Seat.holding(*cards))
    by_weight, notes = sets_in(piece)
    combos = by_weight.get(FULL, 0) if len(by_weight) == 1 else 0
    if combos == EVERY_COMBO:
        return SeatReading(UNKNOWN, notes)
    if combos.bit_count() == 1:
        return SeatReading(Seat.holding(*next(combos_in(combos))), notes)
    if combos.bit_count() == 51:
        for card in next(combos_in(combos)):
            if combos == with_any_card(card):
                return SeatReading(Seat(CARD_TEXT[card] + "?", range_of(by_weight), (card,)), notes)
    return SeatReading(Seat(write_sets(by_weight), range_of(by_weight)), notes)


_LONGEST_TIDY = len(" vs ".join(["AhKh"] * MOST_SEATS) + " on 2c3c4c5c6c")


def read_deal(text: str, *, by_row: bool = False) -> Deal:
    """The deal that the text stands for, with a note wherever it had two readings.

    `by_row` is for a reader who sees the empty seats too: messages then count them when they number a seat.

    >>> read_deal("A♥ K♥ v. AA, KK dead 3h Board: [Jh 8h 2c]").text
    'AhKh vs KK+ on Jh8h2c dead 3h'
    """
    if deal := _tidy_deal(text):
        return deal
    return read_as_typed(Piece.whole(text), partial(_typed_deal, by_row=by_row))


def _tidy_deal(text: str) -> Deal | None:
    """Known hands and `?` seats in tidy text, the commonest deal by far, are read by look-ups alone."""
    if not isinstance(text, str) or len(text) > _LONGEST_TIDY:
        return None
    hands, _, board = text.partition(" on ")
    try:
        seats = [
            UNKNOWN if hand == "?" else Seat.holding(CARD_BY_TEXT[hand[:2]], CARD_BY_TEXT[hand[2:]])
            for hand in hands.split(" vs ")
        ]
        return Deal(tuple(seats), tuple([CARD_BY_TEXT[board[at : at + 2]] for at in range(0, len(board), 2)]))
    except (KeyError, DealError):
        return None


def _typed_deal(whole: Piece, by_row: bool) -> Deal:
    parts = cut_parts(whole, by_row=by_row)
    filled = _filled(parts)
    seats: list[Seat] = []
    cards: dict[str, tuple[Card, ...]] = {"board": (), "dead": ()}
    notes: list[str] = []
    errors: list[DealError] = []
    for where, piece in filled.items():
        try:
            if where in cards:
                cards[where] = _cards_in(piece)
            else:
                reading = seat_in(piece)
                seats.append(reading.seat)
                notes += reading.notes
        except DealError as error:
            if not error.unfinished:
                raise
            errors.append(error)
            if where not in cards:
                seats.append(UNKNOWN)
    seat_pieces = [piece for kind, piece in parts if kind == "seat"]
    if not seat_pieces[-1].where and not by_row:
        notes.append('The last "vs" has no seat after it, and was ignored. The text may have been cut short.')
    notes += _notes_on_order(parts, cards)
    rows = tuple([row for row, piece in enumerate(seat_pieces) if piece.where]) if by_row else ()
    try:
        # What is still being typed counts as unknown, so that a real fault in the rest is reported first.
        deal = Deal((*seats, *[UNKNOWN] * (2 - len(seats))), cards["board"], cards["dead"], tuple(notes), rows=rows)
    except DealError as error:
        if error.where in filled:
            error.span = filled[error.where].span
        raise
    if errors:
        raise errors[0]
    if by_row and len(seats) < 2 <= len(seat_pieces):
        empty = next(row for row in range(len(seat_pieces)) if row not in rows)
        raise DealError(f"Seat {empty + 1} is empty. Give it a hand or a range.", unfinished=True)
    return deal if len(seats) > 1 else Deal(tuple(seats))


def _filled(parts: list[tuple[Field, Piece]]) -> dict[str, Piece]:
    """The parts that are not empty, by name."""
    filled: dict[str, Piece] = {}
    for kind, piece in parts:
        if piece.where in filled:
            keyword, what = ("on", "one board") if kind == "board" else ("dead", "one list of dead cards")
            raise piece.error(f'a deal has {what}. Write "{keyword}" once, with all its cards after it.')
        if piece.where:
            filled[piece.where] = piece
    seat_pieces = [piece for where, piece in filled.items() if where not in ("board", "dead")]
    if (seats := len(seat_pieces)) > MOST_SEATS:
        extra = seat_pieces[MOST_SEATS]
        message = f"There are {seats:,} seats, and the limit is {MOST_SEATS}. Remove {seats - MOST_SEATS:,}."
        raise DealError(message, where=extra.where, span=extra.span)
    return filled


def _notes_on_order(parts: list[tuple[Field, Piece]], cards: dict[str, tuple[Card, ...]]) -> list[str]:
    first = next((piece.where for _, piece in parts if piece.where), None)
    if first not in cards:
        return []
    name = "The board was" if first == "board" else "The dead cards were"
    return [f'{name} read as {cards_text(cards[first])}: every card up to the next keyword, such as "vs".']


_FLOP = 3
_EXAMPLE = "Kh9d on 9sThJdQc3s"


class HandReading(NamedTuple):
    """Two hole cards, and a board of three to five."""

    hole: tuple[Card, ...]
    board: tuple[Card, ...]
    notes: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return f"{cards_text(self.hole)} on {cards_text(self.board)}"


def read_hand(text: str) -> HandReading:
    """Two cards on a board, or five to seven loose cards of which the first two are the hole cards.

    >>> read_hand("K♥ 9♦ 9♠ 10♥ J♦ Q♣ 3♠").text
    'Kh9d on 9sThJdQc3s'
    """
    return read_as_typed(Piece.whole(text), _typed_hand)


def _typed_hand(whole: Piece) -> HandReading:
    (_, first), *rest = cut_parts(whole)
    first = first.at("hand")
    filled = [piece for _, piece in rest if piece.where]
    for index, piece in enumerate(filled):
        if index or piece.where != "board":
            raise piece.error(f"only one hand and its board are needed here, as in {_EXAMPLE}.")
    hole = _cards_in(first)
    notes: tuple[str, ...] = ()
    if filled:
        board = _cards_in(filled[0])
        if len(hole) != 2:
            message = f"A hand has two cards, and this one has {len(hole)}. Write them first, as in {_EXAMPLE}."
            raise DealError(message, where="hand", span=first.span, unfinished=len(hole) < 2)
    else:
        hole, board = hole[:2], hole[2:]
        notes = (f"The first two cards, {cards_text(hole)}, were read as the hole cards.",)
    _check_board(hole, board, filled[0] if filled else first)
    return HandReading(hole, board, notes)


def _check_board(hole: tuple[Card, ...], board: tuple[Card, ...], piece: Piece) -> None:
    if twice := [card for card in board if card in hole]:
        message = f"{cards_text(twice[:1])} is in the hand and on the board. Each card can be used once."
    elif len(board) > FULL_BOARD:
        message = f"The board has {len(board)} cards, and five is the most. Remove {cards_text(board[FULL_BOARD:])}."
    elif len(board) < _FLOP:
        message = f"A best five needs two hole cards and a board of three to five, as in {_EXAMPLE}."
        raise DealError(message, where="board" if len(hole) == 2 else "hand", unfinished=True)
    else:
        return
    raise DealError(message, where="board", span=piece.span)
