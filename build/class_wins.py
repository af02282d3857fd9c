"""Count how often each class beats each other class before the flop, and write the engine's table of that.

It takes under a minute. tests/engine/test_push.py counts a sample of the table again.
"""

import sys
from itertools import combinations_with_replacement
from pathlib import Path

ENGINE = Path(__file__).parent.parent / "engine"
sys.path.insert(0, str(ENGINE))

from runout import equity  # noqa: E402
from runout.analysis.class_wins import COMBOS  # noqa: E402
from runout.cards import CLASSES  # noqa: E402
from runout.tables import table_bytes  # noqa: E402


def main() -> None:
    wins = [[0] * len(CLASSES) for _ in CLASSES]
    for one, other in combinations_with_replacement(range(len(CLASSES)), 2):
        first, second = equity(f"{CLASSES[one]} vs {CLASSES[other]}", method="exact").players
        wins[one][other], wins[other][one] = int(first.wins) // COMBOS[one], int(second.wins) // COMBOS[other]
    (ENGINE / "runout/data/class_wins.bin").write_bytes(table_bytes([count for row in wins for count in row]))


if __name__ == "__main__":
    main()
