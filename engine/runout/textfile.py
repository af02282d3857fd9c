"""Files as people save them, turned into text: UTF-8, UTF-16 or Windows-1252, with any line end."""

import codecs
import json
from collections.abc import Iterable, Iterator

from runout.errors import DealError

_SAMPLE = 8192
_MARKED = ("utf-8-sig", "utf-16", "utf-32")
"""What `json.detect_encoding` calls the encodings that it knows by a byte-order mark."""
_SIGNATURES = {
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\xd0\xcf\x11\xe0": "an Office document",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF document",
    b"{\\rtf": "a rich-text document",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_NEVER_IN_TEXT = frozenset(map(chr, range(32))) - frozenset("\a\b\t\n\v\f\r\x1a\x1b")
_WINDOWS_1252 = "runout.windows-1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    """Bytes that are not UTF-8 are read one by one, so a file that was joined from both kinds reads whole."""
    if not isinstance(error, UnicodeDecodeError):
        raise error
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error(_WINDOWS_1252, _as_windows_1252)


def decode_text(data: bytes, name: str = "The file") -> str:
    r"""The text, with "\n" for every line end and no byte-order mark. `name` starts the message that refuses it.

    >>> decode_text("A♥\r\nK♥".encode("utf-16")), decode_text(b"\x805\r")
    ('A♥\nK♥', '€5\n')
    """
    return "".join(decode_chunks([data], name)).rstrip("\x1a")


def plain_lines(text: str) -> str:
    r"""The text with "\n" for every line end, and without the byte-order marks that stay when files are joined.

    "\r\r\n" is one line end: Windows writes it when a program gives it "\r\n".
    """
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "")


def decode_lines(chunks: Iterable[bytes], longest: int, name: str = "The file") -> Iterator[list[str]]:
    """The lines that each chunk ends, as soon as it has arrived. To bound memory, a line is cut one character past
    `longest`."""
    line = ""
    for text in decode_chunks(chunks, name):
        *whole, line = [part[: longest + 1] for part in (line + text).split("\n")]
        if whole:
            yield whole
    if line := line.rstrip("\x1a"):
        yield [line]


def decode_chunks(chunks: Iterable[bytes], name: str) -> Iterator[str]:
    """The text of `decode_text`, a piece for each chunk. A last Ctrl-Z is left in."""
    rest = iter(chunks)
    head = b""
    # The encoding is told from the first line, so that a pipe's is answered at once.
    while len(head) < _SAMPLE and not _has_a_line(head) and (chunk := next(rest, None)) is not None:
        head += chunk
    decoder = _decoder(head[:_SAMPLE])
    text = decoder.decode(head)
    _check_is_text(head, text[:_SAMPLE], name)
    while True:
        # A line end may go on in the next chunk.
        end = len(text) - (2 if text.endswith("\r\r") else text.endswith("\r"))
        yield plain_lines(text[:end])
        if (chunk := next(rest, None)) is None:
            break
        text = text[end:] + decoder.decode(chunk)
    yield plain_lines(text[end:] + decoder.decode(b"", final=True))


def _has_a_line(head: bytes) -> bool:
    """A line so short that it may be the start of UTF-16 counts only if it is plainly not."""
    tells_encoding = len(head) >= max(map(len, _SIGNATURES)) or (bool(head.strip()) and b"\0" not in head)
    return tells_encoding and (b"\n" in head or b"\r" in head)


def _decoder(sample: bytes) -> codecs.IncrementalDecoder:
    encoding = json.detect_encoding(sample)
    if encoding not in _MARKED:
        # With no mark, UTF-16 shows by the zero byte beside each Latin letter. json looks only at the first two
        # characters, which may be suit symbols, and detectors that count letters misread "22+ vs 33+".
        even, odd = sample[::2].count(0), sample[1::2].count(0)
        wide = max(even, odd) > max(1, len(sample) / 8, 2 * min(even, odd))
        encoding = ("utf-16-le" if odd > even else "utf-16-be") if wide else "utf-8"
    return codecs.getincrementaldecoder(encoding)(_WINDOWS_1252 if encoding.startswith("utf-8") else "replace")


def _check_is_text(head: bytes, sample: str, name: str) -> None:
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            raise DealError(f"{name} is {kind}, not text. Give a plain text file.", where="file")
    # A stray control or private-use character spoils one line, not the file. Binary data is full of them.
    strays = sum(char in _NEVER_IN_TEXT or "\ue000" <= char <= "\uf8ff" for char in sample)
    strays -= sample.count("\n\0")  # Some programs end each line so.
    if strays > max(1, len(sample) / 50):
        fix = "Give a plain text file, and not one that was joined from UTF-16 and another encoding."
        raise DealError(f"{name} is binary, not text. {fix}", where="file")
