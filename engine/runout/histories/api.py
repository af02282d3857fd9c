"""The library's review of a hand history."""

from dataclasses import dataclass

from runout.histories.hand_review import HandReview, review_hand
from runout.histories.record import BadHand
from runout.histories.survey import Survey
from runout.histories.winnings import Winnings, add_up
from runout.steps import Progress, finish


@dataclass(frozen=True)
class Review:
    """The hands that were read and those that were not, each in the file's order, and the hero's winnings by unit."""

    hands: list[HandReview]
    bad_hands: list[BadHand]
    winnings: list[Winnings]
    notes: list[str]


def review(
    history: str | bytes, *, hero: str | None = None, calls: bool = False, progress: Progress | None = None
) -> Review:
    """Review the text or the bytes of a hand history. A bad hand is listed, and the others are still read.

    `hero` names the player to follow, by default the one whose cards the history shows from the deal.
    With `calls`, each of the hero's calls is priced too, which takes longer than all the rest.
    """
    survey = Survey(lambda found, _, equities: review_hand(found.hand, found.line, equities, calls=calls), hero)
    bad_hands = finish(survey.take_in(history), progress)
    return Review(survey.hands, bad_hands, add_up(survey.outcomes), survey.notes())
