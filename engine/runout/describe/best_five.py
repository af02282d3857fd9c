"""The best five cards of a hand, and who wins a showdown with them and why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from runout.cards import ACE, Card, Rank, rank_of
from runout.describe.names import RANK_WORDS, hand_name, hand_phrase, listed, with_article
from runout.games import HOLDEM
from runout.hands import Category, Strength, category_of, major_ranks, minor_ranks
from runout.scoring.evaluator import strengths

_PLACES = ("top", "second", "third", "fourth", "fifth")
_WITH_KICKERS = (Category.PAIR, Category.TWO_PAIR, Category.THREE_OF_A_KIND, Category.FOUR_OF_A_KIND)


@dataclass(frozen=True)
class BestFive:
    """`fives` are all the fives that tie for best, each in the order in which a player would lay it out.
    The first one uses the fewest hole cards, and `hole_cards_needed` is that number."""

    strength: Strength
    fives: tuple[tuple[Card, ...], ...]
    hole_cards_needed: int

    @property
    def category(self) -> Category:
        return category_of(self.strength)

    @property
    def name(self) -> str:
        return hand_name(self.strength)

    @property
    def kickers(self) -> list[Rank]:
        """The ranks that fill up a pair, two pair, or three or four of a kind, highest first."""
        return minor_ranks(self.strength) if self.category in _WITH_KICKERS else []


def best_five(hole: Sequence[Card], board: Sequence[Card]) -> BestFive:
    """The best five of up to seven different cards. With five or fewer, all of them play."""
    return best_fives([(hole, board)])[0]


def best_fives(hands: Sequence[tuple[Sequence[Card], Sequence[Card]]]) -> list[BestFive]:
    """`best_five` of each (hole cards, board). Every choice of five cards is a lane, and all are scored at once."""
    choices = [list(combinations((*board, *hole), min(5, len(hole) + len(board)))) for hole, board in hands]
    scores = iter(strengths([five for fives in choices for five in fives]))
    return [
        _best_of(fives, list(islice(scores, len(fives))), set(hole))
        for fives, (hole, _) in zip(choices, hands, strict=True)
    ]


def laid_out(cards: Sequence[Card], strength: Strength) -> tuple[Card, ...]:
    """The cards of a made hand with the larger groups first, then from high to low. The wheel's ace goes last."""
    copies = Counter(map(rank_of, cards))
    if is_wheel(strength):
        copies[ACE] = 0
    return tuple(sorted(cards, key=lambda card: (copies[rank_of(card)], card), reverse=True))


def is_wheel(strength: Strength) -> bool:
    """Whether it is A-2-3-4-5, in one suit or not."""
    straight = category_of(strength) in (Category.STRAIGHT, Category.STRAIGHT_FLUSH)
    return straight and major_ranks(strength) == [HOLDEM.lowest_straight]


def _best_of(fives: Sequence[Sequence[Card]], scores: Sequence[Strength], hole: set[Card]) -> BestFive:
    best = max(scores)
    tied = [laid_out(five, best) for five, score in zip(fives, scores, strict=True) if score == best]
    tied.sort(key=lambda five: len(hole.intersection(five)))
    return BestFive(best, tuple(tied), len(hole.intersection(tied[0])))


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
