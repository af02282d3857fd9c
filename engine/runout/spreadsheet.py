"""Tables as CSV, in which text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

_SIGN = "[-=+@－＝＋＠]"
"""What starts a formula. Spreadsheets in East Asian locales also take the full-width signs."""
_FORMULA = re.compile(rf"[\t\r\n]|\s*{_SIGN}")
_NEXT_CELL = re.compile(rf'([;|\t\r\n][\s"]*)({_SIGN})?')
"""A spreadsheet that splits on another separator than the comma ignores our quotes, and starts a cell here."""


def csv_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The header and then each row as it arrives, with no line ending. None is an empty cell.

    Text that would run as a formula gets an apostrophe before it. So give a number as a number, and not as its text.

    >>> list(csv_lines(["name", "net"], [["=1+1", -2.5], ["QQ+,AK", None]]))
    ['name,net', "'=1+1,-2.5", '"QQ+,AK",']
    """
    for row in chain([header], rows):
        line = io.StringIO()
        csv.writer(line).writerow([_as_text(cell) if isinstance(cell, str) else cell for cell in row])
        yield line.getvalue().removesuffix("\r\n")


def _as_text(cell: str) -> str:
    cell = _NEXT_CELL.sub(lambda found: f"{found[1]}'{found[2]}" if found[2] else found[0], cell)
    return f"'{cell}" if _FORMULA.match(cell) else cell
