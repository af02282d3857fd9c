"""The situations that players misread, and which of them a hand shows."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum

from runout.cards import ACE, Card, rank_of, suit_of
from runout.describe.best_five import BestFive, is_wheel
from runout.describe.surprises import surprises_in
from runout.describe.winners import explain_showdown
from runout.games import HOLDEM, Game
from runout.hands import Category, major_ranks

_KING, _TWO = ACE - 1, 0
_AROUND_THE_CORNER = [{(low + step) % 13 for step in range(5)} for low in (_KING - 2, _KING - 1, _KING)]


class Theme(Enum):
    """Each value is the lesson. The more particular themes come first."""

    COUNTERFEIT = (
        "A pair has been counterfeited: once the board paired, two higher pairs pushed it out of the best five."
    )
    THREE_PAIR = (
        "There is no such hand as three pair. The top two pairs play, and the kicker is the highest card left, "
        "whether or not it comes from the third pair."
    )
    TWO_TRIPS = "Three of a kind twice over makes a full house: the higher three, and any two of the lower."
    FOUR_TO_A_FLUSH = (
        "With four of a suit on the board, one card of that suit makes a flush, and the highest such card is the best. "
        "Without one, there is no flush."
    )
    WHEEL = "An ace can play low. Ace to five is the wheel, the lowest straight: its top card is the five."
    NO_WRAP = "A straight cannot wrap around the ace. It plays above the king or below the two, never both."
    BOARD_PLAYS = "Hole cards do not have to play. When they add nothing, the hand is playing the board."
    LONG_STRAIGHT = "Only five cards count, so a longer run plays its highest five."
    KICKERS = "A hand is always five cards. The highest of the rest fill it up as kickers, and two cards never count."


def themes_of(hole: Sequence[Card], board: Sequence[Card], five: BestFive) -> list[Theme]:
    """The themes of a hand on a board, given its best five."""
    copies = Counter(map(rank_of, (*hole, *board)))
    groups = Counter(copies.values())
    three_pair = five.category is Category.TWO_PAIR and groups[2] == 3
    suited = max(Counter(map(suit_of, board)).values())
    fits = {
        Theme.COUNTERFEIT: three_pair and _is_counterfeit(hole, board, five),
        Theme.THREE_PAIR: three_pair,
        Theme.TWO_TRIPS: groups[3] == 2,
        Theme.FOUR_TO_A_FLUSH: suited == 4 and five.category <= Category.FLUSH,
        Theme.WHEEL: is_wheel(five.strength),
        Theme.NO_WRAP: five.category < Category.STRAIGHT and any(run <= copies.keys() for run in _AROUND_THE_CORNER),
        Theme.BOARD_PLAYS: five.hole_cards_needed == 0 and len(board) == 5,
        Theme.LONG_STRAIGHT: five.category is Category.STRAIGHT and _runs_lower(five, set(copies)),
        Theme.KICKERS: bool(five.kickers) and len(board) == 5,
    }
    return [theme for theme in Theme if fits[theme]]


def lesson_of(
    hands: Sequence[Sequence[Card]], board: Sequence[Card], fives: Sequence[BestFive], game: Game = HOLDEM
) -> str | None:
    """The most particular lesson in one hand, or in a showdown, where it names the seat if it is about only one.

    The themes are Hold'em's. In any other game, the lesson is what a player of Hold'em would misread.
    """
    if game is not HOLDEM:
        if len(hands) == 1:
            return " ".join(surprises_in(game, hands[0], board, fives[0])) or None
        return " ".join(explain_showdown(hands, board, game=game).surprises) or None
    found = [themes_of(hand, board, five) for hand, five in zip(hands, fives, strict=True)]
    alike = len({five.name for five in fives}) == 1
    for theme in Theme:
        seats = [number for number, themes in enumerate(found, 1) if theme in themes]
        if seats and (alike or theme is not Theme.KICKERS):
            return f"Look at seat {seats[0]}. {theme.value}" if len(seats) == 1 < len(hands) else theme.value
    return None


def _is_counterfeit(hole: Sequence[Card], board: Sequence[Card], five: BestFive) -> bool:
    """Of three pairs, the one that does not play was made with a hole card, and a higher one lies on the board."""
    playing = major_ranks(five.strength)
    held, shared = Counter(map(rank_of, hole)), Counter(map(rank_of, board))
    lost = any(rank not in playing and held[rank] + shared[rank] == 2 for rank in held)
    return lost and any(shared[rank] == 2 for rank in playing)


def _runs_lower(straight: BestFive, ranks: set[int]) -> bool:
    below = major_ranks(straight.strength)[0] - 5
    return below in ranks or (below == _TWO - 1 and ACE in ranks)
