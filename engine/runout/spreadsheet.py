"""Tables as CSV, in which text stays text when a spreadsheet opens it."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@－＝＋＠]")
"""How a cell starts that some spreadsheet would run. Those in East Asian locales also take the full-width signs."""


def csv_lines(header: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    """The header and then each row as it arrives, with no line ending. None is an empty cell.

    Text that would run as a formula gets an apostrophe before it. So give a number as a number, and not as its text.

    >>> list(csv_lines(["name", "net"], [["=1+1", -2.5], ["QQ+,AK", None]]))
    ['name,net', "'=1+1,-2.5", '"QQ+,AK",']
    """
    for row in chain([header], rows):
        line = io.StringIO()
        csv.writer(line).writerow(
            [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row]
        )
        yield line.getvalue().removesuffix("\r\n")
