"""How long the review of a long hand history takes, and how that grows with the file."""

import random
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import runout
from dealer import play
from runout.histories.formats import read_hands
from scribes import SCRIBES, pokernow, pokerstars


def history(hands, all_ins, seed):
    """Six-handed PokerStars hands, all different, with every showdown's cards known."""
    rng = random.Random(seed)
    played = []
    while len(played) < all_ins:
        if (hand := play(rng, len(played), seats=6, shove=0.1, fold=0.7)).all_in_before_the_river:
            played.append(hand)
    played += [play(rng, number, seats=6, shove=0, fold=0.8) for number in range(all_ins, hands)]
    rng.shuffle(played)
    return "\n\n\n".join(map(pokerstars, played)).encode()


def timed(hands, all_ins):
    data = history(hands, all_ins, seed=hands)
    start = time.perf_counter()
    review = runout.review(data)
    seconds = time.perf_counter() - start
    assert (len(review.hands), review.bad_hands) == (hands, [])
    return seconds, sum(hand.deal is not None for hand in review.hands)


def slowest_reader():
    """The format that takes longest to read, and its time for 1,000 hands."""
    times = {}
    for scribe in SCRIBES:
        rng = random.Random(1)
        hands = [play(rng, number, seats=6, shove=0, fold=0.8, raked=scribe is not pokernow) for number in range(1000)]
        text = "\n\n".join(map(scribe, hands))
        start = time.perf_counter()
        assert sum(not isinstance(found, runout.BadHand) for found in read_hands(text)) == len(hands)
        times[scribe.__name__] = time.perf_counter() - start
    return max(times.items(), key=lambda item: item[1])


def measure():
    timed(100, 3)  # Builds the tables that every deal shares.
    (short, _), (long, showdowns) = timed(1_000, 30), timed(10_000, 300)
    name, seconds = slowest_reader()
    return [
        (f"Review 10,000 hands: 300 all-ins, {showdowns:,} showdowns", f"{long:.1f} s", "under 5 s"),
        ("That time over the time for a tenth of the hands", f"{long / short:.1f}", "about 10"),
        (f"Read 1,000 hands in the slowest format, {name}", f"{seconds:.2f} s", ""),
    ]


if __name__ == "__main__":
    for row in measure():
        print(" | ".join(row))
