"""Amounts of money or chips, as exact decimals."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import ROUND_HALF_EVEN, Context, Decimal, DivisionByZero, InvalidOperation, Overflow, localcontext
from fractions import Fraction
from typing import TypeAlias

from runout.errors import DealError
from runout.steps import Steps, T

Amount: TypeAlias = str | int | float | Decimal
"""An amount as a caller may give it."""

Amounts: TypeAlias = str | Sequence[Amount]
"""Several amounts: a sequence, or one text that lists them."""

LARGEST = Decimal(10**12)
MOST_DECIMALS = 8
MOST_CHARACTERS = 40
ZERO = Decimal(0)

_PLAIN = re.compile(r"[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([,.' ’])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_COMMA_THEN_THREE = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")

# Every field is given, since a Context takes those that are left out from one that the caller can change.
_CONTEXT = Context(28, ROUND_HALF_EVEN, -999_999, 999_999, 1, 0, [], [InvalidOperation, DivisionByZero, Overflow])


@contextmanager
def own_decimals() -> Iterator[None]:
    """A `with` block or a decorator, inside which the caller's decimal context neither matters nor changes.

    A generator must not yield inside it, which would hand this context to the caller: see `steps_in_own_decimals`.
    """
    with localcontext(_CONTEXT):
        yield


def steps_in_own_decimals(steps: Steps[T]) -> Steps[T]:
    """The same steps, each run under `own_decimals`. Between them, a progress callback has the caller's context."""
    while True:
        with own_decimals():
            try:
                done = next(steps)
            except StopIteration as stop:
                answer: T = stop.value
                return answer
        yield done


def read_number(text: str) -> Decimal | None:
    """Digits with a decimal point or comma and any usual thousands separator, or None for other text.

    A lone comma before three digits marks thousands, and a lone point is always a decimal point.

    >>> [str(read_number(text)) for text in ["7,5", "1,250", "1.250", "1.250,50", "1 250 000", "0,125", "1,2,3"]]
    ['7.5', '1250', '1.250', '1250.50', '1250000', '0.125', 'None']
    """
    if len(text) > MOST_CHARACTERS:
        return None
    if _PLAIN.fullmatch(text) and not _COMMA_THEN_THREE.fullmatch(text):
        return Decimal(text.replace(",", "."))
    if grouped := _GROUPED.fullmatch(text):
        whole, separator, decimals = grouped.groups("")
        return Decimal(f"{whole.replace(separator, '')}.{decimals}")
    return None


def read_amount(value: Amount, name: str, *, where: str | None = None) -> Decimal:
    """An amount of zero or more. `name` is what messages call it, after "the"; `where` is the name unless given.

    >>> read_amount("7,5", "bet"), read_amount("$1,250.50", "pot"), read_amount(0.1, "bet")
    (Decimal('7.5'), Decimal('1250.50'), Decimal('0.1'))
    """
    where = where or name
    if isinstance(value, str):
        amount = _typed_amount(value, name, where)
    elif isinstance(value, float):
        amount = Decimal(repr(round(value, MOST_DECIMALS)))
    elif isinstance(value, int | Decimal) and not isinstance(value, bool):
        amount = Decimal(value)
    else:
        raise DealError(f"The {name} must be a number such as 7.5, not {type(value).__name__}.", where=where)
    if amount.is_nan():
        raise DealError(f"The {name} is not a number. Write an amount such as 7.5.", where=where)
    if amount < 0:
        raise DealError(f"The {name} is negative ({amount:.12g}). Write an amount of 0 or more.", where=where)
    if amount > LARGEST:
        raise DealError(f"The {name} is too large: the limit is {LARGEST:,}. Use a larger unit.", where=where)
    if amount != round(amount, MOST_DECIMALS):
        raise DealError(f"The {name} has too many decimals. Round it to {MOST_DECIMALS} or fewer.", where=where)
    return amount.copy_abs()


def split_amounts(values: Amounts | Amount, name: str) -> list[Amount]:
    """The items of a list. Commas and spaces separate them, unless the text has semicolons: then only those do.

    >>> split_amounts("40,100, 100", "stakes"), split_amounts("7,5; 1,000", "stakes")
    (['40', '100', '100'], ['7,5', '1,000'])
    """
    if not isinstance(values, str):
        return list(values) if isinstance(values, Iterable) else [values]
    text = unicodedata.normalize("NFKC", values).strip()
    if ";" in text:
        return [item.strip() for item in text.removesuffix(";").split(";")]
    items = [word for item in text.removesuffix(",").split(",") for word in item.split() or [""]] if text else []
    for item in items:
        if item[:1] == "0" and item[1:2].isdigit():
            raise DealError(
                f"{_quoted(item)} in the {name} looks like the end of a number, but a comma separates amounts here. "
                "Write 1000 for 1,000 and 1.05 for 1,05, or separate the amounts with semicolons.",
                where=name,
            )
    return [*items]


def amount_notes(value: Amount, name: str) -> list[str]:
    """How an amount was read, if it has two readings.

    >>> amount_notes("1,250", "pot")
    ['The pot, 1,250, was read as 1250. For decimals, write 1.250.']
    """
    digits = _bare(value) if isinstance(value, str) else ""
    if _COMMA_THEN_THREE.fullmatch(digits):
        whole, decimal = digits.replace(",", ""), digits.replace(",", ".")
        return [f"The {name}, {digits}, was read as {whole}. For decimals, write {decimal}."]
    if _COMMA_THEN_THREE.fullmatch(digits.replace(".", ",")) and digits.endswith("0"):
        return [f"The {name}, {digits}, was read with a decimal point. For thousands, write {digits.replace('.', '')}."]
    return []


def amount_text(amount: Decimal) -> str:
    """An amount for people: whole, or with at least two decimals.

    >>> amount_text(Decimal("10475.00")), amount_text(Decimal("7.5")), amount_text(Decimal("0.125"))
    ('10,475', '7.50', '0.125')
    """
    return f"{amount:,.{decimals_of([amount])}f}"


def decimals_of(amounts: Iterable[Decimal]) -> int:
    """The decimals of the smallest chip behind these amounts: none if all are whole, else cents or finer."""
    most = max((len(f"{amount:f}".partition(".")[2].rstrip("0")) for amount in amounts), default=0)
    return most and max(most, 2)


def round_to_total(shares: Sequence[Fraction], decimals: int) -> list[Decimal]:
    """Round shares so that their sum is kept. Those that lose most by rounding down are rounded up.

    >>> [str(share) for share in round_to_total([Fraction(10, 3)] * 3, 2)]
    ['3.34', '3.33', '3.33']
    """
    scaled = [share * 10**decimals for share in shares]
    units = [share // 1 for share in scaled]
    by_loss = sorted(range(len(units)), key=lambda index: units[index] - scaled[index])
    for index in by_loss[: round(sum(scaled)) - sum(units)]:
        units[index] += 1
    return [Decimal(f"{count}e-{decimals}") for count in units]


def _typed_amount(text: str, name: str, where: str) -> Decimal:
    if not text.strip():
        raise DealError(f"The {name} is empty. Write an amount such as 7.5.", where=where, unfinished=True)
    if len(text.strip()) > MOST_CHARACTERS:
        raise DealError(f"The {name} is too long for an amount: the limit is {LARGEST:,}.", where=where)
    digits = _bare(text)
    negative = digits.startswith(("-", "−", "–"))
    amount = read_number(_bare(digits[1:]) if negative else digits.removeprefix("+"))
    if amount is None:
        raise DealError(
            f"The {name}, {_quoted(text.strip())}, is not a number. Write an amount in digits, such as 7.5.",
            where=where,
            unfinished=digits in ("", ".", ","),
        )
    return -amount if negative else amount


def _bare(text: str) -> str:
    """The text without invisible characters, and without a currency sign or "bb" at either end."""
    visible = "".join([char for char in unicodedata.normalize("NFKC", text) if unicodedata.category(char) != "Cf"])
    signs = "".join([char for char in visible if unicodedata.category(char) == "Sc"])
    return visible.strip().lower().removesuffix("bb").strip(signs + " ")


def _quoted(text: str) -> str:
    return '"' + "".join([char if char.isprintable() else "�" for char in text[:MOST_CHARACTERS]]) + '"'
