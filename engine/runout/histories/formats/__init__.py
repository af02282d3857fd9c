"""From a file's bytes, or pasted text, to its hands."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from runout.errors import DealError
from runout.histories.formats.partypoker import PartyPoker
from runout.histories.formats.passages import FORMAT_NAMES, NO_HEADER, Format, Passage
from runout.histories.formats.phh import Phh
from runout.histories.formats.poker888 import Poker888
from runout.histories.formats.pokerstars import GGPoker, PokerStars, Winamax
from runout.histories.formats.site_reader import BLIND_POSTED
from runout.histories.hand import BadHand, Hand
from runout.textfile import decode_text, plain_lines

FORMATS: tuple[Format, ...] = (PokerStars, GGPoker, Winamax, PartyPoker, Poker888, Phh)
"""PHH comes last: it has no header, so it is looked for in the text between the others' headers."""

LARGEST_FILE = 50_000_000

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
_COLOUR_CODES = "It holds a terminal's colour codes: copy or save it without them."


class HandInFile(NamedTuple):
    """A hand, the line on which it starts, its own text, and the share of the file that comes before it."""

    hand: Hand
    line: int
    text: str
    done: float


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise DealError(
            f"The hand history is larger than the limit of {LARGEST_FILE // 10**6} MB. Split it into parts."
        )


def read_hands(history: str | bytes) -> Iterator[HandInFile | BadHand]:
    """Every hand, in order, read as it is asked for. Raises DealError only if there is none, good or bad."""
    if not isinstance(history, str | bytes | bytearray):
        raise DealError(f"A hand history must be text or bytes, not {type(history).__name__}. Read the file first.")
    check_size(len(history))
    text = plain_lines(history) if isinstance(history, str) else decode_text(bytes(history))
    text = text.replace("\xa0", " ").replace("\u202f", " ")
    empty = True
    for passage in _passages(text):
        for hand in _read(passage):
            empty = False
            done = passage.start / len(text)
            yield HandInFile(hand, passage.line, passage.text, done) if isinstance(hand, Hand) else hand
    if not text.strip():
        raise DealError("The hand history is empty.")
    if empty:
        raise DealError(f"No hand was found. Give the whole text of a history from {FORMAT_NAMES}.")


def read_again(text: str) -> Hand:
    """The hand of a `HandInFile.text`."""
    found = next(read_hands(text))
    if isinstance(found, BadHand):
        raise DealError(found.error)
    return found.hand


def _passages(text: str) -> Iterable[Passage]:
    passages: Iterable[Passage] = [Passage(text)]
    for format in FORMATS:
        passages = chain.from_iterable(map(format.split, passages))
    return passages


def _read(passage: Passage) -> Iterator[Hand | BadHand]:
    """Text that no format claims is passed over, unless it shows play."""
    text = passage.text
    if passage.format is not None:
        for hand in passage.format.read(passage):
            if isinstance(hand, BadHand) and "\x1b[" in text:
                hand = BadHand(hand.line, f"{hand.error} {_COLOUR_CODES}")
            yield hand
    elif BLIND_POSTED.search(text):
        yield BadHand(passage.line, NO_HEADER)
    if garbled := [text.index(word) for word in _GARBLED_BLINDS if word in text]:
        yield BadHand(passage.line + text.count("\n", 0, min(garbled)), _ANOTHER_ENCODING)
