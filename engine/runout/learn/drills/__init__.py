"""A question is its drill and its cards. Its link carries both, so no change in dealing can alter an old one."""

from dataclasses import dataclass
from enum import StrEnum

from runout.cards import Card, cards_text
from runout.deal import FULL_BOARD
from runout.errors import DealError
from runout.notation import read_deal, read_hand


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

    @property
    def text(self) -> str:
        return f"{' vs '.join(map(cards_text, self.hands))} on {cards_text(self.board)}"


def read_drill(name: str) -> Drill:
    if name not in list(Drill):
        raise DealError(f'There is no drill called "{name[:40]}". Choose one of: {", ".join(Drill)}.', where="drill")
    return Drill(name)


def read_question(drill: Drill, text: str) -> Question:
    """A question comes from a link and is never typed, so text that stops short is an error like any other."""
    try:
        question = _read(drill, text)
    except DealError as error:
        if not error.unfinished:
            raise
        raise _cut_short(drill) from error
    if len(question.board) != FULL_BOARD:
        raise _cut_short(drill)
    return question


def _read(drill: Drill, text: str) -> Question:
    if drill is not Drill.WINNER:
        hand = read_hand(text)
        return Question(drill, (hand.hole,), hand.board)
    deal = read_deal(text)
    for number, seat in enumerate(deal.seats, 1):
        if not seat.known:
            raise DealError(f"Seat {number} needs two known cards for this drill.", where=f"seat {number}")
    return Question(drill, tuple(seat.cards for seat in deal.seats), deal.board)


def _cut_short(drill: Drill) -> DealError:
    hands = "two seats" if drill is Drill.WINNER else "two hole cards"
    return DealError(f"This question needs {hands} and a board of five cards. Its link may have been cut short.")
