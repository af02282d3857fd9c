"""Whether the ranges can all be dealt at once."""

from collections.abc import Sequence

from runout.cards import Range
from runout.counting.job import Cards, Job, cards_of
from runout.deal import Deal
from runout.errors import DealError
from runout.steps import finish

TOO_FEW_CARDS = "they need more cards than the deck has left"
_SEARCH_STEPS = 100_000


def cannot_be_dealt(deal: Deal, why: str = TOO_FEW_CARDS) -> DealError:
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
        from runout.counting.simulation.lookahead import LookAhead

        found = finish(LookAhead(job.ranges, _SEARCH_STEPS).prepare())
    if not found:
        raise cannot_be_dealt(deal)


def _search(ranges: Sequence[Range]) -> bool | None:
    """Whether there is a seating, or None if the search runs out of steps."""
    steps = 0
    dead_ends: set[Cards] = set()

    def seat_from(seat: int, used: Cards) -> bool | None:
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
