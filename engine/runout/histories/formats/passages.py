"""What a format of hand history offers: to cut its own hands out of a file's text, and to read one of them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from runout.histories.hand import BadHand, Hand

FORMAT_NAMES = "PokerStars, GGPoker, Winamax, 888poker or PartyPoker in English, or PHH"
LONGEST_HAND = 50_000
"""Characters. A real hand takes about a thousand."""

TOO_LONG = f"The hand runs on for more than {LONGEST_HAND:,} characters, which is the limit."
NO_HEADER = (
    f"The text here has no header from {FORMAT_NAMES}, so it is not read until one comes. "
    "It is from another site, or its first line is missing."
)


class Format(Protocol):
    """One file may mix formats, so each in turn splits the passages that those before it left."""

    def split(self, passage: "Passage") -> Iterator["Passage"]:
        """A passage for each hand of this format, in order. Any other text is passed on with the format that it had.

        A hand's text must read on its own, since the page sends it back to open that hand.
        """

    def read(self, passage: "Passage") -> Iterator[Hand | BadHand]:
        """The passage's hand or what is wrong with it, and then a `BadHand` for any play that follows unread."""


@dataclass(frozen=True, slots=True)
class Passage:
    """Text that stands at offset `start` of a file, from line `line` on. `format` is None until one has claimed it."""

    text: str
    start: int = 0
    line: int = 1
    format: Format | None = None

    def cut(self, spans: Iterable[tuple[int, int, Format | None]]) -> Iterator["Passage"]:
        """A passage for each start, end and format. The spans are offsets in `text`, in order."""
        line, counted = self.line, 0
        for start, end, format in spans:
            line += self.text.count("\n", counted, start)
            counted = start
            yield Passage(self.text[start:end], self.start + start, line, format)
