"""Print the 169 classes in order of equity against three random hands: the order behind a range such as `15%`.

Each class plays the same 10,000,000 simulated deals, from seeds 1 to 50. The committed order, in
engine/runout/notation/terms.py, must never change, or old links would. This shows where it came from.
"""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "engine"))

from runout import equity
from runout.cards import ANY_TWO, cards_text, class_of


def main() -> None:
    examples = {class_of(combo): cards_text(combo) for combo in ANY_TWO}
    totals = dict.fromkeys(examples, 0.0)
    for seed in range(1, 51):
        for name, hand in examples.items():
            totals[name] += equity(f"{hand} vs ? vs ? vs ?", method="simulate", seed=seed).players[0].equity
    print(*sorted(totals, key=lambda name: -totals[name]))


if __name__ == "__main__":
    main()
