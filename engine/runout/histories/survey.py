"""One pass over a file: its hands, those that cannot be read, and the hero's results."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Generic

from runout.errors import DealError
from runout.histories.equities import Equities
from runout.histories.files import Found, read_hands
from runout.histories.record import BadHand, Hand
from runout.histories.winnings import Outcome, outcome_of
from runout.steps import Steps, T, part

HANDS_A_STEP = 10


@dataclass
class Survey(Generic[T]):
    """Takes in one file or several. `study` makes what is kept of each hand, so that the hands themselves need not be.

    `hero` names the player to follow, in place of the one to whom the history deals its cards.
    """

    study: Callable[[Found, Outcome | None, Equities], Steps[T]]
    hero: str | None = None
    hands: list[T] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    names: Counter[str] = field(default_factory=Counter)
    _equities: Equities = field(default_factory=Equities)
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
        if self.hero is not None and self.hands and not self.outcomes:
            most = ", ".join([name for name, _ in self.names.most_common(5)])
            raise DealError(
                f'Nobody in these hands is called "{self.hero[:40]}". Among the players: {most}.', where="hero"
            )
        repeats = len(self.hands) - len(self._distinct)
        if repeats == 1:
            return ["One hand is a copy of an earlier one. Both are counted."]
        return [f"{repeats:,} hands are copies of earlier ones. All are counted."] if repeats else []

    def _add(self, found: Found) -> Steps[None]:
        hand = found.hand
        outcome = yield from outcome_of(hand, self._equities)
        self.hands.append((yield from self.study(found, outcome, self._equities)))
        self.names.update([player.name for player in hand.players])
        self._distinct.add(hash(found.text.strip()))
        if outcome is not None:
            self.outcomes.append(outcome)


def with_hero(hand: Hand, name: str | None) -> Hand:
    return hand if name is None else replace(hand, hero=name if hand.player(name) else None)
