"""Counts as the reference pages give them, each with its share and its odds."""

from collections.abc import Mapping
from typing import NamedTuple

from runout.hands import Category
from runout.learn.census import Census


class Frequency(NamedTuple):
    """How many cases of all, as a count, a share, and one in so many."""

    cases: int
    share: float
    one_in: float


class HoleCardsNeeded(NamedTuple):
    """Deals, by the fewest hole cards that a best five needs."""

    both: Frequency
    one: Frequency
    neither: Frequency


class TiedFives(NamedTuple):
    """The sets of seven that have more than one best five."""

    straights: Frequency
    three_pair: Frequency
    houses_and_quads: Frequency
    all: Frequency


class CensusFrequencies(NamedTuple):
    """`needs` are among all `deals`, and `tied` among all `sets` of seven."""

    deals: int
    sets: int
    needs: HoleCardsNeeded
    tied: TiedFives


def frequency(cases: int, total: int) -> Frequency:
    return Frequency(cases, cases / total, total / cases)


def frequencies(cases: Mapping[str, int]) -> dict[str, Frequency]:
    """Each count among them all.

    >>> frequencies({"pair": 1, "no pair": 3})["pair"]
    Frequency(cases=1, share=0.25, one_in=4.0)
    """
    total = sum(cases.values())
    return {name: frequency(count, total) for name, count in cases.items()}


def census_frequencies(census: Census) -> CensusFrequencies:
    sets = sum(census.seven.values())

    def among(*categories: Category) -> Frequency:
        return frequency(sum(census.tied[category.label] for category in categories), sets)

    houses_and_quads = among(Category.FULL_HOUSE, Category.FOUR_OF_A_KIND)
    tied = TiedFives(among(Category.STRAIGHT), among(Category.TWO_PAIR), houses_and_quads, among(*Category))
    return CensusFrequencies(sum(census.needs.values()), sets, HoleCardsNeeded(**frequencies(census.needs)), tied)
