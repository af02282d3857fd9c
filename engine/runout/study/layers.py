"""How unequal stakes stack up into a main pot and side pots."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from runout.amounts import ZERO


@dataclass(frozen=True)
class Layer:
    """A pot, and the seats that can win it."""

    amount: Decimal
    seats: tuple[int, ...]


def uncalled_bets(stakes: Sequence[Decimal], folded: Sequence[Decimal]) -> list[Decimal]:
    """For each seat, what it put in beyond everyone else. At most one is not zero."""
    matched = sorted([ZERO, *stakes, *folded])[-2]
    return [max(stake - matched, ZERO) for stake in stakes]


def layer_pots(stakes: Sequence[Decimal], folded: Sequence[Decimal] = (), middle: Decimal = ZERO) -> list[Layer]:
    """The pots, main pot first, from stakes that hold no uncalled bet. `middle` is chips that every seat can win.

    Each stake caps a pot. Folded chips above the largest stake join the last pot, since a fold gets nothing back.

    >>> pots = layer_pots([Decimal(10), Decimal(100), Decimal(100)], [Decimal(50)])
    >>> [(int(pot.amount), pot.seats) for pot in pots]
    [(40, (0, 1, 2)), (220, (1, 2))]
    """
    everyone = [*stakes, *folded]
    layers = []
    below = ZERO
    for cap in sorted(set(stakes)):
        reach = max(everyone) if cap == max(stakes) else cap
        up_to_cap = middle + sum(min(chips, reach) for chips in everyone)
        if up_to_cap > below:
            layers.append(Layer(up_to_cap - below, tuple(seat for seat, stake in enumerate(stakes) if stake >= cap)))
        below = up_to_cap
    return layers


def pot_name(index: int, pots: int) -> str:
    """What players call a pot.

    >>> pot_name(0, 1), pot_name(0, 2), pot_name(1, 2), pot_name(2, 3)
    ('Pot', 'Main pot', 'Side pot', 'Side pot 2')
    """
    if index == 0:
        return "Pot" if pots == 1 else "Main pot"
    return "Side pot" if pots == 2 else f"Side pot {index}"
