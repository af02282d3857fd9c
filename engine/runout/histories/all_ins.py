"""What the players in an all-in could expect, after rake."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from runout.amounts import decimals_of, round_to_total
from runout.deal import FULL_BOARD
from runout.histories.equities import Equities
from runout.histories.record import Hand
from runout.money.pots import Pot
from runout.steps import Steps, part


@dataclass(frozen=True)
class AllIn:
    """`equities` has a list for each pot, taken on its `streets` entry. `expected` has an amount for each contender."""

    streets: list[int]
    equities: list[list[Fraction]]
    expected: list[Decimal]


def value_all_in(hand: Hand, equities: Equities) -> Steps[AllIn]:
    """Each pot is valued on the street on which its own betting ended, and bears its share of the rake."""
    players = hand.contenders
    streets = [hand.closing_street(layer) for layer in hand.layers]
    layers = [
        _among_shown(hand, pot) if at == FULL_BOARD else pot for pot, at in zip(hand.layers, streets, strict=True)
    ]
    by_pot: dict[int, list[Fraction]] = {}
    counts = sorted(set(streets))
    for done, street in enumerate(counts):
        pots = [index for index, closed in enumerate(streets) if closed == street]
        steps = equities.shares(players, hand.board[:street], [layers[index] for index in pots])
        shares = yield from part(steps, done / len(counts), (done + 1) / len(counts))
        for index, pot_shares in zip(pots, shares.pots, strict=True):
            by_seat = dict(zip(layers[index].seats, pot_shares, strict=True))
            by_pot[index] = [by_seat.get(seat, Fraction(0)) for seat in hand.layers[index].seats]

    after_rake = 1 - Fraction(hand.rake) / Fraction(hand.pot) if hand.pot else Fraction(0)
    expected = [Fraction(0)] * len(players)
    for index, layer in enumerate(hand.layers):
        for seat, share in zip(layer.seats, by_pot[index], strict=True):
            expected[seat] += share * Fraction(layer.amount) * after_rake
    decimals = max(2, decimals_of([hand.pot, hand.rake]))
    return AllIn(streets, [by_pot[index] for index in range(len(streets))], round_to_total(expected, decimals))


def has_cards_to_come(hand: Hand) -> bool:
    """Whether any pot was left to the cards: an all-in on the river has no luck in it."""
    return hand.all_in and any(len(pot.seats) > 1 and hand.closing_street(pot) < FULL_BOARD for pot in hand.layers)


def _among_shown(hand: Hand, pot: Pot) -> Pot:
    """A pot that was bet to the end goes as it fell, and a hand that stayed unseen has lost it."""
    shown = tuple(seat for seat in pot.seats if hand.contenders[seat].known)
    return Pot(pot.name, pot.amount, shown or pot.seats)
