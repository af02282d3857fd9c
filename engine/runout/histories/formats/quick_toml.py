"""TOML as `tomllib` reads it, several times as fast where its values are JSON too, as those of a PHH hand are."""

import json
import re
import tomllib
from decimal import Decimal
from typing import Any

_NUMBERS = r"[-0-9., \[\]]++"
_FIELD = re.compile(
    rf"""^([A-Za-z_]++) = (true|false|(?>(?:{_NUMBERS}|"[^"\\\n\x7f]*+")+)|(?>(?:{_NUMBERS}|'[^'"\\\n\x7f]*+')+))$""",
    re.MULTILINE,
)
_NESTS = re.compile(r"^[ \t]*\[", re.MULTILINE)
_DECODER = json.JSONDecoder(parse_float=Decimal)


def load_toml(text: str) -> dict[str, Any]:
    """Floats are decimals. Raises what `tomllib.loads` does.

    >>> load_toml("antes = [0, 0.5]\\nplayers = ['Ann']\\ntime = 07:08:09")
    {'antes': [0, Decimal('0.5')], 'players': ['Ann'], 'time': datetime.time(7, 8, 9)}
    """
    # In a table or a string of several lines, what looks like a field of the document is none.
    if not ('"""' in text or "'''" in text or _NESTS.search(text)):
        try:
            return _with_json(text)
        except ValueError:
            pass
    return tomllib.loads(text, parse_float=Decimal)


def _with_json(text: str) -> dict[str, Any]:
    pieces = _FIELD.split(text)
    names, values = pieces[1::3], pieces[2::3]
    fields = {
        name: _DECODER.decode(value if '"' in value else value.replace("'", '"'))
        for name, value in zip(names, values, strict=True)
    }
    rest = "".join(pieces[::3])
    others = tomllib.loads(rest, parse_float=Decimal) if rest.strip("\n") else {}
    if len(fields | others) < len(names) + len(others):
        raise ValueError("a field is given twice")
    return fields | others
