"""Grade an answer, and explain the right one."""

from collections.abc import Sequence
from dataclasses import dataclass

from runout.cards import CARD_TEXT, Card, rank_of
from runout.describe.best_five import BestFive, best_five, best_fives
from runout.describe.names import RANK_WORDS, category_phrase, hand_phrase, listed, with_article
from runout.describe.showdown import deciding_place, explain_showdown
from runout.errors import DealError
from runout.hands import Category
from runout.learn.drills import Question
from runout.learn.lessons import lesson_of


@dataclass(frozen=True)
class Grade:
    """`fives` and `shown` have an entry for each hand: its best fives, and the one of them to mark.
    `mistaken` are five cards that were chosen wrongly, laid out."""

    right: bool
    why: str
    lesson: str | None
    fives: tuple[BestFive, ...]
    shown: tuple[tuple[Card, ...], ...]
    winners: tuple[int, ...] = ()
    mistaken: tuple[Card, ...] = ()


def grade_five(question: Question, chosen: Sequence[Card]) -> Grade:
    """Any five that ties for best is right."""
    hole, board = question.hands[0], question.board
    if len(chosen) != 5 or len(set(chosen).intersection((*hole, *board))) != 5:
        seven = listed([CARD_TEXT[card] for card in (*hole, *board)])
        raise DealError(f"Choose five different cards from {seven}.", where="answer")
    best, made = best_fives([(hole, board), ((), chosen)])
    lesson = lesson_of(question.hands, board, [best])
    if made.strength < best.strength:
        return Grade(False, _why_worse(made, best), lesson, (best,), (best.fives[0],), mistaken=made.fives[0])
    why = f"Those five make {hand_phrase(best.strength)}."
    if len(best.fives) > 1:
        why += f" It is one of {len(best.fives)} fives that tie for best."
    return Grade(True, why, lesson, (best,), (made.fives[0],))


def grade_name(question: Question, category: Category) -> Grade:
    best = best_five(question.hands[0], question.board)
    right = category is best.category
    why = f"You have {hand_phrase(best.strength)}."
    if category > best.category:
        why += f" No five of these cards make {category_phrase(category)}."
    elif not right:
        why += f" That is better than {category_phrase(category)}."
    return Grade(right, why, lesson_of(question.hands, question.board, [best]), (best,), (best.fives[0],))


def grade_winner(question: Question, seat: int | None) -> Grade:
    """`seat` is the one that wins outright, counted from 0, or None for a split pot."""
    showdown = explain_showdown(question.hands, question.board)
    right = len(showdown.winners) > 1 if seat is None else showdown.winners == (seat,)
    shown = tuple(five.fives[0] for five in showdown.fives)
    return Grade(
        right,
        showdown.why,
        lesson_of(question.hands, question.board, showdown.fives),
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
