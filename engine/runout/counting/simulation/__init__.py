"""Random deals, for what is too large to count. The digits depend only on the deal, the seed and how many."""

from collections.abc import Callable
from itertools import chain, count
from math import comb

from runout.bitslice.planes import first_lanes, keep_first, union
from runout.bitslice.randomness import avoid
from runout.cards import Range, remove_cards
from runout.counting.job import Counts, Job, distinct_weights
from runout.counting.runouts import add_showdowns, lay_out
from runout.counting.simulation.dealer import Dealer
from runout.counting.simulation.randoms import Draws
from runout.errors import DealError
from runout.scoring.board import Board
from runout.steps import Steps, part


def simulate(job: Job, deals: int, seed: int, refusal: Callable[[str], DealError]) -> Steps[Counts]:
    """Score exactly so many legal deals. `refusal` makes the error for ranges that turn out not to fit together."""
    known, free = job.known, job.free
    ranges = [remove_cards(combos, chain(*known)) for combos in job.ranges[len(known) :]]
    is_any = _hold_any_two(ranges, len(free))
    sizes = (job.to_come, *[2] * sum(is_any))
    draws = Draws.of(seed, deals)
    lanes = first_lanes(draws.size)
    dealer = Dealer([combos for combos, dealt in zip(ranges, is_any, strict=True) if not dealt], draws, refusal)
    yield from dealer.prepare(deals)

    counts: Counts = {}
    scored = 0
    for batch in count():
        hands, legal = yield from part(dealer.batch(deals - scored), scored / deals, (scored + draws.size) / deals)
        if legal.bit_count() > deals - scored:
            legal = keep_first(legal, deals - scored)
        scored += legal.bit_count()
        done = scored / deals

        heaps = yield from part(draws.heaps(batch, len(free) - 2 * len(hands), sizes), done, done)
        yield done
        if hands:
            heaps = avoid(heaps, [union([hand[card] for hand in hands]) for card in free], lanes)
            yield done
        board = Board(lay_out(free, heaps[0], job.board, lanes), lanes)
        keys = [board.score_combo(combo) for combo in known]
        drawn, dealt = iter(hands), iter(heaps[1:])
        for any_two in is_any:
            keys.append(board.score_hands(lay_out(free, next(dealt), (), lanes) if any_two else next(drawn)))
            yield done
        add_showdowns(counts, job, keys, legal)
        if scored == deals:
            break
    return counts


def _hold_any_two(ranges: list[Range], free: int) -> list[bool]:
    """Which seats may evenly hold any two cards. They are dealt from what the others leave, and so never clash."""
    certain = {card for combos in ranges for card in next(iter(combos)) if all(card in combo for combo in combos)}
    return [
        len(combos) == comb(free - len(certain), 2)
        and distinct_weights(combos) == 1
        and certain.isdisjoint(chain.from_iterable(combos))
        for combos in ranges
    ]
