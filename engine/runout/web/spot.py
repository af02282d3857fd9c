"""The spot check's answer. Its type in the page is `SpotAnswer`, in site/src/views/spot/answer.ts."""

from collections.abc import Generator
from functools import partial
from typing import Any

from runout.counting import Options, plan_deal
from runout.errors import DealError
from runout.money import spot_working
from runout.money.spot import SpotCheck, check_spot, read_spot
from runout.notation import read_deal, read_whole
from runout.web.estimates import estimate_first

__all__ = ["check"]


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
) -> Generator[float | dict[str, Any], None, dict[str, Any]]:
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
        lacking = {"message": str(error), "where": error.where, "span": None, "unfinished": True}
        spot = read_spot(read, pot, bet, _given(call), None, None)

    work = partial(check_spot, spot)
    yield from estimate_first(read, options, plan_deal(read, options), work, lambda _, answer: _shown(answer, lacking))
    return _shown((yield from work(options)), lacking)


def _given(text: str) -> str | None:
    return text if text.strip() else None


def _shown(answer: SpotCheck, lacking: object) -> dict[str, Any]:
    return answer.to_dict() | {
        "pot_odds": spot_working.pot_odds_text(answer),
        "largest_bet": spot_working.largest_bet_text(answer),
        "choices": spot_working.choices(answer),
        "basis": spot_working.basis(answer),
        "assumption": spot_working.ASSUMPTION,
        "working": [line.to_dict() for line in spot_working.working(answer)],
        "raise_lacks": lacking,
    }
