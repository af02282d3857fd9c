"""Legal seatings for tight, overlapping ranges, where seats that pick on their own would nearly always clash.

The seats pick in turn, and each looks ahead. Some *piles* of cards are tracked, each a whole rank or a single card, and
a *state* says how many cards of each are gone. A seat's combos fall into *buckets* by the piles that they take from,
and a bucket's *bound* is the most weight that can be left in it in a state. `ways[seat][state]` sums bound x ways over
the buckets, for this seat and all later ones.

A seat picks a bucket in proportion to bound x ways, and then a point below the bound. The point lands on a combo that
is really left, or the seating starts again. The bounds cancel, so each seating comes up in proportion to its weight.
The choice of piles therefore changes only how often a try succeeds: the smaller the total of the ways, the more often.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate, product, repeat

from runout.bitslice.randomness import generator
from runout.cards import DECK, RANKS, CardSet, Range, Rank, rank_of
from runout.counting.job import NoSeating, cards_of
from runout.steps import Steps

_NO_CARD: CardSet = 1 << 52
"""Always counted as used, so that a point past the last combo looks like any other clash."""

_TRIAL_STREAM = 2**32

TRIAL = 200
"""So many tries judge how often a look-ahead succeeds, and are a short step of work."""


class _Bucket(dict[CardSet, tuple[list[int], list[CardSet]]]):
    """By which cards of its piles are used, the running weights of the combos that are left, and their cards."""

    def __init__(self, piles: tuple[CardSet, ...], combos: list[tuple[CardSet, int]]) -> None:
        self._combos = combos
        self.cards: CardSet = sum(set(piles))
        self.step = sum([pile & -pile for pile in piles])
        """What taking a combo adds to a state, in which each pile has its count just where its cards are."""
        self.bounds: dict[int, int] = {}
        by_cards: dict[CardSet, int] = {}
        for cards, weight in combos:
            by_cards[cards & self.cards] = by_cards.get(cards & self.cards, 0) + weight
        distinct = sorted(set(piles))
        lowest = [pile & -pile for pile in distinct]
        for suits in product(*[range(1 << pile.bit_count()) for pile in distinct]):
            used = state = 0
            for card, gone in zip(lowest, suits, strict=True):
                used |= gone * card
                state |= gone.bit_count() * card
            left = sum([weight for cards, weight in by_cards.items() if not cards & used])
            self.bounds[state] = max(left, self.bounds.get(state, 0))

    def __missing__(self, used: CardSet) -> tuple[list[int], list[CardSet]]:
        left = [(cards, weight) for cards, weight in self._combos if not cards & used]
        self[used] = list(accumulate([weight for _, weight in left])), [*[cards for cards, _ in left], _NO_CARD]
        return self[used]


def _buckets(combos: Range, piles: Sequence[CardSet]) -> Steps[list[_Bucket]]:
    pile_of = {card: pile for pile in piles for card in DECK if pile >> card & 1}
    groups: dict[tuple[CardSet, ...], list[tuple[CardSet, int]]] = {}
    for combo, weight in combos.items():
        taken_from = tuple([pile_of[card] for card in combo if card in pile_of])
        groups.setdefault(taken_from, []).append((cards_of(combo), weight))
    buckets = []
    for taken_from, group in groups.items():
        buckets.append(_Bucket(taken_from, group))
        yield 0.0
    return buckets


def _ranks_to_track(ranges: Sequence[Range], budget: int) -> list[Rank]:
    """The most wanted ranks, as many as the budget of (state, bucket) steps allows."""
    demand = [0] * len(RANKS)
    for combos in ranges:
        total = sum(combos.values())
        for combo, weight in combos.items():
            for card in combo:
                demand[rank_of(card)] += (weight << 40) // total
    wanted = sorted([rank for rank in RANKS if demand[rank]], key=lambda rank: -demand[rank])
    pairs = [{(rank_of(high), rank_of(low)) for high, low in combos} for combos in ranges]
    states_by_cards = [1]
    for ranks in range(1, len(wanted) + 1):
        tracked = wanted[:ranks]
        states_by_cards = [sum(states_by_cards[max(0, cards - 4) : cards + 1]) for cards in range(4 * ranks + 1)]
        steps, fewest_gone, reached = 0, 0, 1
        for seat, held in enumerate(pairs):
            buckets = {tuple([rank for rank in pair if rank in tracked]) for pair in held}
            steps += len(buckets) * min(reached, sum(states_by_cards[fewest_gone : 2 * seat + 1]))
            fewest_gone += min(map(len, buckets))
            reached *= len(buckets)
        if steps > budget:
            return wanted[: ranks - 1]
    return wanted


class LookAhead:
    """Gives seatings one at a time, by tracking these piles. Run `prepare` first."""

    def __init__(self, ranges: Sequence[Range], piles: Sequence[CardSet]) -> None:
        self._ranges, self._piles = ranges, piles
        self._seats: list[list[_Bucket]] = []
        self._ways: list[dict[int, int]] = []
        self._starts: list[dict[int, list[int]]] = [{} for _ in ranges]
        self.steps = 0
        """The (state, bucket) steps that `prepare` took."""

    @property
    def total(self) -> int:
        """A bound on the weight of all seatings. A try succeeds with the chance of their real weight over this."""
        return self._ways[0][0]

    def prepare(self, budget: int | None = None) -> Steps[bool]:
        """Work out the ways. Returns False if that would pass the budget of steps, and raises `NoSeating` for none."""
        states = [{0}]
        for seat, combos in enumerate(self._ranges):
            alike = seat and combos == self._ranges[seat - 1]
            self._seats.append(self._seats[-1] if alike else (yield from _buckets(combos, self._piles)))
            self.steps += len(combos) + len(states[seat]) * len(self._seats[seat])
            if budget is not None and self.steps > budget:
                return False
            reached: set[int] = set()
            for bucket in self._seats[seat]:
                bounds, cards, step = bucket.bounds, bucket.cards, bucket.step
                reached.update([state + step for state in states[seat] if bounds[state & cards]])
                yield 0.0
            states.append(reached)
        self._ways = [dict.fromkeys(reached, 0) for reached in states[:-1]] + [dict.fromkeys(states[-1], 1)]
        for seat in reversed(range(len(self._ranges))):
            ways, later = self._ways[seat], self._ways[seat + 1]
            for bucket in self._seats[seat]:
                bounds, cards, step = bucket.bounds, bucket.cards, bucket.step
                for state in ways:
                    if bound := bounds[state & cards]:
                        ways[state] += bound * later[state + step]
                yield 0.0
        if not self.total:
            raise NoSeating
        return True

    def sample(self, tries: int, randoms: Iterator[int]) -> tuple[list[list[CardSet]], list[CardSet]]:
        """Try so many times, with 32-bit random numbers. Returns the legal seatings, and each other try's clash."""
        layers = list(zip(self._starts, self._seats, self._ways[1:], strict=True))
        seatings, clashes = [], []
        for _ in range(tries):
            state, used, hands = 0, _NO_CARD, []
            for (starts_in, buckets, later), random in zip(layers, randoms, strict=False):
                starts = starts_in.get(state)
                if starts is None:
                    starts = starts_in[state] = _starts(state, buckets, later)
                point = random * starts[-1] >> 32
                index = bisect_right(starts, point) - 1
                bucket = buckets[index]
                state += bucket.step
                ends, combos = bucket[used & bucket.cards]
                cards = combos[bisect_right(ends, (point - starts[index]) // later[state])]
                if cards & used:
                    clashes.append(cards & used)
                    break
                used |= cards
                hands.append(cards)
            else:
                seatings.append(hands)
        return seatings, clashes


def trial_randoms() -> Iterator[int]:
    """Numbers that no simulation draws from, so that a trial which comes to nothing changes none of its deals."""
    return map(generator(0, _TRIAL_STREAM).getrandbits, repeat(32))


def by_ranks(ranges: Sequence[Range], budget: int) -> Steps[LookAhead]:
    """A prepared look-ahead over the most wanted ranks, as many as about so many steps allow."""
    look_ahead = LookAhead(ranges, [0b1111 << 4 * rank for rank in _ranks_to_track(ranges, budget)])
    yield from look_ahead.prepare()
    return look_ahead


def by_cards(ranges: Sequence[Range], budget: int, randoms: Iterator[int]) -> Steps[LookAhead | None]:
    """A prepared look-ahead over single cards, or None if the budget of steps allows none.

    Ranks cannot see seats that all want the same card. Nor do the weights say which cards matter, since a combo that
    is rare in its range may be in every legal seating. So each round tracks the cards that spoiled the last one most.
    """
    best = None
    piles: list[CardSet] = []
    while (yield from (look_ahead := LookAhead(ranges, piles)).prepare(budget)):
        best, budget = look_ahead, budget - look_ahead.steps
        _, clashes = look_ahead.sample(TRIAL, randoms)
        if len(clashes) <= TRIAL // 10:
            break
        blame = Counter([card for cards in clashes for card in {cards & -cards, 1 << cards.bit_length() - 1}])
        most = max(blame.values())
        piles = [*piles, *[card for card, times in blame.items() if 2 * times >= most]]
        yield 0.0
    return best


def _starts(state: int, buckets: Sequence[_Bucket], later: dict[int, int]) -> list[int]:
    """Where each bucket's share of the state's ways begins, and then their end."""
    shares = [bucket.bounds[state & bucket.cards] * later.get(state + bucket.step, 0) for bucket in buckets]
    return [0, *accumulate(shares)]
