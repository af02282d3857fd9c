"""Which method counts a deal soonest, and whether that is soon enough. The deal decides, never a clock."""

from typing import Literal, NamedTuple, TypeAlias

from runout.counting.job import Job
from runout.counting.options import Options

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
