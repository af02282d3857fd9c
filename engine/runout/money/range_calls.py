"""Which combos of the first seat's range call a bet, and which fold."""

from dataclasses import dataclass
from math import ceil, fsum
from typing import NamedTuple

from runout.analysis.combo_equities import combo_counts, seconds_by_combo
from runout.analysis.standing import narrow
from runout.cards import ANY_TWO, FULL, Combo, cards_text, class_of
from runout.counting import Options, plan_deal
from runout.counting.plan import AUTO_SECONDS, LIMIT_SECONDS
from runout.deal import Deal
from runout.games import HOLDEM
from runout.money.price import Gains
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


class ComboPlan(NamedTuple):
    """Whether a range is weighed combo by combo, and about how long that takes in a browser."""

    seconds: float = 0
    why_not: str | None = None
    only_if_exact: bool = False
    """It is left out only for the method's sake."""


class _Showdown(NamedTuple):
    """`met` is in proportion to the opponent's combos that one combo leaves. The others are chances."""

    met: float
    win: float
    tie: float


_last_counted: dict[str, dict[Combo, _Showdown]] = {}
"""One deal's, by its text, since the page asks again at each key of an amount."""


def plan_by_combo(deal: Deal, options: Options) -> ComboPlan | None:
    """None if the first seat has only one combo."""
    if len(deal.live_ranges[0]) == 1:
        return None
    whole = "The verdict is for your whole range."
    if not deal.game.best_of_seven:
        return ComboPlan(why_not=f"{whole} Combos are weighed one by one in Hold'em and short deck, not in Omaha.")
    if len(deal.seats) > 2:
        return ComboPlan(why_not=f"{whole} Combos are weighed one by one only against one opponent.")
    if _class_weights(deal):
        return ComboPlan()
    seconds = seconds_by_combo(deal)
    in_all = seconds + plan_deal(deal, options).seconds
    if in_all > LIMIT_SECONDS:
        return ComboPlan(why_not=f"{whole} To weigh each combo would pass the limit of {LIMIT_SECONDS // 60} minutes.")
    if options.method == "exact" or (options.method == "auto" and in_all <= AUTO_SECONDS):
        return ComboPlan(seconds)
    return ComboPlan(0, f"{whole} The method exact weighs each combo, in about {ceil(in_all)} s in a browser.", True)


def range_calls(deal: Deal, gains: Gains) -> Steps[RangeCalls]:
    weights = deal.live_ranges[0]
    showdowns = yield from _showdowns(deal)
    total = fsum([weights[combo] * each.met for combo, each in showdowns.items()])
    win, tie, lose = map(float, gains)
    weighed = {}
    for combo, each in showdowns.items():
        ev = lose + each.win * (win - lose) + each.tie * (tie - lose)
        ev = ev if abs(ev) > _ROUNDING * (win - lose) else 0.0
        weighed[combo] = ComboCall(weights[combo] * each.met / total, each.win + each.tie / 2, ev)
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


def _showdowns(deal: Deal) -> Steps[dict[Combo, _Showdown]]:
    if weights := _class_weights(deal):
        return (yield from _from_table(deal, weights))
    if deal.text not in _last_counted:
        counted = yield from combo_counts(deal, 0)
        _last_counted.clear()
        _last_counted[deal.text] = {
            combo: _Showdown(each.deals, sum(each.wins) / each.deals, each.ties / each.deals)
            for combo, each in counted.items()
        }
    return _last_counted[deal.text]


def _class_weights(deal: Deal) -> dict[str, int] | None:
    """The opponent's weight for each class, if no card is seen and no suit matters: then a table has the answer."""
    if deal.game is not HOLDEM or deal.seen:
        return None
    theirs, weights = deal.live_ranges[1], dict[str, int]()
    for combo in ANY_TWO:
        if weights.setdefault(class_of(combo), theirs.get(combo, 0)) != theirs.get(combo, 0):
            return None
    return weights


def _from_table(deal: Deal, weights: dict[str, int]) -> Steps[dict[Combo, _Showdown]]:
    # Late: the table is the engine's largest module, and most spots have no use for it.
    from runout.money.push.matchups import CLASSES, Frequencies

    yield 0.0
    meeting = Frequencies([weights[name] for name in CLASSES]).meeting
    by_class = {
        name: _Showdown(met, wins / met, (met - wins - losses) / met)
        for name, met, wins, losses in zip(CLASSES, *meeting, strict=True)
    }
    return {combo: by_class[class_of(combo)] for combo in deal.live_ranges[0]}
