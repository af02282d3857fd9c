"""One pass over a range's text, which finds each term and the weight that it stands under."""

import re
from functools import partial
from typing import NamedTuple

from runout.cards import FULL, Weight
from runout.errors import DealError
from runout.games import Game
from runout.notation.combo_sets import ComboSet
from runout.notation.grammar import FULL_STOP, IN_WORD, RANK, SEPARATOR, pattern
from runout.notation.hints import not_a_term
from runout.notation.source import Notes, Piece
from runout.notation.terms import PERCENTAGE, TERM, read_percentage, read_term
from runout.notation.weights import LEADING, TAG, TRAILING, closed_tags, percent_weight, trailing_weight

_ITEM = rf"(?P<term>{PERCENTAGE}|{TERM}){TRAILING}(?:(?!{IN_WORD})|(?={FULL_STOP})|(?P<joined>(?<=\+)(?={RANK})))"
_GAP = rf'(?>(?:[ \n,;"()\]]++|{FULL_STOP})*)'
_DECIMAL_COMMA = rf"(?<=[:@ ]0),[0-9]++%?(?!{IN_WORD})"


class Item(NamedTuple):
    piece: Piece
    combos: ComboSet
    weight: Weight


class Scanner:
    """`items` reads the whole piece, or raises at the first thing in it that has no reading."""

    def __init__(self, piece: Piece, notes: Notes, game: Game) -> None:
        self._piece = piece
        self._game = game
        self._notes = notes
        self._closed = closed_tags(piece)
        self._tags: list[tuple[int, Weight]] = []
        """The tags that are open: where each will close, and its weight."""
        self._in_braces = False
        self._leading: tuple[Piece, Weight] | None = None
        self._items: list[Item] = []
        self._items_before_leading = 0
        self._terms: dict[str, ComboSet] = {}

    def items(self) -> list[Item]:
        text = self._piece.text
        position = 0
        while (position := _skip_gap(text, position)) < len(text):
            if text[position] == "[":
                position = self._bracket(position)
            elif text[position] in "{}":
                self._end_leading()
                self._in_braces = text[position] == "{"
                position += 1
            elif self._in_braces and (leading := pattern(LEADING).match(text, position)):
                position = self._start_leading(leading)
            else:
                position = self._item(position)
        if self._leading:
            raise self._leading[0].error('this weight is never closed. End the range with "}".', unfinished=True)
        return self._items

    def _item(self, position: int) -> int:
        match = pattern(_ITEM).match(self._piece.text, position)
        if match is None:
            raise not_a_term(self._piece, position)
        item = self._piece.cut(*match.span())
        term = self._piece.cut(*match.span("term")) if match["sign"] else item
        try:
            self._items.append(Item(item, self._combos(term, match), self._weight(item, term, match)))
        except DealError as error:
            error.unfinished &= (
                pattern(rf"(?:,[0-9])?{SEPARATOR}*+").fullmatch(self._piece.text, match.end()) is not None
            )
            raise
        if match["joined"] is not None:
            reading = 'has no comma after it. The plus was read as "and better", and what follows as another hand.'
            self._notes.add("terms with no comma", item, reading)
        return match.end()

    def _combos(self, term: Piece, match: re.Match[str]) -> ComboSet:
        if term.text not in self._terms:
            read = partial(read_percentage, game=self._game) if match["to"] else read_term
            self._terms[term.text] = read(term, match.groupdict(""), self._notes)
        return self._terms[term.text]

    def _weight(self, item: Piece, term: Piece, match: re.Match[str]) -> Weight:
        around = self._tags[-1][1] if self._tags else self._leading[1] if self._leading else FULL
        if not match["sign"]:
            return around
        weight = trailing_weight(item, term, match["sign"], match["weight"], self._notes)
        if around not in (FULL, weight):
            self._notes.add("terms with two weights", item, "keeps its own weight, in place of the one around it.")
        if self._in_braces and term.text.isdigit() and match["weight"].endswith("%"):
            self._notes.add("numbers in braces", item, "was read as a hand and then its weight, not the other way.")
        if not weight and (decimals := pattern(_DECIMAL_COMMA).match(self._piece.text, match.end())):
            both = self._piece.cut(match.start(), decimals.end())
            fix = "For decimals, use a point, as in AKs:0.5."
            # Only a pair in a list of commas is as likely a hand: 0,25 and 0,75 are no way to write 52 and 75.
            in_commas = ";" not in self._piece.text and "\n" not in self._piece.text
            if not (in_commas and pattern(r",(?:([2-9])\1|1010|.*%)").fullmatch(decimals[0])):
                raise both.error(f"a comma separates hands. {fix}", unfinished=len(decimals[0]) == len(",5"))
            self._notes.add("commas", both, f"was read as a weight of 0 and then another term. {fix}")
        return weight

    def _bracket(self, position: int) -> int:
        """A tag opens or closes a weight. Any other bracket only separates."""
        tag = pattern(TAG).match(self._piece.text, position)
        if tag is None:
            return position + 1
        piece = self._piece.cut(*tag.span())
        if tag["closes"]:
            if self._tags.pop()[0] != position:
                raise piece.error("a weight that was opened after this one is still open. Close that one first.")
        elif position in self._closed:
            weight = self._percent(piece, tag)
            if self._tags or (self._leading and self._leading[1] != FULL):
                self._notes.add("nested weights", piece, "stands inside another weight, and takes its place.")
            self._tags.append((self._closed[position], weight))
        else:
            self._check_is_a_hand(piece, tag)
            return position + 1
        return tag.end()

    def _check_is_a_hand(self, piece: Piece, tag: re.Match[str]) -> None:
        """[55] is a pair in brackets. [50] is no hand, and [75]AKs is far likelier a weight than the class 75."""
        number = tag["percent"]
        is_hand = "%" in tag[0] or pattern(RANK + RANK).fullmatch(number)
        is_pair = number == "1010" or number == number[0] * 2
        before_a_hand = pattern(rf" *+(?!{SEPARATOR}).").match(self._piece.text, tag.end())
        fix = f"[{number[:12]}]AKs[/{number[:12]}]"
        if not is_hand or (before_a_hand and not is_pair):
            raise piece.error(f"this weight is never closed. Close it after its hands, as in {fix}.", unfinished=True)
        if before_a_hand or not (is_pair or "%" in tag[0]):
            self._notes.add("numbers in brackets", piece, f"was read as a hand. A weight is closed, as in {fix}.")

    def _start_leading(self, leading: re.Match[str]) -> int:
        self._end_leading()
        piece = self._piece.cut(*leading.span())
        self._leading = piece, self._percent(piece, leading)
        self._items_before_leading = len(self._items)
        return leading.end()

    def _end_leading(self) -> None:
        if self._leading and len(self._items) == self._items_before_leading:
            raise self._leading[0].error("no hand follows this weight. Add one, as in {50:AKs}.")
        self._leading = None

    def _percent(self, piece: Piece, match: re.Match[str]) -> Weight:
        return percent_weight(piece, float(match["percent"]), self._notes, marked="%" in match[0])


def _skip_gap(text: str, position: int) -> int:
    gap = pattern(_GAP).match(text, position)
    return gap.end() if gap else position
