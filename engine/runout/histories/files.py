"""From a file's bytes, or pasted text, to its hands."""

from collections.abc import Iterator
from typing import NamedTuple

from runout.errors import DealError
from runout.histories.passages import SITES, Passage, passages, tidy
from runout.histories.record import BadHand, Hand
from runout.textfile import decode_text

LARGEST_FILE = 50_000_000


class Found(NamedTuple):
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


def read_hands(history: str | bytes) -> Iterator[Found | BadHand]:
    """Every hand, in order, read as it is asked for. Raises DealError only if there is none, good or bad."""
    if not isinstance(history, str | bytes | bytearray):
        raise DealError(f"A hand history must be text or bytes, not {type(history).__name__}. Read the file first.")
    check_size(len(history))
    text = tidy(history if isinstance(history, str) else decode_text(bytes(history)))
    empty = True
    for passage in passages(text):
        empty = False
        if isinstance(passage, Passage):
            for hand in passage.read():
                yield (
                    Found(hand, passage.line, passage.text, passage.start / len(text))
                    if isinstance(hand, Hand)
                    else hand
                )
        else:
            yield passage
    if not text.strip():
        raise DealError("The hand history is empty.")
    if empty:
        raise DealError(f"No hand was found. Give the whole text of a history from {SITES}.")


def read_again(text: str) -> Hand:
    """The hand whose own text this is."""
    found = next(read_hands(text))
    if isinstance(found, BadHand):
        raise DealError(found.error)
    return found.hand
