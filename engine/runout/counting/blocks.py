"""Any seats, from the flop on. Each combo of the widest seat has a block of lanes, one lane for each run-out.

The other seats are *narrow*. Their legal seatings are grouped by kind, because a group has one winner in each lane.
A bit-sliced counter then says how many of the group's seatings leave each lane possible.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from math import comb, prod
from operator import and_
from typing import NamedTuple, TypeAlias

from runout.bitslice.numbers import Number, increment
from runout.bitslice.planes import LaneWeights, Plane, tile, weighted_count
from runout.cards import DECK, SUITS, Card, CardSet, Combo, Range, Rank
from runout.counting.job import (
    RANK_OF,
    SUIT_OF,
    Counts,
    Job,
    add_count,
    cards_of,
    choices_of,
    distinct_weights,
    estimate_ways,
    every_board,
)
from runout.deal import FLOP
from runout.scoring.evaluator import Board, Key, above_a_flush, straight_flushes
from runout.scoring.showdown import Outcome, SeatSet, compare, members, outcomes
from runout.steps import Steps

Kind: TypeAlias = tuple[tuple[Rank, Rank], tuple[Card, ...]]
"""A combo's ranks, and those of its cards that can still be part of a flush."""


def _by_kind(job: Job, combos: Range) -> dict[Kind, dict[Combo, int]]:
    """The range, split by kind on the job's board."""
    suits = [SUIT_OF[card] for card in job.board]
    needed = [5 - job.to_come - suits.count(suit) for suit in SUITS]
    alone: list[tuple[Card, ...]] = [(card,) if needed[SUIT_OF[card]] <= 1 else () for card in DECK]
    groups: dict[Kind, dict[Combo, int]] = {}
    for combo, weight in combos.items():
        high, low = combo
        together = SUIT_OF[high] == SUIT_OF[low] and needed[SUIT_OF[high]] <= 2
        flush_cards = combo if together else alone[high] + alone[low]
        groups.setdefault(((RANK_OF[high], RANK_OF[low]), flush_cards), {})[combo] = weight
    return groups


class _Flush(NamedTuple):
    lanes: Plane
    key: Key


class _Comparer:
    """Compares two kinds on every run-out. Many share their ranks or their flush cards, so each half is done once."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._rank_keys: dict[tuple[Rank, Rank], Key] = {}
        self._flushes: dict[tuple[Card, ...], _Flush] = {}
        self._on_ranks: dict[tuple[tuple[Rank, Rank], tuple[Rank, Rank]], tuple[Plane, Plane, Plane]] = {}
        self._on_flushes: dict[tuple[tuple[Card, ...], tuple[Card, ...]], tuple[Plane, Plane, Plane, Plane]] = {}

    def unbeaten(self, ours: Kind, theirs: Kind) -> tuple[Plane, Plane]:
        """The run-outs on which each of two kinds is at least as good as the other."""
        ranks, cards = (ours[0], theirs[0]), (ours[1], theirs[1])
        we, they, no_boat = self._on_ranks.get(ranks) or self._compare_ranks(ranks)
        our_flush, their_flush, flush, straight_flush = self._on_flushes.get(cards) or self._compare_flushes(cards)
        if changed := (flush & no_boat) | straight_flush:
            return we ^ (changed & (we ^ our_flush)), they ^ (changed & (they ^ their_flush))
        return we, they

    def category(self, kind: Kind) -> list[Plane]:
        """The first four planes of the kind's key."""
        flush = self._flush(kind[1])
        plain = self._board.lanes ^ flush.lanes
        return [(a & plain) | b for a, b in zip(self._rank_key(kind[0])[:4], flush.key, strict=False)]

    def _compare_ranks(self, ranks: tuple[tuple[Rank, Rank], tuple[Rank, Rank]]) -> tuple[Plane, Plane, Plane]:
        lanes = self._board.lanes
        ours, theirs = self._rank_key(ranks[0]), self._rank_key(ranks[1])
        ahead, level = compare(ours, theirs, lanes)
        found = self._on_ranks[ranks] = (
            ahead | level,
            lanes ^ ahead,
            lanes ^ (above_a_flush(ours) | above_a_flush(theirs)),
        )
        return found

    def _compare_flushes(self, cards: tuple[tuple[Card, ...], tuple[Card, ...]]) -> tuple[Plane, Plane, Plane, Plane]:
        ours, theirs = self._flush(cards[0]), self._flush(cards[1])
        lanes = ours.lanes | theirs.lanes
        ahead, level = compare(ours.key, theirs.key, lanes)
        straight_flush = straight_flushes(ours.key) | straight_flushes(theirs.key)
        found = self._on_flushes[cards] = ahead | level, lanes ^ ahead, lanes, straight_flush
        return found

    def _rank_key(self, ranks: tuple[Rank, Rank]) -> Key:
        if ranks not in self._rank_keys:
            self._rank_keys[ranks] = self._board.score_ranks(ranks)
        return self._rank_keys[ranks]

    def _flush(self, cards: tuple[Card, ...]) -> _Flush:
        if cards not in self._flushes:
            self._flushes[cards] = _Flush(*self._board.score_flush(cards))
        return self._flushes[cards]


_Seating: TypeAlias = tuple[CardSet, int, tuple[Combo, ...]]
"""Hands for the narrow seats: their cards, the product of their weights, and the hands."""

_CACHE_BYTES = 12_000_000
_BYTES_PER_STEP = 3_000_000


class _Blocks:
    """Planes over the wide seat's combos times the run-outs. Blocks are whole bytes, so that they can be joined."""

    def __init__(self, job: Job) -> None:
        self._cards, self._run_outs = every_board(job)
        self._comparer = _Comparer(Board(self._cards, self._run_outs, job.game))
        self._kinds = _by_kind(job, job.ranges[-1])
        self._combos = {combo: weight for combos in self._kinds.values() for combo, weight in combos.items()}
        self._width = (self._run_outs.bit_length() + 7) // 8
        self.size = self._width * len(self._combos)
        self.lanes = self._join([self._run_outs ^ (self._cards[a] | self._cards[b]) for a, b in self._combos])
        self.weights = self._weigh()

        keep = lru_cache(maxsize=_CACHE_BYTES // (self.size + 100))
        self.clear_of_card = keep(self._clear_of_card)
        self.clear_of = keep(self._clear_of)
        self.against_wide = keep(self._against_wide)
        self.tiled = keep(self._tiled)
        self.wide_category = self._wide_category() if job.breakdown else []

    def drop_planes(self) -> None:
        """Empty the caches. They refer back to this object, so they would otherwise wait for the garbage collector."""
        for kept in self.clear_of_card, self.clear_of, self.against_wide, self.tiled:
            kept.cache_clear()

    def category(self, kind: Kind) -> list[Plane]:
        return [self.tiled(plane) for plane in self._comparer.category(kind)]

    def unbeaten(self, kinds: Sequence[Kind], contest: SeatSet) -> list[Plane]:
        """For each seat of the contest, the lanes in which no other seat of it is better."""
        narrow = [kinds[seat] for seat in members(contest) if seat < len(kinds)]
        among = [self._run_outs] * len(narrow)
        for second in range(len(narrow)):
            for first in range(second):
                a, b = self._comparer.unbeaten(narrow[first], narrow[second])
                among[first] &= a
                among[second] &= b
        if not contest >> len(kinds):
            return [self.tiled(plane) for plane in among]
        if not narrow:
            return [self.lanes]
        compared = [self.against_wide(kind) for kind in narrow]
        alive = [
            ours if plane == self._run_outs else ours & self.tiled(plane)
            for plane, (ours, _) in zip(among, compared, strict=True)
        ]
        return [*alive, reduce(and_, [wide for _, wide in compared])]

    def _against_wide(self, kind: Kind) -> tuple[Plane, Plane]:
        ours, theirs = zip(*[self._comparer.unbeaten(kind, wide) for wide in self._kinds], strict=True)
        return self._join_kinds(ours), self._join_kinds(theirs)

    def _wide_category(self) -> list[Plane]:
        return [self._join_kinds(planes) for planes in zip(*map(self._comparer.category, self._kinds), strict=True)]

    def _clear_of_card(self, card: Card) -> Plane:
        """The lanes in which neither the wide seat nor the run-out has the card."""
        block, nothing = (self._run_outs ^ self._cards[card]).to_bytes(self._width, "little"), bytes(self._width)
        blocks = [nothing if card in combo else block for combo in self._combos]
        return self.lanes & int.from_bytes(b"".join(blocks), "little")

    def _clear_of(self, combo: Combo) -> Plane:
        return self.clear_of_card(combo[0]) & self.clear_of_card(combo[1])

    def _tiled(self, plane: Plane) -> Plane:
        return tile(plane, 8 * self._width, len(self._combos))

    def _weigh(self) -> LaneWeights:
        """The wide seat's weights, by value or by binary digit, whichever takes fewer planes. Empty if all are 1."""
        weights = self._combos.values()
        values = set(weights)
        digits = max(values).bit_length()
        if len(values) <= digits:
            marks = {value: [weight == value for weight in weights] for value in values} if digits > 1 else {}
        else:
            marks = {1 << digit: [weight >> digit & 1 == 1 for weight in weights] for digit in range(digits)}
        return [(value, self._join([self._run_outs * mark for mark in row])) for value, row in marks.items()]

    def _join(self, planes: Iterable[Plane]) -> Plane:
        return int.from_bytes(b"".join([plane.to_bytes(self._width, "little") for plane in planes]), "little")

    def _join_kinds(self, planes: Iterable[Plane]) -> Plane:
        blocks = zip(planes, self._kinds.values(), strict=True)
        data = b"".join([plane.to_bytes(self._width, "little") * len(combos) for plane, combos in blocks])
        return int.from_bytes(data, "little")


def applies(job: Job) -> bool:
    return job.game.best_of_seven and len(job.board) >= FLOP


def cost(job: Job) -> int:
    *narrow, wide = job.ranges
    seats = len(job.ranges)
    by_kind = [_by_kind(job, combos) for combos in job.ranges]
    kinds = [*map(len, by_kind)]
    partial_seatings = estimate_ways([choices_of(combos, DECK) for combos in narrow], [1] * len(DECK))
    seatings = partial_seatings[-1]
    examples = [[next(iter(combos)) for combos in seat.values()] for seat in by_kind[:-1]]
    by_rank = estimate_ways([choices_of(combos, RANK_OF) for combos in examples], job.left_of(RANK_OF))
    groups = min(seatings, by_rank[-1])
    counters = min(seatings, groups * prod(map(distinct_weights, narrow)))
    weight_planes = min(distinct_weights(wide), max(wide.values()).bit_length())
    popcounts = counters * (seatings // max(counters, 1)).bit_length() * weight_planes
    kilolanes = len(wide) * (comb(len(job.free), job.to_come) + 7) // 1000
    showdowns = 3_200 * groups * seats * seats + kilolanes * (2_200 * groups * seats + 420 * popcounts)
    return (
        120_000 * sum(kinds)
        + 7_000 * sum(kinds[:-1]) * kinds[-1]
        + seats * (2_000 * sum(partial_seatings) + 25 * kilolanes * seatings)
        + showdowns
        + showdowns * job.side_seats // (4 * seats)  # A side pot needs no categories, and reuses the comparisons.
    )


def count(job: Job) -> Steps[Counts]:
    blocks = _Blocks(job)
    try:
        return (yield from _count(job, blocks))
    finally:
        blocks.drop_planes()


def _count(job: Job, blocks: _Blocks) -> Steps[Counts]:
    yield 0.0
    narrow = [_by_kind(job, combos) for combos in job.ranges[:-1]]
    counts: Counts = {}
    per_step = _BYTES_PER_STEP // (blocks.size + 1000)
    work = 0
    for kinds, seatings, done in _groups(narrow, (), [(0, 1, ())], 0.0, 1.0):
        by_outcome: list[tuple[Outcome, Plane]] = []
        for contest in job.contests:
            categories = None
            if job.breakdown and contest == job.contests[0]:
                categories = [*map(blocks.category, kinds), blocks.wide_category]
            by_outcome += outcomes(contest, blocks.unbeaten(kinds, contest), categories)
        yield done

        by_weight: dict[int, list[tuple[Combo, ...]]] = {}
        for _, weight, hands in seatings:
            by_weight.setdefault(weight, []).append(hands)
        for weight, alike in by_weight.items():
            counter: Number = []
            for hands in alike:
                increment(counter, reduce(and_, map(blocks.clear_of, hands)))
                if (work := work + 1) >= per_step:
                    work = 0
                    yield done
            for outcome, plane in by_outcome:
                deals = 0
                for digit, possible in enumerate(counter):
                    lanes = plane & possible
                    deals += (weighted_count(lanes, blocks.weights) if blocks.weights else lanes.bit_count()) << digit
                add_count(counts, outcome, weight * deals)
                if (work := work + len(counter) * (1 + len(blocks.weights))) >= per_step:
                    work = 0
                    yield done
    return counts


def _groups(
    seats: Sequence[dict[Kind, dict[Combo, int]]],
    kinds: tuple[Kind, ...],
    seatings: list[_Seating],
    start: float,
    share: float,
) -> Iterator[tuple[tuple[Kind, ...], list[_Seating], float]]:
    """The legal seatings by their kinds, and the share of the work before each group. A large group comes in pieces."""
    if len(kinds) == len(seats):
        yield kinds, seatings, start
        return
    pieces = [seatings[first : first + 512] for first in range(0, len(seatings), 512)]
    share /= len(pieces) * len(seats[len(kinds)])
    for piece in pieces:
        for kind, combos in seats[len(kinds)].items():
            if longer := _seat_next(piece, combos):
                yield from _groups(seats, (*kinds, kind), longer, start, share)
            start += share


def _seat_next(seatings: list[_Seating], combos: Range) -> list[_Seating]:
    choices = [(cards_of(combo), weight, combo) for combo, weight in combos.items()]
    return [
        (used | cards, so_far * weight, (*hands, combo))
        for used, so_far, hands in seatings
        for cards, weight, combo in choices
        if not used & cards
    ]
