"""Weights, in each solver's spelling: AKs:0.5, AKs:50%, AKs@50, [50]AKs[/50] and {50:AKs}."""

import re

from runout.cards import FULL, Weight
from runout.notation.grammar import IN_WORD, NUMBER, pattern
from runout.notation.source import Notes, Piece

TRAILING = rf"(?: *+(?P<sign>[:@]) *+(?P<weight>{IN_WORD}*+(?: %)?))?"
"""A weight after its term. It takes any word, so that a bad weight is refused as a weight."""

TAG = rf"\[ *+(?P<closes>/?) *+(?P<percent>{NUMBER}) *+%? *+\]"
LEADING = rf"(?![2-9]{{2}} *+: *+(?:[01]?\.|[01](?![0-9])|{NUMBER} *+%))(?P<percent>{NUMBER}) *+%? *+:"
"""A weight before its terms, inside braces. {22:0.5} is not one: that is the pair of twos."""

_VALUE = rf"({NUMBER})(e[-+]?[0-9]{{1,3}})? ?(%?)\.?"
_HALF = "For half, write {0}:0.5 or {0}:50%."


def trailing_weight(item: Piece, term: Piece, sign: str, text: str, notes: Notes) -> Weight:
    """The weight of an item such as AKs:0.5, whose term is AKs."""
    value = pattern(_VALUE).fullmatch(text)
    if value is None:
        problem = "a weight cannot be negative" if text.startswith("-") else "a weight is a number from 0 to 1"
        unfinished = pattern(rf"\.?|{NUMBER}e[-+]?").fullmatch(text) is not None
        raise item.error(f"{problem}. {_HALF.format(_example(term))}", unfinished=unfinished)
    number = float(value[1] + (value[2] or ""))
    if sign == "@" or value[3]:
        return percent_weight(item, number, notes, marked=bool(value[3]))
    if number > 1:
        fix = _HALF.format(_example(term))
        if number <= 100 and number != 50:
            fix = "For {1:g}%, write {0}:{2:g} or {0}:{1:g}%.".format(_example(term), number, number / 100)
        raise item.error(f"a weight runs from 0 to 1. {fix}", unfinished=number <= 100)
    return _whole(item, number, notes)


def percent_weight(item: Piece, percent: float, notes: Notes, *, marked: bool) -> Weight:
    """The weight of a number in percent. One of 1 or less may have been meant as a share, and gets a note, unless it
    is `marked` with a percent sign or another in the range is above 1."""
    if percent > 100:
        raise item.error("a weight in percent runs from 0 to 100. For half, write 50.")
    if percent > 1 and not marked:
        notes.settle("small weights")
    elif 0 < percent <= 1 and not marked:
        reading = f"was read as a weight of {percent:g}%, as this spelling is in percent."
        notes.add("small weights", item, f"{reading} For {percent * 100:g}%, write {percent * 100:g}.")
    return _whole(item, percent / 100, notes)


def closed_tags(piece: Piece) -> dict[int, int]:
    """Where each [50] that is closed starts, and where its [/50] does. A closing tag takes the nearest opening one."""
    closed: dict[int, int] = {}
    if "/" not in piece.text:
        return closed
    waiting: dict[float, list[re.Match[str]]] = {}
    for tag in pattern(TAG).finditer(piece.text):
        same = waiting.setdefault(float(tag["percent"]), [])
        if not tag["closes"]:
            same.append(tag)
        elif same:
            closed[same.pop().start()] = tag.start()
        else:
            raise piece.cut(*tag.span()).error(
                "this closes a weight that was never opened. A weight has the same number at both ends, as in "
                "[50]AKs[/50]."
            )
    return closed


def weight_text(weight: Weight) -> str:
    """What follows a term of this weight.

    >>> weight_text(FULL), weight_text(FULL // 8), weight_text(1)
    ('', ':0.125', ':0.000000001')
    """
    return "" if weight == FULL else f":0.{weight:09}".rstrip("0")


def _whole(item: Piece, share: float, notes: Notes) -> Weight:
    weight = round(share * FULL)
    if share and not weight:
        notes.add("tiny weights", item, "was given the smallest weight that there is, 0.000000001.")
        return 1
    return weight


def _example(term: Piece) -> str:
    typed = term.typed
    return typed if typed.isprintable() and len(typed) < 20 else "AKs"
