"""What a format of hand history offers: to cut its own hands out of a file's text, and to read one of them."""

import re
from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple, Protocol

from runout.errors import DealError
from runout.histories.hand import BadHand, Hand

FORMAT_NAMES = (
    "PokerStars, GGPoker, CoinPoker, Winamax, 888poker, PartyPoker, Ignition, WPN, iPoker or PokerNow in English, "
    "or PHH or Open Hand History"
)
LONGEST_HAND = 50_000
"""Characters. A real hand takes about a thousand."""

TOO_LONG = f"The hand runs on for more than {LONGEST_HAND:,} characters, which is the limit."
NO_HEADER = (
    f"The text here has no header from {FORMAT_NAMES}, so it is not read until one comes. "
    "It is from another site, or its first line is missing."
)


class Break(NamedTuple):
    """An offset between two hands. `heading` must be put before the text from there on, for that to read alone."""

    at: int
    heading: str = ""


class Format(Protocol):
    """One file may mix formats, so each in turn splits the passages that those before it left."""

    @property
    def header(self) -> re.Pattern[str]:
        """Found in any text that has a hand of this format."""

    def split(self, passage: "Passage") -> Iterator["Passage"]:
        """A passage for each hand of this format, in order. Any other text is passed on with the format that it had.

        A hand's text must read on its own, since the page sends it back to open that hand.
        """

    def last_break(self, text: str) -> Break | None:
        """Where this format's last hand starts, if near the end of a text that goes on. At 0, more is asked for."""

    def read(self, passage: "Passage") -> Iterator[Hand | BadHand]:
        """The passage's hand or what is wrong with it, and then a `BadHand` for any play that follows unread."""


class Passage(NamedTuple):
    """Text that stands at offset `start` of a file, from line `line` on. `format` is None until one has claimed it.

    `lines` is set where a format has taken exactly one hand from those lines of the file, and no other may split it.
    The text may then be no slice of the file, but gathered from it.
    """

    text: str
    start: int = 0
    line: int = 1
    format: Format | None = None
    lines: range | None = None

    def cut(self, spans: Iterable[tuple[int, int, Format | None]]) -> Iterator["Passage"]:
        """A passage for each start, end and format. The spans are offsets in `text`, in order."""
        line, counted = self.line, 0
        for start, end, format in spans:
            line += self.text.count("\n", counted, start)
            counted = start
            yield Passage(self.text[start:end], self.start + start, line, format)

    def cut_out(self, hands: Iterable[tuple[int, int]], format: Format) -> Iterator["Passage"]:
        """A passage for the start and end of each hand, and one for any text between them."""
        for passage in self.cut(self._with_gaps(hands, format)):
            if passage.format is format:
                lines = range(passage.line, passage.line + passage.text.count("\n") + 1)
                yield Passage(passage.text, passage.start, passage.line, format, lines)
            elif passage.text.strip():
                yield passage

    def _with_gaps(self, hands: Iterable[tuple[int, int]], format: Format) -> Iterator[tuple[int, int, Format | None]]:
        done = 0
        for start, end in hands:
            yield from [(done, start, self.format), (start, end, format)]
            done = end
        yield done, len(self.text), self.format


def last_match(pattern: re.Pattern[str], text: str) -> re.Match[str] | None:
    """The last that is near enough to the end of the text to start a hand that goes on beyond it."""
    *_, last = None, *pattern.finditer(text, max(0, len(text) - 2 * LONGEST_HAND))
    return last


class DocumentReader:
    """A format whose hands are parsed whole, by the standard library. An instance reads one hand."""

    numbered: ClassVar[re.Pattern[str]]
    """Finds the hand's number even in text that does not parse."""

    def __init__(self, text: str, first_line: int) -> None:
        raise NotImplementedError

    def hand(self) -> Hand:
        """The hand, or a DealError that says what is wrong with it."""
        raise NotImplementedError

    @classmethod
    def read(cls, passage: Passage) -> Iterator[Hand | BadHand]:
        text = passage.text.rstrip()
        try:
            if len(text.lstrip()) > LONGEST_HAND:
                raise DealError(TOO_LONG)
            yield cls(text, passage.line).hand()
        except DealError as error:
            number = cls.numbered.search(text, 0, LONGEST_HAND)
            yield BadHand(passage.line, str(error), number[1] if number else "")
