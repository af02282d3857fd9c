"""Which method counts a deal soonest, and whether that is soon enough. The deal decides, never a clock."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from runout.counting.job import Job
from runout.errors import DealError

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
        if self.method not in METHODS:
            raise DealError(f"The method is {_shown(self.method)}. Use auto, exact or simulate.", where="method")
        if type(self.deals) is not int or not FEWEST_DEALS <= self.deals <= MOST_DEALS:
            raise DealError(
                f"The number of deals is {_shown(self.deals)}. A simulation takes a whole number from "
                f"{FEWEST_DEALS:,} to the limit of {MOST_DEALS:,}.",
                where="deals",
            )
        if type(self.seed) is not int or not 0 <= self.seed <= LARGEST_SEED:
            raise DealError(
                f"The seed is {_shown(self.seed)}. Use a whole number from 0 to {LARGEST_SEED:,}.", where="seed"
            )


def _shown(value: object) -> str:
    if type(value) is int:
        return f"{value:,}" if value.bit_length() < 100 else "far out of range"
    text = repr(value)
    return text if len(text) <= 40 else text[:40] + "..."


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
