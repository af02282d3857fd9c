"""Legal seatings for tight, overlapping ranges, where seats that pick on their own would nearly always clash.

The seats pick in turn, and each looks ahead. The most wanted ranks are *tracked*: a *state* says how many cards of each
are gone. A seat's combos fall into *buckets* by their tracked ranks, and a bucket's *bound* is the most weight that can
be left in it in a state. `ways[seat][state]` sums bound x ways over the buckets, for this seat and all later ones.

A seat picks a bucket in proportion to bound x ways, and then a point below the bound. The point lands on a combo that
is really left, or the seating starts again. The bounds cancel, so each seating comes up in proportion to its weight.
"""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, product

from runout.cards import RANKS, Range, Rank, rank_of
from runout.counting.job import CardSet, cards_of
from runout.steps import Steps

_NO_CARD: CardSet = 1 << 52
"""Always counted as used, so that a point past the last combo looks like any other clash."""


class _Bucket(dict[CardSet, tuple[list[int], list[CardSet]]]):
    """By which cards of its ranks are used, the running weights of the combos that are left, and their cards."""

    def __init__(self, ranks: tuple[Rank, ...], combos: list[tuple[CardSet, int]]) -> None:
        self._combos = combos
        self.cards: CardSet = sum([0b1111 << 4 * rank for rank in set(ranks)])
        self.step = sum([1 << 4 * rank for rank in ranks])
        """What taking a combo adds to a state, in which each rank has four bits, just where its cards are."""
        self.bounds: dict[int, int] = {}
        tracked = sorted(set(ranks))
        by_cards: dict[CardSet, int] = {}
        for cards, weight in combos:
            by_cards[cards & self.cards] = by_cards.get(cards & self.cards, 0) + weight
        for suits in product(range(16), repeat=len(tracked)):
            used = state = 0
            for rank, gone in zip(tracked, suits, strict=True):
                used |= gone << 4 * rank
                state |= gone.bit_count() << 4 * rank
            left = sum([weight for cards, weight in by_cards.items() if not cards & used])
            self.bounds[state] = max(left, self.bounds.get(state, 0))

    def __missing__(self, used: CardSet) -> tuple[list[int], list[CardSet]]:
        left = [(cards, weight) for cards, weight in self._combos if not cards & used]
        self[used] = list(accumulate([weight for _, weight in left])), [*[cards for cards, _ in left], _NO_CARD]
        return self[used]


def _buckets(combos: Range, tracked: Sequence[Rank]) -> Steps[list[_Bucket]]:
    groups: dict[tuple[Rank, ...], list[tuple[CardSet, int]]] = {}
    for combo, weight in combos.items():
        ranks = tuple([rank_of(card) for card in combo if rank_of(card) in tracked])
        groups.setdefault(ranks, []).append((cards_of(combo), weight))
    buckets = []
    for ranks, group in groups.items():
        buckets.append(_Bucket(ranks, group))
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
    for count in range(1, len(wanted) + 1):
        tracked = wanted[:count]
        states_by_cards = [sum(states_by_cards[max(0, cards - 4) : cards + 1]) for cards in range(4 * count + 1)]
        steps, fewest_gone, reached = 0, 0, 1
        for seat, held in enumerate(pairs):
            buckets = {tuple([rank for rank in pair if rank in tracked]) for pair in held}
            steps += len(buckets) * min(reached, sum(states_by_cards[fewest_gone : 2 * seat + 1]))
            fewest_gone += min(map(len, buckets))
            reached *= len(buckets)
        if steps > budget:
            return wanted[: count - 1]
    return wanted


class LookAhead:
    """Gives seatings one at a time. `budget` bounds the steps of `prepare`, which must be run first."""

    def __init__(self, ranges: Sequence[Range], budget: int) -> None:
        self._ranges = ranges
        self._tracked = _ranks_to_track(ranges, budget)
        self._seats: list[list[_Bucket]] = []
        self._ways: list[dict[int, int]] = []
        self._starts: list[dict[int, list[int]]] = [{} for _ in ranges]

    def prepare(self) -> Steps[bool]:
        """Work out the ways, and say whether there may be a seating. False is a proof, but suits alone may clash."""
        states = [{0}]
        for seat, combos in enumerate(self._ranges):
            alike = seat and combos == self._ranges[seat - 1]
            self._seats.append(self._seats[-1] if alike else (yield from _buckets(combos, self._tracked)))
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
        return self._ways[0][0] > 0

    def sample(self, tries: int, randoms: Iterator[int]) -> list[list[CardSet]]:
        """Try so many times, with 32-bit random numbers. Returns the seatings that came out legal."""
        layers = list(zip(self._starts, self._seats, self._ways[1:], strict=True))
        seatings = []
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
                    break
                used |= cards
                hands.append(cards)
            else:
                seatings.append(hands)
        return seatings


def _starts(state: int, buckets: Sequence[_Bucket], later: dict[int, int]) -> list[int]:
    """Where each bucket's share of the state's ways begins, and then their end."""
    shares = [bucket.bounds[state & bucket.cards] * later.get(state + bucket.step, 0) for bucket in buckets]
    return [0, *accumulate(shares)]
