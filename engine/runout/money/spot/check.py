"""A spot check from its input to its result."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from runout.amounts import Amount, Amounts
from runout.counting import Options, Tally, count, result_of
from runout.errors import all_of
from runout.money.price import largest_bet
from runout.money.spot.advice import Advice, Choice, Verdict, advise
from runout.money.spot.range_calls import RangeCalls, plan_by_combo, range_calls
from runout.money.spot.reading import CALL, POSTED, RAISE, RAISE_TO, Spot, read_amounts, read_hands, read_spot
from runout.money.spot.weighing import Bluff, Ending, SpotHand, Weighed, weigh
from runout.money.tournament.lists import PRIZES, STACKS
from runout.plain_data import PlainData
from runout.steps import Progress, Steps, finish, part


@dataclass(frozen=True)
class SpotCheck(PlainData):
    """Figures for the first seat. Shares run from 0 to 1, and an EV is the gain over folding, in the amounts' unit.

    `pot_odds` is x in "x to 1", and None with nothing to call. `largest_bet` is None when any bet can be called.
    `verdict` weighs calling against folding; `best` also weighs the raise, and `advice` says it in a sentence.
    The five from `raise_by` are None without a raise, and `called_equity` is None too when every hand folds.

    The next three are for the bettor, and None with no bet to call: how often the first seat must go on, how often a
    bluff must make it fold, and the share of the bets that can be bluffs. `by_combo` says which combos of a range call;
    the other figures play the whole range one way.

    Those from `stacks` on are None without prizes. With them, all but `pot_odds` and `largest_bet` count prizes,
    `chip_needed` is the equity needed in chips, and `risk_premium` is `needed` less that.
    """

    deal: str
    method: Literal["exact", "simulated"]
    deals: float
    seed: int | None
    notes: list[str]
    pot: float
    bet: float
    call: float
    equity: float
    standard_error: float
    needed: float
    pot_odds: float | None
    ev: float
    largest_bet: float | None
    verdict: Verdict
    best: Choice
    advice: str
    raise_by: float | None = None
    continues: str | None = None
    fold_share: float | None = None
    called_equity: float | None = None
    raise_ev: float | None = None
    minimum_defence: float | None = None
    folds_needed: float | None = None
    bluff_share: float | None = None
    by_combo: RangeCalls | None = None
    stacks: list[float] | None = None
    payouts: list[float] | None = None
    chip_needed: float | None = None
    risk_premium: float | None = None
    endings: list[Ending] | None = None
    bluff: Bluff | None = None

    _OPTIONAL = ("raise_by", "continues", "fold_share", "called_equity", "raise_ev")

    def to_dict(self) -> dict[str, Any]:
        """The fields as plain data, ready for JSON."""
        left_out = () if self.payouts else ("stacks", "payouts", "chip_needed", "risk_premium", "endings", "bluff")
        return {name: value for name, value in super().to_dict().items() if name not in left_out}


def spot_check(
    deal: str,
    pot: Amount,
    bet: Amount,
    *,
    call: Amount | None = None,
    posted: Amount | None = None,
    raise_by: Amount | None = None,
    raise_to: Amount | None = None,
    continues: str | None = None,
    stacks: Amounts | None = None,
    payouts: Amounts | None = None,
    method: str = "auto",
    deals: int = 200_000,
    seed: int = 1,
    progress: Progress | None = None,
) -> SpotCheck:
    """Weigh a call for the first seat, assuming a showdown with no more betting.

    `pot` is what was there before the opponent put in `bet`, and `call` is the bet unless given. With `posted`, the
    first seat's blind or earlier bet in that pot, the bet may be a whole shove: what cannot be called goes back.

    A raise is either `raise_to` in all, or `raise_by` on top of the bet. `continues` is the range that calls it.

    It counts chips, unless `stacks` and `payouts` price it in a tournament's prizes. `stacks` is what each player has
    behind now: the first seat, the second, then everyone else.

    >>> check = spot_check("AhKh vs JsTc on Jh8h2c", pot=10, bet=7.5)
    >>> check.needed, round(check.ev, 2), check.verdict
    (0.3, 5.86, 'call')
    """
    optional = {CALL: call, POSTED: posted, RAISE: raise_by, RAISE_TO: raise_to, STACKS: stacks, PRIZES: payouts}
    hands, amounts = all_of(lambda: read_hands(deal), lambda: read_amounts(pot, bet, optional))
    if refusal := amounts.lacks_prizes:
        raise refusal
    spot = read_spot(hands, amounts, continues)
    check, _ = finish(check_spot(spot, Options(method=method, deals=deals, seed=seed)), progress)
    return check


def check_spot(spot: Spot, options: Options) -> Steps[tuple[SpotCheck, Advice]]:
    """The check, and its advice in parts."""
    plan = plan_by_combo(spot, options)
    counted = 0.5 if plan.seconds else 1
    tally, if_called = yield from part(_count(spot, options), 0, counted)
    hand, by_combo = SpotHand(spot), None
    weighed = yield from part(weigh(hand, tally, if_called), counted, counted)
    if plan.goes_ahead:
        gains = yield from part(hand.gains(), counted, counted)
        by_combo = yield from part(range_calls(spot.deal, gains), counted, 1)
    advice = advise(spot, weighed, by_combo)
    price, notes, result = spot.price, spot.notes, result_of(spot.deal, options, tally)
    on_the_count = [*result.notes[len(notes.deal) :], *filter(None, [plan.why_not])]
    largest = largest_bet(weighed.equity.value, price.pot, price.bet - price.call)
    check = SpotCheck(
        deal=result.deal,
        method=result.method,
        deals=result.deals,
        seed=result.seed,
        notes=[*notes.deal, *notes.price, *notes.tournament, *notes.raising, *on_the_count],
        pot=float(price.pot),
        bet=float(price.bet),
        call=float(price.call),
        equity=float(weighed.equity.value),
        standard_error=weighed.equity.error,
        needed=float(weighed.needed),
        pot_odds=float(price.offered / price.call) if price.call else None,
        ev=float(weighed.ev.value),
        largest_bet=None if largest is None else float(largest),
        verdict=advice.verdict,
        best=advice.best,
        advice=f"{advice.headline}: {advice.reason}",
        by_combo=by_combo,
    )
    check = _with_the_raise(check, spot, weighed, if_called)
    return _with_prizes(_with_the_bettor(check, weighed), spot, weighed), advice


def _count(spot: Spot, options: Options) -> Steps[tuple[Tally, Tally]]:
    """The counts against their whole range, and against the part of it that calls a raise."""
    narrower = spot.raising.calling.deal if spot.raising and spot.raising.calling.fold_share else None
    tally = yield from part(count(spot.deal, options), 0, 0.5 if narrower else 1)
    if not narrower:
        return tally, tally
    # Part of a counted range adds little to the job, since the first count's work is kept. So it is counted too.
    again = replace(options, method="exact") if tally.exact else options
    return tally, (yield from part(count(narrower, again), 0.5, 1))


def _with_the_raise(check: SpotCheck, spot: Spot, weighed: Weighed, if_called: Tally) -> SpotCheck:
    if not (spot.raising and weighed.raise_ev):
        return check
    calling = spot.raising.calling
    return replace(
        check,
        raise_by=float(spot.raising.by),
        continues=calling.text,
        fold_share=float(calling.fold_share),
        called_equity=float(if_called.equity(0)) if calling.deal else None,
        raise_ev=float(weighed.raise_ev.value),
    )


def _with_the_bettor(check: SpotCheck, weighed: Weighed) -> SpotCheck:
    if (folds := weighed.folds_needed) is None:
        return check
    return replace(check, minimum_defence=1 - folds, folds_needed=folds, bluff_share=check.needed)


def _with_prizes(check: SpotCheck, spot: Spot, weighed: Weighed) -> SpotCheck:
    if not spot.payoff.prizes:
        return check
    return replace(
        check,
        stacks=[*map(float, spot.stacks)],
        payouts=[*map(float, spot.payoff.prizes)],
        chip_needed=float(spot.price.needed),
        risk_premium=float(weighed.needed - spot.price.needed),
        endings=weighed.endings,
        bluff=weighed.bluff,
    )
