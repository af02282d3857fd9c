"""A solved table as the library gives it: the range of each push and of each call."""

from dataclasses import dataclass
from functools import cache

from runout.amounts import Amount, Amounts
from runout.cards import ANY_TWO, CLASSES, Weight, class_of
from runout.games import HOLDEM
from runout.money.tournament.push.game import DEEP, Table, positions, read_table
from runout.money.tournament.push.matchups import ALWAYS, NOTCH, mean
from runout.money.tournament.push.solver import Choice, Solution, solve
from runout.notation.combo_sets import ComboSet, one_combo
from runout.notation.writer import write_sets
from runout.plain_data import PlainData
from runout.steps import Progress, Steps, finish

DEEP_NOTE = f"Past about {DEEP} big blinds, smaller raises do better than moving all in, and this model has none."
UNSETTLED_NOTE = "These ranges did not settle: the regret is over its usual limit. Take them as a rough guide."


@dataclass(frozen=True)
class HandPlay(PlainData):
    """How often a class goes all in, from 0 to 1, and what that gains over folding."""

    frequency: float
    gain: float


@dataclass(frozen=True)
class AllInRange(PlainData):
    """The hands with which `seat` pushes, or calls the push of the seat `against`. Seats count from 0.

    `share` is of all combos. `range` is in the notation, with weights to a thousandth, and may be empty.
    """

    seat: int
    against: int | None
    share: float
    range: str
    hands: dict[str, HandPlay]

    _OPTIONAL = ("against",)


@dataclass(frozen=True)
class PushOrFold(PlainData):
    """`values`, `regret` and each gain are in chips, or in prizes if there are any.

    `values` is what each seat has after the hand, on average. `regret` is the most that any one choice, once it is
    reached, could gain by playing each hand the better way. `calls` is in order of `against`, and then of `seat`.
    `names` is None unless the stacks came with names.
    """

    positions: list[str]
    values: list[float]
    regret: float
    pushes: list[AllInRange]
    calls: list[AllInRange]
    notes: list[str]
    names: list[str] | None = None

    _OPTIONAL = ("names",)


def push_or_fold(
    stacks: Amounts,
    blinds: Amounts,
    *,
    ante: Amount = 0,
    big_blind_ante: Amount = 0,
    payouts: Amounts | None = None,
    progress: Progress | None = None,
) -> PushOrFold:
    """Solve the hand in which the first player in moves all in or folds, and one other at most calls.

    `stacks` are before the blinds and antes, in order of action: the last two are the small and the big blind.

    >>> solved = push_or_fold([10, 10], [0.5, 1])
    >>> round(solved.pushes[0].share, 3), round(solved.calls[0].share, 3)
    (0.583, 0.374)
    """
    return finish(solve_table(read_table(stacks, blinds, ante, big_blind_ante, payouts)), progress)


def solve_table(table: Table) -> Steps[PushOrFold]:
    for step in solve(table):
        if isinstance(step, Solution):
            last = step
        else:
            yield step
    return ranges_of(table, last)


def ranges_of(table: Table, solution: Solution) -> PushOrFold:
    pushes = solution.pushes
    regret = max(push.regret() for push in pushes)
    notes = [*table.notes]
    if table.has_deep_stacks:
        notes.append(DEEP_NOTE)
    if regret > table.most_regret:
        notes.append(UNSETTLED_NOTE)
    return PushOrFold(
        positions=positions(len(table.seats)),
        values=solution.values,
        regret=regret,
        pushes=[_range_of(push.push, push.seat, None) for push in pushes],
        calls=[_range_of(call, seat, push.seat) for push in pushes for seat, call in push.calls.items()],
        notes=notes,
        names=[*table.names] or None,
    )


def _range_of(choice: Choice, seat: int, against: int | None) -> AllInRange:
    frequencies = choice.frequencies.now
    hands = {}
    by_weight: dict[Weight, ComboSet] = {}
    for name, frequency, gain in zip(CLASSES, frequencies, choice.gains, strict=True):
        hands[name] = HandPlay(frequency / ALWAYS, gain)
        weight = round(frequency / NOTCH) * NOTCH
        by_weight[weight] = by_weight.get(weight, 0) | _combos_by_class()[name]
    return AllInRange(seat, against, mean(frequencies) / ALWAYS, write_sets(by_weight, HOLDEM), hands)


@cache
def _combos_by_class() -> dict[str, ComboSet]:
    combos = dict.fromkeys(CLASSES, 0)
    for combo in ANY_TWO:
        combos[class_of(combo)] |= one_combo(*combo)
    return combos
