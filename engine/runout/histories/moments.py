"""The options that open a moment of a hand in the calculator or the spot check. They hold no names."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from runout.histories.calls import Call, Moment
from runout.histories.equities import deal_text
from runout.histories.record import Hand

_DECIMALS = 4


def pots_options(hand: Hand) -> dict[str, str]:
    """The final pots, on the street on which the last of them was left to the cards."""
    streets = [hand.closing_street(layer) for layer in hand.layers if len(layer.seats) > 1]
    early = [street for street in streets if street < len(hand.board)]
    board = hand.board[: max(early, default=len(hand.board))]
    folded = [player.live for player in hand.players if player.folded]
    stakes = [player.live for player in hand.contenders]
    return _with_stakes(deal_text(hand.contenders, board), stakes, folded, hand.middle)


def call_options(call: Call, moment: Moment) -> dict[str, str]:
    return _with_stakes(call.deal, moment.stakes, moment.others, moment.middle)


def spot_options(call: Call, moment: Moment, big_blind: Decimal) -> dict[str, str] | None:
    """In big blinds, as the spot check counts. None if there is a side pot, for it weighs a single pot."""
    if len(moment.pots) > 1:
        return None
    amounts = {"pot": call.pot - call.amount - call.bet, "bet": call.bet}
    if call.amount != call.bet:
        amounts["call"] = call.amount
    in_blinds = {name: _listed([round(chips / (big_blind or 1), _DECIMALS)]) for name, chips in amounts.items()}
    return {"view": "spot", "deal": call.deal, **in_blinds}


def _with_stakes(deal: str, stakes: Sequence[Decimal], folded: Sequence[Decimal], middle: Decimal) -> dict[str, str]:
    options = {"deal": deal, "stakes": _listed(stakes), "folded": _listed(filter(None, folded))}
    return {name: value for name, value in {**options, "pot": _listed(filter(None, [middle]))}.items() if value}


def _listed(amounts: Iterable[Decimal]) -> str:
    return ",".join([f"{amount.normalize():f}" for amount in amounts])
