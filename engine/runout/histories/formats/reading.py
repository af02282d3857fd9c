"""Every hand of a history, each read by the format that claims its text."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import NamedTuple

from runout.errors import DealError
from runout.histories.formats.coinpoker import CoinPoker
from runout.histories.formats.identity import identity_of
from runout.histories.formats.ignition import Ignition
from runout.histories.formats.ipoker import IPoker
from runout.histories.formats.ohh import OpenHandHistory
from runout.histories.formats.parts import Part, parts_of
from runout.histories.formats.partypoker import PartyPoker
from runout.histories.formats.passages import FORMAT_NAMES, NO_HEADER, Format, Passage
from runout.histories.formats.phh import Phh
from runout.histories.formats.poker888 import Poker888
from runout.histories.formats.pokernow import PokerNow
from runout.histories.formats.pokernow_json import PokerNowJson
from runout.histories.formats.pokernow_log import NOT_A_LOG
from runout.histories.formats.pokerstars import GGPoker, PokerStars, Winamax
from runout.histories.formats.site_reader import BLIND_POSTED
from runout.histories.formats.wpn import OldWpn, Wpn
from runout.histories.hand import BadHand, Hand
from runout.notation.characters import printable
from runout.textfile import WINDOWS_1252

FORMATS: tuple[Format, ...] = (
    *(IPoker, OpenHandHistory, PokerNowJson, PokerNow),
    *(PokerStars, CoinPoker, GGPoker, Winamax, PartyPoker, Poker888, Ignition, Wpn, OldWpn),
    Phh,
)
"""First come those that know where their hands end, and then those whose hands run on to the next header.

PHH has no header, so it is looked for last, in the text between the others.
"""

LONGEST_FIRST_LINE = 200

_WIDE = ("utf-16-le", "utf-16-be")
_GARBLED_BLINDS = (
    "\0".join("blind"),
    "blind".encode(_WIDE[0]).decode(_WIDE[1])[1:-1],
    *[letters.decode(encoding) for letters in (b"blin", b"lind") for encoding in _WIDE],
)
"""What becomes of the word "blind", which every format has, in a part of a file that is in another encoding."""
_ANOTHER_ENCODING = (
    "The text here is in another encoding than the start of the file, so it is not read. "
    "Review the files that were joined one by one."
)
_GARBLED_NAME = (
    "This hand is in UTF-8 and another part of the file is not, which garbles a name or the currency. "
    "Review the files that were joined one by one."
)
_WAS_NO_BREAK_SPACE = rb"(?:(?<=[\xc2-\xef])|(?<=[\xe0-\xef][\x80-\xbf])) "
"""A space where UTF-8 wants another byte. That of "à" reads as a no-break space, which a part has made plain."""
_COLOUR_CODES = "It holds a terminal's colour codes: copy or save it without them."


class HandInFile(NamedTuple):
    """A hand, the line on which it starts, all its lines, its own text, and the share of the file that comes before it.

    In a log with the newest row first, a hand starts on the last of its lines.
    """

    hand: Hand
    file: str
    line: int
    lines: range
    text: str
    done: float

    @property
    def identity(self) -> str:
        """What the copies of this hand share, and no other hand."""
        return identity_of(self.hand, self.text)


def read_hands(history: str | bytes, file: str = "") -> Iterator[HandInFile | BadHand]:
    """Every hand, in order, read as it is asked for. Raises DealError only if there is none, good or bad."""
    blank = empty = True
    is_garbled = cache(partial(_is_garbled, history))
    for part in parts_of(history, FORMATS):
        blank = blank and (not part.text or part.text.isspace())
        for found in _read_part(part, file, is_garbled):
            empty = False
            yield found
    if blank:
        raise DealError("The hand history is empty.")
    if empty:
        raise DealError(f"No hand was found. Give the whole text of a history from {FORMAT_NAMES}.")


def read_again(text: str) -> Hand:
    """The hand of a `HandInFile.text`."""
    found = next(read_hands(text))
    if isinstance(found, BadHand):
        raise DealError(found.error)
    return found.hand


def _read_part(part: Part, file: str, is_garbled: Callable[[str], bool]) -> Iterator[HandInFile | BadHand]:
    text = part.text
    lines: list[str] = []
    plain = text.isascii()
    garbled = [word for word in _GARBLED_BLINDS if word in text] if "\0" in text or not plain else []
    passages: Iterable[Passage] = [Passage(text, line=part.line)]
    for format in part.formats:
        passages = _split(passages, format)
    for passage in passages:
        for hand in _read(passage, garbled):
            if not plain and isinstance(hand, Hand) and any(map(is_garbled, _names_in(hand))):
                hand = BadHand(passage.line, _GARBLED_NAME, hand.heading.number)
            if isinstance(hand, Hand):
                span = passage.lines or range(passage.line, passage.line + passage.text.count("\n") + 1)
                done = part.begins + (part.ends - part.begins) * passage.start / len(text)
                yield HandInFile(hand, file, passage.line, span, passage.text, done)
            else:
                lines, index = lines or text.split("\n"), hand.line - part.line
                first = next(filter(None, map(str.strip, lines[index : index + 10])), "")
                first_line = printable(first[:LONGEST_FIRST_LINE])
                yield replace(hand, error=printable(hand.error), first_line=first_line, file=file)


def _names_in(hand: Hand) -> list[str]:
    """The names under which its amounts are added up."""
    return [hand.heading.unit, *[player.name for player in hand.players]]


def _is_garbled(history: str | bytes, name: str) -> bool:
    """Whether the file has the name in UTF-8, and it was read byte by byte, which would split its totals in two."""
    if isinstance(history, bytes) and not name.isascii():
        with suppress(ValueError):
            saved = re.sub(_WAS_NO_BREAK_SPACE, b"\xa0", bytes(map(WINDOWS_1252.index, f"{name} "))).removesuffix(b" ")
            return bool(saved.decode()) and saved in history
    return False


def _split(passages: Iterable[Passage], format: Format) -> Iterator[Passage]:
    for passage in passages:
        yield from [passage] if passage.lines else format.split(passage)


def _read(passage: Passage, garbled: list[str]) -> Iterator[Hand | BadHand]:
    """Text that no format claims is passed over, unless it shows play."""
    text = passage.text
    if passage.format is not None:
        hands: Iterable[Hand | BadHand] = passage.format.read(passage)
    elif PokerNow.numbered.search(text):
        hands = [BadHand(passage.line, NOT_A_LOG)]
    else:
        hands = [BadHand(passage.line, NO_HEADER)] if BLIND_POSTED.search(text) else []
    for hand in hands:
        if isinstance(hand, BadHand) and "\x1b[" in text:
            hand = replace(hand, error=f"{hand.error} {_COLOUR_CODES}")
        yield hand
    if garbled and (places := [text.index(word) for word in garbled if word in text]):
        yield BadHand(passage.line + text.count("\n", 0, min(places)), _ANOTHER_ENCODING)
