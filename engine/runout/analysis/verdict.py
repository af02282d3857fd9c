"""A deal's equities in one sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from runout.analysis.next_card import SeatOuts
from runout.deal import FLOP, Deal
from runout.describe.names import listed
from runout.describe.winners import PotsShown, seats_called
from runout.wording import counted, percent

_MOST_NAMED = 2
"""Of the seats that are behind. The sentence has two or three lines of a phone."""


class Verdict(NamedTuple):
    """A sentence in two parts, of which the first is the answer."""

    headline: str
    reason: str = ""


def verdict_of(
    deal: Deal,
    names: Sequence[str] | None,
    equities: Sequence[float],
    errors: Sequence[float] | None = None,
    outs: Sequence[SeatOuts] = (),
) -> Verdict:
    """Who is the favourite. `errors` are a simulation's standard errors, and `outs` has the seats that are behind."""
    best = equities.index(max(equities))
    share = percent(equities[best])
    level = [
        seat
        for seat, equity in enumerate(equities)
        if percent(equity) == share or (errors and equities[best] - equity < 2 * (errors[best] + errors[seat]))
    ]
    who = seats_called(level, names)
    if len(level) > 1:
        everyone = len(level) == len(equities)
        if errors:
            return Verdict("Too close to call:", f"{'all' if everyone else who} are near {percent(equities[best], 0)}.")
        if everyone:
            return Verdict("It is even:", f"each has {share} equity.")
        return Verdict(f"{who} are the favourites,", f"with {share} equity each.")
    if not errors and equities[best] == 1:
        return Verdict(f"{who} cannot lose." if deal.to_come else f"{who} wins.")

    street = f"on the {'turn' if len(deal.board) == FLOP else 'river'}"
    behind = {each.seat: each for each in outs}
    if best in behind:
        chance = f"{_chances(behind[best], deal)} {street}" if behind[best].wins else f"{share} equity"
        return Verdict(f"{who} is behind now, but the favourite,", f"with {chance}.")
    if len(behind) < len(equities) - 1:
        return Verdict(f"{who} is the favourite,", f"with {share} equity.")
    if len(behind) > _MOST_NAMED:
        return Verdict(f"{who} is ahead, and the favourite,", f"with {share} equity.")
    chasers = listed([f"{seats_called([each.seat], names)} has {_chances(each, deal)}" for each in outs])
    return Verdict(f"{who} is ahead, and the favourite.", f"{chasers} {street}.")


def _chances(outs: SeatOuts, deal: Deal) -> str:
    split = deal.game.low_half
    if outs.wins:
        return counted(len(outs.wins), "out") + (" to scoop" if split else "")
    if outs.ties:
        return f"{counted(len(outs.ties), 'card')} {'for a part of the pot' if split else 'to tie'}"
    return "no outs"


def showdown_verdict(deal: Deal, shown: PotsShown) -> Verdict:
    """Who gets chips, and why if there is one pot with no halves."""
    takers = [seat for seat, taken in enumerate(zip(shown.highs, shown.lows, strict=True)) if any(taken)]
    who = seats_called(takers, deal.titles)
    if shown.how:
        return Verdict(f"{who} wins", f"{shown.how}.")
    if not shown.in_parts:
        return Verdict("A tie.", shown.why)
    return Verdict(f"{who} share the chips." if takers[1:] else f"{who} takes it all.")
