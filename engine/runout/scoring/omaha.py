"""The evaluator for exactly two hole cards with exactly three of a five-card board, high and low.

A lane is one hand on one board. Nothing here tries the 60 to 150 fives of a hand: it works from how many cards of each
rank the hand and the board have, so it takes as long for six hole cards as for four. Kickers from the board are the
same for every seat, and are left out. A key therefore orders the hands on one board only, as a showdown needs.
"""

from collections.abc import Sequence
from typing import NamedTuple

from runout.bitslice.planes import Plane, at_least, union, without
from runout.cards import ACE, RANKS, SUITS, Card, Combo, Rank, rank_of, suit_of
from runout.games import Game
from runout.hands import LOW_RANKS
from runout.scoring.evaluator import (
    NO_COUNTS,
    NO_RANKS,
    CardPlanes,
    Key,
    RankCounts,
    above_a_flush,
    count_ranks,
    straight_flushes,
    with_ranks,
)

FROM_HOLE, FROM_BOARD = 2, 3

_DOWNWARD = RANKS[::-1]
STRAIGHTS = {top: [rank if rank >= 0 else ACE for rank in range(top - 4, top + 1)] for top in RANKS[3:]}


class Ranks(NamedTuple):
    """The ranks of hands, or of boards. `enough` has, for each straight by its top rank, the lanes that hold their
    part of it: two of its ranks for a hand, and three for a board."""

    counts: RankCounts
    enough: dict[Rank, Plane]

    @staticmethod
    def of(counts: RankCounts, playing: int) -> "Ranks":
        return Ranks(counts, _enough([count[0] for count in counts], playing))

    @staticmethod
    def always(ranks: Sequence[Rank], playing: int, lanes: Plane) -> "Ranks":
        """The same ranks in every lane."""
        held = set(ranks)
        enough = {top: lanes for top, five in STRAIGHTS.items() if len(held.intersection(five)) >= playing}
        return Ranks(with_ranks(NO_COUNTS, ranks, lanes), enough)


def _enough(ranks: Sequence[Plane], playing: int) -> dict[Rank, Plane]:
    enough = {}
    for top, five in STRAIGHTS.items():
        planes = [ranks[rank] for rank in five if ranks[rank]]
        if len(planes) >= playing:
            enough[top] = at_least(planes, playing)[-1]
    return enough


def _straights(hole: Sequence[Plane], board: Sequence[Plane], enough: dict[Rank, Plane]) -> list[Plane]:
    """By top rank, those of the `enough` lanes in which each of the five ranks is in the hand or on the board."""
    straights = list(NO_RANKS)
    for top, lanes in enough.items():
        for rank in STRAIGHTS[top]:
            if not lanes:
                break
            held, shared = hole[rank], board[rank]
            lanes &= held | shared if held and shared else held or shared
        straights[top] = lanes
    return straights


def _both(one: dict[Rank, Plane], other: dict[Rank, Plane]) -> dict[Rank, Plane]:
    return {top: lanes & other[top] for top, lanes in one.items() if top in other}


def _highest(candidates: Sequence[Plane], wanted: Plane, second_wanted: Plane = 0) -> list[Plane]:
    """Each `wanted` lane's highest rank among its candidates, and in the `second_wanted` lanes the next one too."""
    kept = list(NO_RANKS)
    for rank in _DOWNWARD:
        if wanted and (plane := candidates[rank]):
            kept[rank] = found = plane & wanted
            if second_wanted:
                first_of_two = found & second_wanted
                second_wanted ^= first_of_two
                found ^= first_of_two
            wanted ^= found
    return kept


def score_ranks(hole: Ranks, board: Ranks, lanes: Plane) -> Key:
    """Score as if there were no flushes."""
    held, pockets, _, _ = zip(*hole.counts, strict=True)
    shared, board_pairs, board_trips, _ = zip(*board.counts, strict=True)
    hits, sets, trips_of, quads_of = ([0] * len(RANKS) for _ in range(4))
    for rank in RANKS:
        if held[rank] and shared[rank]:
            hits[rank] = held[rank] & shared[rank]
            sets[rank] = pockets[rank] & shared[rank]
            trips_of[rank] = held[rank] & board_pairs[rank]
            quads_of[rank] = (pockets[rank] & board_pairs[rank]) | (held[rank] & board_trips[rank])
    hit, two_hits = at_least(hits, 2)
    pocket, paired, tripled = union(pockets), union(board_pairs), union(board_trips)
    any_set, any_trips = union(sets), union(trips_of)
    straight_to = _straights(held, shared, _both(hole.enough, board.enough))

    rest, made = lanes, []
    for possible in (
        union(quads_of),
        (any_set & paired) | (any_trips & two_hits) | (tripled & pocket),
        union(straight_to),
        any_set | any_trips | tripled,
        two_hits | (paired & (hit | pocket)),
        hit | pocket | paired,
    ):
        made.append(rest & possible)
        rest ^= made[-1]
    quads, house, straight, trips, two_pair, pair = made

    # The rank that names the hand. Of two pair, it is the highest pair that takes a hole card.
    naming = list(NO_RANKS)
    for by_rank, where in (
        (quads_of, quads),
        (straight_to, straight),
        (sets, (house & paired) | trips),
        (trips_of, (house & two_hits) | trips),
        (board_trips, (house & pocket) | trips),
        (hits, two_pair | pair),
        (pockets, (two_pair & paired) | pair),
        (board_pairs, pair),
    ):
        _add(naming, by_rank, where)
    major = _highest(naming, lanes ^ rest)
    by_pocket, by_pair, by_trips = (_lanes_among(major, some) for some in (pockets, board_pairs, board_trips))
    by_one_card = _lanes_among(major, held) ^ by_pocket
    other_hits = [plane and without(plane, named) for plane, named in zip(hits, major, strict=True)]

    seconds = list(NO_RANKS)
    _add(seconds, other_hits, two_pair & by_one_card)
    _add(seconds, board_pairs, two_pair)
    second = _highest(seconds, two_pair)

    # A hole card that the hand has no other use for is a kicker.
    one_kicker = by_one_card & (trips | pair | _lanes_among(second, board_pairs))
    two_kickers = (trips & by_trips) | (pair & by_pair) | rest
    kickers = one_kicker | two_kickers
    spare = [plane and without(plane & kickers, named) for plane, named in zip(held, major, strict=True)]
    _add(spare, board_pairs, house & by_pocket)
    _add(spare, other_hits, house & by_one_card)
    _add(spare, pockets, house & by_trips)
    minor = _highest(spare, kickers | house, two_kickers)

    _add(major, second, two_pair)
    boat = house | quads
    return [0, straight | boat, two_pair | trips | boat, pair | trips | quads, *major[::-1], *minor[::-1]]


def _add(total: list[Plane], by_rank: Sequence[Plane], where: Plane) -> None:
    """In those lanes, add the ranks to the total, in place."""
    if where:
        rank = 0
        for plane in by_rank:
            if plane:
                total[rank] = total[rank] | (plane & where) if total[rank] else plane & where
            rank += 1  # noqa: SIM113


def _lanes_among(chosen: Sequence[Plane], by_rank: Sequence[Plane]) -> Plane:
    """The lanes whose chosen rank is one of these."""
    return union([one & other for one, other in zip(chosen, by_rank, strict=True) if one and other])


def score_flush(hole: Sequence[Plane], board: Sequence[Plane], three: Plane) -> Key:
    """The key of the flush, given the ranks in one suit, and the lanes whose board has `three` of it or more.

    Lanes with no flush score nothing.
    """
    flush = at_least(hole, FROM_HOLE)[-1] & three
    enough = {top: flush for top, five in STRAIGHTS.items() if sum([board[rank] > 0 for rank in five]) >= FROM_BOARD}
    straight_to = _straights(hole, board, enough)
    for top, five in STRAIGHTS.items():
        # Five in a row of one suit are rare, so who holds them is asked last. No card is in both places.
        if run := straight_to[top]:
            _, two, three_held = at_least([hole[rank] & run for rank in five], FROM_HOLE + 1)
            straight_to[top] = two ^ three_held
    straight_flush = union(straight_to)
    plain = flush ^ straight_flush
    major, minor = _highest(straight_to, straight_flush), _highest(hole, plain, plain)
    return [straight_flush, plain, 0, plain, *major[::-1], *minor[::-1]]


def with_flush(by_ranks: Key, by_flush: Key) -> Key:
    """The better of a seat's two keys in each lane. Unlike seven cards, a hand can hold a flush and a full house."""
    better = straight_flushes(by_flush) | without(by_flush[1], above_a_flush(by_ranks))
    if not better:
        return by_ranks
    planes = zip(by_ranks, by_flush, strict=True)
    return [
        plain ^ ((plain ^ suited) & better) if suited else plain and without(plain, better) for plain, suited in planes
    ]


def score_low(hole: Ranks, board: Ranks, lanes: Plane) -> Key:
    """The lanes that have a low of eight or better, and then, from the eight down, those whose low lacks that rank.

    Going up from the ace, a rank is kept unless five are, or it would be the third that only the hand has, or the
    fourth that only the board has.
    """
    kept = []
    only_held, only_shared, total = [0] * FROM_HOLE, [0] * FROM_BOARD, [0] * (FROM_HOLE + FROM_BOARD)
    for rank in LOW_RANKS:
        held, shared = hole.counts[rank][0], board.counts[rank][0]
        both = held & shared
        held, shared = without(held ^ both, only_held[-1]), without(shared ^ both, only_shared[-1])
        kept.append(without(both | held | shared, total[-1]))
        for levels, plane in (only_held, held), (only_shared, shared), (total, kept[-1]):
            for level, reached in enumerate(levels):
                if not plane:
                    break
                levels[level], plane = reached | plane, reached & plane
    low = total[-1] & lanes
    return [low, *[without(low, plane) for plane in reversed(kept)]]


class Board:
    """A five-card board in every lane, counted once for all the seats. A key ends with the low's, if the game has one.

    At most one suit has three cards on a board, so each lane has at most one suit that can make a flush.
    """

    def __init__(self, cards: CardPlanes, lanes: Plane, game: Game) -> None:
        self.lanes = lanes
        self._game = game
        self._ranks = Ranks.of(count_ranks(cards), FROM_BOARD)
        self._flush_suit = [at_least(cards[suit::4], FROM_BOARD)[-1] for suit in SUITS]
        self._three = union(self._flush_suit)
        self._suited = self._in_flush_suit(cards)

    def score_combo(self, combo: Combo) -> Key:
        """The key of a seat that holds the same cards in every lane."""
        suited, suits = list(NO_RANKS), [suit_of(card) for card in combo]
        for card, suit in zip(combo, suits, strict=True):
            if suits.count(suit) >= FROM_HOLE:
                suited[rank_of(card)] |= self._flush_suit[suit]
        return self._score(Ranks.always([rank_of(card) for card in combo], FROM_HOLE, self.lanes), suited)

    def score_hands(self, hands: CardPlanes) -> Key:
        """The key of a seat whose cards differ from lane to lane."""
        return self._score(Ranks.of(count_ranks(hands), FROM_HOLE), self._in_flush_suit(hands))

    def _in_flush_suit(self, cards: CardPlanes) -> list[Plane]:
        suited = list(NO_RANKS)
        for suit, three in enumerate(self._flush_suit):
            _add(suited, cards[suit::4], three)
        return suited

    def _score(self, hole: Ranks, suited: Sequence[Plane]) -> Key:
        key = score_ranks(hole, self._ranks, self.lanes)
        if any(suited):
            key = with_flush(key, score_flush(suited, self._suited, self._three))
        return key + score_low(hole, self._ranks, self.lanes) if self._game.low_half else key


def flush_cards(board: Sequence[Card]) -> tuple[Card, ...]:
    """The board's cards in the suit of which it has three or more, in order, or none.

    >>> flush_cards([8, 0, 5, 4, 6]), flush_cards([8, 0, 5, 7, 6])
    ((0, 4, 8), ())
    """
    suits = [suit_of(card) for card in board]
    return tuple(sorted([card for card, suit in zip(board, suits, strict=True) if suits.count(suit) >= FROM_BOARD]))


class Hands:
    """A hand in every lane, counted once for any number of boards. A board with the last one's ranks is quicker."""

    def __init__(self, cards: CardPlanes, lanes: Plane, game: Game) -> None:
        self.lanes = lanes
        self._game = game
        self._by_suit = [cards[suit::4] for suit in SUITS]
        self._ranks = Ranks.of(count_ranks(cards), FROM_HOLE)
        self._last: tuple[list[Rank], Key, Key] = [], [], []

    def score(self, board: Sequence[Card]) -> Key:
        """Every hand's key on these five cards."""
        if (ranks := sorted(map(rank_of, board))) != self._last[0]:
            shared = Ranks.always(ranks, FROM_BOARD, self.lanes)
            low = score_low(self._ranks, shared, self.lanes) if self._game.low_half else []
            self._last = ranks, score_ranks(self._ranks, shared, self.lanes), low
        _, key, low = self._last
        if suited := flush_cards(board):
            ranks = [rank_of(card) for card in suited]
            planes = [self.lanes if rank in ranks else 0 for rank in RANKS]
            key = with_flush(key, score_flush(self._by_suit[suit_of(suited[0])], planes, self.lanes))
        return key + low
