"""What stacks are worth in prizes, by the Independent Chip Model of Malmuth and Harville.

A player comes first in proportion to their chips, and each later place goes the same way among those who are left.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import ceil, exp, expm1, fsum, log, sqrt
from operator import itemgetter, mul
from typing import TypeAlias

from runout.amounts import Amounts
from runout.errors import DealError
from runout.money.tournament.lists import PRIZES, STACKS, checked_prizes, checked_stacks, prize_oddities
from runout.money.typed.forms import read_form
from runout.money.typed.readings import Reading
from runout.plain_data import PlainData
from runout.steps import Steps, finish

Places: TypeAlias = list[float]
"""One player's chance of each paid place."""

_Picker: TypeAlias = Callable[[list[float]], Iterable[float]]
"""Takes the figures of some sets of players out of a list that has one for each set."""

_MOST_FOR_SUBSETS = 10
"""Every table of push or fold is within it, so that its grids rest on arithmetic that no platform rounds otherwise."""

_NEVER = 1e-14


@dataclass(frozen=True)
class PrizeValues(PlainData):
    """Each list of players is in the order of `stacks`.

    `values` is what each stack is worth, and `places` its chance of each paid place. `chip_split` is the other usual
    deal: each player takes the prize that all are sure of, and the rest goes in proportion to chips, but
    nobody takes more than the first prize. `names` is None unless the stacks came with names.
    """

    stacks: list[float]
    payouts: list[float]
    values: list[float]
    places: list[list[float]]
    chip_split: list[float]
    notes: list[str]
    names: list[str] | None = None

    _OPTIONAL = ("names",)


def icm(stacks: Amounts, payouts: Amounts) -> PrizeValues:
    """What each stack is worth in prizes. `payouts` runs from first place down.

    Players with no chips have finished behind the others, and share those places equally.

    >>> [round(value, 2) for value in icm([50, 30, 20], [65, 35]).values]
    [44.38, 32.62, 23.0]
    """
    form = read_form({STACKS: stacks, PRIZES: payouts}, prize_oddities)
    return finish(value_stacks(form[STACKS], form[PRIZES]))


def value_stacks(stacks: Reading, payouts: Reading) -> Steps[PrizeValues]:
    chips, stack_notes = checked_stacks(stacks)
    if not any(chips):
        raise DealError("Every stack is 0. At least one player must have chips.", where="stacks", unfinished=True)
    prizes, prize_notes = checked_prizes(payouts, len(chips))
    places = yield from places_of(chips, len(prizes), range(len(chips)))
    return PrizeValues(
        stacks=[*map(float, chips)],
        payouts=[*map(float, prizes)],
        values=_values(places, prizes),
        places=places,
        chip_split=_chip_split(chips, prizes),
        notes=[*stack_notes, *prize_notes],
        names=[*stacks.names] or None,
    )


def values_of(stacks: Sequence[Fraction], prizes: Sequence[Fraction], players: Iterable[int]) -> Steps[list[float]]:
    """What the stacks of these players, from 0, are worth."""
    places = yield from places_of(stacks, len(prizes), players)
    return _values(places, prizes)


def places_of(stacks: Sequence[Fraction], paid: int, players: Iterable[int]) -> Steps[list[Places]]:
    live = [float(stack) for stack in stacks if stack]
    asked = [float(stacks[player]) for player in players]
    contested = min(paid, len(live))
    if len(live) <= _MOST_FOR_SUBSETS:
        by_stack = by_subsets(live, contested)
        yield 1.0
    else:
        by_stack = yield from by_clocks(live, contested, set(asked) - {0})
    decided = range(paid - contested)
    out = [0.0] * contested + [1 / (len(stacks) - len(live)) for _ in decided]
    return [by_stack[stack] + [0.0 for _ in decided] if stack else out.copy() for stack in asked]


def by_subsets(stacks: Sequence[float], paid: int) -> dict[float, Places]:
    """Each stack's places, from the sets of players who can take the places above. Bit i of a set is player i.

    The chance of an order is the product of its stacks, over the product of the chips that are left at each place. The
    first is the same for every order of a set, so only the second is summed, from the sets that are one smaller.
    """
    chips, products = [0.0], [1.0]
    for stack in stacks:
        chips += [others + stack for others in chips]
        products += [others * stack for others in products]
    orders = [1 / chips[-1]] + [0.0] * len(chips)
    for above, smaller in _sets_and_smaller(len(stacks), paid):
        orders[above] = fsum(smaller(orders)) / chips[~above]
    for_a_chip = [*map(mul, orders, products), 0.0]
    return {
        stack: [stack * fsum(sets(for_a_chip)) for sets in by_size[:paid]]
        for stack, by_size in zip(stacks, _sets_without(len(stacks)), strict=True)
    }


@cache
def _sets_and_smaller(players: int, paid: int) -> list[tuple[int, _Picker]]:
    sets = [above for above in range(1, 1 << players) if above.bit_count() < paid]
    return [(above, _picker(above ^ 1 << one for one in range(players) if above >> one & 1)) for above in sets]


@cache
def _sets_without(players: int) -> list[list[_Picker]]:
    """For each player, the sets of the others by their size."""
    others = [[1 << other for other in range(players) if other != one] for one in range(players)]
    return [[_picker(map(sum, combinations(bits, size))) for size in range(players)] for bits in others]


def _picker(sets: Iterable[int]) -> _Picker:
    """Each list of figures ends in a spare 0, which is picked too: of one item alone, itemgetter makes no tuple."""
    return itemgetter(*sets, -1)


def by_clocks(stacks: Sequence[float], paid: int, asked: set[float]) -> Steps[dict[float, Places]]:
    """The places of the stacks that are asked for, at a cost that grows only with the square of the players.

    Give each player a clock that rings once, at a rate equal to their share of the chips. The clocks ring in the
    model's order of finishing. So the chance of place k + 1 is an integral over time: of the chance that the player's
    clock rings just then, when k others have rung.
    """
    chips = fsum(stacks)
    times, widths = _moments(len(stacks), min(stacks) / chips)
    never = [0.0] * len(times)
    rung = [[1.0] * len(times)]  # rung[k][i] is the chance that exactly k clocks have rung by times[i].
    for done, stack in enumerate(stacks):
        by_then = [-expm1(-stack / chips * time) for time in times]
        rung = [
            [same + ring * (fewer - same) for fewer, same, ring in zip(*pair, by_then, strict=True)]
            for pair in zip([never, *rung], [*rung, never], strict=True)
        ]
        yield 0.3 * done / len(stacks)
    places = {}
    for done, stack in enumerate(asked):
        places[stack] = _own_places(stack / chips, times, widths, rung, paid)
        yield 0.3 + 0.7 * done / len(asked)
    return places


def _moments(players: int, lowest_rate: float) -> tuple[list[float], list[float]]:
    """The times and weights of a trapezoid rule in u, where time = exp(u - exp(-u)). It is good to about 1e-12.

    The more clocks there are, the more exactly each place is timed, and the finer the steps must be.
    """
    step = 0.8 / sqrt(players + 4)
    first, last = -log(-log(_NEVER)), log(-log(_NEVER) / lowest_rate)
    points = [first + index * step for index in range(ceil((last - first) / step) + 1)]
    times = [exp(u - exp(-u)) for u in points]
    return times, [step * time * (1 + exp(-u)) for u, time in zip(points, times, strict=True)]


def _own_places(rate: float, times: list[float], widths: list[float], rung: list[list[float]], paid: int) -> Places:
    """Takes one clock back out of `rung`, which is a division of polynomials.

    That is stable from the low end while the clock has probably not rung, and from the high end once it probably has.
    """
    early = [at for at, time in enumerate(times) if _NEVER < rate * time <= log(2)]
    late = [at for at, time in enumerate(times) if log(2) < rate * time < -log(_NEVER)]

    def divided(rows: list[list[float]], moments: list[int], odds: list[float], scales: list[float]) -> Places:
        totals, others = [], [0.0] * len(moments)
        for row in rows:
            others = [row[at] - ratio * last for at, ratio, last in zip(moments, odds, others, strict=True)]
            totals.append(sum(map(mul, others, scales)))
        return totals

    odds = [expm1(rate * times[at]) for at in early]
    before = divided(rung[:paid], early, odds, [rate * widths[at] for at in early])
    odds = [1 / expm1(rate * times[at]) for at in late]
    after = divided(rung[:0:-1], late, odds, [rate * widths[at] * ratio for at, ratio in zip(late, odds, strict=True)])
    return [min(1.0, max(0.0, one + other)) for one, other in zip(before, reversed(after), strict=False)]


def _values(places: list[Places], prizes: Sequence[Fraction]) -> list[float]:
    paid = [*map(float, prizes)]
    return [fsum(map(mul, chances, paid)) for chances in places]


def _chip_split(stacks: Sequence[Fraction], prizes: Sequence[Fraction]) -> list[float]:
    live = sum(map(bool, stacks))
    sure = min(prizes[:live]) if len(prizes) >= live else 0
    shares = dict.fromkeys(stacks, max(prizes))
    shares[Fraction(0)] = sum(prizes[live:]) / Fraction(len(stacks) - live or 1)
    # From the largest stack down, each that would pass the first prize takes just that, and the others share the rest.
    pool, sharing = Fraction(sum(prizes[:live]) - live * sure), sorted(filter(None, stacks))
    while pool * sharing[-1] / sum(sharing) > max(prizes) - sure:
        pool -= max(prizes) - sure
        sharing.pop()
    shares |= {stack: sure + pool * stack / sum(sharing) for stack in sharing}
    return [float(shares[stack]) for stack in stacks]
