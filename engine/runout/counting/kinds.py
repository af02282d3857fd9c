"""Combos that must fare alike on a board, compared over its run-outs. A lane is a run-out."""

from typing import NamedTuple, TypeAlias

from runout.bitslice.board import Board
from runout.bitslice.evaluator import Key, boats, straight_flushes
from runout.bitslice.planes import Plane
from runout.bitslice.showdown import compare
from runout.cards import SUITS, Card, Combo, Range, Rank, rank_of, suit_of
from runout.counting.job import Job

Kind: TypeAlias = tuple[tuple[Rank, Rank], tuple[Card, ...]]
"""A combo's ranks, and those of its cards that can still be part of a flush."""


def by_kind(job: Job, combos: Range) -> dict[Kind, dict[Combo, int]]:
    suits = [suit_of(card) for card in job.board]
    needed = [5 - job.to_come - suits.count(suit) for suit in SUITS]
    groups: dict[Kind, dict[Combo, int]] = {}
    for combo, weight in combos.items():
        high, low = combo
        held = 2 if suit_of(high) == suit_of(low) else 1
        flush_cards = tuple([card for card in combo if needed[suit_of(card)] <= held])
        groups.setdefault(((rank_of(high), rank_of(low)), flush_cards), {})[combo] = weight
    return groups


class _Flush(NamedTuple):
    lanes: Plane
    key: Key


class Duels:
    """Many kinds share their ranks or their flush cards, so each half is scored and compared once."""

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
        found = self._on_ranks[ranks] = ahead | level, lanes ^ ahead, lanes ^ (boats(ours) | boats(theirs))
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
