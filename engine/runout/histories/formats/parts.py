"""A history, cut between hands into parts that are read one at a time, so that its text is never held whole."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from runout.histories.formats.passages import Break, Format
from runout.textfile import plain_lines, read_text

PART = 1_000_000
"""Characters, roughly. It is many times the longest hand."""

_FENCE = re.compile(r"^```[a-z]{0,10}$", re.MULTILINE)
"""What stands round a hand that was copied from a forum or a chat."""


class Part(NamedTuple):
    """Text from line `line` of a history on, with the `formats` that it may hold.

    It runs from the share `begins` of the history to the share `ends`.
    """

    text: str
    line: int
    formats: Sequence[Format]
    begins: float
    ends: float


def parts_of(history: str | bytes, formats: Sequence[Format]) -> Iterator[Part]:
    text, line, begins, wanted = "", 1, 0.0, PART
    for piece, read in _pieces(history):
        text += piece
        if len(text) < wanted or read == 1:
            continue
        text = _cleaned(text)
        present = [format for format in formats if format.header.search(text)]
        breaks = [found for format in present if (found := format.last_break(text))]
        at, heading = max(breaks, default=Break(text.rfind("\n", len(text) // 2) + 1 or len(text)))
        wanted = PART if at > len(heading) else 2 * len(text)
        if at > len(heading):
            ends = begins + (read - begins) * at / len(text)
            yield Part(text[:at], line, present, begins, ends)
            line += text.count("\n", 0, at) - heading.count("\n")
            text, begins = heading + text[at:], ends
    text = _cleaned(text).rstrip("\x1a")
    yield Part(text, line, [format for format in formats if format.header.search(text)], begins, 1)


def _pieces(history: str | bytes) -> Iterator[tuple[str, float]]:
    """The text, a piece at a time, each with the share of the history that has then been taken."""
    if isinstance(history, str):
        texts: Iterable[tuple[str, int]] = [(plain_lines(history), len(history))]
    else:
        texts = read_text(history[at : at + PART] for at in range(0, len(history), PART))
    taken = 0
    for text, size in texts:
        for at in range(0, len(text), PART):
            yield text[at : at + PART], (taken + size * min(1, (at + PART) / len(text))) / len(history)
        taken += size


def _cleaned(text: str) -> str:
    text = text.replace("\xa0", " ").replace("\u202f", " ").replace("\n\0", "\n")
    return _FENCE.sub("", text) if "```" in text else text
