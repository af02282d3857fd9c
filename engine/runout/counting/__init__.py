"""Count a deal by whichever method suits it. A method is imported when first needed, to keep the page's start short."""

from collections.abc import Iterable, Sequence
from functools import partial

from runout.counting.job import Counts, Job
from runout.counting.plan import LIMIT_SECONDS, Method, Options, Plan, plan_job
from runout.counting.runouts import count_run_outs
from runout.counting.seating import cannot_be_dealt, check_dealable
from runout.counting.tally import Tally, result_of
from runout.deal import Deal
from runout.errors import DealError
from runout.steps import Steps

__all__ = [
    "Options",
    "Plan",
    "Tally",
    "count",
    "plan_deal",
    "result_of",
    "warm_up",
]


def plan_deal(deal: Deal, options: Options) -> Plan:
    return plan_job(Job.of(deal), options)


def count(deal: Deal, options: Options, contests: Iterable[Sequence[int]] = ()) -> Steps[Tally]:
    """Count or simulate the deal. Each contest is a group of seats, from 0, that play for a side pot of their own."""
    job = Job.of(deal, contests, breakdown=options.breakdown)
    check_dealable(deal, job)
    chosen = None if options.method == "simulate" else plan_job(job, options)
    if chosen is None or not chosen.exact:
        from runout.counting.simulation import simulate

        counts = yield from simulate(job, options.deals, options.seed, partial(cannot_be_dealt, deal))
        return Tally.of(job, counts, exact=False)
    if not chosen.countable:
        raise DealError(
            f"An exact count of this deal would pass the limit of {LIMIT_SECONDS // 60} minutes. "
            "Simulate it instead, or narrow a range.",
            where="method",
        )
    counts = yield from count_by(chosen.method, job)
    if not any(counts.values()):
        raise cannot_be_dealt(deal)
    return Tally.of(job, counts, exact=True)


def count_by(method: Method, job: Job) -> Steps[Counts]:
    if method == "classes":
        from runout.counting.board_classes import count_by_classes

        return count_by_classes(job)
    if method == "blocks":
        from runout.counting.blocks import count_by_blocks

        return count_by_blocks(job)
    if method == "sweep":
        from runout.counting.sweep import count_by_sweep

        return count_by_sweep(job)
    return count_run_outs(job)


def warm_up() -> Steps[None]:
    """Build the tables that every deal shares, so that no later count has to."""
    from runout.counting.tables import build_tables

    return build_tables()
