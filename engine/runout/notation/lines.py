"""A line narrows a range street by street, and keeps the range itself: 22+,AJs+ flop(top pair+) turn(set+)."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import Literal, NamedTuple, TypeAlias

from runout.cards import Card, Range, cards_text, remove_cards
from runout.deal import FULL_BOARD
from runout.describe.draws import Draw
from runout.describe.rows import sort_range
from runout.errors import DealError
from runout.games import HOLDEM, Game
from runout.notation.filters import Filter, Term, filtered, read_filter, write_filter
from runout.notation.grammar import FILTER_OPENS, SEPARATORS, is_blank, pattern
from runout.notation.names import split_name, write_name
from runout.notation.source import Notes, Piece

Street: TypeAlias = Literal["flop", "turn", "river"]

STREETS: dict[Street, int] = {"flop": 3, "turn": 4, "river": 5}
"""The board cards that each has."""

_STREET_NAMED = {str(street): street for street in STREETS}


class Line(NamedTuple):
    """A seat's filters in the order of the streets, and where each was typed. A seat may have none."""

    filters: dict[Street, tuple[Term, ...]]
    pieces: dict[Street, Piece]
    notes: tuple[str, ...]
    game: Game

    @property
    def text(self) -> str:
        """Tidy, and with the space that parts it from the range."""
        return "".join([f" {street}({write_filter(terms)})" for street, terms in self.filters.items()])

    def ranges(self, combos: Range, board: tuple[Card, ...], gone: Collection[Card] = ()) -> tuple[Range, ...]:
        """The range before the flop, and then after each street that has been dealt.

        Raises `DealError` at a filter that leaves no combo but those with a card that is `gone`.
        """
        ranges = ranges_by_street(combos, self.filters, board, self.game)
        for (street, size), before, after in zip(STREETS.items(), ranges, ranges[1:], strict=False):
            if street in self.filters and not remove_cards(after, {*gone, *board}):
                raise self._leaves_nothing(street, remove_cards(before, {*gone, *board}), board[:size])
        return ranges

    def _leaves_nothing(self, street: Street, before: Range, board: tuple[Card, ...]) -> DealError:
        rows = [row.value for row in sort_range(before, board, self.game)]
        fix = f"Keep a row that it has there, such as {' or '.join(rows[:2])}" if rows else "Widen the range"
        draws = any(isinstance(each.what, Draw) for term in self.filters[street] for each in term.conditions)
        why = ", as the river has no draws" if draws and len(board) == FULL_BOARD else ""
        problem = f"this filter leaves no combo of the range on {cards_text(board)}{why}."
        return self.pieces[street].error(f"{problem} {fix}, or drop the filter.")


def ranges_by_street(
    combos: Range, filters: Mapping[Street, Filter], board: tuple[Card, ...], game: Game
) -> tuple[Range, ...]:
    """The range before the flop, and then after each street that has been dealt. It may end up empty."""
    ranges = [combos]
    for street, size in STREETS.items():
        if size <= len(board):
            ranges.append(
                filtered(ranges[-1], filters[street], board[:size], game) if street in filters else ranges[-1]
            )
    return tuple(ranges)


def split_line(seat: Piece, game: Game) -> tuple[Piece, Line]:
    """The range of a seat that has lost its name, and the line after it."""
    combos, typed = _cut_line(seat)
    if typed.text and not game.family.rows:
        raise typed.error(f"a line is for Hold'em and short deck, and this is {game.title}. Narrow the range itself.")
    if typed.text and is_blank(combos.text):
        raise typed.error("a line narrows a range. Write that first, as in QQ+,AK flop(top pair+), or ? for any hand.")
    notes = Notes(seat.where)
    filters: dict[Street, tuple[Term, ...]] = {}
    pieces: dict[Street, Piece] = {}
    for street, piece in _cut_filters(typed):
        if street in filters:
            raise piece.error(
                f"a seat has one filter for the {street}. Join them: & asks for both, a comma for either."
            )
        filters[street], pieces[street] = _terms_of(piece, game, notes), piece
    return combos, Line(
        {street: filters[street] for street in STREETS if street in filters}, pieces, notes.written(), game
    )


def _cut_line(seat: Piece) -> tuple[Piece, Piece]:
    first = pattern(FILTER_OPENS).search(seat.text)
    start = first.start() if first else len(seat.text)
    return seat.cut(0, start).trimmed(), seat.cut(start, len(seat.text))


def _cut_filters(line: Piece) -> Iterator[tuple[Street, Piece]]:
    """Each filter, with all that follows it up to the next."""
    opens = [*pattern(FILTER_OPENS).finditer(line.text)]
    for opening, end in zip(opens, [*[each.start() for each in opens[1:]], len(line.text)], strict=False):
        yield _STREET_NAMED[opening["street"]], line.cut(opening.start(), end).trimmed()


def _terms_of(piece: Piece, game: Game, notes: Notes) -> tuple[Term, ...]:
    start, end = piece.text.index("(") + 1, piece.text.find(")")
    if "(" in piece.text[start : end if end > 0 else None]:
        raise piece.error("a filter has no brackets inside it. Write each case, as in set & !AA, top pair & !AA.")
    if end < 0:
        raise piece.error('this filter is never closed. End it with ")".', unfinished=True)
    if (rest := piece.cut(end + 1, len(piece.text)).trimmed()).text.strip(SEPARATORS):
        raise rest.error(
            "only another street's filter may follow a filter, as in QQ+,AK flop(top pair+) turn(set+). "
            "Hands and weights go before the line, or between its brackets.",
            unfinished=any(street.startswith(rest.text) for street in STREETS),
        )
    if terms := read_filter(piece.cut(start, end), game, notes):
        return terms
    raise piece.error("this filter is empty. Name what it keeps, as in flop(top pair+), or drop it.", unfinished=True)


class SeatText(NamedTuple):
    """A seat in its parts. `range` and `line` are as they were typed, and may be wrong or half typed."""

    name: str | None
    range: str
    line: str
    game: Game

    @property
    def text(self) -> str:
        naming = write_name(self.name, self.game) if self.name else ""
        return (naming + " ".join(filter(None, [self.range, self.line]))).rstrip()

    @property
    def filters(self) -> dict[Street, tuple[Term, ...]]:
        """The terms of each street's filter, but for those that cannot be read."""
        filters = {}
        for street, piece in _cut_filters(Piece.whole(self.line)):
            with suppress(DealError):
                filters[street] = _terms_of(piece, self.game, Notes(None))
        return {street: filters[street] for street in STREETS if street in filters}

    def with_filter(self, street: Street, terms: Filter) -> "SeatText":
        """The seat with this filter for the street, or with none if there are no terms. The rest stays as typed.

        >>> seat = split_seat("BTN = 15% turn(Set+)")
        >>> seat.with_filter("flop", seat.filters["turn"]).text, seat.with_filter("turn", []).text
        ('BTN = 15% flop(set+) turn(Set+)', 'BTN = 15%')
        """
        typed = [(other, piece.typed) for other, piece in _cut_filters(Piece.whole(self.line)) if other != street]
        typed += [(street, f"{street}({write_filter(terms)})")] if terms else []
        return self._replace(line=" ".join([text for _, text in sorted(typed, key=lambda each: STREETS[each[0]])]))


def split_seat(text: str, game: Game = HOLDEM) -> SeatText:
    """Cut a seat's text into its parts without reading them. A name that would be refused stays in the range."""
    name, rest = None, Piece.whole(text).trimmed()
    with suppress(DealError):
        name, rest = split_name(rest, game)
    combos, line = _cut_line(rest)
    return SeatText(name, combos.typed, line.typed, game)
