"""The opponent's calling range against a raise, and how often the rest of their range folds."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction

from runout.cards import Card, Range, overlap, part_weighted, remove_cards, total_weight
from runout.deal import Deal
from runout.errors import DealError
from runout.notation import read_range, write_range
from runout.wording import counted


@dataclass(frozen=True)
class CallingRange:
    """`deal` is the first seat against the calling range, and None when every hand folds."""

    text: str
    fold_share: Fraction
    deal: Deal | None
    notes: tuple[str, ...]


def read_calling_range(deal: Deal, text: str) -> CallingRange:
    """The second seat's combos that call, each at its weight in `text`, or at its own if that is lower."""
    if len(deal.seats) != 2:
        raise DealError(
            f"A raise is weighed against one opponent, and this deal has {len(deal.seats) - 1}. "
            "Leave out the raise, or keep two seats.",
            where="raise",
        )
    try:
        reading = read_range(text, game=deal.game, board=deal.board)
    except DealError as error:
        message = f"Their calling range: {error}"
        raise DealError(message, where="continues", span=error.span, unfinished=error.unfinished) from None
    listed, tidy = reading.range, reading.text
    mine, theirs = deal.live_ranges
    if not deal.game.family.by_combo and not deal.seats[0].known:
        raise DealError(
            f"In {deal.game.title}, a raise is weighed only for a known hand. "
            "Give all your cards, or leave out the raise.",
            where="raise",
        )
    calling = overlap(theirs, listed)
    dealt, continued = _count_seatings(mine, theirs), _count_seatings(mine, calling)
    if not dealt:
        raise DealError("The two seats cannot both be dealt: their combos always share a card. Widen one of them.")
    notes = (*[f"Their calling range: {note}" for note in reading.notes], *_notes(deal, listed))
    if not continued:
        return CallingRange(tidy, Fraction(1), None, notes)
    opponent = deal.seats[1]
    if not opponent.known:
        opponent = replace(
            opponent, text=write_range(calling, deal.game) if deal.game.family.by_combo else tidy, range=calling
        )
    return CallingRange(tidy, 1 - Fraction(continued, dealt), replace(deal, seats=(deal.seats[0], opponent)), notes)


def _count_seatings(one: Range, other: Range) -> int:
    """The ways to seat two ranges with no card shared, each counted by the product of its two weights."""
    if len(one) == 1:
        [(hand, weight)] = one.items()
        return weight * total_weight(remove_cards(other, hand))
    total = sum(other.values())
    holding: Counter[Card] = Counter()
    for combo, weight in other.items():
        for card in combo:
            holding[card] += weight
    # The opponent's copy of a combo holds both of its cards, so it is taken out twice and must go back once.
    return sum(
        weight * (total - holding[high] - holding[low] + other.get((high, low), 0))
        for (high, low), weight in one.items()
    )


def _notes(deal: Deal, listed: Range) -> list[str]:
    notes = []
    theirs = deal.live_ranges[1]
    possible = remove_cards(listed, (*deal.seats[0].cards, *deal.board, *deal.dead))
    if outside := len(possible) - len(overlap(possible, theirs)):
        notes.append(
            f"Their calling range has {counted(outside, 'combo')} outside their range, which they cannot hold."
        )
    if overlap(part_weighted(possible), part_weighted(theirs)):
        notes.append(
            "Where a combo has a weight both in their range and in their calling range, the lower one calls: "
            "AA:0.5 in both means that none of the aces fold."
        )
    return notes
