"""Count every hand of five and of seven cards, and how many hole cards play in every deal."""

from argparse import ArgumentParser, Namespace

import runout
from runout.cli.output import Output, figure, percent


def add_arguments(parser: ArgumentParser) -> None:
    """The census takes none."""


def run(args: Namespace, out: Output) -> None:
    with out.progress("Counting") as progress:
        census = runout.census(progress=progress)
    if out.json:
        out.data(census.to_dict())
        return
    columns = (census.five, census.seven, census.tied)
    rows = [[name.capitalize(), *(figure(sets[name]) for sets in columns)] for name in reversed(census.five)]
    totals = ["All", *(figure(sum(sets.values())) for sets in columns)]
    out.table(["Made hand", "Sets of five", "Sets of seven", "With tying fives"], [*rows, totals])
    out.line()
    deals = sum(census.needs.values())
    needs = {**census.needs, "all": deals}
    out.table(
        ["Hole cards needed", "Deals", "Share"],
        [[name.capitalize(), figure(number), percent(number / deals)] for name, number in needs.items()],
    )
