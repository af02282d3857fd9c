"""Seatings of ranges that fit together too seldom for any way of trying again, by sequential Monte Carlo.

A *population* of part-seatings grows a seat at a time. The next seat draws a *table* of its hands, a lane each. Every
part-seating has children in proportion to how many of those it leaves free, and each child takes one. The population's
weight keeps what that scaling drops, so that each whole seating's expected weight is exactly the product of its hands'.

Left at that, early seats would take the cards that later ones need. So each card has a *discount*, by how much the
later seats want it, which tilts the table. Each seat gives back its own part of the discounts, and after the last none
is left. Poor discounts therefore cost precision, and add no bias.

The seatings of one population are related. Populations share nothing, not even the order of the seats, so it is their
spread that gives the standard error.

Floats meet only `+`, `*`, `/`, `sqrt` and `fsum` here, which round alike everywhere. `sum` and `**` do not.
"""

import struct
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate
from math import fsum, sqrt
from operator import mul, or_, truediv
from random import Random
from typing import NamedTuple, Protocol, TypeAlias

from runout.bitslice.numbers import from_words
from runout.bitslice.planes import Plane, first_lanes
from runout.cards import DECK, CardSet, Range, cards_in
from runout.counting.job import GaveUp, cards_of
from runout.counting.simulation.apart import Batch
from runout.steps import Steps, T, part

Appeal: TypeAlias = Callable[[Sequence[CardSet]], list[float]]
"""For each hand, in proportion to the chance that the other seats leave it free."""

_POPULATIONS = 48
"""In a batch, at the least. The standard error is then itself known to about a tenth."""
_ENOUGH, _TOO_FEW = 24, 10
"""How many equal populations a batch's unequal ones are worth. It grows more until it has enough, if there is time."""
_SMALLEST, _LARGEST = 48, 600
"""Of a population."""
_LARGEST_TABLE = 4_096
_FREE_IN_TABLE = 3
"""A table is sized to leave a part-seating about so many hands."""
_TIERS = [float(8 << 5 * tier) for tier in range(24)]
_LEAST_TIER = 0.02
"""A tier with less of the hands that the seat is likely to get joins the next."""
_IN_TRIAL = 3
_ROUNDS = 40
_MOST_DEMAND = 1e6
"""For one card. Its 42nd power, for seven hands of six cards, is still a float."""

# Nanoseconds of a browser.
_COST_OF_A_SEAT = 900_000
_COST_OF_A_CHILD = 6_000
_COST_OF_A_WEIGHING = 1_500
_PATIENCE = 2_000_000_000
"""For populations beyond those that a batch planned."""


class Hands(Protocol):
    """A range, as a population draws on it. Costs are nanoseconds of a browser."""

    size: int
    cost_of_a_hand: int
    """For each that goes into a table."""
    cost_to_favour: int
    """0 if `favour` changes nothing."""

    def some(self, count: int) -> tuple[list[CardSet], list[float]]:
        """About so many hands, or all, with weights. Each hand's expected weight is its share of the range."""

    def favour(self, appeal: Appeal) -> Steps[None]:
        """Have the hands that appeal most come more often in `some`, at less weight."""


class AllCombos:
    """A range of two cards, which is small enough to be given whole."""

    cost_of_a_hand, cost_to_favour = 1_800, 0

    def __init__(self, combos: Range) -> None:
        self.size, total = len(combos), sum(combos.values())
        self._whole = [*map(cards_of, combos)], [weight / total for weight in combos.values()]

    def some(self, count: int) -> tuple[list[CardSet], list[float]]:
        return self._whole

    def favour(self, appeal: Appeal) -> Steps[None]:
        yield 0.0


class _Table(NamedTuple):
    hands: list[CardSet]
    weight_of_each: float


class _Population(NamedTuple):
    weight: float
    hands: list[list[CardSet]]
    """For each seat, its hand in each seating."""


class Sampler:
    """Gives seatings of the ranges, in batches of up to `size` lanes. Run `prepare` first.

    Seats with equal ranges should share one `Hands`.
    """

    def __init__(
        self, seats: Sequence[Hands], random: Random, size: int, budget: int | None, *, on_river: bool
    ) -> None:
        self._seats, self._random, self._size = seats, random, size
        self._patience = _PATIENCE if budget is None else min(_PATIENCE, budget // 2)
        # With no run-out to tell them apart, a population's deals are worth only a few independent ones.
        self._fewest = 2 * _POPULATIONS if on_river and self._patience == _PATIENCE else _POPULATIONS
        self._demand: dict[Hands, list[float]] = {}
        self._appeal: list[list[float]] = []
        """Each card's chance to be free, `_by_byte`."""
        self._tried, self._free = [0] * len(seats), [0.0] * len(seats)
        """For each turn in the order: the hands in its tables so far, and how many a typical part-seating left free."""
        self.groups: list[int] = []
        """How many lanes of the last batch each population has, from the lowest lane."""
        self.spent = 0
        """The work so far, in nanoseconds of a browser."""

    def prepare(self) -> Steps[None]:
        """Work out the discounts, and try how large the tables must be."""
        free = yield from self._weigh_demand([1.0] * len(DECK))
        if cost := sum([hands.cost_to_favour for hands in self._demand]):
            # The hands that leave the most wanted cards alone may be too few to have been in a plain sample.
            for hands in self._demand:
                yield from hands.favour(partial(_products, _factors(*free)))
            self.spent += cost
            free = yield from self._weigh_demand(free)
        self._appeal = _factors(*free)
        for _ in range(_IN_TRIAL):
            yield from self._grow(_SMALLEST)

    def cost(self, seatings: int) -> int:
        """About how many nanoseconds of a browser it will take to give so many."""
        count, size = _shape(seatings, self._fewest)
        tables = sum([self._table_size(turn, size) for turn in range(len(self._seats))])
        a_hand = sum([hands.cost_of_a_hand for hands in self._seats]) // len(self._seats)
        return count * (len(self._seats) * (_COST_OF_A_SEAT + size * _COST_OF_A_CHILD) + tables * a_hand)

    def batch(self, wanted: int) -> Steps[Batch]:
        """So many legal seatings, or a full batch. Raises `GaveUp` if too few populations carry the weight."""
        wanted = min(wanted, self._size)
        count, size = _shape(wanted, self._fewest)
        grown: list[_Population] = []
        for done in range(count):
            share = wanted * done / count / self._size
            grown.append((yield from part(self._grow(size), share, share)))
            if done == _POPULATIONS - 1 and not _worth(grown):
                raise GaveUp
        limit = self.spent + self._patience
        while _worth(grown) < _ENOUGH and self.spent < limit:
            grown.append((yield from part(self._grow(size), share, share)))
        if _worth(grown) < _TOO_FEW:
            raise GaveUp

        owners = self._spread([population.weight for population in grown], wanted)
        columns: list[list[CardSet]] = [[] for _ in self._seats]
        self.groups = []
        for number, population in enumerate(grown):
            if lanes := bisect_right(owners, number) - bisect_right(owners, number - 1):
                self.groups.append(lanes)
                chosen = self._spread([1.0] * size, lanes)
                for column, hands in zip(columns, population.hands, strict=True):
                    column += [hands[at] for at in chosen]
                yield share
        planes = []
        for column in columns:
            planes.append(from_words(column, len(DECK)))
            yield wanted / self._size
        return planes, first_lanes(wanted)

    def _weigh_demand(self, free: list[float]) -> Steps[list[float]]:
        """For each range and card, the odds that a seat holds it, against nobody doing so.

        As in Sinkhorn's scaling, a card's chance to be free moves until it and the seats' chances to hold it sum to 1.
        It starts from these chances to be free, and returns those that it ends with.
        """
        distinct = dict.fromkeys(self._seats)
        samples = {hands: hands.some(max(600, 3_000 // len(distinct))) for hands in distinct}
        holders: dict[Hands, list[list[int]]] = {}
        for hands, (listed, _) in samples.items():
            holders[hands] = [[] for _ in DECK]
            for at, hand in enumerate(listed):
                for card in cards_in(hand):
                    holders[hands][card].append(at)
            self.spent += 4 * _COST_OF_A_WEIGHING * len(listed)
            yield 0.0
        for _ in range(_ROUNDS):
            tables, held = _factors(*free), {}
            for hands, (listed, weights) in samples.items():
                tilted = [*map(mul, weights, _products(tables, listed))]
                total = fsum(tilted)
                held[hands] = [fsum(map(tilted.__getitem__, places)) / total for places in holders[hands]]
                self.spent += _COST_OF_A_WEIGHING * len(listed)
                yield 0.0
            self._demand = {
                hands: [one / other for one, other in zip(held[hands], free, strict=True)] for hands in held
            }
            totals = [*map(fsum, zip(free, *[held[hands] for hands in self._seats], strict=True))]
            if all(0.97 < total < 1.03 for total in totals):
                break
            # Half a step, since the cards of a hand all move at once.
            free = [max(chance / sqrt(total), 1 / _MOST_DEMAND) for chance, total in zip(free, totals, strict=True)]
        return free

    def _grow(self, size: int) -> Steps[_Population]:
        """A population of so many seatings, or of none and no weight if it dies out."""
        random = self._random
        # Narrow ranges do best early. But a fixed order that hid some seatings would hide them from every population.
        order = sorted(
            range(len(self._seats)), key=lambda seat: self._seats[seat].size.bit_length() + 6 * random.random()
        )
        wanted = [[1.0] * len(DECK)]  # 1 over each card's discount: after the last seat, and so back to the first.
        for seat in reversed(order):
            wanted.append([one + other for one, other in zip(wanted[-1], self._demand[self._seats[seat]], strict=True)])

        weight, used, turns = 1.0, [0], []
        for turn, seat in enumerate(order):
            before, after = wanted[-1 - turn], wanted[-2 - turn]
            tables = self._tables(self._seats[seat], after, self._table_size(turn, size))
            worth = _products(_factors(*map(truediv, before, after)), used)
            free: list[Plane] = []  # For each table, and in it for each part-seating.
            shares: list[float] = []
            for table in tables:
                free += _free_lanes(table.hands, used)
                fitting = [*map(mul, map(int.bit_count, free[-len(used) :]), worth)]
                shares += [table.weight_of_each * share for share in fitting]
                self._tried[turn] += len(table.hands)
                self._free[turn] += fsum(fitting) / fsum(worth)
                self.spent += len(table.hands) * self._seats[seat].cost_of_a_hand
            self.spent += _COST_OF_A_SEAT + size * _COST_OF_A_CHILD
            yield 0.0
            if not any(shares):
                return _Population(0.0, [])

            weight *= fsum(shares) / len(used)
            parents, hands = [], []
            for chosen in self._spread(shares, size):
                lanes, listed = free[chosen], tables[chosen // len(used)].hands
                # A table is in no order, so the first free lane below any place is as fair as a random one.
                below = lanes & (1 << int(random.random() * len(listed))) - 1
                hands.append(listed[(below or lanes).bit_length() - 1])
                parents.append(chosen % len(used))
            used = [used[parent] | hand for parent, hand in zip(parents, hands, strict=True)]
            turns.append((seat, parents, hands))

        columns: list[list[CardSet]] = [[] for _ in order]
        line: Sequence[int] = range(size)
        for seat, parents, hands in reversed(turns):
            columns[seat], line = [hands[at] for at in line], [parents[at] for at in line]
        return _Population(weight, columns)

    def _tables(self, hands: Hands, wanted: Sequence[float], lanes: int) -> list[_Table]:
        """About so many hands in all, drawn by their weights after the discounts.

        A late seat has few discounts, so one table could be full of hands that earlier seats nearly always spoil.
        Those that it really gets, if they are far rarer than that, are drawn apart, in *tiers* by how much rarer.
        """
        listed, weights = hands.some(lanes)
        tilted = [*map(mul, weights, _products(_factors(*[1 / odds for odds in wanted]), listed))]
        likely = [*map(mul, weights, _products(self._appeal, listed))]
        all_likely = fsum(likely)
        scale = fsum(tilted) / all_likely
        tiers: dict[int, list[int]] = {}
        for at, rarer in enumerate(map(truediv, likely, tilted)):
            tiers.setdefault(bisect_right(_TIERS, rarer * scale), []).append(at)
        tables, places = [], []
        for tier in sorted(tiers, reverse=True):
            places += tiers[tier]
            share = fsum(map(likely.__getitem__, places)) / all_likely
            if share > _LEAST_TIER or tier == min(tiers):
                ends = [*accumulate(map(tilted.__getitem__, places))]
                count = max(_SMALLEST // 2, int(lanes * share))
                drawn = self._random.choices([listed[at] for at in places], cum_weights=ends, k=count)
                tables.append(_Table(drawn, ends[-1] / count))
                places = []
        return tables

    def _table_size(self, turn: int, size: int) -> int:
        sparse = int(_FREE_IN_TABLE * (self._tried[turn] + 20) / (self._free[turn] + 0.2))
        return min(max(sparse, size), _LARGEST_TABLE)

    def _spread(self, weights: Sequence[float], count: int) -> list[int]:
        """So many places among the weights, evenly spaced from a random start. Each is expected as its weight says."""
        ends = [*accumulate(weights)]
        start, gap = self._random.getrandbits(32) / (1 << 32), ends[-1] / count
        return [bisect_right(ends, (start + number) * gap) for number in range(count)]


def _shape(seatings: int, fewest: int) -> tuple[int, int]:
    """How many populations, and of what size, give so many seatings."""
    count = max(fewest, -(-seatings // _LARGEST))
    return count, max(_SMALLEST, -(-seatings // count))


def _worth(populations: Sequence[_Population]) -> float:
    """How many of equal weight would give as good an average."""
    if not (total := fsum([weight for weight, _ in populations])):
        return 0.0
    return 1 / fsum([(weight / total) * (weight / total) for weight, _ in populations])


def _by_byte(of_card: Sequence[T], join: Callable[[T, T], T], empty: T) -> list[list[T]]:
    """For each byte of a set of cards, and each value of it, its cards' items joined."""
    tables = []
    for first in range(0, len(DECK), 8):
        table = [empty]
        for item in of_card[first : first + 8]:
            table += [*map(join, table, [item] * len(table))]
        tables.append(table)
    return tables


@lru_cache(maxsize=24)
def _factors(*of_card: float) -> list[list[float]]:
    """The tables for `_products`. Where seats share a range, every population asks for the same ones."""
    return _by_byte(of_card, mul, 1.0)


def _bytes_of(sets: Sequence[CardSet]) -> Iterator[tuple[int, ...]]:
    return struct.iter_unpack("7Bx", struct.pack(f"<{len(sets)}Q", *sets))


def _products(tables: Sequence[list[float]], sets: Sequence[CardSet]) -> list[float]:
    """For each set of cards, the product of its cards' numbers, which are given `_by_byte`."""
    t0, t1, t2, t3, t4, t5, t6 = tables
    return [t0[a] * t1[b] * t2[c] * t3[d] * t4[e] * t5[f] * t6[g] for a, b, c, d, e, f, g in _bytes_of(sets)]


def _free_lanes(table: Sequence[CardSet], sets: Sequence[CardSet]) -> list[Plane]:
    """For each set of cards, the lanes of the table's hands that have none of them."""
    t0, t1, t2, t3, t4, t5, t6 = _by_byte(from_words(table, len(DECK)), or_, 0)
    lanes = first_lanes(len(table))
    return [lanes ^ (t0[a] | t1[b] | t2[c] | t3[d] | t4[e] | t5[f] | t6[g]) for a, b, c, d, e, f, g in _bytes_of(sets)]
