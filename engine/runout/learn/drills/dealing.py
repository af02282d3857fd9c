"""Deal questions that are worth asking.

A *sketch* outlines two hands and a board, such as `c c / a ? / a a b b ?`. Each word is a card. Its rank is

    a, b, c    three different ranks, from high to low
    0 to 5     a place in a run of ranks, from low to high
    =A, =2     that very rank
    ?          any rank

and a `*` after it asks for the one suit that the sketch is about. What a sketch leaves open is dealt at random, which
can spoil it, so a batch is dealt and the first that shows the theme is kept.
"""

from random import Random

from runout.cards import DECK, RANK_LETTERS, RANKS, SUITS, Card, Rank, rank_of, suit_of
from runout.describe.best_five import best_fives
from runout.learn.drills import Drill, Question
from runout.learn.lessons import Theme, themes_of

SKETCHES = {
    Theme.BOARD_PLAYS: (
        "? ? / ? ? / 0 1 2 3 4",
        "1 ? / 5 ? / 0 1 2 3 4",
        "?* ? / ? ? / ?* ?* ?* ?* ?*",
        "c c / ? ? / a a a b b",
        "b ? / c ? / a a b b =A",
        "b b / a ? / c c c c a",
    ),
    Theme.THREE_PAIR: ("a b / a ? / a b c c ?", "b c / a ? / a a b c ?", "a a / b ? / b b c c ?"),
    Theme.COUNTERFEIT: ("c c / ? ? / a a b b ?", "b c / b ? / a a b c ?", "c c / =A ? / a a b b ?"),
    Theme.KICKERS: (
        "a ? / a ? / a ? ? ? ?",
        "=A b / =A c / =A ? ? ? ?",
        "b ? / b ? / b b ? ? ?",
        "a ? / a ? / a b b ? ?",
    ),
    Theme.WHEEL: ("=A ? / =6 ? / =2 =3 =4 =5 ?", "=A =2 / ? ? / =3 =4 =5 ? ?", "=4 =5 / =A =A / =A =2 =3 ? ?"),
    Theme.FOUR_TO_A_FLUSH: ("?* ? / ?* ? / ?* ?* ?* ?* ?", "a a / ?* ? / a* ?* ?* ?* ?", "0 ? / ? ? / 1* 2* 3* 4 ?*"),
    Theme.TWO_TRIPS: ("b b / a ? / a a a b ?", "a b / c c / a a b b c"),
    Theme.NO_WRAP: ("=Q =3 / ? ? / =K =A =2 ? ?", "=K =4 / ? ? / =A =2 =3 ? ?"),
    Theme.LONG_STRAIGHT: ("0 5 / 0 ? / 1 2 3 4 ?", "0 1 / 5 ? / 2 3 4 5 ?"),
}
"""The first hand has the theme, and the second is its rival in the winner drill."""

ANYTHING = "? ? / ? ? / ? ? ? ? ?"

_OFTEN = [Theme.BOARD_PLAYS, Theme.THREE_PAIR, Theme.COUNTERFEIT, Theme.KICKERS, Theme.WHEEL, Theme.FOUR_TO_A_FLUSH]
_MIX: list[Theme | None] = [*_OFTEN, *_OFTEN, Theme.TWO_TRIPS, Theme.NO_WRAP, Theme.LONG_STRAIGHT, None, None, None]
_BATCH = 8


def deal_question(drill: Drill, rng: Random) -> Question:
    """Mostly an instructive question, and now and then any deal at all."""
    return deal_on_theme(drill, rng.choice(_MIX), rng)


def deal_on_theme(drill: Drill, theme: Theme | None, rng: Random) -> Question:
    sketch = ANYTHING if theme is None else rng.choice(SKETCHES[theme])
    while True:
        deals = [cards for _ in range(_BATCH) if (cards := _fill(sketch, rng))]
        for cards, five in zip(deals, best_fives([(cards[:2], cards[4:]) for cards in deals]), strict=True):
            if theme is None or theme in themes_of(cards[:2], cards[4:], five):
                return _question(drill, cards, rng)


def _question(drill: Drill, cards: list[Card], rng: Random) -> Question:
    hands = [cards[:2], cards[2:4]] if drill is Drill.WINNER else [cards[:2]]
    rng.shuffle(hands)
    return Question(drill, tuple(tuple(sorted(hand, reverse=True)) for hand in hands), tuple(rng.sample(cards[4:], 5)))


def _fill(sketch: str, rng: Random) -> list[Card] | None:
    """Nine cards that fit the sketch, or None if the deck runs out of a card that it asks for."""
    ranks, suit = _choose_ranks(rng), rng.choice(SUITS)
    words = sketch.replace("/", "").split()
    deck = list(DECK)
    cards = [0] * len(words)
    # The most particular words choose first, so that a loose one does not take their card.
    for place in sorted(range(len(words)), key=lambda place: ("?" in words[place], "*" not in words[place])):
        rank, suited = ranks.get(words[place].rstrip("*")), "*" in words[place]
        fitting = [card for card in deck if rank in (None, rank_of(card)) and (not suited or suit_of(card) == suit)]
        if not fitting:
            return None
        cards[place] = rng.choice(fitting)
        deck.remove(cards[place])
    return cards


def _choose_ranks(rng: Random) -> dict[str, Rank]:
    low = rng.randrange(len(RANKS) - 5)
    return {
        **dict(zip("abc", sorted(rng.sample(RANKS, 3), reverse=True), strict=True)),
        **{str(place): low + place for place in range(6)},
        **{f"={letter}": rank for rank, letter in enumerate(RANK_LETTERS)},
    }
