"""The review of a whole history: its hands, those that cannot be read, and the hero's winnings."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Generic

from runout.amounts import own_decimals, steps_in_own_decimals
from runout.cards import cards_text
from runout.errors import DealError
from runout.histories.formats import HandInFile, read_hands
from runout.histories.hand import BadHand, Hand
from runout.histories.review.equities import EquityCache
from runout.histories.review.hand_review import HandReview, review_hand
from runout.histories.review.winnings import HeroResult, Winnings, add_up, hero_result
from runout.steps import Progress, Steps, T, finish, part

HANDS_A_STEP = 10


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
    if not isinstance(hero, str | None):
        raise DealError(f"hero must be a player's name, as text, not {type(hero).__name__}.", where="hero")
    tracker = Tracker(lambda found, _, equities: review_hand(found.hand, found.line, equities, calls=calls), hero)
    bad_hands = finish(steps_in_own_decimals(tracker.take_in(history)), progress)
    with own_decimals():
        return Review(tracker.hands, bad_hands, add_up(tracker.results), tracker.notes())


@dataclass
class Tracker(Generic[T]):
    """Takes in one file or several. `study` makes what is kept of each hand, so that the hands themselves need not be.

    `hero` names the player to follow, in place of the one to whom the history deals its cards.
    """

    study: Callable[[HandInFile, HeroResult | None, EquityCache], Steps[T]]
    hero: str | None = None
    hands: list[T] = field(default_factory=list)
    results: list[HeroResult] = field(default_factory=list)
    names: Counter[str] = field(default_factory=Counter)
    _equities: EquityCache = field(default_factory=EquityCache)
    _distinct: set[int] = field(default_factory=set)

    def take_in(self, history: str | bytes) -> Steps[list[BadHand]]:
        """Add a file's hands, and return those that cannot be read."""
        bad, done = [], 0.0
        for count, found in enumerate(read_hands(history), 1):
            if isinstance(found, BadHand):
                bad.append(found)
            else:
                done = found.done
                yield from part(self._add(found._replace(hand=with_hero(found.hand, self.hero))), done, done)
            if count % HANDS_A_STEP == 0:
                yield done
        return bad

    def notes(self) -> list[str]:
        """What the user should know of the files so far. Raises DealError if `hero` is in none of their hands."""
        if self.hero is not None and self.hands and not self.results:
            most = ", ".join([name for name, _ in self.names.most_common(5)])
            raise DealError(
                f'Nobody in these hands is called "{self.hero[:40]}". Among the players: {most}.', where="hero"
            )
        repeats = len(self.hands) - len(self._distinct)
        if repeats == 1:
            return ["One hand is a copy of an earlier one. Both are counted."]
        return [f"{repeats:,} hands are copies of earlier ones. All are counted."] if repeats else []

    def _add(self, found: HandInFile) -> Steps[None]:
        hand = found.hand
        result = yield from hero_result(hand, self._equities)
        self.hands.append((yield from self.study(found, result, self._equities)))
        self.names.update([player.name for player in hand.players])
        self._distinct.add(hash(found.text.strip()))
        if result is not None:
            self.results.append(result)


def with_hero(hand: Hand, name: str | None) -> Hand:
    """The hand with this player as its hero, or with none if they are not in it. With no name, the hand as it is."""
    if name is None:
        return hand
    player = hand.player(name)
    return replace(hand, hero=player.name if player else None)


@dataclass(frozen=True, slots=True)
class HandSummary:
    """A hand as one line of a list. It takes no count but that of the hero's all-in, so a long file lists quickly.

    `cards`, `net` and `all_in_ev` are the hero's. The last is None unless an all-in was valued.
    """

    line: int
    text: str
    time: str
    unit: str
    cards: str
    board: str
    pot: Decimal
    net: Decimal | None
    all_in_ev: Decimal | None
    showdown: bool
    all_in: bool


def summarise(found: HandInFile, result: HeroResult | None, _: EquityCache) -> Steps[HandSummary]:
    hand = found.hand
    hero = hand.player(hand.hero)
    yield from ()
    return HandSummary(
        line=found.line,
        text=found.text,
        time=hand.heading.time,
        unit=hand.heading.unit,
        cards=cards_text(hero.cards) if hero else "",
        board=cards_text(hand.board),
        pot=hand.pot,
        net=result.net if result else None,
        all_in_ev=result.all_in_ev if result and result.valued else None,
        showdown=hand.showdown,
        all_in=hand.all_in,
    )
