"""How long the review of a long hand history takes, and how that grows with the file."""

import random
import sys
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

import runout
from dealer import play
from scribes import pokerstars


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


def measure():
    timed(100, 3)  # Builds the tables that every deal shares.
    (short, _), (long, showdowns) = timed(1_000, 30), timed(10_000, 300)
    return [
        (f"Review 10,000 hands: 300 all-ins, {showdowns:,} showdowns", f"{long:.1f} s", "under 10 s"),
        ("That time over the time for a tenth of the hands", f"{long / short:.1f}", "about 10"),
    ]


if __name__ == "__main__":
    for row in measure():
        print(" | ".join(row))
