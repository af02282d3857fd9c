"""Reading a seat: a known hand, a hand with one known card, any two cards, or a range."""

from typing import NamedTuple

from runout.cards import CARD_TEXT, FULL
from runout.deal import UNKNOWN, Seat
from runout.notation.combo_sets import EVERY_COMBO, combos_in, range_of, with_any_card
from runout.notation.ranges import held_cards, sets_in
from runout.notation.source import Piece
from runout.notation.writer import write_sets


class SeatReading(NamedTuple):
    """`notes` say which reading was taken wherever the text had two."""

    seat: Seat
    notes: tuple[str, ...] = ()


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
