"""Cutting a file into hands, and knowing each one's site by its header. One file may mix sites."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from runout.errors import DealError
from runout.histories.ggpoker import GGPoker
from runout.histories.partypoker import PartyPoker
from runout.histories.poker888 import Poker888
from runout.histories.pokerstars import PokerStars
from runout.histories.reader import BLIND_POSTED, Reader
from runout.histories.record import BadHand, Hand
from runout.histories.winamax import Winamax
from runout.notation.characters import printable

SITES = "PokerStars, GGPoker, Winamax, 888poker or PartyPoker in English, or PHH"
LONGEST_HAND = 50_000
"""Characters. A real hand takes about a thousand."""

_READERS: tuple[type[Reader], ...] = (PokerStars, GGPoker, Winamax, PartyPoker, Poker888)
_HEADER = re.compile("|".join(reader.header for reader in _READERS))
_TABLE_FOLLOWS = re.compile(r"[^\n]{0,400}\n(?:[^\n]{0,400}\n){0,3}? {0,8}(?:Table|Tournament #)")
_VARIANT = re.compile(r"""variant["']?[ \t]{0,20}=[ \t]{0,20}["']""")
_PHH_LINE = re.compile(r"""^[ \t]{0,20}(?:(\[[\w"' -]{1,60}\])[ \t]{0,20}(?:#.{0,200})?$|["']?variant\b)""", re.M)
_TOO_LONG = f"The hand runs on for more than {LONGEST_HAND:,} characters, which is the limit."
_NO_HEADER = (
    f"The text here has no header from {SITES}, so it is not read until one comes. "
    "It is from another site, or its first line is missing."
)


@dataclass(frozen=True, slots=True)
class Passage:
    """The text of one hand, from `start` in the file and on its line `line`. PHH has no `reader`."""

    text: str
    start: int
    line: int
    reader: type[Reader] | None
    number: str = ""

    def read(self) -> Iterator[Hand | BadHand]:
        """The hand or what is wrong with it, and then any hand that follows it with no header."""
        text = self.text.rstrip()
        too_long = len(text.lstrip()) > LONGEST_HAND
        reader = self.reader(text[:LONGEST_HAND], self.line, self.number) if self.reader else None
        try:
            if reader is not None:
                yield reader.read()
            elif too_long:
                raise DealError(_TOO_LONG)
            else:
                from runout.histories.phh import Phh  # Only PHH needs the TOML parser.

                yield Phh(text, self.line).read()
        except DealError as error:
            unread = too_long and not (reader and reader.stray_line)
            yield BadHand(self.line, _TOO_LONG if unread else printable(str(error)))
            too_long = False
        if reader is not None and reader.stray_line is not None:
            yield BadHand(reader.stray_line, _NO_HEADER)
        elif too_long:
            yield BadHand(self.line + text.count("\n", 0, LONGEST_HAND), _NO_HEADER)


def tidy(text: str) -> str:
    """One kind of line end and of space, and no byte-order marks, which stay behind when files are joined."""
    for odd, plain in (("\r\r\n", "\n"), ("\r\n", "\n"), ("\r", "\n"), ("\xa0", " "), ("\u202f", " "), ("\ufeff", "")):
        text = text.replace(odd, plain)
    return text


def passages(text: str) -> Iterator[Passage | BadHand]:
    """The hands of a tidy text, in order. What stands before the first one is passed over, unless it shows play."""
    line, counted = 1, 0
    for start, end, reader, number in _spans(text):
        line += text.count("\n", counted, start)
        counted = start
        if reader is not None or _VARIANT.search(text, start, end) or start:
            yield Passage(text[start:end], start, line, reader, number)
        elif BLIND_POSTED.search(text, start, end):
            yield BadHand(line, _NO_HEADER)


def _spans(text: str) -> Iterator[tuple[int, int, type[Reader] | None, str]]:
    headers = (found for found in _HEADER.finditer(text) if _opens_a_hand(text, found.start()))
    for header, following in pairwise(chain([None], headers, [None])):
        start, end = _start(text, header) if header else 0, _start(text, following) if following else len(text)
        # After a site's hand, one field alone is only chat.
        may_be_phh = header is None or text.find("starting_stacks", start, end) >= 0
        variant = _VARIANT.search(text, start, end) if may_be_phh else None
        phh = end if variant is None else start if header is None else variant.start()
        if header is not None and header.lastindex is not None:
            yield start, phh, _READERS[header.lastindex - 1], header[header.lastindex]
        elif variant is None:
            yield start, end, None, ""
        if variant is not None:
            yield from ((first, last, None, "") for first, last in _phh_spans(text, phh, end))


def _start(text: str, header: re.Match[str]) -> int:
    """With all the stars that may lead up to it."""
    before = text[max(0, header.start() - 20) : header.start()]
    return header.start() - (len(before) - len(before.rstrip("*")))


def _opens_a_hand(text: str, at: int) -> bool:
    """A header in the middle of a line is chat, unless a table follows: then two files were joined there."""
    before = text[max(0, at - 20) : at].rpartition("\n")[2]
    return not before.strip(" \t*\"'") or _TABLE_FOLLOWS.match(text, at) is not None


def _phh_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """A hand starts after each `[name]` line, as in a .phhs file, and at a second `variant` where files were joined."""
    has_variant, named = _VARIANT.match(text, start) is not None, False
    for found in _PHH_LINE.finditer(text, start + has_variant, end):
        if found[1]:
            if has_variant or named:
                yield start, found.start()
            start, has_variant, named = found.end(), False, True
        elif has_variant:
            yield start, found.start()
            start = found.start()
        else:
            has_variant = True
    yield start, end
