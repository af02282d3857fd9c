"""Count a deal: make a `Job` of it, `Plan` which method will do that, and sum the method's counts into a `Tally`."""

from collections.abc import Iterable, Sequence

from runout.counting.job import GaveUp, Job, NoSeating
from runout.counting.plan import (
    LIMIT_SECONDS,
    Options,
    Plan,
    cannot_be_dealt,
    check_dealable,
    plan_job,
    simulation_of,
)
from runout.counting.tally import Tally, result_of
from runout.deal import Deal
from runout.errors import DealError
from runout.games import HOLDEM
from runout.steps import Steps, part

__all__ = ["Options", "Plan", "Tally", "count", "plan_deal", "result_of", "warm_up"]


def plan_deal(deal: Deal, options: Options, contests: Iterable[Sequence[int]] = ()) -> Plan:
    """How `count` would go about it, given the same arguments."""
    return plan_job(Job.of(deal, contests, breakdown=options.breakdown), options)


def count(deal: Deal, options: Options, contests: Iterable[Sequence[int]] = ()) -> Steps[Tally]:
    """Count or simulate the deal. Each contest is a group of seats, from 0, that play for a side pot of their own."""
    job = Job.of(deal, contests, breakdown=options.breakdown)
    check_dealable(deal, job)
    if options.method == "simulate":
        method, exact = simulation_of(options), False
    else:
        plan = plan_job(job, options)
        method, exact = plan.method, plan.exact
        if exact and not plan.countable:
            raise DealError(
                f"An exact count of this deal would pass the limit of {LIMIT_SECONDS // 60} minutes. "
                "Simulate it instead, or narrow a range.",
                where="method",
            )
    try:
        counts = yield from method.count(job)
    except NoSeating:
        raise cannot_be_dealt(deal) from None
    except GaveUp as stop:
        found = f"only {stop.found}" if stop.found else "none"
        raise cannot_be_dealt(deal, f"of ways to seat them, {found} found in {stop.tries:,} tries") from None
    if not any(counts.values()):
        raise cannot_be_dealt(deal)
    return Tally.of(job, counts, exact=exact)


def warm_up() -> Steps[None]:
    """Load every method, and build the tables that all deals share, so that no later count has to."""
    # Late for the reason in plan.py, and one a step, so that a request can get in between them.
    from runout.counting import board_classes

    yield 0.0
    from runout.counting import blocks, sweep  # noqa: F401

    yield 0.0
    from runout.counting.simulation import Simulation

    yield from part(board_classes.warm_up(HOLDEM), 0.0, 0.2)
    sweep.flush_strengths(HOLDEM)
    yield from part(Simulation(Options.deals, Options.seed).warm_up(HOLDEM), 0.2, 1.0)
