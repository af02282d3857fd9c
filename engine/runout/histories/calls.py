"""The price of each call that a player made, and their equity at that moment."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from runout.amounts import ZERO
from runout.cards import Card
from runout.deal import MOST_SEATS
from runout.histories.equities import Equities, deal_text
from runout.histories.record import STREETS, Action, Hand, Participant
from runout.money.pots import Pot, build_pots
from runout.plain_data import PlainData
from runout.steps import Steps


@dataclass(frozen=True)
class Call(PlainData):
    """A call of `amount` to match a bet of `bet`, for a `pot` that includes the call and only chips the caller can win.

    The caller is the first seat of `deal`. `equity` is their share of that pot, and `ev` is equity x pot - amount.
    """

    player: str
    street: str
    deal: str
    amount: Decimal
    bet: Decimal
    pot: Decimal
    needed: float
    equity: float
    ev: float
    exact: bool


@dataclass(frozen=True)
class Moment:
    """The table just after a call. `players` are the caller, then those who had matched the bet or were all-in.

    Players yet to act are not among them, since their chips are not in the price. What they had put in is in `others`.
    """

    action: Action
    board: tuple[Card, ...]
    players: list[Participant]
    stakes: list[Decimal]
    others: list[Decimal]
    middle: Decimal

    @property
    def pots(self) -> list[Pot]:
        return build_pots(self.stakes, self.others, self.middle)


def calls_by(hand: Hand, callers: Sequence[Participant]) -> Iterator[Moment]:
    live = {player.name: -player.dead for player in hand.players}
    folded: set[str] = set()
    all_in: set[str] = set()
    for action in hand.actions:
        live[action.name] += action.chips
        if action.verb == "fold":
            folded.add(action.name)
        if action.all_in:
            all_in.add(action.name)
        caller = next((player for player in callers if player.name == action.name), None)
        if action.verb != "call" or caller is None or not action.chips:
            continue
        cap = live[caller.name]
        others = [player for player in hand.players if player is not caller]
        rivals = [p for p in others if p.name not in folded and (p.name in all_in or live[p.name] >= cap)]
        if 0 < len(rivals) < MOST_SEATS:
            players = [caller, *rivals]
            stakes = [min(live[player.name], cap) for player in players]
            rest = [min(live[p.name], cap) for p in others if p not in rivals and live[p.name] > ZERO]
            yield Moment(action, hand.board[: action.street], players, stakes, rest, hand.middle)


def price_call(moment: Moment, equities: Equities) -> Steps[Call]:
    pots, action = moment.pots, moment.action
    shares = yield from equities.shares(moment.players, moment.board, pots)
    pot = sum((layer.amount for layer in pots), ZERO)
    expected = sum(equity[0] * Fraction(layer.amount) for layer, equity in zip(pots, shares.pots, strict=True))
    return Call(
        player=action.name,
        street=STREETS[action.street],
        deal=deal_text(moment.players, moment.board),
        amount=action.chips,
        bet=action.total,
        pot=pot,
        needed=float(action.chips / pot),
        equity=float(expected / Fraction(pot)),
        ev=float(expected - Fraction(action.chips)),
        exact=shares.exact,
    )
