"""Figures as people read them. What the page must write for itself, site/src/lib/format.ts writes the same way."""

from math import ceil, log10
from typing import SupportsFloat

_SMALLEST_DECIMALS = 9
"""Enough for the least weight that a combo can have."""


def number(amount: SupportsFloat, decimals: int = 8) -> str:
    """An amount or a count without trailing zeros, to `decimals` at most and to the 15 digits that a float is good for.

    Below 1 it is given in full, so that a little never reads as nothing.

    >>> number(7.5), number(1250.0), number(0.1 + 0.2), number(1_121_900_867.54), number(1e15)
    ('7.5', '1,250', '0.3', '1,121,900,867.54', '1,000,000,000,000,000')
    >>> number(204.33, 1), number(0.0056, 1)
    ('204.3', '0.0056')
    """
    size = abs(float(amount))
    kept = _SMALLEST_DECIMALS if size < 1 else max(1, min(decimals, 15 - len(f"{size:.0f}")))
    return fixed(amount, kept).rstrip("0").removesuffix(".")


def fixed(amount: SupportsFloat, decimals: int = 2) -> str:
    """An amount with just so many decimals, as in a column. What rounds to nothing has no sign.

    >>> fixed(1250), fixed(-0.5, 1), fixed(-0.001)
    ('1,250.00', '-0.5', '0.00')
    """
    return f"{float(amount):z,.{decimals}f}"


def signed(gain: SupportsFloat, decimals: int = 2) -> str:
    """A gain or a loss, with its sign unless it rounds to nothing.

    >>> signed(5.858), signed(-1), signed(-0.001)
    ('+5.86', '-1.00', '0.00')
    """
    text = fixed(gain, decimals)
    return f"+{text}" if round(float(gain), decimals) > 0 else text


def percent(share: SupportsFloat, decimals: int = 2) -> str:
    """A share from 0 to 1 as a percentage.

    >>> percent(529 / 990), percent(0.5, 0)
    ('53.43%', '50%')
    """
    return f"{fixed(100 * float(share), decimals)}%"


def rare_share(share: float) -> str:
    """A percentage that may be too small for two decimals, with at least two figures that count.

    >>> rare_share(0.4382), rare_share(40 / 2_598_960), rare_share(4 / 2_598_960)
    ('43.82%', '0.0015%', '0.00015%')
    """
    return percent(share, max(4, ceil(-log10(share)) - 1) if 0 < share < 0.001 else 2)


def plural(count: float, noun: str) -> str:
    """The noun as it stands after the count.

    >>> plural(1, "card"), plural(0, "card")
    ('card', 'cards')
    """
    return noun if count == 1 else f"{noun}s"


def counted(count: float, noun: str, decimals: int = 4) -> str:
    """A count with its noun. Only a weighted count has decimals.

    >>> counted(1, "out"), counted(1326, "combo"), counted(5.5, "combo"), counted(1.04, "combo", 1)
    ('1 out', '1,326 combos', '5.5 combos', '1 combo')
    """
    shown = count if count < 1 else round(count, decimals)
    return f"{number(shown, decimals)} {plural(shown, noun)}"


def combos_text(weight: float) -> str:
    """The size of a range, in a sentence.

    >>> combos_text(1), combos_text(204.33), combos_text(0.02)
    ('1 combo', '204.3 combos', '0.02 combos')
    """
    return counted(weight, "combo", 1)
