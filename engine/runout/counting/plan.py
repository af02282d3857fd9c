"""Whether a deal can be counted, and which method does it soonest. The deal decides, never a clock."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from typing import NamedTuple, Protocol

from runout.cards import Range
from runout.counting import runouts
from runout.counting.job import CardSet, Counts, Job, cards_of
from runout.deal import FLOP, Deal
from runout.errors import DealError
from runout.notation.whole_numbers import shown, whole_of
from runout.steps import Steps, finish

METHODS = ("auto", "exact", "simulate")
FEWEST_DEALS = 1_000
MOST_DEALS = 10_000_000
LARGEST_SEED = 2**32 - 1

AUTO_SECONDS = 5
LIMIT_SECONDS = 600

_TO_LOAD_A_METHOD = 5_000_000
"""In nanoseconds. Once a count is known to be quicker than this, no other method could repay its import."""
_SEARCH_STEPS = 100_000


@dataclass(frozen=True)
class Options:
    """How to count. A bad value raises `DealError`. `deals` and `seed` matter only to a simulation."""

    method: str = "auto"
    deals: int = 200_000
    seed: int = 1
    breakdown: bool = False

    def __post_init__(self) -> None:
        deals, seed = whole_of(self.deals), whole_of(self.seed)
        if not isinstance(self.method, str) or self.method not in METHODS:
            raise DealError(f"The method is {shown(self.method)}. Use auto, exact or simulate.", where="method")
        if deals is None or not FEWEST_DEALS <= deals <= MOST_DEALS:
            raise DealError(
                f"The number of deals is {shown(self.deals)}. A simulation takes a whole number from "
                f"{FEWEST_DEALS:,} to the limit of {MOST_DEALS:,}.",
                where="deals",
            )
        if seed is None or not 0 <= seed <= LARGEST_SEED:
            raise DealError(
                f"The seed is {shown(self.seed)}. Use a whole number from 0 to {LARGEST_SEED:,}.", where="seed"
            )
        # A caller may pass numpy's numbers, which overflow in the counts and are not JSON.
        vars(self).update(deals=deals, seed=seed, breakdown=bool(self.breakdown))


class Method(Protocol):
    """A way to count. Each exact method is a module with these functions, and a `Simulation` is an object with them."""

    def applies(self, job: Job) -> bool:
        """Whether it can count the job at all, however slowly."""

    def cost(self, job: Job) -> int:
        """About how many nanoseconds the count takes in a browser. Whole numbers make every machine choose alike."""

    def count(self, job: Job) -> Steps[Counts]:
        """The weighted number of deals with each outcome."""


class Plan(NamedTuple):
    """`method` will count the job. `seconds` is what the cheapest exact method should take, chosen or not."""

    job: Job
    method: Method
    exact: bool
    seconds: float

    @property
    def countable(self) -> bool:
        """Whether an exact count is within the limit."""
        return self.seconds <= LIMIT_SECONDS


def plan_job(job: Job, options: Options) -> Plan:
    """The plan that the options come to: the cheapest exact method, or a simulation."""
    method, cost = cheapest_exact(job)
    seconds = cost / 1e9
    if options.method == "exact" or (options.method == "auto" and (_always_counted(job) or seconds <= AUTO_SECONDS)):
        return Plan(job, method, True, seconds)
    return Plan(job, simulation_of(options), False, seconds)


def cheapest_exact(job: Job) -> tuple[Method, int]:
    """The cheapest of the exact methods that apply, and its cost."""
    costs = []
    for method in _exact_methods(job):
        if method.applies(job):
            costs.append((method, method.cost(job)))
            if costs[-1][1] < _TO_LOAD_A_METHOD:
                break
    return min(costs, key=itemgetter(1))


def _exact_methods(job: Job) -> Iterator[Method]:
    # The page's first answer waits for every import, and these would add two fifths to the engine's. So a method
    # is loaded only once a job on one of its streets has found none that is quick.
    yield runouts
    if len(job.board) < FLOP:
        from runout.counting import board_classes

        yield board_classes
    else:
        from runout.counting import blocks, sweep

        yield blocks
        yield sweep


def simulation_of(options: Options) -> Method:
    from runout.counting.simulation import Simulation  # Late, as the other methods are.

    return Simulation(options.deals, options.seed)


def _always_counted(job: Job) -> bool:
    """Known hands are, and two seats, unless both are ranges and cards seen before the flop multiply the work."""
    if len(job.ranges) > 2:
        return job.all_known
    return len(job.board) >= FLOP or len(job.ranges[0]) == 1 or not (job.board or job.dead)


def cannot_be_dealt(deal: Deal, why: str = "they need more cards than the deck has left") -> DealError:
    named = [
        f'"{seat.text if len(seat.text) <= 40 else seat.text[:37] + "..."}" in seat {number}'
        for number, seat in enumerate(deal.seats, 1)
        if not seat.known and seat.text != "?"
    ]
    seats = ", ".join(named[:-1]) + " and " + named[-1] if len(named) > 1 else "".join(named) or "The seats"
    return DealError(f"{seats} cannot all be dealt at once: {why}. Widen a range, or remove a seat.")


def check_dealable(deal: Deal, job: Job) -> None:
    """Refuse ranges for which a short search proves that there is no seating."""
    if all(seat.known for seat in deal.seats):
        return
    found = _search(job.ranges)
    if found is None:
        from runout.counting.simulation.lookahead import LookAhead  # Late, as the methods are.

        found = finish(LookAhead(job.ranges, _SEARCH_STEPS).prepare())
    if not found:
        raise cannot_be_dealt(deal)


def _search(ranges: Sequence[Range]) -> bool | None:
    """Whether there is a seating, or None if the search runs out of steps."""
    steps = 0
    dead_ends: set[CardSet] = set()

    def seat_from(seat: int, used: CardSet) -> bool | None:
        nonlocal steps
        if seat == len(ranges):
            return True
        if used in dead_ends:
            return False
        steps += len(ranges[seat])
        if steps > _SEARCH_STEPS:
            return None
        for cards in map(cards_of, ranges[seat]):
            if not cards & used and (found := seat_from(seat + 1, used | cards)) is not False:
                return found
        dead_ends.add(used)
        return False

    return seat_from(0, 0)
