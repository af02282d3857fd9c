"""The review of a whole history: its hands, those that cannot be read, and what they add up to."""

import gc
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from runout.amounts import own_decimals, steps_in_own_decimals
from runout.errors import DealError
from runout.histories.files import File, unpack
from runout.histories.formats import HandInFile, read_hands
from runout.histories.hand import BadHand, Hand
from runout.histories.review.equities import EquityCache
from runout.histories.review.hand_review import HandReview, review_hand
from runout.histories.review.selection import Selection, read_selection
from runout.histories.review.showdowns import examine
from runout.histories.review.summary import HandSummary, summarise
from runout.histories.review.winnings import PlayerTotal, PositionStats, Winnings, add_up, by_player, by_position
from runout.steps import Progress, Steps, finish, part

HANDS_A_STEP = 10
_BATCH = 100
_MOST_NAMED = 5
_NEW_OBJECTS = 50_000


@dataclass(frozen=True)
class Review:
    """The hands that were read and those that were not, and the totals of the first.

    `winnings` and `positions` are the hero's, so they leave out the hands that are `without_hero`. `copies` counts the
    hands that came again, and were left out of everything.
    """

    hands: list[HandReview]
    bad_hands: list[BadHand]
    winnings: list[Winnings]
    notes: list[str]
    positions: list[PositionStats] = field(default_factory=list)
    players: list[PlayerTotal] = field(default_factory=list)
    copies: int = 0
    without_hero: int = 0


def review(
    history: str | bytes,
    *,
    hero: str | None = None,
    calls: bool = False,
    position: str | None = None,
    game: str | None = None,
    currency: str | None = None,
    against: str | None = None,
    only: str | None = None,
    sort: str | None = None,
    progress: Progress | None = None,
) -> Review:
    """Review the text or the bytes of a hand history, or a zip. A bad hand is listed, and the others are still read.

    `hero` names the player to follow, by default the one whose cards the history shows from the deal.
    With `calls`, each hand has its betting and the price of the hero's calls too, which takes longer than all the rest.

    The hands and the totals follow the filters: the hero's `position`, the `game`, the `currency`, the player whom the
    hero was `against`, and `only` the hero's "showdowns" or "all-ins". `sort` is "loss", "win", "pot", "luck" (the
    worst first), "good-luck", "time" or "newest". Without it the hands are in the order read.
    """
    if not isinstance(hero, str | None):
        raise DealError(f"hero must be a player's name, as text, not {type(hero).__name__}.", where="hero")
    if not isinstance(history, str | bytes | bytearray):
        raise DealError(f"A hand history must be text or bytes, not {type(history).__name__}. Read the file first.")
    tracker = Tracker(hero, read_selection(position, game, currency, against, only, sort), in_full=True, calls=calls)
    file = File("", history if isinstance(history, str) else bytes(history))
    with rare_collections():
        finish(steps_in_own_decimals(tracker.take_in([file])), progress)
    with own_decimals():
        hands = tracker.chosen()
        return Review(
            hands=[tracker.reviews[hand] for hand in tracker.selection.ordered(hands)],
            bad_hands=tracker.bad_hands,
            winnings=add_up(hands),
            notes=tracker.notes(hands),
            positions=by_position(hands),
            players=by_player(hands),
            copies=tracker.copies,
            without_hero=sum(hand.hero is None for hand in hands),
        )


@dataclass
class Tracker:
    """Takes in one file or several, and keeps a summary of each hand, once.

    `hero` names the player to follow, in place of the one to whom the history deals its cards. `in_full` keeps the
    review of each hand that the `selection` takes too.
    """

    hero: str | None = None
    selection: Selection = field(default_factory=Selection)
    in_full: bool = False
    calls: bool = False
    keep_copies: bool = False
    copies: int = 0
    reviews: dict[HandSummary, HandReview] = field(default_factory=dict)
    _entries: dict[str | int, HandSummary | BadHand | None] = field(default_factory=dict)
    """None holds the place of a hand that waits in a batch."""
    _heros_own: set[str | int] = field(default_factory=set)
    _equities: EquityCache = field(default_factory=EquityCache)

    @property
    def entries(self) -> dict[str | int, HandSummary | BadHand]:
        """In the order read: each hand under its identity, and each bad one under a number."""
        return {key: entry for key, entry in self._entries.items() if entry is not None}

    @property
    def hands(self) -> list[HandSummary]:
        return [entry for entry in self.entries.values() if isinstance(entry, HandSummary)]

    @property
    def bad_hands(self) -> list[BadHand]:
        return [entry for entry in self.entries.values() if isinstance(entry, BadHand)]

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
                bad = file if isinstance(file, BadHand) else BadHand(0, str(error), file=file.name)
                self._entries[len(self._entries)] = bad

    def chosen(self) -> list[HandSummary]:
        """The selection's hands, in the order read. Raises DealError for a name or a currency that no hand has."""
        hands, selection = self.hands, self.selection
        for option, name in {"hero": self.hero, "against": selection.against}.items():
            if name is not None and hands and not any(r.name == name for hand in hands for r in hand.results):
                most = _commonest([result.name for hand in hands for result in hand.results])
                message = f'Nobody in these hands is called "{name[:40]}". Among the players: {most}.'
                raise DealError(message, where=option)
        if selection.currency is not None and hands and not any(map(selection.has_currency, hands)):
            most = _commonest([hand.heading.unit for hand in hands])
            raise DealError(f'No hand is in "{selection.currency[:40]}". Some are in {most}.', where="currency")
        return selection.chosen(hands)

    def copy_notes(self) -> list[str]:
        copies = "copy of a hand was" if self.copies == 1 else "copies of hands were"
        return [f"{self.copies:,} {copies} left out, so that each hand counts once."] if self.copies else []

    def notes(self, chosen: Sequence[HandSummary], *, on_totals: bool = True) -> list[str]:
        """What the user should know of the files so far, and of the hero's totals over the `chosen` hands."""
        notes = self.copy_notes()
        if self.hands and not chosen:
            notes.append("No hand passes the filters.")
        if self.selection.compares_blinds(chosen):
            notes.append("The currencies differ, so the hands are compared in big blinds.")
        if on_totals and (count := sum(hand.hero is None for hand in chosen)):
            has, is_ = ("hand has", "is") if count == 1 else ("hands have", "are")
            lacking = "no hero" if self.hero is None else f"no seat for {self.hero}"
            notes.append(f"{count:,} {has} {lacking}, and so {is_} not in the totals.")
        if odd := [hand for hand in chosen if hand.contradicted]:
            places = [f"{hand.file} line {hand.line}".lstrip() for hand in odd[:_MOST_NAMED]]
            notes.append(
                f"In {len(odd):,} {'hand' if len(odd) == 1 else 'hands'} the cards shown contradict who was paid: "
                f"{', '.join(places)}{' and more' * (len(odd) > _MOST_NAMED)}. The winnings count as written."
            )
        return notes

    def _take_in(self, file: File) -> Steps[None]:
        """A batch goes through each stage together, so that all its showdowns are scored at once."""
        done = 0.0
        batch: dict[str | int, HandInFile] = {}
        for count, found in enumerate(read_hands(file.content, file.name), 1):
            if isinstance(found, BadHand):
                self._entries[len(self._entries)] = found
            else:
                done = found.done
                self._admit(found, batch)
            if count % _BATCH == 0:
                yield from part(self._add(batch), done, done)
                batch = {}
            if count % HANDS_A_STEP == 0:
                yield done
        yield from part(self._add(batch), done, done)

    def _admit(self, found: HandInFile, batch: dict[str | int, HandInFile]) -> None:
        """Of a hand's copies the first is kept, unless only a later one was saved by the hero."""
        hand = with_hero(found.hand, self.hero)
        identity = len(self._entries) if self.keep_copies else found.identity
        hero = hand.player(hand.hero)
        heros_own = bool(hero and hero.cards)
        if identity in self._entries:
            self.copies += 1
            if identity in self._heros_own or not heros_own:
                return
        if heros_own:
            self._heros_own.add(identity)
        self._entries[identity] = None
        batch[identity] = found if self.hero is None else found._replace(hand=hand)

    def _add(self, batch: dict[str | int, HandInFile]) -> Steps[None]:
        examined = yield from examine([found.hand for found in batch.values()], self._equities)
        summaries = [*map(summarise, batch.values(), examined)]
        self._entries.update(zip(batch, summaries, strict=True))
        if not self.in_full:
            return
        hands = zip(batch.values(), examined, summaries, strict=True)
        for found, findings, summary in sorted(hands, key=lambda each: len(each[0].hand.contenders)):
            if self.selection.takes(summary):
                steps = review_hand(
                    found.hand, findings, self._equities, calls=self.calls, line=found.line, file=found.file
                )
                self.reviews[summary] = yield from steps


@contextmanager
def rare_collections() -> Iterator[None]:
    """Has Python look for garbage less often. Its searches through the hands that are kept cost a review 7%."""
    threshold, *older = gc.get_threshold()
    if not 0 < threshold < _NEW_OBJECTS:  # The program, or a review in another thread, has seen to it.
        yield
        return
    gc.set_threshold(_NEW_OBJECTS, *older)
    try:
        yield
    finally:
        gc.set_threshold(threshold, *older)


def with_hero(hand: Hand, name: str | None) -> Hand:
    """The hand with this player as its hero, or with none if they are not in it. With no name, the hand as it is."""
    if name is None:
        return hand
    player = hand.player(name)
    return hand._replace(hero=player.name if player else None)


def _commonest(texts: Iterable[str]) -> str:
    return ", ".join([text for text, _ in Counter(texts).most_common(_MOST_NAMED)])
