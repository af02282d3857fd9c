"""Whole-number totals for each seat, and the result that they give."""

from dataclasses import dataclass
from math import lcm, sqrt
from typing import TYPE_CHECKING, Literal, NamedTuple

from runout.counting.job import Counts, Job
from runout.counting.plan import Options
from runout.deal import MOST_SEATS, Deal
from runout.hands import Category
from runout.plain_data import PlainData
from runout.scoring.showdown import members

if TYPE_CHECKING:
    from fractions import Fraction


@dataclass(frozen=True)
class Player(PlainData):
    """One seat's figures. Shares run from 0 to 1. `wins` and `ties` are integers unless the deal has weights."""

    hand: str
    wins: float
    ties: float
    win: float
    tie: float
    equity: float
    standard_error: float
    wins_by_hand: dict[str, float] | None = None

    _OPTIONAL = ("wins_by_hand",)


@dataclass(frozen=True)
class Result(PlainData):
    """`deal` is tidy text, and `deals` counts (hands, run-out) pairs. `seed` is None for an exact count."""

    deal: str
    method: Literal["exact", "simulated"]
    deals: float
    seed: int | None
    notes: list[str]
    players: list[Player]


_POT = lcm(*range(1, MOST_SEATS + 1))
"""A pot, in units that any number of seats can share evenly."""


class Tally(NamedTuple):
    """Seats are in the deal's order. Counts are weighted sums: divide by `scale`, which is 1 without weights."""

    exact: bool
    deals: int
    scale: int
    wins: list[int]
    ties: list[int]
    wins_by_category: list[list[int]]
    taken: dict[frozenset[int] | None, list[int]]
    """For each contest, and under None for that of all seats, what each seat takes in all, with a pot as `_POT`."""
    squares: list[int]
    """In the contest of all seats, the sum over the deals of the square of what each seat takes."""

    @staticmethod
    def of(job: Job, counts: Counts, *, exact: bool) -> "Tally":
        seats = len(job.order)
        factor, scale = (job.factor, job.scale) if exact else (1, 1)
        deals, wins, ties, squares = 0, [0] * seats, [0] * seats, [0] * seats
        by_category = [[0] * len(Category) for _ in range(seats)]
        taken = {contest: [0] * seats for contest in job.contests}
        for (contest, winners, category), count in counts.items():
            count *= factor
            takers = [job.order[seat] for seat in members(winners)]
            share = _POT // len(takers)
            for seat in takers:
                taken[contest][seat] += count * share
            if contest == job.contests[0]:
                deals += count
                for seat in takers:
                    (wins if len(takers) == 1 else ties)[seat] += count
                    squares[seat] += count * share * share
                if category is not None:
                    by_category[takers[0]][category] += count
        named: dict[frozenset[int] | None, list[int]] = {None: taken[job.contests[0]]}
        for contest, shares in taken.items():
            named[frozenset([job.order[seat] for seat in members(contest)])] = shares
        return Tally(exact, deals, scale, wins, ties, by_category, named, squares)

    def equity(self, seat: int, contest: tuple[int, ...] | None = None) -> "Fraction":
        """The seat's share of a pot that all seats contest, or only those of a contest that was counted."""
        return _fraction(self.taken[None if contest is None else frozenset(contest)][seat], _POT * self.deals)

    def standard_error(self, seat: int) -> float:
        """The standard deviation of the seat's share of the pot, over the root of the number of deals. 0 if exact."""
        if self.exact:
            return 0.0
        return sqrt((self.deals * self.squares[seat] - self.taken[None][seat] ** 2) / (_POT**2 * self.deals**3))

    def split_share(self, seat: int) -> "Fraction":
        """What the seat's ties are worth, in whole pots."""
        return _fraction(self.taken[None][seat], _POT) - self.wins[seat]


def _fraction(numerator: int, denominator: int) -> "Fraction":
    # Late: with `decimal`, it adds about 4 ms to the start of a program that only wants a `Result`.
    from fractions import Fraction

    return Fraction(numerator, denominator)


def result_of(deal: Deal, options: Options, tally: Tally) -> Result:
    """The tally as the public result."""

    def unscaled(count: int) -> float:
        return count if tally.scale == 1 else count / tally.scale

    players = []
    for number, seat in enumerate(deal.seats):
        wins, ties = tally.wins[number], tally.ties[number]
        equity = tally.taken[None][number] / (_POT * tally.deals)
        error = tally.standard_error(number)
        by_hand = None
        if options.breakdown:
            by_hand = {made.label: unscaled(tally.wins_by_category[number][made]) for made in deal.game.categories}
        win, tie = wins / tally.deals, ties / tally.deals
        players.append(Player(seat.text, unscaled(wins), unscaled(ties), win, tie, equity, error, by_hand))
    if tally.exact:
        return Result(deal.text, "exact", unscaled(tally.deals), None, list(deal.notes), players)
    return Result(deal.text, "simulated", tally.deals, options.seed, list(deal.notes), players)
