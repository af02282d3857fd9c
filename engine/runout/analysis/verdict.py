"""A deal's equities in one sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from runout.analysis.next_card import SeatOuts
from runout.counting.tally import Result
from runout.deal import FLOP, Deal
from runout.describe.names import listed
from runout.describe.winners import seats_called
from runout.wording import counted, percent

_MOST_NAMED = 2
"""Of the seats that are behind. The sentence has two or three lines of a phone."""


class Verdict(NamedTuple):
    """A sentence in two parts, of which the first is the answer."""

    headline: str
    reason: str = ""


def verdict_of(deal: Deal, result: Result, outs: Sequence[SeatOuts]) -> Verdict:
    """Who is the favourite. `outs` has the seats that are behind, if the hands are known and a card is to come."""
    players, exact = result.players, result.method == "exact"
    best = max(players, key=lambda player: player.equity)
    level = [
        seat
        for seat, player in enumerate(players)
        if percent(player.equity) == percent(best.equity)
        or best.equity - player.equity < 2 * (best.standard_error + player.standard_error)
    ]
    who, share = seats_called(level, deal.titles), percent(best.equity)
    if len(level) > 1:
        everyone = len(level) == len(players)
        if not exact:
            return Verdict("Too close to call:", f"{'all' if everyone else who} are near {percent(best.equity, 0)}.")
        if everyone:
            return Verdict("It is even:", f"each has {share} equity.")
        return Verdict(f"{who} are the favourites,", f"with {share} equity each.")
    if exact and best.wins == result.deals:
        return Verdict(f"{who} cannot lose.")

    goal = " to scoop" if deal.game.low_half else ""
    street = "turn" if len(deal.board) == FLOP else "river"
    have = {each.seat: counted(len(each.wins), "out") if each.wins else "no outs" for each in outs}
    if level[0] in have:
        return Verdict(f"{who} is behind now, but the favourite,", f"with {have[level[0]]}{goal} on the {street}.")
    if len(have) < len(players) - 1:
        return Verdict(f"{who} is the favourite,", f"with {share} equity.")
    if len(have) > _MOST_NAMED:
        return Verdict(f"{who} is ahead, and the favourite,", f"with {share} equity.")
    chasers = listed([f"{seats_called([seat], deal.titles)} has {count}" for seat, count in have.items()])
    return Verdict(f"{who} is ahead, and the favourite.", f"{chasers}{goal} on the {street}.")


def showdown_verdict(deal: Deal, takers: Sequence[int], why: str | None) -> Verdict:
    """`takers` are the seats that get chips. `why` is the reason for the one pot, if it has no halves."""
    who = seats_called(takers, deal.titles)
    if len(takers) > 1:
        return Verdict("Split pot.", why) if why else Verdict(f"{who} share the chips.")
    return Verdict(f"{who} wins", why.removeprefix(f"{who} wins ")) if why else Verdict(f"{who} takes it all.")
