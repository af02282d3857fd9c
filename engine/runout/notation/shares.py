"""The best hands by share: 15% and 5%-10%."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate

from runout.cards import ANY_TWO, RANK_LETTERS
from runout.notation.combo_sets import EVERY_COMBO, ComboSet, of_ranks
from runout.notation.grammar import NUMBER
from runout.notation.notes import Notes
from runout.notation.source import Piece

SHARE = rf"(?:top *+)?(?:(?P<from>{NUMBER}) *+%? *+- *+)?(?P<to>{NUMBER}) *+%"


def read_share(term: Piece, groups: dict[str, str], notes: Notes) -> ComboSet:
    """The combos of a piece that matches `SHARE` with these groups."""
    low, high = sorted([float(groups["from"] or 0), float(groups["to"])])
    if high > 100:
        raise term.error("a share of all hands runs from 0% to 100%. For any two cards, write ? or 100%.")
    if (low, high) == (0, 100):
        return EVERY_COMBO
    skipped = _best(low)
    combos = _best(high) ^ skipped
    count = combos.bit_count()
    which = f"the {count:,} combos after the best {skipped.bit_count():,}" if skipped else f"the best {count:,} combos"
    notes.add(
        "percentages",
        term,
        f"was read as {which}, or {count / len(ANY_TWO):.1%} of all hands: whole classes, ranked by their equity "
        "against three random hands.",
    )
    return combos


def _best(percent: float) -> ComboSet:
    """The best classes, as many as come nearest to the share. Of two that are as near, the fewer."""
    sets, midpoints = _ladder()
    return sets[bisect_left(midpoints, percent * len(ANY_TWO) / 100)]


@cache
def _ladder() -> tuple[list[ComboSet], list[float]]:
    """The best 0, 1, ... 169 classes, and the number of combos halfway from each of those sets to the next."""
    from runout.notation.order import ORDER

    classes = [of_ranks(RANK_LETTERS.index(name[0]), RANK_LETTERS.index(name[1]), name[2:]) for name in ORDER]
    sets = [0, *accumulate(classes)]
    return sets, [best.bit_count() + added.bit_count() / 2 for best, added in zip(sets, classes, strict=False)]
