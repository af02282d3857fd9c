"""Changing a filter as the page does: by ticking rows, and by adding and taking out hands. `held` is the range that
the filter narrows, less the combos that cannot be dealt.

What is written must not lean on what `held` lacks: a change to the range or to an earlier street can bring that in.
"""

from collections.abc import Iterator
from itertools import dropwhile, groupby, takewhile

from runout.cards import ANY_TWO, FULL, Card, Range, Weight, remove_cards
from runout.describe.made import Made, made_in_order
from runout.describe.rows import Row, Rows, rows_in_order, sort_range
from runout.games import Game
from runout.notation.filters import Condition, Filter, Term, filter_weights


def ticks_of(terms: Filter, rows: Rows, board: tuple[Card, ...], game: Game) -> dict[Row, Weight]:
    """The frequency of each row that the filter names, held or not, and of each in `rows` that it keeps whole."""
    weights = filter_weights(terms, board, game)
    least = {row: min([weights.get(combo, 0) for combo in combos]) for row, combos in rows.items()}
    named = {row: term.weight for term in _spelled_out(terms, game) if (row := _row_of(term))}
    return {row: weight for row, weight in (least | named).items() if weight}


def with_row(terms: Filter, row: Row, weight: Weight, held: Range, board: tuple[Card, ...], game: Game) -> Filter:
    """The filter with the row ticked at this frequency, or unticked at 0.

    A combo in two ticked rows gets the higher frequency, and hands that were set one by one stay as they are.
    """
    rows = sort_range(held, board, game)
    others = [term for term in _spelled_out(terms, game) if _row_of(term) is not row]
    if weight or row in ticks_of(others, rows, board, game):
        at = len(others)
        while at and (_names_hands(others[at - 1]) or (_row_of(others[at - 1]) and others[at - 1].weight > weight > 0)):
            at -= 1
        last = [*others[:at], Term((Condition(row),), weight), *others[at:]]
        sparing = last if weight else [*_sparing(others[:at], row, rows), *others[at:]]
        others = last if all(_weights(sparing, rows.get(row, {}), board, game)) else sparing
    others = [*dropwhile(lambda term: not term.weight, others)]
    return _shortened(others, game) if any(_weights(others, held, board, game)) else []


def _sparing(terms: Filter, row: Row, rows: Rows) -> list[Term]:
    """Takes the row out of the ticked rows that hold all of it. Others, if they are as frequent, keep their combos."""
    start = len(terms)
    while start and _row_of(terms[start - 1]) and all(0 < terms[start - 1].weight <= it.weight for it in terms[start:]):
        start -= 1
    ticks = terms[start:]
    wider = [term for term in ticks if (own := _row_of(term)) and rows[row].keys() <= rows.get(own, {}).keys()]
    first = [term for term in ticks if term in wider or (wider and term.weight < wider[-1].weight)]
    return [*terms[:start], *first, Term((Condition(row),), 0), *[term for term in ticks if term not in first]]


def with_hands(terms: Filter, hands: str, weight: Weight, held: Range, board: tuple[Card, ...], game: Game) -> Filter:
    """The filter with a class or a combo at this frequency. With no filter yet, all other hands are kept."""
    alone, all_but = (Condition(hands),), (Condition(hands, negated=True),)
    others = [term for term in terms if term.conditions != alone] if terms else [Term(all_but)]
    changed = [*others, Term(alone, weight)]
    weights = _weights(changed, held, board, game)
    every = remove_cards(ANY_TWO, {*board, *game.removed})
    if set(_weights(changed, every, board, game) if terms else weights) == {FULL}:
        return []
    return others if others and _weights(others, held, board, game) == weights else changed


def _weights(terms: Filter, held: Range, board: tuple[Card, ...], game: Game) -> list[Weight]:
    weights = filter_weights(terms, board, game)
    return [weights.get(combo, 0) for combo in held]


def _row_of(term: Term) -> Row | None:
    """The row, if the term is nothing but one row."""
    (what, or_better, negated), *others = term.conditions
    return None if others or or_better or negated or isinstance(what, str) else what


def _names_hands(term: Term) -> bool:
    return all(isinstance(each.what, str) and not each.negated for each in term.conditions)


def _spelled_out(terms: Filter, game: Game) -> Iterator[Term]:
    """With a term for each row of one such as `top pair+`."""
    made = made_in_order(game)
    for term in terms:
        (what, or_better, negated), *others = term.conditions
        if isinstance(what, Made) and or_better and not negated and not others:
            yield from (Term((Condition(row),), term.weight) for row in made[: made.index(what) + 1])
        else:
            yield term


def _shortened(terms: Filter, game: Game) -> Filter:
    """Neighbouring rows of one frequency are put in order. A plus stands only for rows that are all among them."""
    order, made = rows_in_order(game), made_in_order(game)
    short: list[Term] = []
    for weight, run in groupby(terms, lambda term: term.weight if _row_of(term) else None):
        if weight is None:
            short += run
            continue
        ticked = {*map(_row_of, run)}
        best = [*takewhile(ticked.__contains__, made)]
        if len(best) > 1:
            short.append(Term((Condition(best[-1], or_better=True),), weight))
            ticked.difference_update(best)
        short += [Term((Condition(row),), weight) for row in order if row in ticked]
    return short
