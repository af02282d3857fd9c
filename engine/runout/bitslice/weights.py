"""Lanes that each stand for many deals."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from runout.bitslice.planes import Plane

Weights: TypeAlias = list[tuple[int, Plane]]
"""A lane's weight is the sum of the numbers whose planes hold it."""


def weighted_count(lanes: Plane, weights: Weights) -> int:
    """
    >>> weighted_count(0b110, [(1, 0b011), (10, 0b110)])
    21
    """
    total = 0
    for weight, plane in weights:
        total += weight * (lanes & plane).bit_count()
    return total


def fewest_planes(groups: Mapping[int, Plane]) -> Weights:
    """Lanes grouped by weight, as they are or by binary digit, whichever takes fewer planes to count.

    >>> fewest_planes({1: 0b001, 2: 0b010, 3: 0b100})
    [(1, 5), (2, 6)]
    """
    digits = max(groups, default=0).bit_length()
    if len(groups) <= digits:
        return list(groups.items())
    planes = [0] * digits
    for weight, group in groups.items():
        while weight:
            digit = weight.bit_length() - 1
            planes[digit] |= group
            weight ^= 1 << digit
    return [(1 << digit, plane) for digit, plane in enumerate(planes) if plane]


def rescale(
    groups: Mapping[int, Plane], cases: Sequence[Plane], before: Sequence[int], after: Sequence[int]
) -> dict[int, Plane]:
    """Lanes grouped by a weight that is a product, after one factor changes: in the lanes of `cases[i]`, from
    `before[i]` to `after[i]`. Lanes that come to weigh nothing are left out."""
    changes: dict[tuple[int, int], Plane] = {}
    for plane, old, new in zip(cases, before, after, strict=True):
        if plane and new:
            change = (1, 1) if old == new else (old, new)
            changes[change] = changes[change] | plane if change in changes else plane
    rescaled: dict[int, Plane] = {}
    for (old, new), plane in changes.items():
        for weight, group in groups.items():
            if both := group & plane:
                product = weight * new // old
                rescaled[product] = rescaled[product] | both if product in rescaled else both
    return rescaled
