import gzip
import random
from itertools import chain

import pytest

from runout import DealError
from runout.textfile import decode_lines, decode_text

TEXT = "Hero: raises €5\nA♥ K♥ vs 🂫🃚\n\nlast"
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be"]


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(("mark", "encoding"), [(mark, name) for mark in ("", "\ufeff") for name in ENCODINGS])
def test_any_encoding_and_line_end_gives_the_same_text_however_it_arrives(mark, encoding, line_end):
    data = (mark + TEXT.replace("\n", line_end)).encode(encoding)
    assert decode_text(data) == TEXT
    assert list(chain(*decode_lines([data[at : at + 1] for at in range(len(data))], 100))) == TEXT.split("\n")


@pytest.mark.parametrize("encoding", ["utf-32-le", "utf-32-be"])
def test_utf_32_is_not_taken_for_utf_16(encoding):
    assert decode_text(("\ufeff" + TEXT).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["? vs ?", "22+ vs 33+", "♥A♥K vs ♠J♣T", "A♥K♥ vs J♠T♣", "Раздачи\n? vs ?", "一\nAA"])
def test_a_short_file_needs_no_mark_whatever_it_starts_with(text, encoding):
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("title", ["─" * 80, "\u3000\u3000A", "Раздачи" * 50], ids=["rule", "indent", "long"])
def test_a_title_with_no_latin_letters_does_not_decide_the_encoding(title, mark, encoding):
    """In UTF-16, ─ and the wide space have their zero byte on the other side than a Latin letter has."""
    text = title + "\nAhKh vs JsTc" * 30
    assert decode_text((mark + text).encode(encoding)) == text


@pytest.mark.parametrize(
    "text",
    ["\0AhKh vs JsTc", "\n\0AhKh vs JsTc", *[zeros + "AhKh vs JsTc\n" * 20 for zeros in ("\0\0\0", "\0\n\0\n")]],
)
def test_stray_zeros_at_the_start_do_not_make_a_file_utf_16(text):
    assert decode_text(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(encoding):
    text = "AhKh vs JsTc\n" * 30_000 + "José €5 £2"
    assert decode_text(text.encode(encoding)) == text


def test_half_a_character_in_utf_16_spoils_only_itself():
    assert decode_text("Ah\ud83dKh vs ?".encode("utf-16", "surrogatepass")) == "Ah\ufffdKh vs ?"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_line_comes_before_the_next_is_asked_for(encoding, line_end):
    waiting = [f"{deal}{line_end}".encode(encoding) for deal in ["? vs ?", "AA vs KK", "A♥K♥ vs ?"]]
    lines = decode_lines(iter(lambda: waiting.pop(0), None), 100)
    assert [(next(lines), len(waiting)) for _ in range(3)] == [(["? vs ?"], 2), (["AA vs KK"], 1), (["A♥K♥ vs ?"], 0)]


@pytest.mark.parametrize("line", ["?", "AA", "AKs"])
def test_so_does_a_first_line_that_is_too_short_to_be_a_deal(line):
    waiting = [f"{line}\n".encode(), b"AA vs KK\n"]
    assert (next(decode_lines(iter(lambda: waiting.pop(0), None), 100)), len(waiting)) == ([line], 1)


def test_files_of_several_kinds_that_were_joined_read_whole():
    data = "José €5\n".encode("cp1252") + "A♥ £2\n".encode("utf-8-sig") + b"\x1a"
    assert decode_text(data) == "José €5\nA♥ £2\n"
    assert decode_text("A♥ £2\n".encode("utf-8-sig") + "José €5".encode("cp1252")) == "A♥ £2\nJosé €5"


def test_a_file_cut_inside_a_character_keeps_the_rest():
    assert decode_text("AhKh".encode("utf-16")[:-1]) == "AhK\ufffd"


def test_escape_codes_and_a_stray_zero_do_not_make_a_file_binary():
    assert decode_text(b"\x1b[31mAA\x1b[0m\n\x00KK") == "\x1b[31mAA\x1b[0m\n\x00KK"


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (random.Random(1).randbytes(500), "binary"),
        (bytes(range(256)), "binary"),
        (bytes(100), "binary"),
        (b"\x00\x01\x02\xff", "binary"),
        (b"\xff\xfe" + random.Random(1).randbytes(500), "binary"),
        (gzip.compress(b"AhKh vs JsTc"), "gzip"),
        (b"PK\x03\x04hands.txt", "zip"),
        (b"%PDF-1.7\n", "PDF"),
        (b"{\\rtf1 AhKh vs JsTc}", "rich-text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused_by_name(data, kind):
    with pytest.raises(DealError, match=f"^hands.bin is .*{kind}"):
        decode_text(data, "hands.bin")


def test_a_line_is_cut_just_past_the_longest():
    assert list(decode_lines([b"a" * 50, b"a" * 50, b"\nbb\n"], 10)) == [["a" * 11, "bb"]]


def test_an_empty_file_has_no_lines():
    assert (decode_text(b""), list(decode_lines([], 10))) == ("", [])
