"""`runout equity --file` as a whole command, on every core and on one. The outputs must be the same."""

import random
import subprocess
import sys
from functools import partial

from timing import median, shown

from runout.cards import CARD_TEXT

FILES = [(10, "{}{} vs {}{}"), (20_000, "{}{} vs {}{} on {}{}{}"), (200, "{}{} vs 20% vs ?")]
"""How many lines, and their shape. Each `{}` is a random card."""


def answers(text, *options):
    command = [sys.executable, "-m", "runout", "equity", "--file", "-", "--json", *options]
    return subprocess.run(command, input=text, check=True, capture_output=True, text=True).stdout


def measure():
    rng = random.Random(1)
    for lines, shape in FILES:
        deals = [shape.format(*rng.sample(CARD_TEXT, 7)) for _ in range(lines)]
        run = partial(answers, "\n".join(deals))
        (shared, output), (alone, expected) = median(run), median(partial(run, "--jobs", "1"))
        assert output == expected
        work = f"A file of {lines:,} deals like {deals[0]}: every core over one"
        yield work, f"{shared / alone:.2g}: {shown(shared)} against {shown(alone)}"
