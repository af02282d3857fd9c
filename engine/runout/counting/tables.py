"""The tables that every deal shares. Each is built on first use; this builds them all ahead of time."""

from importlib import import_module
from itertools import combinations, combinations_with_replacement

from runout.cards import RANKS
from runout.counting.plan import Options
from runout.steps import Steps, part


def build_tables() -> Steps[None]:
    for method in "board_classes", "costs", "blocks", "sweep", "simulation":
        import_module(f"runout.counting.{method}")
        yield 0.0
    from runout.counting.board_classes.class_weights import whole_deck
    from runout.counting.board_classes.classes import classes, flush_key, rank_key
    from runout.counting.simulation.randoms import Draws
    from runout.counting.sweep import flush_strengths

    classes()
    yield 0.0
    for held in None, 0, 1, 2:
        whole_deck(held)
    flush_strengths()
    for high, low in combinations_with_replacement(reversed(RANKS), 2):
        rank_key((high, low))
        yield 0.1
    for size in range(3):
        for ranks in combinations(reversed(RANKS), size):
            flush_key(ranks)
            yield 0.2
    yield from part(Draws.of(Options.seed, Options.deals).prepare(Options.deals), 0.2, 1.0)
