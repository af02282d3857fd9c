"""The drills on made hands: reading a question, dealing one, and grading its answer.

A question is its drill and its cards. Its link carries both, so no change in dealing can alter an old one.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random

from runout.cards import (
    DECK,
    RANK_LETTERS,
    RANKS,
    SUITS,
    Card,
    Rank,
    card_texts,
    cards_text,
    rank_of,
    suit_of,
)
from runout.deal import FULL_BOARD
from runout.describe.best_five import BestFive, best_five, best_fives
from runout.describe.names import NUMBER_WORDS, RANK_WORDS, category_phrase, hand_phrase, listed, with_article
from runout.describe.surprises import surprises_in
from runout.describe.winners import deciding_place, explain_showdown
from runout.errors import DealError, SeatPlace
from runout.games import HOLDEM, OMAHA, Game
from runout.hands import Category
from runout.learn.lessons import Theme, lesson_of, themes_of
from runout.notation import read_deal, read_hand
from runout.wording import plural

DRILLED = (HOLDEM, OMAHA)


class Drill(StrEnum):
    FIVE = "five"
    NAME = "name"
    WINNER = "winner"


@dataclass(frozen=True)
class Question:
    """`hands` has two or more entries in the winner drill, and one in the others."""

    drill: Drill
    hands: tuple[tuple[Card, ...], ...]
    board: tuple[Card, ...]
    game: Game = HOLDEM

    @property
    def text(self) -> str:
        return self.game.opening(f"{' vs '.join(map(cards_text, self.hands))} on {cards_text(self.board)}")


def read_question(drill: Drill, text: str) -> Question:
    """The question in a link. It is never typed, so text that stops short is an error like any other."""
    try:
        question = _read(drill, text)
    except DealError as error:
        if not error.unfinished:
            raise
        raise _cut_short(drill) from error
    if len(question.board) != FULL_BOARD:
        raise _cut_short(drill)
    check_game(question.game)
    return question


def check_game(game: Game) -> None:
    if game not in DRILLED:
        raise DealError(f"The drills are for Hold'em and Omaha, and this is {game.title}.", where="game")


def _read(drill: Drill, text: str) -> Question:
    if drill is not Drill.WINNER:
        hand = read_hand(text)
        return Question(drill, (hand.hole,), hand.board, hand.game)
    deal = read_deal(text)
    for number, seat in enumerate(deal.seats, 1):
        if not seat.known:
            raise DealError(f"Seat {number} needs a known hand for this drill.", where=SeatPlace(number))
    return Question(drill, tuple(seat.cards for seat in deal.seats), deal.board, deal.game)


def _cut_short(drill: Drill) -> DealError:
    hands = "two seats" if drill is Drill.WINNER else "its hole cards"
    return DealError(f"This question needs {hands} and a board of five cards. Its link may have been cut short.")


TEMPLATES = {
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
"""A template outlines two hands and a board. The first hand has the theme, and the second is its rival in the winner
drill. Each word is a card, whose rank is

    a, b, c    three different ranks, from high to low
    0 to 5     a place in a run of ranks, from low to high
    =A, =2     that very rank
    ?          any rank

and a `*` after it asks for the one suit that the template is about.
"""

_ANY_DEAL = "? ? / ? ? / ? ? ? ? ?"

OMAHA_TEMPLATES = (
    "?* ? ? ? / ?* ?* ? ? / ?* ?* ?* ?* ?",
    "=A* ? ? ? / ? ? ? ? / ?* ?* ?* ?* ?",
    "?* ?* ?* ? / ? ? ? ? / ?* ?* ? ? ?",
    "4 ? ? ? / 4 5 ? ? / 0 1 2 3 ?",
    "? ? ? ? / 1 2 ? ? / 0 1 2 3 4",
    "0 1 2 ? / ? ? ? ? / 3 4 ? ? ?",
    "a ? ? ? / b c ? ? / a a b b c",
    "b ? ? ? / c c ? ? / a a a b ?",
    "a a a ? / b c ? ? / b c ? ? ?",
    "=A ? ? ? / c c ? ? / b b b b ?",
    "a a b b / c ? ? ? / c ? ? ? ?",
)
"""In each, the first hand looks better than exactly two of its cards can make it."""

_ANY_OMAHA_DEAL = "? ? ? ? / ? ? ? ? / ? ? ? ? ?"

_OFTEN = [Theme.BOARD_PLAYS, Theme.THREE_PAIR, Theme.COUNTERFEIT, Theme.KICKERS, Theme.WHEEL, Theme.FOUR_TO_A_FLUSH]
_MIX: list[Theme | None] = [*_OFTEN, *_OFTEN, Theme.TWO_TRIPS, Theme.NO_WRAP, Theme.LONG_STRAIGHT, None, None, None]
_BATCH = 8


def deal_question(drill: Drill, rng: Random, game: Game = HOLDEM) -> Question:
    """Mostly an instructive question, and now and then any deal at all."""
    check_game(game)
    return _DEALERS[game](drill, rng, game)


def _holdem_question(drill: Drill, rng: Random, game: Game) -> Question:
    return deal_on_theme(drill, rng.choice(_MIX), rng)


def _omaha_question(drill: Drill, rng: Random, game: Game) -> Question:
    template = rng.choice([*OMAHA_TEMPLATES, _ANY_OMAHA_DEAL, _ANY_OMAHA_DEAL])
    while True:
        if cards := _fill(template, rng):
            hole, board = cards[: game.hole_cards], cards[-FULL_BOARD:]
            if template == _ANY_OMAHA_DEAL or surprises_in(game, hole, board, best_five(hole, board, game)):
                return _question(drill, cards, rng, game)


_DEALERS = {HOLDEM: _holdem_question, OMAHA: _omaha_question}


def deal_on_theme(drill: Drill, theme: Theme | None, rng: Random) -> Question:
    """A question that shows the theme. The random cards of a template can spoil it, so several are dealt at once."""
    template = _ANY_DEAL if theme is None else rng.choice(TEMPLATES[theme])
    while True:
        deals = [cards for _ in range(_BATCH) if (cards := _fill(template, rng))]
        for cards, five in zip(deals, best_fives([(cards[:2], cards[4:]) for cards in deals]), strict=True):
            if theme is None or theme in themes_of(cards[:2], cards[4:], five):
                return _question(drill, cards, rng, HOLDEM)


def _question(drill: Drill, cards: list[Card], rng: Random, game: Game) -> Question:
    ours, theirs, board = cards[: game.hole_cards], cards[game.hole_cards : -FULL_BOARD], cards[-FULL_BOARD:]
    hands = [tuple(sorted(hand, reverse=True)) for hand in ([ours, theirs] if drill is Drill.WINNER else [ours])]
    rng.shuffle(hands)
    return Question(drill, tuple(hands), tuple(rng.sample(board, FULL_BOARD)), game)


def _fill(template: str, rng: Random) -> list[Card] | None:
    """Cards that fit the template, or None if the deck runs out of a card that it asks for."""
    ranks, suit = _choose_ranks(rng), rng.choice(SUITS)
    words = template.replace("/", "").split()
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


@dataclass(frozen=True)
class Grade:
    """`fives` and `shown` have an entry for each hand: its best fives, and the one of them to mark.
    `mistaken` are five cards that were chosen wrongly, laid out."""

    right: bool
    why: str
    lesson: str | None
    fives: tuple[BestFive, ...]
    shown: tuple[tuple[Card, ...], ...]
    winners: tuple[int, ...] = (0,)
    mistaken: tuple[Card, ...] = ()


def grade_five(question: Question, chosen: Sequence[Card]) -> Grade:
    """The grade of five chosen cards. Any five that ties for best is right."""
    hole, board = question.hands[0], question.board
    if len(chosen) != 5 or len(set(chosen).intersection((*hole, *board))) != 5:
        dealt = listed(card_texts((*hole, *board)))
        raise DealError(f"Choose five different cards from {dealt}.", where="answer")
    best, made = best_five(hole, board, question.game), best_five((), chosen)
    lesson = lesson_of(question.hands, board, [best], question.game)
    if question.game.must_play not in (None, held := len(set(chosen).intersection(hole))):
        why = (
            f"Your five have {NUMBER_WORDS[held]} hole {plural(held, 'card')}, and exactly two must play. "
            f"The best five make {hand_phrase(best.strength)}."
        )
        return Grade(False, why, lesson, (best,), (best.fives[0],), mistaken=made.fives[0])
    if made.strength < best.strength:
        return Grade(False, _why_worse(made, best), lesson, (best,), (best.fives[0],), mistaken=made.fives[0])
    why = f"Those five make {hand_phrase(best.strength)}."
    if len(best.fives) > 1:
        why += f" It is one of {len(best.fives)} fives that tie for best."
    return Grade(True, why, lesson, (best,), (made.fives[0],))


def grade_name(question: Question, category: Category) -> Grade:
    best = best_five(question.hands[0], question.board, question.game)
    right = category is best.category
    why = f"You have {hand_phrase(best.strength)}."
    if category > best.category:
        fives = "No two hole cards with three from the board" if question.game.must_play else "No five of these cards"
        why += f" {fives} make {category_phrase(category)}."
    elif not right:
        why += f" That is better than {category_phrase(category)}."
    return Grade(
        right, why, lesson_of(question.hands, question.board, [best], question.game), (best,), (best.fives[0],)
    )


def grade_winner(question: Question, seat: int | None) -> Grade:
    """`seat` is the one that wins outright, counted from 0, or None for a split pot."""
    showdown = explain_showdown(question.hands, question.board, game=question.game)
    right = len(showdown.winners) > 1 if seat is None else showdown.winners == (seat,)
    shown = tuple(five.fives[0] for five in showdown.fives)
    return Grade(
        right,
        showdown.why,
        lesson_of(question.hands, question.board, showdown.fives, question.game),
        showdown.fives,
        shown,
        showdown.winners,
    )


def _why_worse(made: BestFive, best: BestFive) -> str:
    ours, theirs = hand_phrase(best.strength), hand_phrase(made.strength)
    place = deciding_place(best, made)
    if place is None or ours != theirs:
        return f"Your five make {theirs}, but these cards hold {ours}."
    better, worse = (RANK_WORDS[rank_of(five.fives[0][place])] for five in (best, made))
    return (
        f"Your five make {ours}, but the best five play {with_article(better)} where yours play {with_article(worse)}."
    )
