"""The generator's outputs, cut into *draws* of one batch of lanes each. What depends on no card is kept.

The first half of the generator's cycle deals the boards and the `?` seats, and the second half deals the ranges.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from runout.bitslice.numbers import Number
from runout.bitslice.planes import Plane, first_lanes
from runout.bitslice.randomness import PICKS_PER_DRAW, deal_places, mulberry32
from runout.steps import Steps

HALF_CYCLE = 2**31
_LARGEST_BATCH = 20_000
_DRAWS_PER_BATCH = 9
"""Enough for ten hands and a board."""


class Draws(NamedTuple):
    seed: int
    size: int

    @staticmethod
    def of(seed: int, deals: int) -> "Draws":
        return Draws(seed, min(deals, _LARGEST_BATCH))

    def for_ranges(self) -> Iterator[Number]:
        return (_draw(self, first) for first in count(HALF_CYCLE, self.size))

    def heaps(self, batch: int, places: int, sizes: tuple[int, ...]) -> Steps[list[list[Plane]]]:
        """Where heaps of these sizes lie in a row of cards, in one batch. It is the same whatever those cards are."""
        for first in _heap_draws(self, batch, sum(sizes)):
            _draw(self, first)
            yield 0.0
        return _heaps(self, batch, places, sizes)

    def prepare(self, deals: int) -> Steps[None]:
        """Work out ahead of time the draws that a simulation of a few seats will need."""
        batches = deals // self.size + 2
        for_ranges = self.for_ranges()
        for batch in range(batches):
            for first in _heap_draws(self, batch, 9):
                _draw(self, first)
                next(for_ranges)
                yield batch / batches


def _heap_draws(draws: Draws, batch: int, cards: int) -> list[int]:
    return [
        (_DRAWS_PER_BATCH * batch + card // PICKS_PER_DRAW) * draws.size for card in range(0, cards, PICKS_PER_DRAW)
    ]


@lru_cache(maxsize=192)
def _draw(draws: Draws, first: int) -> Number:
    return mulberry32(draws.seed, first, draws.size)


@lru_cache(maxsize=32)
def _heaps(draws: Draws, batch: int, places: int, sizes: tuple[int, ...]) -> list[list[Plane]]:
    numbers = [_draw(draws, first) for first in _heap_draws(draws, batch, sum(sizes))]
    return deal_places(numbers, places, sizes, first_lanes(draws.size))
