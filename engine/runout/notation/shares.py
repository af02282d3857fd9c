"""The best hands by share: 15% and 5%-10%."""

from bisect import bisect_left
from functools import cache
from itertools import accumulate

from runout.cards import ANY_TWO, RANK_LETTERS
from runout.notation.combo_sets import EVERY_COMBO, ComboSet, of_ranks
from runout.notation.grammar import NUMBER
from runout.notation.source import Notes, Piece

_ORDER = """
AA KK QQ JJ TT AKs 99 AQs AKo AJs KQs 88 ATs AQo KJs QJs KTs AJo KQo QTs A9s 77 ATo JTs KJo A8s K9s QJo A7s KTo Q9s
A5s 66 QTo A6s J9s A9o A4s T9s K8s JTo A3s A8o K7s Q8s K9o A2s J8s K6s 55 T8s A7o 98s Q9o K5s A5o J9o Q7s T9o A6o
K4s A4o K8o J7s Q6s T7s K3s 97s 87s A3o 44 Q5s K7o K2s Q8o J8o Q4s A2o T8o J6s K6o 76s 98o T6s 86s Q3s 96s J5s K5o
Q2s J4s 33 Q7o 65s K4o 75s J7o J3s T5s T7o 85s Q6o 87o 95s 97o K3o T4s J2s 54s Q5o 64s K2o T3s 22 74s Q4o T2s 84s
76o J6o 94s 86o T6o 53s 96o 93s Q3o J5o 63s 43s 92s Q2o 73s J4o 65o 83s 75o 52s 82s 85o T5o J3o 95o 42s 54o 62s T4o
J2o 72s 64o 32s T3o 74o 84o T2o 94o 53o 93o 63o 43o 92o 73o 83o 52o 82o 42o 62o 72o 32o
"""

ORDER = tuple(_ORDER.split())
"""The 169 classes by their equity against three random hands, best first, as `python3 build/hand_order.py` prints
them. Links such as `15%` depend on this order, so it never changes."""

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
    from runout.notation.shares import ORDER

    classes = [of_ranks(RANK_LETTERS.index(name[0]), RANK_LETTERS.index(name[1]), name[2:]) for name in ORDER]
    sets = [0, *accumulate(classes)]
    return sets, [best.bit_count() + added.bit_count() / 2 for best, added in zip(sets, classes, strict=False)]
