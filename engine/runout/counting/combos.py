"""Heads-up, the exact equity of each combo and class of one seat's range."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from runout.cards import Combo, class_of
from runout.counting.job import Job
from runout.counting.seating import check_dealable
from runout.counting.tally import fraction
from runout.deal import Deal
from runout.steps import Steps

if TYPE_CHECKING:
    from fractions import Fraction


class ComboEquity(NamedTuple):
    """`deals` is in proportion to how often the hand is held, after weights and card removal."""

    deals: int
    equity: "Fraction"


def combo_equities(deal: Deal, seat: int) -> Steps[dict[Combo, ComboEquity]]:
    """For a deal of two seats. A combo that leaves the opponent no hand is left out."""
    job = Job.of(deal)
    check_dealable(deal, job)
    ours = job.order.index(seat)
    if job.to_come > 2:
        from runout.counting.preflop import count_each_combo

        counted = yield from count_each_combo(job, ours)
    else:
        from runout.counting.sweep import sweep

        counted = yield from sweep(job, ours)
    weights = job.ranges[ours]
    return {
        combo: ComboEquity(weights[combo] * each.deals, fraction(2 * sum(each.wins) + each.ties, 2 * each.deals))
        for combo, each in counted.items()
        if each.deals
    }


def class_equities(by_combo: Mapping[Combo, ComboEquity]) -> dict[str, ComboEquity]:
    classes: dict[str, list[ComboEquity]] = {}
    for combo, figures in by_combo.items():
        classes.setdefault(class_of(combo), []).append(figures)
    merged = {}
    for name, combos in classes.items():
        deals = sum(combo.deals for combo in combos)
        merged[name] = ComboEquity(deals, sum((combo.equity * combo.deals for combo in combos), fraction(0, 1)) / deals)
    return merged
