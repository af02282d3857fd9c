"""The options that open a hand's pots or one of its calls in the calculator or the spot check, with no names."""

from collections.abc import Iterable, Sequence
from decimal import Decimal

from runout.histories.hand import Hand
from runout.histories.review.calls import Call, CallSpot
from runout.histories.review.equities import deal_text

_DECIMALS = 4


def pots_options(hand: Hand) -> dict[str, str]:
    """The final pots, on the street on which the last of them was left to the cards."""
    streets = [hand.closing_street(pot) for pot in hand.pots if len(pot.seats) > 1]
    early = [street for street in streets if street < len(hand.board)]
    board = hand.board[: max(early, default=len(hand.board))]
    folded = [player.live for player in hand.players if player.folded]
    stakes = [player.live for player in hand.contenders]
    return _with_stakes(deal_text(hand.contenders, board), stakes, folded, hand.dead_money)


def call_options(call: Call, spot: CallSpot) -> dict[str, str]:
    return _with_stakes(call.deal, spot.stakes, spot.others, spot.dead_money)


def spot_options(call: Call, spot: CallSpot, big_blind: Decimal) -> dict[str, str] | None:
    """In big blinds, as the spot check counts. None if there is a side pot, for it weighs a single pot."""
    if len(spot.pots) > 1:
        return None
    amounts = {"pot": call.pot - call.amount - call.bet, "bet": call.bet}
    if call.amount != call.bet:
        amounts["call"] = call.amount
    in_blinds = {name: _listed([round(chips / (big_blind or 1), _DECIMALS)]) for name, chips in amounts.items()}
    return {"view": "spot", "deal": call.deal, **in_blinds}


def _with_stakes(
    deal: str, stakes: Sequence[Decimal], folded: Sequence[Decimal], dead_money: Decimal
) -> dict[str, str]:
    options = {"deal": deal, "stakes": _listed(stakes), "folded": _listed(filter(None, folded))}
    return {name: value for name, value in {**options, "pot": _listed(filter(None, [dead_money]))}.items() if value}


def _listed(amounts: Iterable[Decimal]) -> str:
    return ",".join([f"{amount.normalize():f}" for amount in amounts])
