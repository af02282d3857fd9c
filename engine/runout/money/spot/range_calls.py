"""Which combos of the first seat's range call a bet, and which fold."""

from dataclasses import dataclass
from math import ceil, fsum
from typing import NamedTuple

from runout.analysis.combo_equities import combo_counts, is_in_the_table, seconds_by_combo
from runout.analysis.standing import narrow
from runout.cards import CARD_TEXT, FULL, Combo, cards_text, class_of, combo_of
from runout.counting import Options, plan_deal
from runout.counting.job import ComboCounts
from runout.counting.plan import AUTO_SECONDS, LIMIT_SECONDS
from runout.deal import Deal
from runout.money.spot.reading import Spot
from runout.money.spot.weighing import Gains
from runout.notation import write_range
from runout.plain_data import PlainData
from runout.steps import Steps

_ROUNDING = 1e-12
"""An EV within this share of what is at stake is 0."""


@dataclass(frozen=True)
class ComboCall(PlainData):
    """`share` is how often the first seat holds the combo, after weights and card removal. `ev` is that of a call."""

    share: float
    equity: float
    ev: float


@dataclass(frozen=True)
class RangeCalls(PlainData):
    """A combo calls unless that loses. `calls` and `folds` are in the notation, and either may be empty.

    The two counts of combos are by weight. `call_share` is how often the seat calls, and `ev` what the range gains over
    folding when each combo is played so. `combos` runs best first, and leaves out what cannot be dealt.
    """

    calls: str
    folds: str
    call_combos: float
    fold_combos: float
    call_share: float
    ev: float
    combos: dict[str, ComboCall]


class ClassCall(NamedTuple):
    """The share of a class that `calls`, the mean EV of calling with it, and its `combos`, best first."""

    calls: float
    ev: float
    combos: list[str]


class ComboPlan(NamedTuple):
    """Whether a range is weighed combo by combo, and about how long that takes in a browser."""

    goes_ahead: bool = False
    seconds: float = 0
    why_not: str | None = None
    only_if_exact: bool = False
    """It is left out only for the method's sake."""


_last_counted: dict[str, dict[Combo, ComboCounts]] = {}
"""One deal's, by its text, since the page asks again at each key of an amount."""


def plan_by_combo(spot: Spot, options: Options) -> ComboPlan:
    """It neither goes ahead nor needs a reason if the first seat has only one combo, or nothing to call."""
    deal = spot.deal
    if len(deal.live_ranges[0]) == 1 or not spot.price.call:
        return ComboPlan()
    whole = "The verdict is for your whole range."
    if not deal.game.family.by_combo:
        return ComboPlan(
            why_not=f"{whole} Combos are weighed one by one in Hold'em and short deck, not in {deal.game.title}."
        )
    if len(deal.seats) > 2:
        return ComboPlan(why_not=f"{whole} Combos are weighed one by one only against one opponent.")
    if is_in_the_table(deal, 0):
        return ComboPlan(goes_ahead=True)
    seconds = seconds_by_combo(deal, 0)
    in_all = seconds + plan_deal(deal, options).seconds
    if in_all > LIMIT_SECONDS:
        return ComboPlan(why_not=f"{whole} To weigh each combo would pass the limit of {LIMIT_SECONDS // 60} minutes.")
    if options.method == "exact" or (options.method == "auto" and in_all <= AUTO_SECONDS):
        return ComboPlan(goes_ahead=True, seconds=seconds)
    why_not = f"{whole} The method exact weighs each combo, in about {ceil(in_all)} s in a browser."
    return ComboPlan(why_not=why_not, only_if_exact=True)


def range_calls(deal: Deal, gains: Gains) -> Steps[RangeCalls]:
    weights = deal.live_ranges[0]
    counts = yield from _counts(deal)
    total = sum([weights[combo] * each.deals for combo, each in counts.items()])
    win, tie, lose = map(float, gains)
    weighed = {}
    for combo, each in counts.items():
        wins, ties = sum(each.wins) / each.deals, each.ties / each.deals
        ev = lose + wins * (win - lose) + ties * (tie - lose)
        ev = ev if abs(ev) > _ROUNDING * (win - lose) else 0.0
        weighed[combo] = ComboCall(weights[combo] * each.deals / total, wins + ties / 2, ev)
    yield 1.0
    calling = {combo for combo, each in weighed.items() if each.ev >= 0}
    folding = weighed.keys() - calling
    mine = deal.seats[0]
    blockers = tuple([card for card in deal.seen if card not in mine.cards])
    calls, folds = (write_range(narrow(mine.range, blockers, part), deal.game) for part in (calling, folding))
    best_first = sorted(weighed, key=lambda combo: (weighed[combo].ev, combo), reverse=True)
    return RangeCalls(
        calls=calls,
        folds=folds,
        call_combos=sum([weights[combo] for combo in calling]) / FULL,
        fold_combos=sum([weights[combo] for combo in folding]) / FULL,
        call_share=fsum([weighed[combo].share for combo in calling]) if folding else 1.0,
        ev=fsum([weighed[combo].share * weighed[combo].ev for combo in calling]),
        combos={cards_text(combo): weighed[combo] for combo in best_first},
    )


def by_class(split: RangeCalls) -> dict[str, ClassCall]:
    """The combos merged into the cells of a grid."""
    members: dict[str, list[str]] = {}
    for text in split.combos:
        members.setdefault(class_of(combo_of(*map(CARD_TEXT.index, (text[:2], text[2:])))), []).append(text)

    def merged(texts: list[str]) -> ClassCall:
        combos = [split.combos[text] for text in texts]
        held = sum([combo.share for combo in combos])
        calls = sum([combo.share for combo in combos if combo.ev >= 0])
        return ClassCall(calls / held, sum([combo.share * combo.ev for combo in combos]) / held, texts)

    return {name: merged(texts) for name, texts in members.items()}


def _counts(deal: Deal) -> Steps[dict[Combo, ComboCounts]]:
    if deal.text not in _last_counted:
        counted = yield from combo_counts(deal, 0)
        _last_counted.clear()
        _last_counted[deal.text] = counted
    return _last_counted[deal.text]
