"""Random legal seatings of Omaha ranges, each as likely as the product of its weights.

A range has too many hands for a plane each, so hands are picked one by one, and become lanes only once they are seated.
A *source* gives a pool of seatings for some of the seats. Two sources are joined by pairing off their seatings and
dropping the pairs that clash. No seating is used twice, so the deals stay independent, and a clash costs only the
picks of those two sources.

A wide range would mostly clash with the many cards before it. It is dealt any hand from the cards that are left
instead, and the seating is dropped if that hand is not in the range.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, compress, groupby
from math import comb
from operator import and_, not_, or_
from random import Random
from typing import TYPE_CHECKING, Protocol, TypeAlias

from runout.bitslice.numbers import from_words
from runout.bitslice.planes import first_lanes
from runout.bitslice.randomness import generator
from runout.cards import DECK, RANKS, SUITS, CardSet, Range, card_of, set_of
from runout.counting.job import Job, NoSeating
from runout.counting.simulation.apart import Batch
from runout.counting.simulation.seatings import STARVED
from runout.hand_sets import HandSet, hands_at, hands_in, with_fewer
from runout.steps import Steps

if TYPE_CHECKING:
    from runout.counting.simulation.populations import Hands

_Pool: TypeAlias = list[list[CardSet]]
"""Seatings, by column: all the cards of each, and then each seat's hand."""

_STEP = 4_000
"""Picks."""
_MOST_LISTED = 300_000
_TRIAL = 500
"""Steps, at most."""
_SHORT_TRIAL = 32
"""Steps. Seatings come in bursts, so fewer could miss those that are not rare."""
_COST_OF_A_STEP = {4: 3_000_000, 5: 4_000_000, 6: 5_000_000}
"""Nanoseconds of a browser, by the number of hole cards."""


class _Source(Protocol):
    seats: list[int]

    def step(self) -> _Pool:
        """Some more seatings, or none, for about one step of work."""


class _Picker:
    """One seat's hands, each as often as its weight says."""

    def __init__(self, seat: int, hands: HandSet, random: Random) -> None:
        self.seats = [seat]
        self._hands, self._random = hands, random
        self._lanes = range(comb(len(DECK), hands.size))
        self._listed: list[CardSet] = []
        self._ends: list[int] | None = None
        self._flags: list[bytes] = []

    def step(self) -> _Pool:
        if not self._listed and not self._flags:
            self._list()
        if self._listed:
            return [self._random.choices(self._listed, cum_weights=self._ends, k=_STEP)] * 2
        lanes = self.any_lanes(_STEP)
        return [hands_at([*compress(lanes, self.keeps(lanes))], self._hands.size)] * 2

    def any_lanes(self, count: int) -> list[int]:
        """Evenly random hands of the whole game, by their numbers."""
        return self._random.choices(self._lanes, k=count)

    def keeps(self, lanes: Sequence[int]) -> list[int]:
        """Whether to keep each of the hands, with a chance in proportion to its weight."""
        weights, planes = zip(*self._hands.planes, strict=True)
        self._flags = self._flags or [plane.to_bytes(len(self._lanes) // 8 + 1, "little") for plane in planes]
        held = [[flags[lane >> 3] >> (lane & 7) & 1 for lane in lanes] for flags in self._flags]
        if len(held) == 1:
            return held[0]
        heaviest, chance = self._hands.heaviest, self._random.random
        return [chance() * heaviest < sum(compress(weights, flags)) for flags in zip(*held, strict=True)]

    def _list(self) -> None:
        sizes = [(weight, plane.bit_count()) for weight, plane in self._hands.planes]
        if sum([size for _, size in sizes]) > _MOST_LISTED:
            return
        for _, plane in self._hands.planes:
            for run in hands_in(plane, self._hands.size):
                self._listed += run
        if len(sizes) > 1:
            self._ends = [*accumulate(weight for weight, size in sizes for _ in range(size))]


def _only(pool: _Pool, kept: Sequence[object]) -> _Pool:
    return [[*compress(column, kept)] for column in pool]


def _together(one: _Pool, other: _Pool) -> _Pool:
    """The seatings of two groups of seats, side by side."""
    return [[*map(or_, one[0], other[0])], *one[1:], *other[1:]]


class _Joined:
    def __init__(self, sources: Sequence[_Source]) -> None:
        middle = len(sources) // 2
        self._halves = _join(sources[:middle]), _join(sources[middle:])
        self._waiting: list[_Pool] = [[[]], [[]]]
        self.seats = self._halves[0].seats + self._halves[1].seats

    def step(self) -> _Pool:
        short = int(len(self._waiting[1][0]) == 0)
        self._waiting[short] = self._halves[short].step()
        one, other = self._waiting
        if not (one[0] and other[0]):
            return [[] for _ in range(len(self.seats) + 1)]
        legal = [*map(not_, map(and_, one[0], other[0]))]
        self._waiting = [[column[len(legal) :] for column in pool] for pool in self._waiting]
        return _together(_only(one, legal), _only(other, legal))


def _join(sources: Sequence[_Source]) -> _Source:
    return sources[0] if len(sources) == 1 else _Joined(sources)


class _Dealt:
    """The earlier seats, and one more that is dealt from what they leave. Every seating leaves as many hands as any
    other, so a hand that clashes can be picked again with no bias."""

    def __init__(self, earlier: _Source, picker: _Picker, size: int, gone: CardSet) -> None:
        self._earlier, self._picker, self._size, self._gone = earlier, picker, size, gone
        self._waiting: _Pool = [[] for _ in range(len(earlier.seats) + 1)]
        self.seats = earlier.seats + picker.seats

    def step(self) -> _Pool:
        waiting = self._waiting
        if len(waiting[0]) < _STEP // 16:
            waiting = [old + new for old, new in zip(waiting, self._earlier.step(), strict=True)]
        lanes = self._picker.any_lanes(len(waiting[0]))
        hands = hands_at(lanes, self._size)
        clashes = [hand & (used | self._gone) for hand, used in zip(hands, waiting[0], strict=True)]
        self._waiting = _only(waiting, clashes)
        kept = [keep and not clash for keep, clash in zip(self._picker.keeps(lanes), clashes, strict=True)]
        return _together(_only(waiting, kept), _only([hands, hands], kept))


def hold_any_cards(job: Job, ranges: Sequence[Range]) -> list[bool]:
    return [isinstance(hands, HandSet) and hands.any_hand for hands in ranges]


def population_hands(combos: Range, random: Random) -> "Hands":
    from runout.counting.simulation.strata import Strata  # Late: few deals need it.

    return Strata(combos, random)


def cost_to_list(combos: Range) -> int:
    return 3_000_000


def scores_dearly(ranges: Sequence[Range]) -> bool:
    return True


def cost_of_seating(ranges: Sequence[Range]) -> int:
    """About how many nanoseconds of a browser one legal seating takes, if the ranges fit together with ease."""
    return min(900 * len(ranges) << max(0, len(ranges) - 2), STARVED)


class Sampler:
    """Gives seatings of the ranges, in batches of up to `size` lanes. Run `prepare` first."""

    groups: Sequence[int] = ()
    """None: the seatings are independent."""

    def __init__(self, job: Job, ranges: Sequence[Range], seed: int, size: int) -> None:
        self._ranges = [combos for combos in ranges if isinstance(combos, HandSet)]
        self._job, self._size, self._random = job, size, generator(seed, 0)
        self._source = self._sources() if ranges else None
        self._pool: _Pool = [[] for _ in range(len(ranges) + 1)]
        self.cost_in_trial = 0
        """About how many nanoseconds of a browser each seating takes."""
        self.spent = 0
        """The same for the trial, if it came to nothing."""

    def _sources(self) -> _Source:
        size, free = self._job.game.hole_cards, self._job.free
        apart: list[tuple[HandSet, _Picker]] = []
        dealt = []
        for seat, hands in enumerate(self._ranges):
            picker = _Picker(seat, hands, self._random)
            # Dealing keeps a seating as often as a hand is in the range, and picking as often as a hand is still free.
            clear = comb(len(free) - size * seat, size) * hands.heaviest
            if hands.total > 2 * clear:
                dealt.append(picker)
            else:
                apart.append((hands, picker))
        # Seats with one range clash most, so they are joined first, while a clash is cheap.
        source = _join([_join([picker for _, picker in alike]) for _, alike in groupby(apart, lambda seat: seat[0])])
        for picker in dealt:
            source = _Dealt(source, picker, size, set_of(DECK) ^ set_of(free))
        return source

    def prepare(self, deals: int, budget: int | None = None) -> Steps[None]:
        """Try how often the ranges fit. Raises `NoSeating` if they are proved never to."""
        steps, a_step = 0, _COST_OF_A_STEP[self._job.game.hole_cards]
        while self._source and steps < _TRIAL and len(self._pool[0]) < _STEP:
            self._step(self._source)
            steps += 1
            yield 0.0
            if steps >= _SHORT_TRIAL and a_step * steps > 2 * STARVED * len(self._pool[0]):
                break
            if budget is not None and steps >= _SHORT_TRIAL and a_step * steps > budget:
                break
        if self._source:
            found = len(self._pool[0])
            if not found and _need_too_many(self._ranges, self._job.free):
                raise NoSeating
            self.cost_in_trial = a_step * steps // max(found, 1)
            self.spent = a_step * steps if self.cost_in_trial > STARVED else 0

    def batch(self, wanted: int) -> Steps[Batch]:
        """So many legal seatings, or a full batch."""
        wanted = min(wanted, self._size)
        if self._source is None:
            return [], first_lanes(wanted)
        while len(self._pool[0]) < wanted:
            self._step(self._source)
            yield min(len(self._pool[0]), wanted) / self._size
        columns = sorted(zip(self._source.seats, self._pool[1:], strict=True))
        self._pool = [column[wanted:] for column in self._pool]
        hands = []
        for _, column in columns:
            hands.append(from_words(column[:wanted], len(DECK)))
            yield wanted / self._size
        return hands, first_lanes(wanted)

    def _step(self, source: _Source) -> None:
        for column, more in zip(self._pool, source.step(), strict=True):
            column += more


def _need_too_many(ranges: Sequence[HandSet], free: Iterable[int]) -> bool:
    """Whether the ranges together always hold more of some card, rank or suit than is free."""
    left = frozenset(free)
    ranks = [left.intersection([card_of(rank, suit) for suit in SUITS]) for rank in RANKS]
    suits = [left.intersection(DECK[suit::4]) for suit in SUITS]
    examples = [frozenset(next(iter(hands))) for hands in ranges]
    for cards in [*[frozenset([card]) for card in left], *ranks, *suits]:
        held = [len(cards & example) for example in examples]
        if sum(held) > len(cards) and sum(map(_fewest, ranges, [cards] * len(ranges), held)) > len(cards):
            return True
    return False


def _fewest(hands: HandSet, cards: frozenset[int], at_most: int) -> int:
    """The fewest of the cards that any of the hands has."""
    return next((count for count in range(at_most) if hands.held & with_fewer(cards, count + 1, hands.size)), at_most)
