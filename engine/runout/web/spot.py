"""The spot check's answer."""

from decimal import Decimal
from typing import Literal, TypedDict

from runout.amounts import amount_notes, read_amount
from runout.counting import Options, plan_deal
from runout.deal import Deal
from runout.errors import DealError
from runout.money import spot_working
from runout.money.price import Choice
from runout.money.spot import Spot, SpotCheck, check_spot, read_spot
from runout.notation import read_deal, read_whole, split_deal
from runout.steps import Steps
from runout.web import Answering, Refusal, refusal_of
from runout.web.estimates import estimate_first

__all__ = ["check", "raise_in_all", "raise_on_top"]


class WorkingLine(TypedDict):
    name: str
    formula: str
    figures: str
    result: str


class SpotAnswer(TypedDict):
    method: Literal["exact", "simulated"]
    price_notes: list[str]
    """On the pot, the bet and the call. Each list of notes stands by its own fields."""
    deal_notes: list[str]
    raise_notes: list[str]
    call: float
    equity: float
    needed: float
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
    basis: str
    """Says whether the equity is exact or simulated, and over what."""
    assumption: str
    working: list[WorkingLine]
    raise_lacks: Refusal | None
    """What a half-given raise still lacks. The call is weighed meanwhile."""


def check(
    deal: str,
    pot: str,
    bet: str,
    call: str = "",
    raise_by: str = "",
    continues: str = "",
    method: str = "auto",
    deals: str = "200000",
    seed: str = "1",
) -> Answering[SpotAnswer]:
    """The options come as the link has them. A long count yields an estimate first."""
    read = _read_hands(deal)
    options = Options(
        method, read_whole(deals, "number of deals", where="deals"), read_whole(seed, "seed", where="seed")
    )
    call_only = read_spot(read, pot, bet, _given(call), None, None)
    lacking = None
    try:
        spot = read_spot(read, pot, bet, _given(call), _given(raise_by), _given(continues))
    except DealError as error:
        if not (error.unfinished and error.where in ("raise", "continues")):
            raise
        spot, lacking = call_only, refusal_of(error)

    def work(asked: Options) -> Steps[SpotAnswer]:
        return _shown((yield from check_spot(spot, asked)), call_only, lacking)

    return (yield from estimate_first(read, options, plan_deal(read, options), work))


class RaiseOnTop(TypedDict):
    amount: str
    notes: list[str]


def raise_on_top(bet: str, raise_to: str) -> RaiseOnTop:
    """What a raise to this amount adds to the bet."""
    faced, whole = read_amount(bet, "bet"), read_amount(raise_to, "raise")
    if whole <= faced:
        message = f"A raise must be to more than their bet of {_plain(faced)}. Give the whole amount."
        raise DealError(message, where="raise", unfinished=True)
    return {"amount": _plain(whole - faced), "notes": amount_notes(raise_to, "raise")}


def raise_in_all(bet: str, raise_by: str) -> str:
    return _plain(read_amount(bet, "bet") + read_amount(raise_by, "raise"))


def _plain(amount: Decimal) -> str:
    """The amount in a spelling that has one reading."""
    return f"{amount.normalize():f}"


def _read_hands(text: str) -> Deal:
    """The library passes over an empty seat, which here would make the next hand mine or theirs."""
    rows = split_deal(text).rows
    try:
        deal = read_deal(text, by_row=True)
    except DealError as error:
        if rows[:2] == (0, 1) or error.where or not error.unfinished:
            raise
    else:
        if rows[:2] == (0, 1):
            return deal
    raise DealError("Give your hand and their range.", unfinished=True)


def _given(text: str) -> str | None:
    return text if text.strip() else None


def _shown(answer: SpotCheck, call_only: Spot, lacking: Refusal | None) -> SpotAnswer:
    verdict, reason = spot_working.verdict_and_reason(answer)
    return {
        "method": answer.method,
        "price_notes": [note for note in call_only.notes if note not in call_only.deal.notes],
        "deal_notes": [*call_only.deal.notes],
        "raise_notes": [note for note in answer.notes if note not in call_only.notes],
        "call": answer.call,
        "equity": answer.equity,
        "needed": answer.needed,
        "ev": answer.ev,
        "best": answer.best,
        "verdict": verdict,
        "reason": reason,
        "fold_share": answer.fold_share,
        "called_equity": answer.called_equity,
        "pot_odds": spot_working.pot_odds_text(answer),
        "largest_bet": spot_working.largest_bet_text(answer),
        "choices": spot_working.choices(answer),
        "basis": spot_working.basis(answer),
        "assumption": spot_working.ASSUMPTION,
        "working": [
            WorkingLine(name=line.name, formula=line.formula, figures=line.figures, result=line.result)
            for line in spot_working.working(answer)
        ],
        "raise_lacks": lacking,
    }
