"""A long history is read in parts, and reads as it would whole."""

import json
import random
import re
import tomllib
import tracemalloc
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealer import play
from runout import BadHand
from runout.histories.formats import parts, pokernow_log, read_hands
from runout.histories.formats.quick_toml import load_toml
from scribes import SCRIBES, ipoker, phh, pokernow, pokernow_json, pokerstars

HANDS = [play(random.Random(number), number, raked=False, names=["Hero", *"ABCDEFG"]) for number in range(1, 41)]


def one_session():
    texts = [ipoker(hand) for hand in HANDS[1::2]]
    return texts[0].partition("<game ")[0] + "\n".join(re.search("<game .*</game>", text, re.S)[0] for text in texts)


def one_download(**layout):
    hands = [json.loads(pokernow_json(hand))["hands"][0] for hand in HANDS]
    return json.dumps({"playerId": "id-1", "hands": hands}, **layout)


def one_log(*, newest_first):
    rows = [
        re.sub(r"\d{4}(\d{3})$", rf"{hand.number:04}\1", row)
        for hand in HANDS
        for row in pokernow(hand).split("\n")[:0:-1]
    ]
    text = "\n".join(["entry,at,order", *(rows[::-1] if newest_first else rows)])
    return re.sub(r"(\w+) @ id-\d", r"\1 @ \1", text)


def mixed():
    rng = random.Random(1)
    texts = [scribe(hand) for scribe, hand in zip(SCRIBES * 2, HANDS, strict=False)]
    return "\n\n".join([*rng.sample(texts, len(texts)), pokerstars(HANDS[0]).replace("Total pot", "Total pot 1")])


def read(history):
    return [found if isinstance(found, BadHand) else (found.line, found.hand) for found in read_hands(history)]


HISTORIES = {
    **{scribe.__name__: lambda scribe=scribe: "\n\n".join(map(scribe, HANDS)) for scribe in SCRIBES},
    "tables": lambda: "\n".join(f"[{hand.number}]\nhand = {hand.number}\n{phh(hand)}" for hand in HANDS),
    "one session": one_session,
    "one download": one_download,
    "one download that names its hero last": lambda: one_download(sort_keys=True),
    "one log": lambda: one_log(newest_first=True),
    "mixed": mixed,
}


@pytest.mark.parametrize("name", HISTORIES)
def test_parts_change_no_hand_and_no_line_number(name, monkeypatch):
    text = HISTORIES[name]()
    whole = read(text)
    assert sum(not isinstance(found, BadHand) for found in whole) >= 20
    monkeypatch.setattr(parts, "PART", 9_001)
    assert read(text) == read(text.replace("\n", "\r\n").encode("utf-16")) == whole
    done = [found.done for found in read_hands(text) if not isinstance(found, BadHand)]
    assert done == sorted(done)
    assert 0.8 < done[-1] < 1


@pytest.mark.parametrize("newest_first", [True, False])
def test_a_log_too_long_to_hold_is_cut_between_its_hands(newest_first, monkeypatch):
    text = one_log(newest_first=newest_first)
    whole = read(text)
    monkeypatch.setattr(parts, "PART", 9_001)
    monkeypatch.setattr(pokernow_log, "LONGEST_LOG", 20_000)
    assert len(whole) == len(HANDS)
    assert sorted(read(text)) == sorted(whole)


def test_the_text_is_never_held_whole():
    history = f"{pokerstars(HANDS[0])}\n\n{'€' * 40_000}\n".encode() * 200
    tracemalloc.start()
    try:
        assert sum(not isinstance(found, BadHand) for found in read_hands(history)) == 200
        assert tracemalloc.get_traced_memory()[1] < len(history) * 0.6
    finally:
        tracemalloc.stop()


TOML = [
    "a = ",
    "b = ",
    "\n",
    "\n",
    "[",
    "]",
    ", ",
    "1",
    "0.5",
    "-",
    "'x'",
    '"y"',
    "'",
    '"',
    "true",
    "\\",
    "#",
    "\t",
    ".",
]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.lists(st.sampled_from(TOML), max_size=4).map("".join), min_size=2, max_size=2))
def test_toml_reads_as_the_standard_library_reads_it(values):
    text = f"a = {values[0]}\nb = [{values[1]}]"
    try:
        expected = tomllib.loads(text, parse_float=Decimal)
    except ValueError as error:
        with pytest.raises(ValueError, match=re.escape(str(error))):
            load_toml(text)
    else:
        assert load_toml(text) == expected
