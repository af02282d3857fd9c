"""Amounts of money or chips, as exact decimals."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from decimal import ROUND_HALF_EVEN, Context, Decimal, DivisionByZero, InvalidOperation, Overflow, localcontext
from fractions import Fraction
from itertools import islice
from typing import Any, SupportsFloat, TypeAlias

from runout.errors import DealError
from runout.steps import Steps, T

Amount: TypeAlias = str | SupportsFloat
"""An amount as a caller may give it: text, or a number of any type, numpy's too."""

Amounts: TypeAlias = str | Iterable[Amount]
"""Several amounts in order, or one text that lists them."""

LARGEST = Decimal(10**12)
MOST_DECIMALS = 8
MOST_CHARACTERS = 40
MOST_AMOUNTS = 1000
ZERO = Decimal(0)

_VAST = 10**30
"""Far past any amount. Turning an int of a million digits into a decimal would take many seconds."""

_PLAIN = re.compile(r"[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([,.' ’])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_COMMA_THEN_THREE = re.compile(r"[1-9][0-9]{0,2},[0-9]{3}")
_ONE_AMOUNT_OR_TWO = re.compile(r"(?<![0-9.])([0-9]{1,3})([, ])(?=([0-9]{3})(?![0-9]))")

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


@own_decimals()
def read_amount(value: Amount, name: str, *, where: str | None = None) -> Decimal:
    """An amount of zero or more. `name` is what messages call it, after "the"; `where` is the name unless given.

    >>> read_amount("7,5", "bet"), read_amount("$1,250.50", "pot"), read_amount(0.1, "bet")
    (Decimal('7.5'), Decimal('1250.50'), Decimal('0.1'))
    """
    where = where or name
    amount = _typed_amount(value, name, where) if isinstance(value, str) else _passed_amount(value, name, where)
    if amount.is_nan():
        raise DealError(f"The {name} is not a number. Write an amount such as 7.5.", where=where)
    if amount < 0:
        raise DealError(f"The {name} is negative ({amount:.12g}). Write an amount of 0 or more.", where=where)
    if amount > LARGEST:
        raise DealError(f"The {name} is too large: the limit is {LARGEST:,}. Use a larger unit.", where=where)
    rounded = round(amount, MOST_DECIMALS)
    if amount != rounded:
        raise DealError(f"The {name} has too many decimals. Round it to {MOST_DECIMALS} or fewer.", where=where)
    # A zero may have any exponent, and written out in full, 0E-999999999 would fill the memory.
    return (amount if amount.adjusted() >= -MOST_DECIMALS else rounded).copy_abs()


def split_amounts(values: Amounts | Amount, name: str, *, where: str, most: int = MOST_AMOUNTS) -> list[Amount]:
    """The items of a list. Commas and spaces separate them, unless the text has semicolons: then only those do.

    >>> [split_amounts(text, "chips in", where="stakes") for text in ["40,100, 100", "7,5; 1,000"]]
    [['40', '100', '100'], ['7,5', '1,000']]
    """
    dimensions = getattr(values, "ndim", 1)
    if isinstance(values, Mapping | Set | bytes | bytearray | memoryview) or dimensions > 1:
        given = f"an array of {dimensions} dimensions" if dimensions > 1 else type(values).__name__
        raise DealError(f"The {name} must be a list of amounts in order, such as [40, 100], not {given}.", where=where)
    if isinstance(values, str):
        listed: Iterable[Any] = _typed_amounts(values, name, where)
    else:
        listed = values if isinstance(values, Iterable) and dimensions else [values]
    items = list(islice(listed, most + 1))
    if len(items) > most:
        raise DealError(f"The list of {name} has over {most:,} amounts, and the limit is {most:,}.", where=where)
    return items


def list_notes(values: object, name: str, *, counted: bool) -> list[str]:
    """How a list was split, if two amounts in its text could be one with a thousands separator.

    `counted` says that the list has the length that it must have, which speaks for two amounts. A note is then kept
    for a pair as uneven as 1,500, or for a list that has another separator too, as "10,100 10,100" has.

    >>> list_notes("1 500", "chips in", counted=True), list_notes("40,100,100", "chips in", counted=True)
    (['In the list of chips in, 1 500 was read as two amounts: 1 and 500. For one, write 1500.'], [])
    """
    text = _plain(values) if isinstance(values, str) else ""
    if ";" in text:
        return []
    mixed = len(set(re.findall("[, ]+", text.strip(", ")))) > 1
    for pair in _ONE_AMOUNT_OR_TWO.finditer(text):
        first, gap, second = pair.groups()
        if not counted or mixed or 0 < 10 * int(first) < int(second):
            reading = f"was read as two amounts: {first} and {second}. For one, write {first}{second}."
            return [f"In the list of {name}, {first}{gap}{second} {reading}"]
    return []


def amount_notes(value: Amount, name: str, *, in_list: bool = False) -> list[str]:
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
    if in_list and _COMMA_THEN_THREE.fullmatch(digits.replace(" ", ",")):
        return [f"The {name}, {digits}, was read as one amount: {digits.replace(' ', '')}."]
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


def _passed_amount(value: Any, name: str, where: str) -> Decimal:
    """A number of any type as a decimal. A float or a fraction is rounded to the decimals that an amount can have."""
    number = value.tolist() if getattr(value, "shape", None) == () else value
    if isinstance(number, bool) or not hasattr(number, "as_integer_ratio"):
        raise DealError(f"The {name} must be a number such as 7.5, not {type(value).__name__}.", where=where)
    if isinstance(number, int | Fraction) and abs(int(number.numerator)) > _VAST * int(number.denominator):
        return Decimal("inf" if number > 0 else "-inf")
    if isinstance(number, int | Decimal):
        return Decimal(number)
    if isinstance(number, Fraction):
        exact = Fraction(int(number.numerator), int(number.denominator))  # They may be numpy's, which overflow.
        return Decimal(round(exact * 10**MOST_DECIMALS)) / Decimal(10**MOST_DECIMALS)
    if number is not value and not float(number).is_integer():
        # numpy prints the digits that were meant: its float32 0.1 is 0.10000000149 as a Python float.
        number = str(value)
    return Decimal(repr(round(float(number), MOST_DECIMALS)))


def _typed_amounts(typed: str, name: str, where: str) -> list[str]:
    text = _plain(typed).strip()
    if ";" in text:
        return [item.strip() for item in text.removesuffix(";").split(";")]
    items = [word for item in text.removesuffix(",").split(",") for word in item.split() or [""]] if text else []
    for item in items:
        if item[:1] == "0" and item[1:2].isdigit():
            raise DealError(
                f"{_quoted(item)} in the list of {name} looks like the end of a number, but a comma separates amounts "
                "here, as does a space. Write 1000 for 1,000 and 1.05 for 1,05, or put semicolons between amounts.",
                where=where,
            )
    return items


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


def _plain(text: str) -> str:
    """The text with ordinary digits and spaces, and no invisible characters. ² and ½ stay, as they are no digits."""
    if text.isascii():
        return text
    visible = [(char, kind) for char in text if (kind := unicodedata.category(char)) != "Cf"]
    return "".join([char if kind == "No" else unicodedata.normalize("NFKC", char) for char, kind in visible])


def _bare(text: str) -> str:
    """The text in plain form, without a currency sign or "bb" at either end."""
    visible = _plain(text)
    signs = "".join([char for char in visible if unicodedata.category(char) == "Sc"])
    return visible.strip().lower().removesuffix("bb").strip(signs + " ")


def _quoted(text: str) -> str:
    return '"' + "".join([char if char.isprintable() else "�" for char in text[:MOST_CHARACTERS]]) + '"'
