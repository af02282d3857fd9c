"""The options that open a moment of a hand in the calculator or the spot check. They hold no names.

The first seat of a spot check is the player whose decision it is, and everyone in the pot has a seat.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, TypeAlias

from runout.amounts import ZERO, typed_text
from runout.cards import cards_text
from runout.histories.hand import Hand, Participant
from runout.histories.review.calls import CallSpot, call_spots, stacks_behind, with_reshove_as_call
from runout.histories.review.equities import deal_text

Link: TypeAlias = dict[str, str]

_BLIND_DECIMALS = 4


@dataclass(frozen=True)
class TournamentAllIn:
    """A `player`'s decision in an all-in between two, with the table's stacks."""

    player: str
    move: Literal["call", "shove"]
    spot: Link


def pots_link(hand: Hand) -> Link:
    """The final pots in the calculator."""
    folded = [player.live for player in hand.players if player.folded]
    stakes = [player.live for player in hand.contenders]
    return _calculator(deal_text(hand.game, hand.contenders, hand.all_in_board), stakes, folded, hand.middle)


def calculator_link(spot: CallSpot, unseen: str = "") -> Link:
    """The pots just after a call. `unseen` stands for each hand that was not shown whole."""
    return _calculator(_deal(spot, spot.players, unseen), spot.stakes, spot.others, spot.middle)


def price_link(spot: CallSpot, unit: Decimal | None = None, unseen: str = "") -> Link | None:
    """The call in the spot check, in chips or in `unit`s. None if there is a side pot, for it weighs a single pot."""
    if len(spot.pots) > 1:
        return None
    call, bet = spot.action.chips, spot.action.total
    amounts = {"pot": spot.pots[0].amount - call - bet, "bet": bet, **({"call": call} if call != bet else {})}
    if unit:
        amounts = {name: round(chips / unit, _BLIND_DECIMALS) for name, chips in amounts.items()}
    return {"deal": _deal(spot, spot.players, unseen), **{name: typed_text(chips) for name, chips in amounts.items()}}


def spot_link(hand: Hand, spot: CallSpot) -> Link | None:
    """A tournament's all-in against one opponent has the table's stacks, and counts chips. Others count big blinds."""
    stacks = _all_in_stacks(hand, spot)
    link = price_link(spot, None if stacks else hand.big_blind)
    if link is None or stacks is None:
        return link and {"view": "spot", **link}
    call, bet = spot.action.chips, spot.action.total
    if stacks[0] == call < bet:  # Or the spot check would ask whether the whole bet can be matched.
        link["posted"] = typed_text(bet - call)
    return {"view": "spot", **link, "stacks": _amounts(stacks)}


def tournament_all_in(hand: Hand) -> TournamentAllIn | None:
    """The hero's own decision, to call an all-in or to move all in. With no hero, that of whoever called."""
    played = with_reshove_as_call(hand)
    spots = [spot for spot in call_spots(played, hand.contenders) if _all_in_stacks(hand, spot)]
    for spot in spots:
        if hand.hero in (None, spot.action.name) and (link := spot_link(hand, spot)):
            return TournamentAllIn(spot.action.name, "call", link)
    for spot in spots:
        if hand.hero == spot.players[1].name and (link := _shove_link(played, spot)):
            return TournamentAllIn(spot.players[1].name, "shove", link)
    return None


def _all_in_stacks(hand: Hand, spot: CallSpot) -> list[Decimal] | None:
    return stacks_behind(hand, spot) if hand.heading.tournament and spot.all_in and len(spot.pots) == 1 else None


def _shove_link(hand: Hand, spot: CallSpot) -> Link | None:
    """The bet or raise that was called in this spot, as a raise by its maker that the caller's cards go on against.

    The spot check weighs a raise against the one who made the bet. So there is none if the shove was over another
    player's bet or blind, or if a third put chips in after it.
    """
    caller, shover = spot.players
    called = next(index for index, action in enumerate(hand.actions) if action is spot.action)
    if any(action.chips and action.name not in (caller.name, shover.name) for action in hand.actions[called:]):
        return None
    paid = [action for action in hand.actions[:called] if action.chips and action.street == spot.action.street]
    if not paid or paid[-1].name != shover.name or paid[-1].verb not in ("bet", "raise"):
        return None
    shove = paid[-1]
    bet, posted = spot.action.total - spot.action.chips, shove.total - shove.chips
    if any(action.total > bet for action in paid[:-1]):
        return None
    put_in = {**spot.put_in, caller.name: spot.put_in[caller.name] - spot.action.chips}
    put_in[shover.name] -= shove.chips
    seated = [shover, caller, *[player for player in hand.players if player not in spot.players]]
    stacks = [(player.stack or ZERO) - put_in[player.name] for player in seated]
    pot = spot.pots[0].amount - 2 * spot.action.total + posted
    amounts = {"pot": pot, "bet": bet, **({"call": bet - posted} if posted else {}), "raise": spot.action.chips}
    return {
        "view": "spot",
        "deal": _deal(spot, [shover, caller], ""),
        **{name: typed_text(chips) for name, chips in amounts.items()},
        **({"continues": caller.seat_text} if caller.known else {}),
        "stacks": _amounts(stacks),
    }


def _deal(spot: CallSpot, players: Sequence[Participant], unseen: str) -> str:
    """A hand that was not shown waits for a range: against any cards, nearly every call would look good."""
    seats = spot.game.opening(" vs ".join([player.seat_text if player.known else unseen for player in players]))
    return " ".join((f"{seats} on {cards_text(spot.board)}" if spot.board else seats).split())


def _calculator(deal: str, stakes: Sequence[Decimal], folded: Sequence[Decimal], middle: Decimal) -> Link:
    options = {"deal": deal, "stakes": _amounts(stakes), "folded": _amounts(filter(None, folded))}
    return {name: value for name, value in {**options, "pot": _amounts(filter(None, [middle]))}.items() if value}


def _amounts(amounts: Iterable[Decimal]) -> str:
    """With a comma between them, 50 and 100 could be one amount."""
    return ";".join(map(typed_text, amounts))
