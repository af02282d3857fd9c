"""Hold'em before the flop, from a table of how each of the 169 classes does against each other one."""

from collections.abc import Mapping
from functools import cache
from math import comb
from operator import mul

from runout.cards import ANY_TWO, CLASSES, GRID, ONE_OF_EACH, Combo, Weight, class_of
from runout.counting.job import ComboCounts
from runout.tables import read_table

COMBOS = [6 if row == column else 4 if row > column else 12 for row, column in GRID]

BOARDS = comb(48, 5)


@cache
def wins_and_losses(opponent: int) -> tuple[list[int], list[int]]:
    """For one combo of each class, the deals that it wins and loses against all the combos of the opponent's class."""
    size = len(CLASSES)
    theirs = zip(_wins()[opponent * size : (opponent + 1) * size], COMBOS, strict=True)
    return _wins()[opponent::size], [deals * COMBOS[opponent] // combos for deals, combos in theirs]


@cache
def _wins() -> list[int]:
    """Row by row, the deals that one combo of the row's class wins against all the combos of the column's."""
    return [*read_table("class_wins")]


def counts_against(theirs: Mapping[Combo, Weight]) -> dict[Combo, ComboCounts]:
    """The counts of every combo against a range that gives all the combos of a class one weight."""
    weights = [theirs.get(combo, 0) for combo in ONE_OF_EACH]
    won, lost = zip(*map(wins_and_losses, range(len(CLASSES))), strict=True)
    by_class = {}
    for (high, low), *rows in zip(ONE_OF_EACH, zip(*won, strict=True), zip(*lost, strict=True), strict=True):
        deals = BOARDS * sum([weight for combo, weight in theirs.items() if high not in combo and low not in combo])
        wins, losses = (sum(map(mul, weights, row)) for row in rows)
        by_class[class_of((high, low))] = ComboCounts(deals, [wins], deals - wins - losses)
    return {combo: by_class[class_of(combo)] for combo in ANY_TWO}
