"""Random deals, a batch of lanes at a time, for what is too large to count.

The generator's outputs are cut into *draws* of one batch each. Batch b uses draws 32b onwards for the board and the `?`
seats, and 32b + 16 onwards for the ranges, so the digits depend on the deal, the seed and the number of deals alone.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count
from math import comb

from runout.bitslice.board import Board
from runout.bitslice.dealing import PICKS_PER_DRAW, avoid, deal_places, pick_by_weight
from runout.bitslice.mulberry import mulberry32
from runout.bitslice.numbers import Number, planes_by_byte, to_values
from runout.bitslice.planes import Plane, first_lanes, keep_first, union
from runout.cards import DECK, Range, remove_cards
from runout.counting.job import Counts, Job
from runout.counting.lookahead import LookAhead
from runout.counting.runouts import add_showdowns, lay_out
from runout.errors import DealError
from runout.steps import Steps

BATCH = 20_000
_ALL_LANES = first_lanes(BATCH)
_RANGE_DRAWS = 16
_LOOK_AHEAD_DRAWS = 32 * 512
"""Where the look-ahead's own numbers start: past the draws of the most batches that it can need."""

_WORTH_DROPPING = BATCH // 7
"""With fewer legal lanes than this in a batch, it is quicker to look ahead than to drop the lanes that clash."""

_TRIES_PER_STEP = 500
_MOST_TRIES_PER_SEATING = 20_000


@lru_cache(maxsize=192)
def _draw(seed: int, number: int) -> Number:
    return mulberry32(seed, number * BATCH, BATCH)


@lru_cache(maxsize=32)
def _heaps(seed: int, batch: int, places: int, sizes: tuple[int, ...]) -> list[list[Plane]]:
    """Where the run-out and the `?` hands lie in a row of cards. It is the same whatever those cards are."""
    return deal_places([_draw(seed, number) for number in _heap_draws(batch, sizes)], places, sizes, _ALL_LANES)


def _heap_draws(batch: int, sizes: Sequence[int]) -> range:
    return range(32 * batch, 32 * batch - (-sum(sizes) // PICKS_PER_DRAW))


def prepare_draws(seed: int, deals: int) -> Steps[None]:
    """Work out ahead of time the draws that a simulation of a few seats will need."""
    for batch in range(deals // BATCH + 1):
        for number in 0, 1, 2, _RANGE_DRAWS, _RANGE_DRAWS + 1, _RANGE_DRAWS + 2:
            _draw(seed, 32 * batch + number)
            yield batch * BATCH / (deals + BATCH)


class _Simulation:
    def __init__(self, job: Job, deals: int, seed: int, refusal: Callable[[str], DealError]) -> None:
        self._job, self._deals, self._seed, self._refusal = job, deals, seed, refusal
        self._known, self._free = job.known, job.free
        ranges = [remove_cards(combos, chain(*self._known)) for combos in job.ranges[len(self._known) :]]
        # A seat that may hold any two cards evenly is dealt from what the others leave, and so never clashes.
        certain = {card for combos in ranges for card in next(iter(combos)) if all(card in c for c in combos)}
        any_two = comb(len(self._free) - len(certain), 2)
        self._is_any = [len(combos) == any_two and len(set(combos.values())) == 1 for combos in ranges]
        self._ranges = [combos for combos, is_any in zip(ranges, self._is_any, strict=True) if not is_any]
        self._sizes = (job.to_come, *[2] * sum(self._is_any))
        self._scored = 0

    @property
    def _done(self) -> float:
        return self._scored / self._deals

    def run(self) -> Steps[Counts]:
        counts: Counts = {}
        look_ahead = None
        for batch in count():
            if look_ahead is None:
                hands, legal = yield from self._draw_apart(batch)
                if batch == 0 and legal.bit_count() < _WORTH_DROPPING:
                    look_ahead = yield from self._start_looking_ahead()
            if look_ahead is not None:
                hands, legal = yield from self._draw_in_turn(*look_ahead)
            if legal.bit_count() > self._deals - self._scored:
                legal = keep_first(legal, self._deals - self._scored)
            yield from self._score(counts, batch, hands, legal)
            self._scored += legal.bit_count()
            if self._scored == self._deals:
                break
        return counts

    def _draw_apart(self, batch: int) -> Steps[tuple[list[list[Plane]], Plane]]:
        """Each range draws on its own, and lanes that clash are dropped. Redrawing only the later seat is biased."""
        hands, used, clashes = [], [0] * len(DECK), 0
        for seat, combos in enumerate(self._ranges):
            draw = _draw(self._seed, 32 * batch + _RANGE_DRAWS + seat)
            yield self._done
            hand = _hand_of(combos, pick_by_weight(draw, list(combos.values()), _ALL_LANES))
            for card, plane in enumerate(hand):
                if plane:
                    clashes |= used[card] & plane
                    used[card] |= plane
            hands.append(hand)
        return hands, _ALL_LANES ^ clashes

    def _start_looking_ahead(self) -> Steps[tuple[LookAhead, Iterator[int]]]:
        look_ahead = LookAhead(self._ranges, min(max(4 * self._deals, 100_000), 1_000_000))
        if not (yield from look_ahead.prepare()):
            raise self._refusal("they need more cards than the deck has left")
        blocks = (mulberry32(self._seed, number * BATCH, BATCH) for number in count(_LOOK_AHEAD_DRAWS))
        return look_ahead, chain.from_iterable(to_values(block, BATCH) for block in blocks)

    def _draw_in_turn(self, look_ahead: LookAhead, randoms: Iterator[int]) -> Steps[tuple[list[list[Plane]], Plane]]:
        wanted = min(BATCH, self._deals - self._scored)
        seatings: list[list[int]] = []
        tries = 0
        while len(seatings) < wanted:
            seatings += look_ahead.draw(_TRIES_PER_STEP, randoms)
            tries += _TRIES_PER_STEP
            if tries >= _MOST_TRIES_PER_SEATING + 1000 * len(seatings):
                found = f"only {len(seatings)}" if seatings else "none"
                raise self._refusal(f"of ways to seat them, {found} found in {tries:,} tries")
            yield (self._scored + min(len(seatings), wanted)) / self._deals
        hands = []
        for seat in range(len(self._ranges)):
            column = [seating[seat] for seating in seatings[:wanted]]
            highs = planes_by_byte(bytes([cards.bit_length() - 1 for cards in column]), len(DECK))
            lows = planes_by_byte(bytes([(cards & -cards).bit_length() - 1 for cards in column]), len(DECK))
            hands.append([high | low for high, low in zip(highs, lows, strict=True)])
            yield (self._scored + wanted) / self._deals
        return hands, first_lanes(wanted)

    def _score(self, counts: Counts, batch: int, hands: list[list[Plane]], legal: Plane) -> Steps[None]:
        done = (self._scored + legal.bit_count()) / self._deals
        for number in _heap_draws(batch, self._sizes):
            _draw(self._seed, number)
            yield done
        heaps = _heaps(self._seed, batch, len(self._free) - 2 * len(hands), self._sizes)
        lanes = first_lanes(legal.bit_length())
        if legal.bit_length() < 0.9 * BATCH:
            heaps, hands = ([[plane & lanes for plane in deck] for deck in decks] for decks in (heaps, hands))
        else:
            lanes = _ALL_LANES
        if hands:
            yield done
            heaps = avoid(heaps, [union([hand[card] for hand in hands]) for card in self._free], lanes)
        yield done

        board = Board(lay_out(self._free, heaps[0], self._job.board, lanes), lanes)
        keys = [board.score_combo(combo) for combo in self._known]
        drawn, dealt = iter(hands), iter(heaps[1:])
        for is_any in self._is_any:
            keys.append(board.score_hands(lay_out(self._free, next(dealt), (), lanes) if is_any else next(drawn)))
        add_showdowns(counts, self._job, keys, legal)
        yield done


def _hand_of(combos: Range, picked: Sequence[Plane]) -> list[Plane]:
    hand = [0] * len(DECK)
    for (high, low), plane in zip(combos, picked, strict=True):
        hand[high] |= plane
        hand[low] |= plane
    return hand


def simulate(job: Job, deals: int, seed: int, refusal: Callable[[str], DealError]) -> Steps[Counts]:
    """Score exactly so many legal deals. `refusal` makes the error for ranges that turn out not to fit together."""
    return _Simulation(job, deals, seed, refusal).run()
