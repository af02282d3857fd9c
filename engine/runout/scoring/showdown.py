"""Who wins in each lane."""

from collections.abc import Sequence
from typing import TypeAlias

from runout.bitslice.planes import Plane
from runout.scoring.evaluator import Key, by_category

SeatSet: TypeAlias = int
"""A set of seats: bit i for seat i."""

Outcome: TypeAlias = tuple[SeatSet, SeatSet, int | None]
"""How a showdown ends: the seats that contest the pot, those that take it, and a lone winner's category if wanted."""


def members(seats: SeatSet) -> list[int]:
    """The seats in the set, in order.

    >>> members(0b1010)
    [1, 3]
    """
    return [seat for seat in range(seats.bit_length()) if seats >> seat & 1]


def compare(a: Key, b: Key, lanes: Plane) -> tuple[Plane, Plane]:
    """The lanes in which `a` is ahead, and those in which the two are level."""
    ahead, level = 0, lanes
    for ours, theirs in zip(a, b, strict=True):
        if decided := (ours ^ theirs) & level:
            ahead |= decided & ours
            level ^= decided
            if not level:
                break
    return ahead, level


def unbeaten(keys: Sequence[Key], lanes: Plane) -> list[Plane]:
    """For each key, the lanes in which no other is higher."""
    if len(keys) == 2:
        ahead, level = compare(keys[0], keys[1], lanes)
        return [ahead | level, lanes ^ ahead]
    alive = [lanes] * len(keys)
    for planes in zip(*keys, strict=True):
        somebody = 0
        for seat, plane in zip(alive, planes, strict=True):
            somebody |= seat & plane
        if somebody:
            nobody = lanes ^ somebody
            alive = [seat & (plane | nobody) for seat, plane in zip(alive, planes, strict=True)]
    return alive


def outcomes(
    contest: SeatSet, alive: Sequence[Plane], categories: Sequence[Sequence[Plane]] | None
) -> list[tuple[Outcome, Plane]]:
    """The lanes split by outcome, given the lanes in which each seat of the contest is unbeaten.

    `categories` are every seat's key, or its first four planes, when wins are to be told apart by category.
    """
    seats = members(contest)
    taken, shared = alive[0], 0
    for plane in alive[1:]:
        shared |= taken & plane
        taken |= plane
    found: list[tuple[Outcome, Plane]] = []
    splits = [(0, shared)] if shared else []
    for seat, plane in zip(seats, alive, strict=True):
        tied = plane & shared
        if won := plane ^ tied:
            if categories is None:
                found.append(((contest, 1 << seat, None), won))
            else:
                found += [((contest, 1 << seat, made), lanes) for made, lanes in by_category(categories[seat], won)]
        if tied:
            halves = []
            for winners, lanes in splits:
                inside = lanes & tied
                halves += [(winners | 1 << seat, inside), (winners, lanes ^ inside)]
            splits = [half for half in halves if half[1]]
    return found + [((contest, winners, None), lanes) for winners, lanes in splits]


def showdown(keys: Sequence[Key], contest: SeatSet, lanes: Plane, *, breakdown: bool) -> list[tuple[Outcome, Plane]]:
    """The lanes split by how the contest ends. `keys` are those of all the seats."""
    alive = unbeaten([keys[seat] for seat in members(contest)], lanes)
    return outcomes(contest, alive, keys if breakdown else None)
