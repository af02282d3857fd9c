"""Known hands on a board that is not full, and after more cards have come, all from one showdown.

A lane is a run-out, and the order of its cards changes nothing. So the run-outs that are left once some cards have come
are the lanes that hold those cards.
"""

from collections.abc import Iterable, Sequence
from math import lcm

from runout.cards import Card
from runout.counting.job import Job, every_board
from runout.deal import Deal
from runout.scoring import scorer_of
from runout.scoring.showdown import members, showdown


def equities_after(deal: Deal, arrivals: Iterable[Sequence[Card]]) -> list[list[float]]:
    """For each group of cards, every seat's exact equity once they have come."""
    planes, lanes = every_board(Job.of(deal))
    board = scorer_of(deal.game).board(planes, lanes)
    keys = [board.score_combo(combo) for seat in deal.seats for combo in seat.range]
    by_outcome = showdown(keys, (1 << len(keys)) - 1, lanes, breakdown=False)
    takers = [(members(winners), plane) for (_, winners, _), plane in by_outcome]
    pot = lcm(*[len(seats) for seats, _ in takers])
    equities = []
    for cards in arrivals:
        left = lanes
        for card in cards:
            left &= planes[card]
        taken = [0] * len(keys)
        for seats, plane in takers:
            for seat in seats:
                taken[seat] += (plane & left).bit_count() * pot // len(seats)
        equities.append([share / (pot * left.bit_count()) for share in taken])
    return equities
