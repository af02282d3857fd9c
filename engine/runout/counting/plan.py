"""Which method counts a deal soonest, and whether that is soon enough. The deal decides, never a clock."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from runout.counting.job import Job
from runout.errors import DealError
from runout.notation.whole_numbers import shown, whole_of

METHODS = ("auto", "exact", "simulate")
FEWEST_DEALS = 1_000
MOST_DEALS = 10_000_000
LARGEST_SEED = 2**32 - 1


@dataclass(frozen=True)
class Options:
    """Making one checks it. `deals` and `seed` matter only to a simulation."""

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


Method: TypeAlias = Literal["run-outs", "classes", "blocks", "sweep"]

AUTO_SECONDS = 5
LIMIT_SECONDS = 600


class Plan(NamedTuple):
    """`exact` is what the options come to. `seconds` is what `method`, the best exact one, should take in a browser."""

    exact: bool
    method: Method
    seconds: float

    @property
    def countable(self) -> bool:
        return self.seconds <= LIMIT_SECONDS


def plan_job(job: Job, options: Options) -> Plan:
    if len(job.ranges[-1]) == 1:
        return Plan(options.method != "simulate", "classes" if job.to_come > 3 else "run-outs", 0.05)
    from runout.counting.costs import cheapest

    method, seconds = cheapest(job)
    # Two seats are always counted, unless both are ranges and cards seen before the flop multiply the work.
    promised = len(job.ranges) == 2 and (job.to_come < 3 or len(job.ranges[0]) == 1 or not (job.board or job.dead))
    exact = options.method == "exact" or (options.method == "auto" and (promised or seconds <= AUTO_SECONDS))
    return Plan(exact, method, seconds)
