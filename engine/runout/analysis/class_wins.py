"""Hold'em before the flop, from a table of how each of the 169 classes does against each other one."""

from collections.abc import Mapping
from functools import cache
from math import comb
from operator import mul

from runout.analysis.class_table import WINS
from runout.cards import ANY_TWO, RANKS, Combo, Weight, card_of, class_of, combo_of
from runout.counting.job import ComboCounts

GRID = [(row, column) for row in reversed(RANKS) for column in reversed(RANKS)]

_ONE_OF_EACH = [combo_of(card_of(row, 0), card_of(column, 0 if row > column else 1)) for row, column in GRID]

CLASSES = [*map(class_of, _ONE_OF_EACH)]
"""Row by row, as a grid has them: AA, AKs, AQs, and so on to 22."""

COMBOS = [6 if row == column else 4 if row > column else 12 for row, column in GRID]

BOARDS = comb(48, 5)

BASE, DIGITS = 36, 5
"""`WINS` has a number of so many digits for each two classes, row by row: the deals that one combo of the row's class
wins against all the combos of the column's."""


@cache
def wins_and_losses(opponent: int) -> tuple[list[int], list[int]]:
    """For one combo of each class, the deals that it wins and loses against all the combos of the opponent's class."""
    size = len(CLASSES)
    theirs = zip(_wins()[opponent * size : (opponent + 1) * size], COMBOS, strict=True)
    return _wins()[opponent::size], [deals * COMBOS[opponent] // combos for deals, combos in theirs]


@cache
def _wins() -> list[int]:
    digits = WINS.replace("\n", "")
    return [int(digits[at : at + DIGITS], BASE) for at in range(0, len(digits), DIGITS)]


def counts_against(theirs: Mapping[Combo, Weight]) -> dict[Combo, ComboCounts]:
    """The counts of every combo against a range that gives all the combos of a class one weight."""
    weights = [theirs.get(combo, 0) for combo in _ONE_OF_EACH]
    won, lost = zip(*map(wins_and_losses, range(len(CLASSES))), strict=True)
    by_class = {}
    for (high, low), *rows in zip(_ONE_OF_EACH, zip(*won, strict=True), zip(*lost, strict=True), strict=True):
        deals = BOARDS * sum([weight for combo, weight in theirs.items() if high not in combo and low not in combo])
        wins, losses = (sum(map(mul, weights, row)) for row in rows)
        by_class[class_of((high, low))] = ComboCounts(deals, [wins], deals - wins - losses)
    return {combo: by_class[class_of(combo)] for combo in ANY_TWO}
