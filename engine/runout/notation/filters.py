"""One street's filter, such as `top pair+, flush draw & !AKs:0.5`: reading it, writing it, and what it keeps."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import and_
from typing import NamedTuple, TypeAlias

from runout.cards import ANY_TWO, FULL, Card, Combo, Range, Weight
from runout.describe.draws import Draw
from runout.describe.made import Made, made_in_order
from runout.describe.rows import Row, sort_range
from runout.errors import DealError
from runout.games import Game
from runout.notation.combo_sets import ComboSet, of_deck, range_of, sets_of, without
from runout.notation.grammar import pattern, whole_cards
from runout.notation.scanner import Scanner
from runout.notation.source import Notes, Piece
from runout.notation.weights import trailing_weight, weight_text
from runout.notation.writer import write_sets

MOST_TERMS = 2_000
"""Enough for a weight on every combo."""


class Condition(NamedTuple):
    """`what` is a row, or one tidy term of a range, such as "QQ+". `or_better` is for a made hand."""

    what: Row | str
    or_better: bool = False
    negated: bool = False

    def __str__(self) -> str:
        name = self.what if isinstance(self.what, str) else self.what.value
        return f"{'!' if self.negated else ''}{name}{'+' if self.or_better else ''}"


class Term(NamedTuple):
    """A combo matches if it meets all the conditions."""

    conditions: tuple[Condition, ...]
    weight: Weight = FULL
    as_exclusion: bool = False
    """It has one condition and a weight of 0, and was typed as `!AA` rather than `AA:0`. This is only a spelling."""

    def text(self, *, first: bool) -> str:
        """After another term a bare `!AA` takes aces out, so one that keeps all else must state its weight."""
        body = " & ".join(map(str, self.conditions))
        if not self.weight:
            return f"!{body}" if self.as_exclusion and not first else f"{body}:0"
        if self.weight == FULL and not first and len(self.conditions) == 1 and self.conditions[0].negated:
            return f"{body}:1"
        return body + weight_text(self.weight)


Filter: TypeAlias = Sequence[Term]
"""A combo takes the weight of the last term that it matches, and 0 with none."""


def write_filter(terms: Filter) -> str:
    """What stands between a filter's brackets."""
    return ", ".join([term.text(first=at == 0) for at, term in enumerate(terms)])


def filter_weights(terms: Filter, board: tuple[Card, ...], game: Game) -> Range:
    """The weight that the filter gives each combo on this flop, turn or river. Those that it drops are left out."""
    rows = _rows_on(board, game)
    made = made_in_order(game)
    unsettled = sum([rows.get(row, 0) for row in made])
    by_weight: dict[Weight, ComboSet] = {}
    for term in reversed(terms):
        matching = unsettled
        for what, or_better, negated in term.conditions:
            if isinstance(what, str):
                meets = _combos_of(what, game)
            elif or_better and isinstance(what, Made):
                meets = sum([rows.get(row, 0) for row in made[: made.index(what) + 1]])
            else:
                meets = rows.get(what, 0)
            matching = without(matching, meets) if negated else matching & meets
        by_weight[term.weight] = by_weight.get(term.weight, 0) | matching
        unsettled ^= matching
    return range_of(by_weight)


def filtered(combos: Range, terms: Filter, board: tuple[Card, ...], game: Game) -> Range:
    """What the filter leaves of a range on this board. A product of weights is rounded, but never to 0."""
    kept: dict[Combo, Weight] = {}
    for combo, weight in filter_weights(terms, board, game).items():
        if combo in combos:
            kept[combo] = max(1, (combos[combo] * weight + FULL // 2) // FULL)
    return kept


@lru_cache(maxsize=8)
def _rows_on(board: tuple[Card, ...], game: Game) -> dict[Row, ComboSet]:
    return {row: sets_of(combos)[FULL] for row, combos in sort_range(ANY_TWO, board, game).items()}


@lru_cache(maxsize=2048)
def _combos_of(hands: str, game: Game) -> ComboSet:
    [item] = Scanner(Piece.whole(hands), Notes(None), game).items()
    return item.combos


def read_filter(inside: Piece, game: Game, notes: Notes) -> tuple[Term, ...]:
    """The terms between a filter's brackets.

    >>> from runout.games import HOLDEM
    >>> write_filter(read_filter(Piece.whole("Top Pair+; OESD&!kx@50"), HOLDEM, Notes(None)))
    'top pair+, open-ended draw & !AK & !K2+:0.5'
    """
    pieces = [inside.cut(*found.span()).trimmed() for found in pattern(r"[^,;\n]++").finditer(inside.text)]
    if inside.text.count("&") + len(pieces) > MOST_TERMS:
        raise _too_long(inside)
    for comma in pattern(r"[:@] *+0,[0-9]++%?(?![^ ,;])").finditer(inside.text):
        both, fix = inside.cut(*comma.span()), "For decimals, use a point, as in flush draw:0.5."
        if not pattern(r".*,(?:([2-9])\1|.*%)").fullmatch(comma[0]):
            raise both.error(f"a comma separates terms. {fix}")
        notes.add("commas", both, f"was read as a weight of 0 and then another term. {fix}")
    terms: list[Term] = []
    conditions = 0
    for piece in pieces:
        for term in _terms_in(piece, game, notes, first=not terms) if piece.text else ():
            terms.append(term)
            if (conditions := conditions + len(term.conditions)) > MOST_TERMS:
                raise _too_long(inside)
    return tuple(terms)


def _too_long(inside: Piece) -> DealError:
    return inside.error(f"a filter may name up to {MOST_TERMS:,} rows and hands. Write classes in place of combos.")


def _terms_in(piece: Piece, game: Game, notes: Notes, *, first: bool) -> list[Term]:
    """One typed term. Hands whose tidy text is a list, as that of 15% is, make a term for each item of it.

    A bare `!X` takes X out of what the terms before it kept. With none before it, it keeps all but X.
    """
    weight, body = FULL, piece
    if sign := pattern(r"[:@]").search(piece.text):
        body, typed = piece.cut(0, sign.start()).trimmed(), piece.text[sign.end() :].strip()
        if pattern(r"[0-9.]++ ?%? ++[^ %].*").fullmatch(typed):
            raise piece.error("a weight ends its term. Put a comma before the next, as in flush draw:0.5, set.")
        weight = trailing_weight(piece, body, sign[0], typed, notes)
    conditions: list[Condition] = []
    wanted: list[ComboSet] = []
    place = 0
    start = 0
    for part in body.text.split("&"):
        operand = body.cut(start, start + len(part)).trimmed()
        start += len(part) + 1
        marks = operand.text[: len(operand.text) - len(operand.text.lstrip("! "))]
        negated, named = marks.count("!") % 2 == 1, operand.cut(len(marks), len(operand.text))
        if not named.text:
            raise piece.error("a row or hands are missing. Write them as in top pair & !JTs:0.5.", unfinished=True)
        if row := _ROWS.get(_letters(named.text.removesuffix("+"))):
            if isinstance(row, Draw) and named.text.endswith("+"):
                raise named.error(f"a plus is for made hands, which have an order. Write {row.value}.")
            conditions.append(Condition(row, named.text.endswith("+"), negated))
        elif negated:
            conditions += [Condition(text, negated=True) for text in _tidy(_hands_in(named, game, notes), game)]
        else:
            wanted.append(_hands_in(named, game, notes))
            place = len(conditions)
    if not (first or sign or "&" in body.text) and negated:
        return [Term((each._replace(negated=False),), 0, as_exclusion=True) for each in conditions]
    if wanted and (common := reduce(and_, wanted)):
        choices = [[Condition(text)] for text in _tidy(common, game)]
    else:  # If hands have no combo in common, then neither have their first items.
        choices = [[Condition(_tidy(combos, game)[0]) for combos in wanted]]
    return [Term((*conditions[:place], *hands, *conditions[place:]), weight) for hands in choices]


@lru_cache(maxsize=256)
def _tidy(combos: ComboSet, game: Game) -> list[str]:
    return write_sets({FULL: combos}, game).split(",")


def _hands_in(named: Piece, game: Game, notes: Notes) -> ComboSet:
    if len(whole_cards(named.text)) not in (0, 2):
        raise named.error(
            'a filter lists rows and hands. The board follows "on", as in AK flop(top pair) vs QQ on Ks8h5h.'
        )
    try:
        items = Scanner(named, notes, game).items()
    except DealError:
        if pattern(r"[befgilmnpruvwyz!]").search(named.text):
            raise _no_such_row(named) from None
        raise
    if len(items) != 1 or items[0].weight != FULL:
        raise named.error("put a comma between the terms of a filter, and a weight after each, as in AKs:0.5, QQ+.")
    combos = items[0].combos & of_deck(game.deck)
    if not combos:
        raise named.error(f"{game.title} has none of these hands. Name others, or take this term out.")
    if combos != items[0].combos and not pattern(r"[x?*%n]").search(named.text):
        reading = f"was read as {','.join(_tidy(combos, game))}, since the short deck has only sixes to aces."
        notes.add("terms", named, reading)
    return combos


def _letters(name: str) -> str:
    """A row's name without what people spell in several ways: spaces, hyphens, an apostrophe and a last s."""
    return pattern(r'[ "-]').sub("", name.replace("'", "")).removesuffix("s")


_NAMES: dict[str, Row] = {row.value: row for row in (*Made, *Draw)}
_OTHER_NAMES: dict[str, Row] = {
    "quads": Made.FOUR_OF_A_KIND,
    "playing the board": Made.BOARD,
    "open-ended": Draw.OPEN_ENDED,
    "open-ended straight draw": Draw.OPEN_ENDED,
    "oesd": Draw.OPEN_ENDED,
    "fd": Draw.FLUSH,
    "nfd": Draw.NUT_FLUSH,
}
_ROWS = {_letters(name): row for name, row in (_NAMES | _OTHER_NAMES).items()}
_FIXES = {
    "pair": "For any pair of one's own or better, write weaker pair+.",
    "threeofakind": "Write set, trips.",
    "straightdraw": "Write open-ended draw, double gutshot, gutshot.",
    **dict.fromkeys(["highcard", "overcard", "air"], "Write ace high, no pair."),
    "secondpair": "Write middle pair.",
    **dict.fromkeys(["thirdpair", "bottompair", "underpair"], "Write weaker pair."),
}


def _no_such_row(named: Piece) -> DealError:
    from difflib import get_close_matches  # Late, as only a mistake needs it.

    letters = _letters(named.text[:60].removesuffix("+"))
    after_a_row = [letters.removeprefix(row).lstrip("+!") for row in _ROWS if letters.startswith(row)]
    if letters in _FIXES:
        fix = _FIXES[letters]
    elif "orbetter" in after_a_row:
        fix = "A plus adds the better made hands, as in top pair+."
    elif any(pattern(r"=?[0-9.]++%?").fullmatch(rest) for rest in after_a_row):
        fix = "A weight follows a colon, as in flush draw:0.5."
    elif any(rest.removeprefix("and").removeprefix("or") in _ROWS for rest in after_a_row):
        fix = "Put a comma between rows for either of them, and & for both."
    elif close := get_close_matches(letters, _ROWS, n=1, cutoff=0.7):
        fix = f"Did you mean {_ROWS[close[0]].value}?"
    else:
        fix = f"The rows are {', '.join(_NAMES)}."
    return named.error(f"this names no row. {fix}")
