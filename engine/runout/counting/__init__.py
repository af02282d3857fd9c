"""Count a deal: make a `Job` of it, `Plan` which method will do that, and sum the method's counts into a `Tally`."""

from collections.abc import Iterable, Sequence

from runout.cards import cards_text
from runout.counting.job import GaveUp, Job, NoSeating
from runout.counting.plan import Method, Options, Plan, check_limit, check_seating, plan_job, plan_jobs, simulation_of
from runout.counting.tally import Tally, result_of
from runout.deal import Deal
from runout.describe.names import listed
from runout.errors import DealError
from runout.games import HOLDEM
from runout.steps import Steps, part

__all__ = [
    "Options",
    "Plan",
    "Tally",
    "cannot_be_dealt",
    "check_dealable",
    "count",
    "count_each",
    "plan_deal",
    "result_of",
    "warm_up",
]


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
        _, method, exact, seconds = plan_job(job, options)
        if exact:
            check_limit(seconds)
    try:
        return (yield from _tally(deal, job, method, exact))
    except NoSeating:
        raise cannot_be_dealt(deal) from None


def count_each(deals: Sequence[Deal], options: Options, *, simulated: bool = False) -> Steps[list[Tally | None]]:
    """Count or simulate the deals within one budget, as `plan_jobs` says. None stands for one that cannot be dealt."""
    jobs = (Job.of(deal, breakdown=options.breakdown) for deal in deals)
    plans = yield from plan_jobs(jobs, options, simulated=simulated)
    tallies: list[Tally | None] = []
    for done, (deal, (job, method, exact, _)) in enumerate(zip(deals, plans, strict=True)):
        try:
            check_seating(job)
            steps = _tally(deal, job, method, exact)
            tallies.append((yield from part(steps, done / len(deals), (done + 1) / len(deals))))
        except NoSeating:
            tallies.append(None)
        yield (done + 1) / len(deals)
    return tallies


def _tally(deal: Deal, job: Job, method: Method, exact: bool) -> Steps[Tally]:
    try:
        counts = yield from method.count(job)
    except GaveUp:
        on_board = f" on {cards_text(deal.board)}" if deal.board else ""
        raise DealError(
            f"The simulation gave up: {_ranges_named(deal)} fit together too seldom{on_board}, if at all, for it to "
            "find enough deals. Count the deal exactly, widen a range, or remove a seat."
        ) from None
    if not any(counts.values()):
        raise NoSeating
    return Tally.of(job, counts, exact=exact)


def check_dealable(deal: Deal, job: Job) -> None:
    """Refuse the deal, whose job this is, if a short search proves that its ranges cannot all be dealt at once."""
    try:
        check_seating(job)
    except NoSeating:
        raise cannot_be_dealt(deal) from None


def cannot_be_dealt(deal: Deal) -> DealError:
    """The refusal of a deal that is proved to have no seating."""
    return DealError(
        f"{_ranges_named(deal)} cannot all be dealt at once: they need more cards than the deck has left. "
        "Widen a range, or remove a seat."
    )


def _ranges_named(deal: Deal) -> str:
    return listed(
        [
            f'"{seat.text if len(seat.text) <= 40 else seat.text[:37] + "..."}" in seat {number}'
            for number, seat in enumerate(deal.seats, 1)
            if not seat.known and seat.text != "?"
        ]
        or ["The seats"]
    )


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
