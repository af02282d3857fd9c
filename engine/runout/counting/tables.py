"""The tables that every deal shares. Each is built on first use; this builds them all ahead of time."""

from importlib import import_module
from itertools import combinations, combinations_with_replacement

from runout.cards import RANKS
from runout.counting.options import Options
from runout.steps import Steps, part


def build_tables() -> Steps[None]:
    for method in "preflop", "costs", "blocks", "sweep", "simulation":
        import_module(f"runout.counting.{method}")
        yield 0.0
    from runout.bitslice.classes import classes, flush_key, rank_key
    from runout.counting.matchup import whole_deck
    from runout.counting.simulation import prepare_draws
    from runout.counting.sweep import flush_strengths

    classes()
    yield 0.0
    for outside in False, True:
        whole_deck(outside)
    flush_strengths()
    for high, low in combinations_with_replacement(reversed(RANKS), 2):
        rank_key((high, low))
        yield 0.1
    for size in range(3):
        for held in combinations(reversed(RANKS), size):
            flush_key(held)
            yield 0.2
    yield from part(prepare_draws(Options.seed, Options.deals), 0.2, 1.0)
