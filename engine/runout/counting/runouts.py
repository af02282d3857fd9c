"""Known hands, with a lane for every run-out."""

from collections.abc import Iterable, Sequence
from math import comb

from runout.bitslice.planes import Plane, first_lanes, subsets
from runout.cards import DECK, Card
from runout.counting.job import Counts, Job, add_count
from runout.scoring.board import Board
from runout.scoring.evaluator import Key
from runout.scoring.showdown import showdown
from runout.steps import Steps


def lay_out(cards: Iterable[Card], planes: Iterable[Plane], always: Iterable[Card], lanes: Plane) -> list[Plane]:
    """A deck in which these cards have these planes, and some more cards are in every lane."""
    deck = [0] * len(DECK)
    for card, plane in zip(cards, planes, strict=True):
        deck[card] = plane
    for card in always:
        deck[card] = lanes
    return deck


def every_board(job: Job) -> tuple[list[Plane], Plane]:
    """The board's deck over every run-out of the free cards, and those lanes."""
    free = job.free
    lanes = first_lanes(comb(len(free), job.to_come))
    return lay_out(free, subsets(len(free), job.to_come), job.board, lanes), lanes


def add_showdowns(counts: Counts, job: Job, keys: Sequence[Key], lanes: Plane) -> None:
    """Count one deal for each lane."""
    for contest in job.contests:
        for outcome, plane in showdown(keys, contest, lanes, breakdown=job.breakdown and contest == job.contests[0]):
            add_count(counts, outcome, plane.bit_count())


def count_run_outs(job: Job) -> Steps[Counts]:
    board = Board(*every_board(job))
    keys = []
    for combo in job.known:
        keys.append(board.score_combo(combo))
        if job.to_come > 3:
            yield len(keys) / (len(job.ranges) + 1)
    counts: Counts = {}
    add_showdowns(counts, job, keys, board.lanes)
    return counts
