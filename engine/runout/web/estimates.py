"""A quick simulation that the page shows while a long count runs."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from runout.counting import Options, Plan
from runout.deal import Deal
from runout.errors import DealError
from runout.notation import read_whole
from runout.steps import Steps, T, part
from runout.web import Answering

_ESTIMATE_DEALS = 4_000
_QUICK_SECONDS = 0.12
"""A count that is expected within this time needs no estimate before it."""


def read_options(method: str, deals: str, seed: str, *, breakdown: bool = False) -> Options:
    """The options as a link has them."""
    sample = read_whole(deals, "number of deals", where="deals")
    return Options(method, sample, read_whole(seed, "seed", where="seed"), breakdown=breakdown)


def estimate_first(deal: Deal, options: Options, planned: Plan, work: Callable[[Options], Steps[T]]) -> Answering[T]:
    """The answer of `work`. If that will take long, its answer for a small simulation is yielded first."""
    if _is_long(deal, options, planned):
        # A short simulation can miss seatings that a count or a longer one finds, so its refusal settles nothing.
        with suppress(DealError):
            yield (yield from part(work(replace(options, method="simulate", deals=_ESTIMATE_DEALS)), 0, 0))
    return (yield from work(options))


def _is_long(deal: Deal, options: Options, planned: Plan) -> bool:
    if planned.exact:
        return planned.seconds > _QUICK_SECONDS and not all(seat.known for seat in deal.seats)
    return options.deals > 3 * _ESTIMATE_DEALS
