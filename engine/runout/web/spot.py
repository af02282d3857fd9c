"""The spot check's answer."""

from functools import partial
from typing import Literal, TypedDict

from runout.counting import Options, plan_deal
from runout.errors import DealError
from runout.money import spot_working
from runout.money.price import Choice
from runout.money.spot import SpotCheck, check_spot, read_spot
from runout.notation import read_deal, read_whole
from runout.web import Answering, Refusal, refusal_of
from runout.web.estimates import estimate_first

__all__ = ["check"]


class WorkingLine(TypedDict):
    name: str
    formula: str
    figures: str
    result: str


class SpotAnswer(TypedDict):
    method: Literal["exact", "simulated"]
    notes: list[str]
    call: float
    equity: float
    needed: float
    pot_odds: str
    ev: float
    largest_bet: str
    """An amount, or "any"."""
    best: Choice
    advice: str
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
    read = read_deal(deal)
    options = Options(
        method, read_whole(deals, "number of deals", where="deals"), read_whole(seed, "seed", where="seed")
    )
    lacking = None
    try:
        spot = read_spot(read, pot, bet, _given(call), _given(raise_by), _given(continues))
    except DealError as error:
        if not (error.unfinished and error.where in ("raise", "continues")):
            raise
        lacking = refusal_of(error)
        spot = read_spot(read, pot, bet, _given(call), None, None)

    work = partial(check_spot, spot)
    yield from estimate_first(read, options, plan_deal(read, options), work, lambda _, answer: _shown(answer, lacking))
    return _shown((yield from work(options)), lacking)


def _given(text: str) -> str | None:
    return text if text.strip() else None


def _shown(answer: SpotCheck, lacking: Refusal | None) -> SpotAnswer:
    return {
        "method": answer.method,
        "notes": answer.notes,
        "call": answer.call,
        "equity": answer.equity,
        "needed": answer.needed,
        "ev": answer.ev,
        "best": answer.best,
        "advice": answer.advice,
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
