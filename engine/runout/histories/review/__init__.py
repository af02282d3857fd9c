"""The review of a whole history: its hands, those that cannot be read, and the hero's winnings."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import Generic, TypeAlias

from runout.amounts import own_decimals, steps_in_own_decimals
from runout.cards import cards_text
from runout.errors import DealError
from runout.histories.files import File, unpack
from runout.histories.formats import HandInFile, read_hands
from runout.histories.hand import BadHand, Hand
from runout.histories.review.equities import EquityCache
from runout.histories.review.hand_review import HandReview, review_hand
from runout.histories.review.winnings import HeroResult, Winnings, add_up, hero_result
from runout.steps import Progress, Steps, T, finish, part

HANDS_A_STEP = 10

Study: TypeAlias = Callable[[HandInFile, HeroResult | None, EquityCache], Steps[T]]


@dataclass(frozen=True)
class Review:
    """The hands that were read and those that were not, each in the order read, and the hero's winnings by unit."""

    hands: list[HandReview]
    bad_hands: list[BadHand]
    winnings: list[Winnings]
    notes: list[str]


def review(
    history: str | bytes, *, hero: str | None = None, calls: bool = False, progress: Progress | None = None
) -> Review:
    """Review the text or the bytes of a hand history, or a zip. A bad hand is listed, and the others are still read.

    `hero` names the player to follow, by default the one whose cards the history shows from the deal.
    With `calls`, each of the hero's calls is priced too, which takes longer than all the rest.
    """
    if not isinstance(hero, str | None):
        raise DealError(f"hero must be a player's name, as text, not {type(hero).__name__}.", where="hero")
    if not isinstance(history, str | bytes | bytearray):
        raise DealError(f"A hand history must be text or bytes, not {type(history).__name__}. Read the file first.")
    tracker = Tracker(in_full(calls=calls), hero)
    file = File("", history if isinstance(history, str) else bytes(history))
    finish(steps_in_own_decimals(tracker.take_in([file])), progress)
    with own_decimals():
        return Review(tracker.hands, tracker.bad_hands, add_up(tracker.results), tracker.notes())


def in_full(*, calls: bool) -> Study[HandReview]:
    return lambda found, _, equities: review_hand(found.hand, equities, calls=calls, line=found.line, file=found.file)


@dataclass
class Tracker(Generic[T]):
    """Takes in one file or several. `study` makes what is kept of each hand, so that the hands themselves need not be.

    `hero` names the player to follow, in place of the one to whom the history deals its cards.
    """

    study: Study[T]
    hero: str | None = None
    entries: list[T | BadHand] = field(default_factory=list)
    """Every hand, good or bad, in the order read."""
    results: list[HeroResult] = field(default_factory=list)
    names: Counter[str] = field(default_factory=Counter)
    _equities: EquityCache = field(default_factory=EquityCache)
    _distinct: set[Hashable] = field(default_factory=set)

    @property
    def hands(self) -> list[T]:
        return [entry for entry in self.entries if not isinstance(entry, BadHand)]

    @property
    def bad_hands(self) -> list[BadHand]:
        return [entry for entry in self.entries if isinstance(entry, BadHand)]

    def take_in(self, files: Iterable[File]) -> Steps[None]:
        """Add the files' hands. A file that has none is a `BadHand`, or raises DealError if it is the only one."""
        unpacked = unpack(files)
        done, size = 0, sum(len(file.content) for file in unpacked if isinstance(file, File)) or 1
        for file in unpacked:
            try:
                if isinstance(file, BadHand):
                    raise DealError(file.error)
                start, done = done, done + len(file.content)
                yield from part(self._take_in(file), start / size, done / size)
            except DealError as error:
                if len(unpacked) == 1:
                    raise
                self.entries.append(file if isinstance(file, BadHand) else BadHand(0, str(error), file=file.name))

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

    def _take_in(self, file: File) -> Steps[None]:
        done = 0.0
        for count, found in enumerate(read_hands(file.content, file.name), 1):
            if isinstance(found, BadHand):
                self.entries.append(found)
            else:
                done = found.done
                followed = found if self.hero is None else found._replace(hand=with_hero(found.hand, self.hero))
                yield from part(self._add(followed), done, done)
            if count % HANDS_A_STEP == 0:
                yield done

    def _add(self, found: HandInFile) -> Steps[None]:
        hand = found.hand
        result = yield from hero_result(hand, self._equities)
        self.entries.append((yield from self.study(found, result, self._equities)))
        self.names.update([player.name for player in hand.players])
        self._distinct.add(found.identity)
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

    `position`, `cards`, `net` and `all_in_ev` are the hero's. The last is None unless an all-in was valued.
    """

    file: str
    line: int
    lines: range
    text: str
    site: str
    number: str
    time: str
    game: str
    unit: str
    position: str | None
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
        file=found.file,
        line=found.line,
        lines=found.lines,
        text=found.text,
        site=hand.heading.site,
        number=hand.heading.number,
        time=hand.heading.time,
        game=hand.game.name,
        unit=hand.heading.unit,
        position=hero.position if hero else None,
        cards=cards_text(hero.cards) if hero else "",
        board=cards_text(hand.board),
        pot=hand.pot,
        net=result.net if result else None,
        all_in_ev=result.all_in_ev if result and result.valued else None,
        showdown=hand.showdown,
        all_in=hand.all_in,
    )
