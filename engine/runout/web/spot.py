"""The spot check's answer."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, TypedDict

from runout.amounts import BIG_BLINDS, SOME_CURRENCY, typed_text
from runout.cards import CARD_TEXT, class_of, combo_of
from runout.counting import Options, plan_deal
from runout.deal import Deal
from runout.errors import DealError, all_of
from runout.money import spot_working
from runout.money.price import Choice
from runout.money.range_calls import ComboPlan, RangeCalls
from runout.money.shove import matched, may_be_unmatched
from runout.money.spot import (
    BET,
    CALL,
    NO_PRIZES,
    POSTED,
    POT,
    RAISE,
    UNMATCHED,
    Spot,
    SpotAmounts,
    SpotCheck,
    check_spot,
    oddities,
    read_amounts,
    read_hands,
    read_spot,
)
from runout.money.tournament import PRIZES, STACKS, checked_stacks
from runout.money.typed.forms import Form, read_form
from runout.money.typed.readings import Field
from runout.notation import read_whole, split_deal
from runout.steps import Steps
from runout.web import Answering, Refusal, refusal_of
from runout.web.estimates import estimate_first
from runout.wording import combos_text, number

__all__ = ["check", "players", "raise_in_all", "raise_on_top"]


class WorkingLine(TypedDict):
    name: str
    formula: str
    figures: str
    result: str


_ASKS_POSTED = (
    "This price is too good if their bet is more than you can call. Give what you have in already, or 0, and the part "
    "that you cannot match goes back."
)


_CURRENCIES = {"": None, BIG_BLINDS: None, SOME_CURRENCY: "in money"}


class InPrizes(TypedDict):
    chip_needed: float
    risk_premium: float


class ForTheBettor(TypedDict):
    minimum_defence: float
    folds_needed: float
    bluff_share: float


class ClassCall(TypedDict):
    calls: float
    """The share of it that calls."""
    ev: float
    combos: list[tuple[str, float, float]]
    """Each one's text, equity and EV, best first."""


class RangePart(TypedDict):
    range: str
    combos: str
    """Their number, in words."""


class SplitRange(TypedDict):
    calls: RangePart
    folds: RangePart
    call_share: float
    ev: float
    classes: dict[str, ClassCall]


class WholeRange(TypedDict):
    """The first seat is a range, whose combos have not been weighed."""

    why: str | None
    """None while they are being weighed."""
    only_if_exact: bool


class SpotAnswer(TypedDict):
    method: Literal["exact", "simulated"]
    names: list[str | None]
    """Each seat's, if it has one."""
    price_notes: list[str]
    """On the pot, the bet and the call. Each list of notes stands by its own fields."""
    deal_notes: list[str]
    raise_notes: list[str]
    tournament_notes: list[str]
    call: float
    currency: str | None
    """That of the amounts, if one names it."""
    equity: float
    needed: float
    prizes: InPrizes | None
    """None if the answer counts chips."""
    decimals: int
    """For an EV."""
    asks_posted: bool
    posted: float | None
    """What was taken to be in already towards the bet, where the bet may be more than can be called."""
    pot_odds: str
    ev: float
    largest_bet: str
    """An amount, or "any"."""
    best: Choice
    verdict: str
    """What to do, in a word or a few."""
    reason: str
    choices: list[tuple[Choice, float]]
    """Each thing that the first seat may do, and its EV."""
    fold_share: float | None
    called_equity: float | None
    bettor: ForTheBettor | None
    split: SplitRange | None
    unsplit: WholeRange | None
    basis: str
    """Says whether the equity is exact or simulated, and over what."""
    assumption: str
    working: list[WorkingLine]
    lacks: Refusal | None
    """What a half-given raise or tournament still lacks. The rest is weighed meanwhile."""


def check(
    deal: str,
    pot: str,
    bet: str,
    call: str = "",
    raise_by: str = "",
    continues: str = "",
    stacks: str = "",
    payouts: str = "",
    posted: str = "",
    method: str = "auto",
    deals: str = "200000",
    seed: str = "1",
) -> Answering[SpotAnswer]:
    """The options come as the link has them. A long count yields an estimate first."""
    optional = {CALL: call, POSTED: posted, RAISE: raise_by, STACKS: stacks, PRIZES: payouts}
    read, so_far = all_of(lambda: _read_hands(deal), lambda: _read_amounts(pot, bet, optional))
    typed, lacking = so_far
    options = Options(
        method, read_whole(deals, "number of deals", where="deals"), read_whole(seed, "seed", where="seed")
    )
    amounts = matched(typed)
    call_only = read_spot(read, replace(amounts, raise_by=None), None)
    try:
        spot = read_spot(read, amounts, continues if continues.strip() else None)
    except DealError as error:
        if not (error.unfinished and error.where in ("raise", "continues")):
            raise
        spot, lacking = call_only, lacking or refusal_of(error)

    planned, by_combo = plan_deal(read, options), spot.by_combo(options)
    if by_combo:
        planned = planned._replace(seconds=planned.seconds + by_combo.seconds)

    def work(asked: Options) -> Steps[SpotAnswer]:
        answer = yield from check_spot(spot, asked)
        return _shown(answer, spot, call_only, lacking, may_be_unmatched(typed), by_combo)

    return (yield from estimate_first(read, options, planned, work))


def players(stacks: str) -> int:
    return len(checked_stacks(read_form({STACKS: stacks})[STACKS]).amounts)


class RaiseOnTop(TypedDict):
    amount: str
    notes: list[str]


def raise_on_top(pot: str, bet: str, raise_to: str) -> RaiseOnTop:
    """What a raise to this amount adds to the bet."""
    form = _read_a_raise(pot, bet, raise_to)
    faced, whole = form[BET].amount, form[RAISE].amount
    if whole <= faced:
        message = f"A raise must be to more than their bet of {number(float(faced))}. Give the whole amount."
        raise DealError(message, where="raise", unfinished=True)
    return {"amount": typed_text(whole - faced), "notes": [*form[RAISE].notes]}


def raise_in_all(pot: str, bet: str, raise_by: str) -> str:
    form = _read_a_raise(pot, bet, raise_by)
    return typed_text(form[BET].amount + form[RAISE].amount)


def _read_a_raise(pot: str, bet: str, amount: str) -> Form:
    """The pot helps to read the bet, but a fault in it is no fault of the raise."""
    try:
        return read_form({POT: pot, BET: bet, RAISE: amount}, oddities)
    except DealError as error:
        if error.where != "pot":
            raise
    return read_form({BET: bet, RAISE: amount}, oddities)


def _read_hands(text: str) -> Deal:
    try:
        return read_hands(text)
    except DealError as error:
        if error.where or not error.unfinished or split_deal(text).rows[:2] == (0, 1):
            raise
    raise DealError("Give your hand and their range.", unfinished=True)


def _read_amounts(pot: str, bet: str, optional: Mapping[Field, str]) -> tuple[SpotAmounts, Refusal | None]:
    """Until both the stacks and the prizes are given, chips are counted, and the refusal says what is lacking."""
    given = {field: text for field, text in optional.items() if text.strip()}
    try:
        amounts = read_amounts(pot, bet, given)
    except DealError as error:
        if not all(each.unfinished and each.where in ("stacks", "payouts") for each in (error, *error.others)):
            raise
        return read_amounts(pot, bet, {**given, STACKS: None, PRIZES: None}), refusal_of(error)
    if amounts.stacks and not amounts.prizes:
        return amounts, refusal_of(DealError(NO_PRIZES, where="payouts", unfinished=True))
    return amounts, None


def _split_range(split: RangeCalls) -> SplitRange:
    members: dict[str, list[str]] = {}
    for text in split.combos:
        members.setdefault(class_of(combo_of(*map(CARD_TEXT.index, (text[:2], text[2:])))), []).append(text)

    def merged(texts: list[str]) -> ClassCall:
        combos = [split.combos[text] for text in texts]
        held = sum([combo.share for combo in combos])
        return {
            "calls": sum([combo.share for combo in combos if combo.ev >= 0]) / held,
            "ev": sum([combo.share * combo.ev for combo in combos]) / held,
            "combos": [(text, combo.equity, combo.ev) for text, combo in zip(texts, combos, strict=True)],
        }

    return {
        "calls": {"range": split.calls, "combos": combos_text(split.call_combos)},
        "folds": {"range": split.folds, "combos": combos_text(split.fold_combos)},
        "call_share": split.call_share,
        "ev": split.ev,
        "classes": {name: merged(texts) for name, texts in members.items()},
    }


def _for_the_bettor(answer: SpotCheck) -> ForTheBettor | None:
    defence, folds, bluffs = answer.minimum_defence, answer.folds_needed, answer.bluff_share
    if defence is None or folds is None or bluffs is None:
        return None
    return {"minimum_defence": defence, "folds_needed": folds, "bluff_share": bluffs}


def _shown(
    answer: SpotCheck, spot: Spot, call_only: Spot, lacking: Refusal | None, unmatched: bool, by_combo: ComboPlan | None
) -> SpotAnswer:
    unsplit = None
    if by_combo and not answer.by_combo:
        unsplit = WholeRange(why=by_combo.why_not, only_if_exact=by_combo.only_if_exact)
    verdict, reason = spot_working.verdict_and_reason(answer)
    on_lists = call_only.amounts.list_notes
    on_price = [note for note in call_only.notes if note not in (*call_only.deal.notes, *on_lists)]
    prizes = None
    if answer.chip_needed is not None and answer.risk_premium is not None:
        prizes = InPrizes(chip_needed=answer.chip_needed, risk_premium=answer.risk_premium)
    return {
        "method": answer.method,
        "names": [seat.name for seat in spot.deal.seats],
        "price_notes": [_ASKS_POSTED if note == UNMATCHED else note for note in on_price],
        "deal_notes": [*call_only.deal.notes],
        "raise_notes": [note for note in spot.notes if note not in call_only.notes],
        "tournament_notes": [*on_lists],
        "call": answer.call,
        "currency": _CURRENCIES.get(spot.amounts.unit, spot.amounts.unit.upper()),
        "equity": answer.equity,
        "needed": answer.needed,
        "prizes": prizes,
        "decimals": spot_working.decimals_of(answer),
        "asks_posted": unmatched,
        "posted": answer.bet - answer.call if unmatched and UNMATCHED not in on_price else None,
        "ev": answer.ev,
        "best": answer.best,
        "verdict": verdict,
        "reason": reason,
        "fold_share": answer.fold_share,
        "called_equity": answer.called_equity,
        "pot_odds": spot_working.pot_odds_text(answer),
        "largest_bet": spot_working.largest_bet_text(answer),
        "choices": spot_working.choices(answer),
        "bettor": _for_the_bettor(answer),
        "split": _split_range(answer.by_combo) if answer.by_combo else None,
        "unsplit": unsplit,
        "basis": spot_working.basis(answer),
        "assumption": spot_working.assumption(answer),
        "working": [
            WorkingLine(name=line.name, formula=line.formula, figures=line.figures, result=line.result)
            for line in spot_working.working(answer)
        ],
        "lacks": lacking,
    }
