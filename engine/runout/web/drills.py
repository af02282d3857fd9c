"""The drills. The page holds a question as text, and the engine keeps nothing between calls."""

from random import Random
from typing import TypedDict

from runout.cards import cards_text
from runout.deal import UNKNOWN, Deal, Seat
from runout.hands import Category
from runout.learn.drills import (
    Drill,
    Grade,
    deal_question,
    grade_five,
    grade_name,
    grade_winner,
    read_drill,
    read_question,
)
from runout.notation import read_cards

__all__ = ["deal", "grade", "question"]

_SPLIT = "Split pot"


class DrillQuestion(TypedDict):
    drill: Drill
    cards: str
    """The question as its link holds it."""
    hands: list[str]
    board: str
    choices: list[str]
    """Empty when the answer is five cards."""
    deal: str
    """The same cards for the calculator."""


class NamedFive(TypedDict):
    name: str
    cards: str


class DrillGrade(TypedDict):
    right: bool
    right_choice: str | None
    why: str
    lesson: str | None
    mistaken: str
    """Five cards that were chosen wrongly, laid out like the best five."""
    winners: list[int]
    """Seats from 0, in the drill that has several."""
    fives: list[NamedFive]
    """The five to mark, for each hand."""


def deal(drill: str, seed: int) -> str:
    """A new question, as the text that its link holds."""
    return deal_question(read_drill(drill), Random(seed)).text


def question(drill: str, cards: str) -> DrillQuestion:
    """What to show before the answer. In the drill that has no `choices`, the answer is five cards."""
    asked = read_question(read_drill(drill), cards)
    seats = [Seat.holding(*hand) for hand in asked.hands]
    return {
        "drill": asked.drill,
        "cards": asked.text,
        "hands": [seat.text for seat in seats],
        "board": cards_text(asked.board),
        "choices": _choices(asked.drill, len(seats)),
        "deal": Deal((*seats, UNKNOWN) if len(seats) == 1 else tuple(seats), asked.board).text,
    }


def grade(drill: str, cards: str, answer: str) -> DrillGrade:
    """`answer` is one of the question's choices, or five of its cards."""
    asked = read_question(read_drill(drill), cards)
    choices = _choices(asked.drill, len(asked.hands))
    if asked.drill is Drill.FIVE:
        return _shown(grade_five(asked, read_cards(answer, "answer")), None)
    if asked.drill is Drill.NAME:
        graded = grade_name(asked, Category(choices.index(answer)))
        return _shown(graded, choices[graded.fives[0].category])
    graded = grade_winner(asked, None if answer == _SPLIT else choices.index(answer))
    return _shown(graded, _SPLIT if len(graded.winners) > 1 else choices[graded.winners[0]])


def _choices(drill: Drill, seats: int) -> list[str]:
    match drill:
        case Drill.FIVE:
            return []
        case Drill.NAME:
            return [category.label.capitalize() for category in Category]
        case Drill.WINNER:
            return [*(f"Seat {number}" for number in range(1, seats + 1)), _SPLIT]


def _shown(graded: Grade, right_choice: str | None) -> DrillGrade:
    return {
        "right": graded.right,
        "right_choice": right_choice,
        "why": graded.why,
        "lesson": graded.lesson,
        "mistaken": cards_text(graded.mistaken),
        "winners": list(graded.winners),
        "fives": [
            {"name": best.name, "cards": cards_text(shown)}
            for best, shown in zip(graded.fives, graded.shown, strict=True)
        ],
    }
