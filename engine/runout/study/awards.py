"""Who takes a pot once the board is complete."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from runout.amounts import ZERO, amount_text, json_number
from runout.cards import cards_text
from runout.deal import Deal
from runout.study.five import best_fives
from runout.study.layers import Layer
from runout.study.naming import hand_phrase, listed


@dataclass(frozen=True)
class Award:
    """Every winner takes `each`, and `odd` is what cannot be split among them.

    `fives` holds each winner's best five and `hand` names it. Both are empty if nobody contests the pot.
    """

    winners: tuple[int, ...]
    each: Decimal
    odd: Decimal
    fives: tuple[str, ...]
    hand: str
    sentence: str

    def to_dict(self) -> dict[str, Any]:
        return {
            "winners": list(self.winners),
            "each": json_number(self.each),
            "odd": json_number(self.odd),
            "fives": list(self.fives),
            "hand": self.hand,
            "sentence": self.sentence,
        }


def award_pot(deal: Deal, pot: Layer, chip: Decimal) -> Award | None:
    """The pot split in whole `chip`s, or None while a card that decides it is unknown."""
    if deal.to_come:
        return None
    if len(pot.seats) == 1:
        sentence = f"Seat {pot.seats[0] + 1} takes {amount_text(pot.amount)}: no other seat is in this pot."
        return Award(pot.seats, pot.amount, ZERO, (), "", sentence)
    if not all(deal.seats[seat].known for seat in pot.seats):
        return None
    fives = dict(zip(pot.seats, best_fives([(deal.seats[seat].cards, deal.board) for seat in pot.seats]), strict=True))
    best = max(fives.values(), key=lambda five: five.strength)
    winners = tuple(seat for seat, five in fives.items() if five.strength == best.strength)
    odd = pot.amount % (chip * len(winners))
    each = (pot.amount - odd) / len(winners)
    sentence = f"{_takes(winners, each)} with {hand_phrase(best.strength)}.{_odd_chips(odd, chip)}"
    return Award(winners, each, odd, tuple(cards_text(fives[seat].fives[0]) for seat in winners), best.name, sentence)


def _takes(winners: Sequence[int], each: Decimal) -> str:
    numbers = listed([str(seat + 1) for seat in winners])
    if len(winners) == 1:
        return f"Seat {numbers} takes {amount_text(each)}"
    return f"Seats {numbers} take {amount_text(each)} each"


def _odd_chips(odd: Decimal, chip: Decimal) -> str:
    if not odd:
        return ""
    if odd == chip:
        return f" The odd chip ({amount_text(odd)}) goes to the first of them to the left of the button."
    return (
        f" The {int(odd / chip)} odd chips ({amount_text(chip)} each) go one to a winner, "
        "starting to the left of the button."
    )
