"""The drills. The page holds a question as text, and the engine keeps nothing between calls."""

from collections.abc import Iterable
from random import Random
from typing import TypedDict

from runout.cards import CARD_TEXT, Card
from runout.deal import Deal, Seat
from runout.errors import DealError
from runout.hands import Category
from runout.learn.drills import (
    Drill,
    Grade,
    Question,
    deal_question,
    grade_five,
    grade_name,
    grade_winner,
    read_drill,
    read_question,
)
from runout.notation import any_hand, read_cards, read_game

__all__ = ["deal", "grade", "question"]

_SPLIT = "Split pot"


class CaptionedCards(TypedDict):
    caption: str
    cards: list[str]


class DrillQuestion(TypedDict):
    drill: Drill
    game: str
    cards: str
    """The question as its link holds it."""
    groups: list[CaptionedCards]
    """Each hand, and then the board."""
    choices: list[str]
    to_pick: int
    """How many cards make an answer: 0 where it is one of the choices."""
    deal: str
    """The same cards for the calculator."""


class DrillGrade(TypedDict):
    right: bool
    right_choice: str | None
    why: str
    lesson: str | None
    playing: list[str]
    """The cards to mark: the hole cards that play, and the board cards of the best hand."""
    fives: list[CaptionedCards]
    """Each hand's best five, and then five that were chosen wrongly."""


def deal(drill: str, seed: int, game: str = "") -> str:
    """A new question, as the text that its link holds."""
    return deal_question(read_drill(drill), Random(seed), read_game(game)).text


def question(drill: str, cards: str) -> DrillQuestion:
    """What to show before the answer."""
    asked = read_question(read_drill(drill), cards)
    seats = [Seat.holding(*hand) for hand in asked.hands]
    captions = _seat_names(asked) if asked.drill is Drill.WINNER else ["Hole cards"]
    return {
        "drill": asked.drill,
        "game": asked.game.name,
        "cards": asked.text,
        "groups": [*map(_captioned, captions, asked.hands), _captioned("Board", asked.board)],
        "choices": _choices(asked),
        "to_pick": 5 if asked.drill is Drill.FIVE else 0,
        "deal": Deal((*seats, *[any_hand(asked.game)] * (len(seats) == 1)), asked.board, game=asked.game).text,
    }


def grade(drill: str, cards: str, answer: str) -> DrillGrade:
    """`answer` is one of the question's choices, or five of its cards."""
    asked = read_question(read_drill(drill), cards)
    if asked.drill is Drill.FIVE:
        return _shown(asked, grade_five(asked, read_cards(answer, "answer")), None)
    choices = _choices(asked)
    if answer not in choices:
        raise DealError(f"The answer must be one of: {', '.join(choices)}.", where="answer")
    if asked.drill is Drill.NAME:
        graded = grade_name(asked, Category(choices.index(answer)))
        return _shown(asked, graded, choices[graded.fives[0].category])
    graded = grade_winner(asked, None if answer == _SPLIT else choices.index(answer))
    return _shown(asked, graded, _SPLIT if len(graded.winners) > 1 else choices[graded.winners[0]])


def _seat_names(asked: Question) -> list[str]:
    return [f"Seat {number}" for number in range(1, len(asked.hands) + 1)]


def _choices(asked: Question) -> list[str]:
    match asked.drill:
        case Drill.FIVE:
            return []
        case Drill.NAME:
            return [category.label.capitalize() for category in Category]
        case Drill.WINNER:
            return [*_seat_names(asked), _SPLIT]


def _captioned(caption: str, cards: Iterable[Card]) -> CaptionedCards:
    return {"caption": caption, "cards": [CARD_TEXT[card] for card in cards]}


def _shown(asked: Question, graded: Grade, right_choice: str | None) -> DrillGrade:
    captions = [best.name for best in graded.fives]
    if asked.drill is Drill.WINNER:
        captions = [f"{seat}: {name}" for seat, name in zip(_seat_names(asked), captions, strict=True)]
    fives = [*map(_captioned, captions, graded.shown)]
    hole_cards = {card for five in graded.shown for card in five}.difference(asked.board)
    return {
        "right": graded.right,
        "right_choice": right_choice,
        "why": graded.why,
        "lesson": graded.lesson,
        "playing": [CARD_TEXT[card] for card in sorted(hole_cards.union(graded.shown[graded.winners[0]]))],
        "fives": [*fives, _captioned("Your five", graded.mistaken)] if graded.mistaken else fives,
    }
