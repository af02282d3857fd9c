"""The seats' ranks over the board classes. Any deal with these ranks is the sum of five parts.

The *rank part* counts every board as if there were no flushes. A *flush part*, one for each suit, is what the flushes
in that suit change. It depends only on which of the hole cards are of that suit.
"""

from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from runout.bitslice.planes import Plane, union, without
from runout.bitslice.weights import weighted_count
from runout.cards import SUITS, Card, Rank, rank_of, suit_of
from runout.counting.board_classes.class_weights import Ranks, outside_weights, rank_weights
from runout.counting.board_classes.classes import FLUSH_LANES, classes, flush_key, rank_key, spread
from runout.counting.board_classes.suits import Holding
from runout.counting.job import Counts
from runout.scoring.evaluator import boats, straight_flushes
from runout.scoring.showdown import Outcome, Seats, members, showdown

Part: TypeAlias = int
"""Counts packed side by side, a field for each outcome that the matchup has met, so that one addition sums them all."""


class Seen(NamedTuple):
    """The ranks of the board and dead cards, inside and outside one suit. Suits seen alike share their parts."""

    board_inside: Ranks
    board_outside: Ranks
    dead_inside: Ranks
    dead_outside: Ranks

    @staticmethod
    def by_suit(board: tuple[Card, ...], dead: tuple[Card, ...]) -> "list[Seen]":
        def ranks(cards: tuple[Card, ...], suit: int, inside: bool) -> Ranks:
            return tuple(sorted([rank_of(card) for card in cards if (suit_of(card) == suit) == inside]))

        return [
            Seen(*[ranks(cards, suit, inside) for cards in (board, dead) for inside in (True, False)]) for suit in SUITS
        ]


class Matchup:
    """Parts are worked out when first asked for, and kept."""

    def __init__(
        self, ranks: tuple[tuple[Rank, Rank], ...], seen: list[Seen], contests: tuple[Seats, ...], breakdown: bool
    ) -> None:
        self._ranks = ranks
        self._seen = seen
        self._contests = contests
        self._breakdown = breakdown
        self._width = 30 * len(ranks) + 64  # A weight has at most 30 bits; seatings and boards number less than 2**63.
        self._marks: dict[Outcome, Part] = {}
        self._flush_parts: dict[tuple[int, Holding], Part] = {}

    def unpack(self, total: Part) -> Counts:
        """The counts in a weighted sum of whole deals' parts."""
        field = (1 << self._width) - 1
        return {outcome: total >> slot * self._width & field for slot, outcome in enumerate(self._marks)}

    def rest(self) -> None:
        """Let go of the planes, and keep only the parts."""
        vars(self).pop("_without_flushes", None)

    @cached_property
    def rank_part(self) -> Part:
        seen = self._seen[0]
        gone = [*seen.dead_inside, *seen.dead_outside, *[rank for pair in self._ranks for rank in pair]]
        weights = rank_weights(tuple(sorted(gone)), tuple(sorted(seen.board_inside + seen.board_outside)))
        return sum(
            mark * weighted_count(plane >> FLUSH_LANES, weights)
            for _, _, endings in self._without_flushes
            for mark, plane in endings
        )

    def flush_part(self, suit: int, holding: Holding) -> Part:
        """`suit` is the first of those that are seen alike."""
        part = self._flush_parts.get((suit, holding))
        if part is None:
            part = self._flush_parts[suit, holding] = self._count_flushes(self._seen[suit], holding)
        return part

    def _mark(self, outcome: Outcome) -> Part:
        """One deal with that outcome."""
        if outcome not in self._marks:
            self._marks[outcome] = 1 << len(self._marks) * self._width
        return self._marks[outcome]

    @cached_property
    def _without_flushes(self) -> list[tuple[Seats, Plane, list[tuple[Part, Plane]]]]:
        """For each contest, the classes in which some seat has a full house or quads, and the classes by outcome."""
        keys = [rank_key(pair) for pair in self._ranks]
        found = []
        for contest in self._contests:
            endings = showdown(keys, contest, classes().lanes, breakdown=self._tells_categories(contest))
            boat = union([boats(keys[seat]) for seat in members(contest)])
            found.append((contest, boat, [(self._mark(outcome), plane) for outcome, plane in endings]))
        return found

    def _tells_categories(self, contest: Seats) -> bool:
        return self._breakdown and contest == self._contests[0]

    def _count_flushes(self, seen: Seen, holding: Holding) -> Part:
        table = classes()
        held: list[Ranks] = []
        taken, gone = [*seen.dead_inside], [*seen.dead_outside]
        for high, low in self._ranks:
            inside, outside = (((), (high, low)), ((high,), (low,)), ((low,), (high,)), ((high, low), ()))[holding & 3]
            held.append(inside)
            taken += inside
            gone += outside
            holding >>= 2
        most = max(map(len, held))
        possible = table.can_flush[most]
        for rank in taken:
            possible ^= possible & table.inside[rank]
        for rank in seen.board_inside:
            possible &= table.inside[rank]
        weights = outside_weights(most, tuple(sorted(gone)) if most else (), seen.board_outside)

        part = 0
        for contest, boat, endings in self._without_flushes:
            flush, straight_flush, best = _best_flushes(tuple(held), contest, self._tells_categories(contest))
            changed = possible & flush
            changed ^= without(changed & boat, straight_flush)
            # Boards only move from one outcome to another, so those of the longest plane need no count of their own.
            longest = self._mark(best[0][0])
            for mark, plane in endings:
                if mark != longest and (moved := plane & changed):
                    part += (longest - mark) * weighted_count(moved, weights)
            for outcome, plane in best[1:]:
                part += (self._mark(outcome) - longest) * weighted_count(plane & changed, weights)
        return part


@lru_cache(maxsize=512)
def _best_flushes(
    held: tuple[Ranks, ...], contest: Seats, breakdown: bool
) -> tuple[Plane, Plane, list[tuple[Outcome, Plane]]]:
    """The flush classes in which a seat of the contest has a flush; those with a straight flush; and the first split
    by who has the best, the longest plane first."""
    table = classes()
    keys = [flush_key(ranks) for ranks in held]
    seats = members(contest)
    most = max([len(held[seat]) for seat in seats])
    endings = showdown(keys, contest, table.can_flush_by_inside[most], breakdown=breakdown)
    endings.sort(key=lambda ending: ending[1].bit_length(), reverse=True)
    straight_flush = spread(union([straight_flushes(keys[seat]) for seat in seats]))
    return table.can_flush[most], straight_flush, [(outcome, spread(plane)) for outcome, plane in endings]


def forget_flushes() -> None:
    _best_flushes.cache_clear()
