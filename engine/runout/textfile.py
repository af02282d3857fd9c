"""Files as people save them, turned into text: UTF-8, UTF-16 or Windows-1252, with any line end."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator

from runout.errors import DealError

_SAMPLE = 8192
_MISLEADING_START = re.compile(rb"(?:..){0,256}?(?=(?:\0[ -~]){2}|(?:[ -~]\0){2})|.?\0+(?=[^\0\xfe][^\0])", re.S)
"""What to skip when there is no byte-order mark, since `json.detect_encoding` then goes by the first two characters:
suit symbols or a title in another script before the first Latin letters of UTF-16, or stray zeros in 8-bit text."""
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
    return "".join(_decoded([data], name)).rstrip("\x1a")


def plain_lines(text: str) -> str:
    r"""The text with "\n" for every line end, and without the byte-order marks that stay when files are joined.

    "\r\r\n" is one line end: Windows writes it when a program gives it "\r\n".
    """
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    return text.replace("\ufeff", "")


def decode_lines(chunks: Iterable[bytes], longest: int, name: str = "The file") -> Iterator[str]:
    """Each line as soon as it has arrived. To bound memory, a line is cut one character past `longest`."""
    line = ""
    for text in _decoded(chunks, name):
        *ends, start = text.split("\n")
        for end in ends:
            yield (line + end)[: longest + 1]
            line = ""
        line = (line + start)[: longest + 1]
    if line := line.rstrip("\x1a"):
        yield line


def _decoded(chunks: Iterable[bytes], name: str) -> Iterator[str]:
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
    return len(head) >= max(map(len, _SIGNATURES)) and (b"\n" in head or b"\r" in head)


def _decoder(sample: bytes) -> codecs.IncrementalDecoder:
    # Detectors that go by letter counts misread deals, which are mostly digits and signs: "22+ vs 33+" in UTF-16.
    skipped = _MISLEADING_START.match(sample)
    encoding = json.detect_encoding(sample[skipped.end() if skipped else 0 :])
    return codecs.getincrementaldecoder(encoding)(_WINDOWS_1252 if encoding.startswith("utf-8") else "replace")


def _check_is_text(head: bytes, sample: str, name: str) -> None:
    for signature, kind in _SIGNATURES.items():
        if head.startswith(signature):
            raise DealError(f"{name} is {kind}, not text. Give a plain text file.", where="file")
    # A stray control or private-use character spoils one line, not the file. Binary data is full of them.
    strays = sum(char in _NEVER_IN_TEXT or "\ue000" <= char <= "\uf8ff" for char in sample)
    if strays > max(1, len(sample) / 50):
        raise DealError(f"{name} is binary, not text. Give a plain text file.", where="file")
