"""The fields of an object in a hand that is written as JSON."""

from decimal import Decimal
from typing import Any, TypeAlias

from runout.amounts import ZERO, read_number
from runout.errors import DealError
from runout.histories.formats.tokens import amount_of

Record: TypeAlias = dict[str, Any]


def text_at(record: Record, field: str) -> str:
    """Programs differ in whether they write a number as text, and in what they leave out."""
    value = record.get(field)
    return str(value)[:80] if isinstance(value, str | int | Decimal) else ""


def amount_at(record: Record, field: str) -> Decimal:
    value = record.get(field)
    return amount_of(read_number(value) if isinstance(value, str) else value, field) if value else ZERO


def records_at(record: Record, field: str) -> list[Record]:
    records = record.get(field) or []
    if not (isinstance(records, list) and all(isinstance(each, dict) for each in records)):
        raise DealError(f'"{field}" must be a list of objects.')
    return records
