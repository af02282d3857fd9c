"""Files as people save them, turned into text: UTF-8, UTF-16 or Windows-1252, with any line end."""

import codecs
import io
from collections.abc import Iterable, Iterator

from runout.errors import DealError

_SAMPLE = 8192
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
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
    while len(head) < max(map(len, _SIGNATURES)) and (chunk := next(rest, None)) is not None:
        head += chunk
    encoding = _encoding(head[:_SAMPLE], name)
    errors = _WINDOWS_1252 if encoding == "utf-8" else "replace"
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)(errors), translate=True)
    text = decoder.decode(head)
    _check_is_text(text[:_SAMPLE], name)
    yield text.replace("\ufeff", "")
    for chunk in rest:
        yield decoder.decode(chunk).replace("\ufeff", "")
    yield decoder.decode(b"", final=True)


def _encoding(sample: bytes, name: str) -> str:
    for mark, encoding in _MARKS.items():
        if sample.startswith(mark):
            return encoding
    for signature, kind in _SIGNATURES.items():
        if sample.startswith(signature):
            raise DealError(f"{name} is {kind}, not text. Give a plain text file.", where="file")
    # With no mark, UTF-16 shows by the zero byte beside each Latin letter.
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(1, len(sample) / 8) and min(even, odd) * 4 < max(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8"


def _check_is_text(sample: str, name: str) -> None:
    """A stray control or private-use character spoils one line, not the file. Binary data is full of them."""
    strays = sum(char in _NEVER_IN_TEXT or "\ue000" <= char <= "\uf8ff" for char in sample)
    if strays > max(1, len(sample) / 50):
        raise DealError(f"{name} is binary, not text. Give a plain text file.", where="file")
