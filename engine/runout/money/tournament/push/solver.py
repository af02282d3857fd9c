"""Finds ranges from which no player has reason to stray.

Once a seat has pushed, nothing that the other seats would have pushed matters. So each seat's push, with the calls
against it, is a small game of its own. It needs only what folding is worth, which the games of the later seats give.

Each game is played over and over. In a round, each class takes a step towards its better play. The step grows while
that play stays the same and halves when it turns, so a class ends at always, at never, or where the two are equal.

The few games that do not settle so go on by fictitious play: the average of all the best responses so far. It is slower
and leaves traces of every hand, but it can balance a push that is hardly ever made, as on a satellite's bubble. Nothing
proves that either settles, so it is the measured regret that ends a game.
"""

from collections.abc import Iterator
from typing import NamedTuple

from runout.cards import CLASSES
from runout.money.tournament.push.game import Called, Table, Values
from runout.money.tournament.push.matchups import ALWAYS, NOTCH, Frequencies, Meeting, mean, mean_for_opponent, warm_up
from runout.steps import Steps

_LONGEST_STEP = ALWAYS / NOTCH / 4
_GROWTH = 1.2

_FORESIGHT = (1.0, 2.0)
"""How many rounds ahead a class carries the trend of its gain. With none, two ranges chase each other in circles. A
game that has not settled in `_PATIENCE` rounds starts its steps again with the next of these."""

_PATIENCE = 150

_HEAD_START = 10
"""Fictitious play counts the ranges that it starts from as about this many rounds."""

_PASSES = ((3, 0.0, 0.1), (10, 0.1, 0.3), (3000, 0.3, 1.0))
"""For each pass over the table, the most rounds that a game gets, and about where the pass starts and ends in the whole
work. The short passes give the page something to show."""

_SHOWN_EARLY = 3
"""The games from the cutoff on are the cheapest and the most asked for, so they are shown before the rest are begun."""

_ONE_HAND = 40
"""What one class loses counts at this fraction of its size, since a mean would hide a rare hand's plain mistake."""


class Choice:
    """Whether one seat goes all in, with each class. `gains` is what that is worth over folding."""

    def __init__(self) -> None:
        self.frequencies = Frequencies([ALWAYS // 2] * len(CLASSES))
        self.gains = [0.0] * len(CLASSES)
        self._last_gains: list[float] = []
        self._steps = [0.0] * len(CLASSES)
        """Each class's last step, in notches, which is above 0 towards going all in."""

    def improved(self, played: int) -> list[int]:
        """The frequencies for the next round, after so many."""
        attempt, rounds = divmod(played, _PATIENCE)
        if attempt >= len(_FORESIGHT):
            return self._averaged(2 / (played - len(_FORESIGHT) * _PATIENCE + _HEAD_START))
        if attempt and not rounds:
            self._steps = [0.0] * len(CLASSES)
        return self._stepped(_FORESIGHT[attempt])

    def _stepped(self, foresight: float) -> list[int]:
        frequencies = self.frequencies.now.copy()
        for index, (gain, last) in enumerate(zip(self.gains, self._last_gains or self.gains, strict=True)):
            going = gain + foresight * (gain - last) > 0
            if frequencies[index] == ALWAYS * going:
                continue
            step = self._steps[index]
            size = abs(step) * (_GROWTH if (step > 0) == going else 0.5) if step else _LONGEST_STEP
            self._steps[index] = step = min(max(size, 1), _LONGEST_STEP) * (1 if going else -1)
            frequencies[index] = min(max((frequencies[index] // NOTCH + round(step)) * NOTCH, 0), ALWAYS)
        self._last_gains = self.gains
        return frequencies

    def _averaged(self, share: float) -> list[int]:
        pairs = zip(self.frequencies.now, self.gains, strict=True)
        return [often + round(share * (ALWAYS * (gain > 0) - often)) for often, gain in pairs]

    def losses(self) -> list[float]:
        """What each class would gain by always being played the better way."""
        return [
            gain * (ALWAYS * (gain > 0) - frequency) / ALWAYS
            for frequency, gain in zip(self.frequencies.now, self.gains, strict=True)
        ]


class Push:
    """The game in which all have folded to `seat`. `ends` and `calls` are by the seat that may call."""

    def __init__(self, seat: int, uncalled: Values, ends: dict[int, Called]) -> None:
        self.seat, self.uncalled, self.ends = seat, uncalled, ends
        self.push = Choice()
        self.calls = {caller: Choice() for caller in ends}

    def play(self, folded: Values, most_rounds: int, limit: float) -> Iterator[None]:
        """Yields after each round. `folded` is what each seat has if this one folds, and `limit` the most regret."""
        choices = [self.push, *self.calls.values()]
        self._weigh_push(folded)
        for played in range(most_rounds):
            self._play_round(folded, played)
            yield
            # Most games soon come far under the limit. The longer one takes, the less is asked of it.
            goal = limit * min(0.002 + played * played / 200_000, 0.9)
            losses = map(Choice.losses, choices)
            if all(mean(each) <= goal and (played > _PATIENCE or max(each) <= _ONE_HAND * goal) for each in losses):
                return

    def regret(self) -> float:
        return max(mean(choice.losses()) for choice in (self.push, *self.calls.values()))

    def values(self, folded: Values) -> Values:
        """What each seat has on average, once all have folded to this one."""

        def value(seat: int) -> float:
            pushed = zip(self.push.frequencies.now, self._worth(seat, after=self.seat), strict=True)
            return folded[seat] + mean([often * (worth - folded[seat]) for often, worth in pushed]) / ALWAYS

        return [*map(value, range(len(folded)))]

    def _play_round(self, folded: Values, played: int) -> None:
        """A call depends only on the push and on later calls, so in this order every gain ends up current."""
        pushed = self.push.improved(played)
        # Where no hand should push, the calls still need a range to answer. It is a slip, as likely with any hand.
        self.push.frequencies.set(pushed if any(pushed) else [1] * len(CLASSES))
        for caller, call in reversed(self.calls.items()):
            self._weigh_call(caller)
            call.frequencies.set(call.improved(played))
        self._weigh_push(folded)

    def _weigh_push(self, folded: Values) -> None:
        self.push.gains = [worth - folded[self.seat] for worth in self._worth(self.seat, after=self.seat)]

    def _weigh_call(self, caller: int) -> None:
        pushed = self.push.frequencies
        worth = self._worth(caller, after=caller)
        folding = mean_for_opponent([value * often / ALWAYS for value, often in zip(worth, pushed.now, strict=True)])
        lost, tied, won = (values[caller] for values in self.ends[caller])
        calling = _at_showdown(pushed.meeting, won, tied, lost)
        self.calls[caller].gains = [
            (call - fold) / met for call, fold, met in zip(calling, folding, pushed.meeting.met, strict=True)
        ]

    def _worth(self, seat: int, after: int) -> list[float]:
        """What a seat has on average, for each class that is pushed, once all up to the seat `after` have folded."""
        worth = [self.uncalled[seat]] * len(CLASSES)
        for caller in range(len(self.uncalled) - 1, after, -1):
            meeting = self.calls[caller].frequencies.meeting
            called = _at_showdown(meeting, *(values[seat] for values in self.ends[caller]))
            worth = [shown + (1 - met) * rest for shown, met, rest in zip(called, meeting.met, worth, strict=True)]
        return worth


def _at_showdown(meeting: Meeting, won: float, tied: float, lost: float) -> list[float]:
    """For each class, what the three ends of a showdown against a range bring, each at its chance."""
    gain, loss = won - tied, lost - tied
    return [met * tied + wins * gain + losses * loss for met, wins, losses in zip(*meeting, strict=True)]


class Solution(NamedTuple):
    """The games of some seats up to the small blind, and what each seat has once all have folded to the first."""

    pushes: list[Push]
    values: Values


def solve(table: Table) -> Iterator[float | Solution]:
    """Yields the share of the work done, and ever better solutions, each of which holds until the next step."""
    yield from warm_up()
    seats = table.seats[:-1]
    pushes: dict[int, Push] = {}
    walk = yield from table.uncalled(table.seats[-1])
    for most_rounds, start, end in _PASSES:
        values = walk
        for seat in reversed(seats):
            if is_new := seat not in pushes:
                pushes[seat] = yield from _push_of(table, seat)
            for _ in pushes[seat].play(values, most_rounds, table.most_regret):
                yield start + (end - start) * (1 - (seat + 1) / len(seats)) ** 2
            values = pushes[seat].values(values)
            if seat == 0 or (is_new and len(pushes) == _SHOWN_EARLY):
                yield Solution([pushes[later] for later in seats[seat:]], values)


def _push_of(table: Table, seat: int) -> Steps[Push]:
    ends = {}
    for caller in table.seats[seat + 1 :]:
        ends[caller] = yield from table.called(seat, caller)
    return Push(seat, (yield from table.uncalled(seat)), ends)
