"""The spot check: the price of a call, and what folding, calling and raising are each worth."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal

from runout.amounts import ZERO, Amount, Amounts
from runout.counting import Options, count, result_of
from runout.deal import FLOP, Deal
from runout.errors import DealError, SeatPlace, all_of
from runout.money.calling_range import CallingRange, read_calling_range
from runout.money.price import Choice, Estimate, Price, Verdict, Weighed, advise, in_chips, largest_bet, verdict_on
from runout.money.prize_price import Bluff, Ending, PrizePrice, check_call, check_raise, stack_notes
from runout.money.range_calls import ComboPlan, RangeCalls, plan_by_combo, range_calls
from runout.money.tournament import PRIZES, STACKS, Listed, checked_prizes, checked_stacks, prize_oddities
from runout.money.typed.forms import Form, if_given, read_form
from runout.money.typed.readings import Field
from runout.notation import read_deal, split_deal
from runout.plain_data import PlainData
from runout.steps import Progress, Steps, finish, part
from runout.wording import combos_text, percent

POT, BET, CALL, RAISE = (Field(name, name, share_a_comma=True) for name in ("pot", "bet", "call", "raise"))
POSTED = Field("amount in already", "posted", share_a_comma=True)

_ODD_BET = 1000
_OUT_OF_SCALE = 100

UNMATCHED = (
    "The call is less than the bet by more than the pot holds. If that is because your stack is short, "
    "give your stack as the bet: the rest of it goes back to the opponent."
)
NO_PRIZES = "Stacks need the prizes that are played for, from first place down, as in 50,30,20."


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
    raise_by: float | None
    continues: str | None
    fold_share: float | None
    called_equity: float | None
    raise_ev: float | None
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


@dataclass(frozen=True)
class SpotAmounts:
    """As they were read. `stacks` is what each player has behind now: the first seat, the second, then the others."""

    price: Price
    stacks: tuple[Fraction, ...]
    prizes: tuple[Fraction, ...]
    notes: tuple[str, ...]
    list_notes: tuple[str, ...] = ()
    """On the stacks and the prizes."""
    raise_by: Fraction | None = None
    raise_notes: tuple[str, ...] = ()
    posted: Fraction | None = None
    unit: str = ""


@dataclass(frozen=True)
class Raise:
    by: Fraction
    calling: CallingRange


@dataclass(frozen=True)
class Spot:
    """The input of a spot check, read and checked but not yet counted."""

    deal: Deal
    amounts: SpotAmounts
    raising: Raise | None
    notes: tuple[str, ...]

    def by_combo(self, options: Options) -> ComboPlan | None:
        """None unless a range has something to call."""
        return plan_by_combo(self.deal, options) if self.amounts.price.call else None


def spot_check(
    deal: str,
    pot: Amount,
    bet: Amount,
    *,
    call: Amount | None = None,
    raise_by: Amount | None = None,
    continues: str | None = None,
    stacks: Amounts | None = None,
    payouts: Amounts | None = None,
    method: str = "auto",
    deals: int = 200_000,
    seed: int = 1,
    progress: Progress | None = None,
) -> SpotCheck:
    """Weigh a call for the first seat, assuming a showdown with no more betting.

    `pot` is what was there before the opponent put in `bet`, and `call` is the bet unless given. `raise_by` comes on
    top of the call, and `continues` is the range that does not fold to it.

    It counts chips, unless `stacks` and `payouts` price it in a tournament's prizes. `stacks` is what each player has
    behind now: the first seat, the second, then everyone else.

    >>> check = spot_check("AhKh vs JsTc on Jh8h2c", pot=10, bet=7.5)
    >>> check.needed, round(check.ev, 2), check.verdict
    (0.3, 5.86, 'call')
    """
    optional = {CALL: call, RAISE: raise_by, STACKS: stacks, PRIZES: payouts}
    read, amounts = all_of(lambda: read_hands(deal), lambda: read_amounts(pot, bet, optional))
    if amounts.stacks and not amounts.prizes:
        raise DealError(NO_PRIZES, where="payouts", unfinished=True)
    spot = read_spot(read, amounts, continues)
    return finish(check_spot(spot, Options(method=method, deals=deals, seed=seed)), progress)


def read_hands(text: str) -> Deal:
    """Equity passes over an empty seat. Here its chips are in the price, so its cards must be in the equity."""
    deal, rows = read_deal(text, by_row=True), len(split_deal(text).seats)
    filled = [number for number, _ in deal.numbered]
    if empty := next((number for number in range(1, rows + 1) if number not in filled), None):
        raise DealError(
            f"Seat {empty} is empty. Give it a hand or a range, or remove it if that player is not in the pot.",
            where=SeatPlace(empty),
            unfinished=True,
        )
    return deal


def oddities(form: Form) -> int:
    """Amounts that are out of all scale with the pot."""
    pot, bet, call, raised, posted = (form[it].amount if it in form else ZERO for it in (POT, BET, CALL, RAISE, POSTED))
    pairs = [(pot, bet), (bet, call), (bet, posted), (pot + bet, raised)]
    stack = max(form[STACKS].amounts, default=ZERO) if STACKS in form else ZERO
    return (
        sum([max(pair) >= _OUT_OF_SCALE * min(pair) > 0 for pair in pairs])
        + (0 < stack < (pot + bet) / 20 or stack > _ODD_BET * (pot + bet))
        + prize_oddities(form)
    )


def read_amounts(pot: Amount, bet: Amount, optional: Mapping[Field, Amounts | Amount | None]) -> SpotAmounts:
    form = read_form({POT: pot, BET: bet, **if_given(optional)}, oddities)
    given = {field: Fraction(form[field].amount) for field in (POT, BET, CALL, RAISE, POSTED) if field in form}
    price = Price(given[POT], given[BET], given.get(CALL, given[BET]))
    amounts = SpotAmounts(
        price,
        stacks=(),
        prizes=(),
        notes=tuple([note for field in given if field is not RAISE for note in form[field].notes]),
        raise_by=given.get(RAISE),
        raise_notes=form[RAISE].notes if RAISE in form else (),
        posted=given.get(POSTED),
        unit=next(filter(None, [form[field].unit for field in given]), ""),
    )
    if STACKS not in form and PRIZES not in form:
        return amounts
    behind = checked_stacks(form[STACKS]) if STACKS in form else Listed((), ())
    if len(behind.amounts) < 2:
        raise DealError(
            "Prizes need every player's stack: yours, theirs, then everyone else's, as in 11,28,20,3.",
            where="stacks",
            unfinished=True,
        )
    prizes = checked_prizes(form[PRIZES], len(behind.amounts)) if PRIZES in form else Listed((), ())
    listed = (*behind.notes, *stack_notes(price, behind.amounts), *prizes.notes)
    return replace(amounts, stacks=behind.amounts, prizes=prizes.amounts, list_notes=listed)


def read_spot(deal: Deal, amounts: SpotAmounts, continues: str | None) -> Spot:
    """With stacks and no prizes, the spot is held to the stacks and counted in chips."""
    price, stacks = amounts.price, amounts.stacks
    if stacks:
        if len(deal.seats) > 2:
            raise DealError(
                f"A call is priced in prizes against one opponent, and this deal has {len(deal.seats) - 1}. "
                "Keep two seats, or leave out the stacks and prizes.",
                where="stacks",
            )
        check_call(price, stacks)
    _check_price(price)
    notes = [*deal.notes, *amounts.notes, *amounts.list_notes, *_price_notes(price)]
    if len(deal.seats) > 2:
        notes.append(
            f"Your equity is against all {len(deal.seats) - 1} opponents. Add to the pot whatever the others put in."
        )
    if (by := amounts.raise_by) is not None:
        notes += [*amounts.raise_notes, *(check_raise(price, stacks, by) if stacks else ())]
    raising = _read_raise(deal, by, continues)
    return Spot(deal, amounts, raising, (*notes, *(raising.calling.notes if raising else ())))


def check_spot(spot: Spot, options: Options) -> Steps[SpotCheck]:
    amounts, price, raising = spot.amounts, spot.amounts.price, spot.raising
    narrower = raising.calling.deal if raising and raising.calling.fold_share else None
    combo_plan = spot.by_combo(options)
    counted = 0.5 if combo_plan and combo_plan.seconds else 1
    tally = if_called = yield from part(count(spot.deal, options), 0, counted / 2 if narrower else counted)
    result = result_of(spot.deal, options, tally)
    if narrower:
        # Part of a counted range adds little to the job, since the first count's work is kept. So it is counted too.
        again = replace(options, method="exact") if tally.exact else options
        if_called = yield from part(count(narrower, again), counted / 2, counted)
    equity, called = (Estimate(each.equity(0), each.standard_error(0)) for each in (tally, if_called))
    call = in_chips(price, equity)
    raise_ev = _raise_ev(price, raising, called) if raising else None
    prizes = PrizePrice(price, amounts.stacks, amounts.prizes) if amounts.prizes else None
    if prizes:
        call = yield from part(prizes.call(tally), counted, counted)
        if raising:
            raised = prizes.raise_ev(raising.by, raising.calling.fold_share, if_called)
            raise_ev = yield from part(raised, counted, counted)
    best, advice = advise(price, call, raise_ev, raising.by if raising else Fraction(0), _least_raise(spot))
    bluff = folds = None
    if price.bet and price.call:
        bluff = (yield from part(prizes.bluff(), counted, counted)) if prizes else None
        folds = bluff.folds_needed if bluff else None if prizes else float(price.folds_needed)
    by_combo = None
    if combo_plan and not combo_plan.why_not:
        gains = (yield from part(prizes.gains(), counted, counted)) if prizes else price.gains
        by_combo = yield from part(range_calls(spot.deal, gains), counted, 1)
        advice = _on_the_range(advice, by_combo, call, raised=bool(raising))
    largest = largest_bet(equity.value, price.pot, price.bet - price.call)
    return SpotCheck(
        deal=result.deal,
        method=result.method,
        deals=result.deals,
        seed=result.seed,
        notes=[
            *spot.notes,
            *result.notes[len(spot.deal.notes) :],
            *([combo_plan.why_not] if combo_plan and combo_plan.why_not else []),
        ],
        pot=float(price.pot),
        bet=float(price.bet),
        call=float(price.call),
        equity=float(equity.value),
        standard_error=equity.error,
        needed=float(call.needed),
        pot_odds=float(price.offered / price.call) if price.call else None,
        ev=float(call.ev.value),
        largest_bet=None if largest is None else float(largest),
        verdict=verdict_on(price, call),
        best=best,
        advice=advice,
        raise_by=float(raising.by) if raising else None,
        continues=raising.calling.text if raising else None,
        fold_share=float(raising.calling.fold_share) if raising else None,
        called_equity=float(called.value) if raising and raising.calling.deal else None,
        raise_ev=float(raise_ev.value) if raise_ev else None,
        minimum_defence=None if folds is None else 1 - folds,
        folds_needed=folds,
        bluff_share=None if folds is None else float(call.needed),
        by_combo=by_combo,
        stacks=[*map(float, amounts.stacks)] if prizes else None,
        payouts=[*map(float, amounts.prizes)] if prizes else None,
        chip_needed=float(price.needed) if prizes else None,
        risk_premium=float(call.needed - price.needed) if prizes else None,
        endings=prizes.endings if prizes else None,
        bluff=bluff,
    )


def _least_raise(spot: Spot) -> Fraction:
    """The smallest amount on top that the rules allow, as far as the spot shows it.

    A raise adds at least as much as the bet did. Before the flop that bet may stand on a big blind of unknown size,
    which is in the pot, and is at most half of it. Less is allowed if it puts either player all in.
    """
    price, stacks = spot.amounts.price, spot.amounts.stacks
    added = price.bet if len(spot.deal.board) >= FLOP else max(price.bet / 2, price.bet - price.pot)
    return min(added, price.call, *([stacks[0] - price.call, stacks[1]] if stacks else []))


def _on_the_range(advice: str, split: RangeCalls, call: Weighed, *, raised: bool) -> str:
    """One verdict will not do for a range of which a part calls and a part folds."""
    if not (split.calls and split.folds):
        return advice
    calls, folds = combos_text(split.call_combos), combos_text(split.fold_combos)
    if raised:
        return f"{advice} That is for the whole range. Without the raise, call with {calls} and fold {folds}."
    needs = f"{'In prizes the' if call.in_prizes else 'The'} price needs {percent(call.needed)}."
    return f"Call with {calls}: fold the other {folds}. {needs}"


def _raise_ev(price: Price, raising: Raise, called: Estimate) -> Estimate:
    folds = raising.calling.fold_share
    at_stake = (1 - folds) * price.raised_pot(raising.by)
    return Estimate(price.raise_ev(raising.by, folds, called.value), called.error * at_stake)


def _check_price(price: Price) -> None:
    if not price.offered:
        raise DealError("The pot and the bet are both 0, so there is nothing to win. Give a pot above 0.", where="pot")
    if price.call > price.offered:
        raise DealError(
            "The call is more than the pot and the bet together, which no bet can ask for. "
            "Give a smaller call, or leave it out to call the bet.",
            where="call",
        )


def _price_notes(price: Price) -> list[str]:
    notes = []
    if price.call > price.bet:
        notes.append(
            "The call is larger than the bet, so the pot must hold an earlier bet that you have yet to match. "
            "If it does not, leave the call out: it is then the bet."
        )
    if price.bet - price.call > price.pot:
        notes.append(UNMATCHED)
    if price.pot and price.bet > _ODD_BET * price.pot:
        notes.append(f"The bet is more than {_ODD_BET:,} times the pot. Check that both are in the same unit.")
    return notes


def _read_raise(deal: Deal, by: Fraction | None, continues: str | None) -> Raise | None:
    if by is None and continues is None:
        return None
    if by is None:
        raise DealError(
            "Their calling range needs a raise to call. Give the raise, or leave the range out.",
            where="raise",
            unfinished=True,
        )
    if not by:
        raise DealError(
            "A raise that adds nothing to the bet is a call. The amount on top must be above 0.",
            where="raise",
            unfinished=True,
        )
    if continues is None:
        raise DealError(
            "A raise needs their calling range: the hands that do not fold to it, such as "
            f"{'JJ+,AK' if deal.game.best_of_seven else 'AA,KK'}.",
            where="continues",
            unfinished=True,
        )
    return Raise(by, read_calling_range(deal, continues))
