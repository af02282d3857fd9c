import gzip
import random
from itertools import repeat

import pytest

from runout import DealError, equity, review, textfile
from runout.textfile import decode_text, read_text
from small_histories import STARS

TEXT = "Hero: raises €5\nA♥ K♥ vs 🂫🃚\n\nlast"
SECOND = STARS.replace("#7", "#8").replace("Villain", "José")
SAVED = [("", "utf-8"), *[("\ufeff", encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]]


def read(*chunks, name="The file"):
    return "".join([text for text, _ in read_text(chunks, name)])


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(("mark", "encoding"), [*SAVED, ("", "cp1252")])
@pytest.mark.parametrize("size", [1, 2, 3, 7, 100])
def test_any_encoding_and_line_end_gives_the_same_text_however_it_arrives(mark, encoding, line_end, size):
    text = "José raises €5\n\n“last”" if encoding == "cp1252" else TEXT + " 上č"
    data = (mark + text.replace("\n", line_end)).encode(encoding)
    assert read(*[data[at : at + size] for at in range(0, len(data), size)]) == text


@pytest.mark.parametrize(("mark", "encoding"), SAVED)
@pytest.mark.parametrize(
    "text",
    [
        *["?", "×", "? vs ?", "22+ vs 33+", "♥A♥K vs ♠J♣T", "A♥K♥ vs J♠T♣", "🂫🃚 vs ?", "€5 £2", "\u200bAA vs KK"],
        *["Раздачи\n? vs ?", "一\nAA", '<?xml version="1.0" encoding="windows-1252"?>é€'],
        *[title + "\nAhKh vs JsTc" * 30 for title in ("─" * 80, "\u3000\u3000A", "Раздачи" * 50)],
    ],
    ids=lambda text: text[:12],
)
def test_a_file_reads_however_unlike_prose_it_is(text, mark, encoding):
    assert decode_text((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("text", ["½", "€5 £2", "# é\n", '"ÉÈÀ" = AA vs "ßüö" = KK', "A2s–A5s vs “Zoë” = ?"])
def test_so_does_one_in_windows_1252(text):
    assert decode_text(text.encode("cp1252")) == text


def test_a_name_in_another_code_page_spoils_only_itself():
    assert decode_text("Seat 1: Ѓорѓи ($5)".encode("cp1251")).endswith(" ($5)")


@pytest.mark.parametrize(
    "text",
    ["\0AhKh vs JsTc", "\n\0AhKh vs JsTc", *[zeros + "AhKh vs JsTc\n" * 20 for zeros in ("\0\0\0", "\0\n\0\n")]],
)
def test_stray_zeros_at_the_start_do_not_make_a_file_utf_16(text):
    assert read(text.encode()) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_late(encoding):
    text = "AhKh vs JsTc\n" * 30_000 + "José €5 £2"
    assert decode_text(text.encode(encoding)) == text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_line_comes_before_the_next_is_asked_for(encoding, line_end):
    waiting = [f"{line}{line_end}".encode(encoding) for line in ["?", "AA vs KK", "José = AA vs ?"]]
    lines = read_text(iter(lambda: waiting.pop(0), None))
    assert [(next(lines)[0], len(waiting)) for _ in range(3)] == [
        ("?\n", 2),
        ("AA vs KK\n", 1),
        ("José = AA vs ?\n", 0),
    ]


def test_a_file_cut_inside_a_character_keeps_its_whole_lines():
    assert read("A♥K♥ vs ?\nA♥".encode()[:-1]).startswith("A♥K♥ vs ?\n")


def test_a_last_ctrl_z_is_no_part_of_the_text():
    assert read(b"AA vs KK\r\n\x1a") == "AA vs KK\n"


@pytest.mark.parametrize(
    "data",
    [
        *[STARS.encode(encoding) for encoding in ("utf-32", "utf-32-be", "utf-16-le", "utf-16-be")],
        STARS.encode("utf-16") + b"\n",
        ("\ud83d" + STARS).encode("utf-16", "surrogatepass"),
    ],
    ids=["UTF-32", "UTF-32 with no mark", "no mark", "no mark, big end first", "a stray byte", "half a character"],
)
def test_what_no_program_writes_is_refused_with_the_fix(data):
    with pytest.raises(DealError, match=r"encoding that is not read.*save it from there as UTF-8"):
        review(data)


@pytest.mark.parametrize("sign", ["€", "£", "¥"])
def test_two_encodings_that_were_joined_give_no_wrong_figure(sign):
    first = STARS.replace("$", sign).replace(" USD", "")
    second = first.replace("#7", "#8")
    right = {hand.number: (hand.unit, hand.pot, hand.players) for hand in review(f"{first}\n\n{second}").hands}
    joined = review(f"{first}\n\n".encode() + second.encode("cp1252"))
    assert len(joined.hands) + len(joined.bad_hands) == len(right) == 2
    assert all((hand.unit, hand.pot, hand.players) == right[hand.number] for hand in joined.hands)


@pytest.mark.parametrize("name", ["José", "Álvaro", "Niccolò", "Voilà", "à la", "Šimon", "Иван", "A♠ce", "上"])
def test_a_hand_whose_name_the_join_garbles_is_refused(name):
    joined = review(f"{STARS.replace('Villain', name)}\n\n".encode() + SECOND.encode("cp1252"))
    assert [hand.number for hand in joined.hands] == ["8"]
    assert {player.name for player in joined.players} == {"Hero", "José", "Third"}
    [bad] = joined.bad_hands
    assert (bad.line, bad.hand_number) == (1, "7")
    assert "in UTF-8 and another part of the file is not" in bad.error


def test_so_is_one_whose_currency_it_garbles():
    first = STARS.replace("$", "₹").replace(" USD", "")
    joined = review(f"{first}\n\n".encode() + SECOND.encode("cp1252"))
    assert ([hand.unit for hand in joined.hands], [bad.hand_number for bad in joined.bad_hands]) == (["USD"], ["7"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["José", "JOSÉ", "Voilà", "IRMÃ B", "Müller’s"])
def test_no_name_is_taken_for_garbled_in_a_file_of_one_encoding(name, encoding):
    assert name in {player.name for player in review(STARS.replace("Villain", name).encode(encoding)).players}


def test_a_byte_that_windows_1252_lacks_leaves_its_other_characters_as_they_are():
    assert decode_text("Šimon’s €5 ".encode("cp1252") + b"\x81") == "Šimon’s €5 \x81"


@pytest.mark.parametrize("deal", ["A♥K♥ vs J♠T♣", "A♦K♦ vs ?", "A2s–A5s vs ?", "AA\xa0vs\xa0KK", "🂫🃚 vs ?"])
def test_nor_do_they_in_a_file_of_deals(deal):
    spoilt, _ = read(f"{deal}\n".encode() + "# é\n".encode("cp1252")).splitlines()
    with pytest.raises(DealError):
        equity(spoilt)


def test_escape_codes_and_a_stray_zero_do_not_make_a_file_binary():
    assert read(b"\x1b[31mAA\x1b[0m\n\x00KK") == "\x1b[31mAA\x1b[0m\n\x00KK"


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
        read(data, name="hands.bin")


def test_a_file_that_never_ends_a_line_is_refused(monkeypatch):
    monkeypatch.setattr(textfile, "_MOST_HELD", 1000)
    with pytest.raises(DealError, match="is larger than"):
        next(read_text(repeat(bytes(100))))


def test_an_empty_file_has_no_text():
    assert (decode_text(b""), read()) == ("", "")
