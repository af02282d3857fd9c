"""Who wins on a full board, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from runout.cards import Card, Rank, rank_of
from runout.describe.best_five import BestFive, best_fives
from runout.describe.names import RANK_WORDS, hand_phrase, listed, with_article
from runout.hands import Category

_PLACES = ("top", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Showdown:
    """`winners` are seats counted from 0, `fives` has one entry for each seat, and `why` is a sentence or two."""

    winners: tuple[int, ...]
    fives: tuple[BestFive, ...]
    why: str


def explain_showdown(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], names: Sequence[str] | None = None
) -> Showdown:
    """Settle two or more known hands on a board of five. Without `names`, the sentence numbers the seats from 1."""
    return showdown_of(best_fives([(hand, board) for hand in hands]), names)


def showdown_of(fives: Sequence[BestFive], names: Sequence[str] | None = None) -> Showdown:
    """The showdown between best fives that were made on one board."""
    best = max(fives, key=lambda five: five.strength)
    winners = tuple(seat for seat, five in enumerate(fives) if five.strength == best.strength)
    beaten = [five for five in fives if five.strength < best.strength]
    runner_up = max(beaten, key=lambda five: five.strength, default=None)
    who = _called(winners, names)
    if runner_up is None or len(winners) > 1:
        why = _why_split(who, len(winners), best, runner_up)
    else:
        why = f"{who} wins {_how(best, runner_up, several=len(beaten) > 1)}."
    return Showdown(winners, tuple(fives), why[0].upper() + why[1:] if names is None else why)


def deciding_place(winner: BestFive, loser: BestFive) -> int | None:
    """The first place, from 0, at which two laid-out fives differ in rank. None unless that is what decides."""
    if winner.category != loser.category:
        return None
    pairs = zip(winner.fives[0], loser.fives[0], strict=True)
    return next((place for place, (one, other) in enumerate(pairs) if rank_of(one) != rank_of(other)), None)


def _called(seats: Sequence[int], names: Sequence[str] | None) -> str:
    if names is not None:
        return listed([names[seat] for seat in seats])
    return ("seat " if len(seats) == 1 else "seats ") + listed([str(seat + 1) for seat in seats])


def _why_split(who: str, ways: int, best: BestFive, runner_up: BestFive | None) -> str:
    hand = hand_phrase(best.strength)
    if best.hole_cards_needed == 0:
        return f"The board plays: nobody improves on {hand}, so {who} split the pot."
    same = f"{who} split the pot: {'both have' if ways == 2 else 'each has'} {hand}"
    if kickers := [RANK_WORDS[rank] for rank in best.kickers]:
        same += f" with the same {'kicker' if len(kickers) == 1 else 'kickers'}, {listed(kickers)}"
    elif best.category in (Category.HIGH_CARD, Category.FLUSH):
        same += " with the same five ranks"
    if runner_up is None:
        return same + ". Only five cards count, and suits never break a tie."
    theirs = hand_phrase(runner_up.strength)
    if theirs == hand:
        theirs += " with a lower card" if best.category is Category.FLUSH else " with a lower kicker"
    return f"{same}. The next best hand is {theirs}."


def _how(winner: BestFive, loser: BestFive, *, several: bool) -> str:
    """The rest of the sentence after "Seat 1 wins", measured against the best of the losing hands."""
    ours, theirs = hand_phrase(winner.strength), hand_phrase(loser.strength)
    place = deciding_place(winner, loser)
    if place is None or ours != theirs:
        beaten = f"the next best hand, {theirs}" if several else theirs
        note = "; the board plays for the rest" if several else "; the board plays for the other seat"
        return f"with {ours}, which beats {beaten}{note if loser.hole_cards_needed == 0 else ''}"
    high, low = rank_of(winner.fives[0][place]), rank_of(loser.fives[0][place])
    shared = f"{'the best two hands' if several else 'both'} have {ours}"
    if winner.category is Category.FLUSH:
        return f"with the higher flush: {shared}, and on the {_PLACES[place]} card {_beats(high, low)}"
    grouped = 1 if winner.category is Category.HIGH_CARD else 5 - len(winner.kickers)
    kicker = "kicker" if place == grouped else f"{_PLACES[place - grouped]} kicker"
    return f"on the {kicker}: {shared}, and {_beats(high, low)}"


def _beats(high: Rank, low: Rank) -> str:
    return f"{with_article(RANK_WORDS[high])} beats {with_article(RANK_WORDS[low])}"
