"""A quick simulation that the page shows while a long count runs."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import TypeVar

from runout.counting import Options, Plan
from runout.deal import Deal
from runout.errors import DealError
from runout.steps import Steps, T, part

_Shown = TypeVar("_Shown")

_ESTIMATE_DEALS = 4_000
_QUICK_SECONDS = 0.12
"""A count that is expected within this time needs no estimate before it."""


def estimate_first(
    deal: Deal,
    options: Options,
    planned: Plan,
    work: Callable[[Options], Steps[T]],
    show: Callable[[Options, T], _Shown],
) -> Generator[float | _Shown, None, None]:
    """If the job is long, do its `work` with a small simulation's options, and yield what `show` makes of that."""
    if not _is_long(deal, options, planned):
        return
    quick = replace(options, method="simulate", deals=_ESTIMATE_DEALS)
    try:
        estimate = yield from part(work(quick), 0, 0)
    except DealError:
        # A simulation can miss seatings that are very rare, so its refusal must not stand in for an exact count.
        if not planned.exact:
            raise
    else:
        yield show(quick, estimate)


def _is_long(deal: Deal, options: Options, planned: Plan) -> bool:
    if planned.exact:
        return planned.seconds > _QUICK_SECONDS and not all(seat.known for seat in deal.seats)
    return options.deals > 3 * _ESTIMATE_DEALS
