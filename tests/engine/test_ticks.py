"""Writing a line by ticking rows and marking hands."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases import load
from runout import range_standing
from runout.web import breakdown

RANGE, FLOP = "55+,AT+,KQ,JTs-65s,A5s", "Ks8h5h"
DEAL = f"vs on {FLOP}"


def ticked(line, *ticks, deal=DEAL, street=None):
    text = f"{RANGE} {line}"
    for name, weight in ticks:
        text = breakdown.tick(text, deal, 0, name, weight, street)
    return text.removeprefix(RANGE).strip()


def marked(line, *marks):
    return breakdown.mark(f"{RANGE} {line}", DEAL, 0, marks, "flop").removeprefix(RANGE).strip()


def frequencies(line):
    return {row["name"]: row["frequency"] for row in breakdown.rows(f"{RANGE} {line}", DEAL, 0) if row["frequency"]}


@pytest.mark.parametrize(
    ("line", "ticks", "becomes"),
    [
        ("", [("flush draw", 1), ("top pair", 1)], "flop(top pair, flush draw)"),
        ("", [("top pair", 1), ("set", 1), ("overpair", 1)], "flop(set, overpair, top pair)"),
        ("flop(top pair+)", [("set", 0)], "flop(straight+, trips, two pair, overpair, top pair)"),
        ("flop(top pair+)", [("set", 0), ("set", 1)], "flop(top pair+)"),
        ("flop(top pair+, !AA)", [("flush draw", 1)], "flop(top pair+, flush draw, !AA)"),
        ("flop(set, !AA)", [("set", 0)], ""),
        ("flop(set, !no pair:1)", [("ace high", 0)], "flop(set, !no pair:1, ace high:0)"),
        ("flop(top pair+)", [("overpair", 0)], "flop(two pair+, top pair)"),
        ("flop(top pair+)", [("flush draw", 0.5)], "flop(flush draw:0.5, top pair+)"),
        ("flop(set)", [("set", 0)], ""),
        ("flop(set, AKs:0.5)", [("top pair", 1)], "flop(set, top pair, AKs:0.5)"),
        ("flop(flush draw)", [("nut flush draw", 0)], "flop(flush draw, nut flush draw:0)"),
        ("flop(flush draw, nut flush draw:0)", [("flush draw", 0)], ""),
        ("flop(top pair+, flush draw)", [("nut flush draw", 0)], "flop(flush draw, nut flush draw:0, top pair+)"),
        ("flop(flush draw:0.5, top pair)", [("nut flush draw", 0)], "flop(flush draw:0.5, nut flush draw:0, top pair)"),
        ("flop(top pair+, flush draw)", [("nut flush draw", 0), ("flush draw", 0)], "flop(top pair+)"),
        ("flop(top pair, ace high)", [("nut flush draw", 0)], "flop(top pair, ace high, nut flush draw:0)"),
        ("flop(!no pair)", [("ace high", 0)], "flop(!no pair, ace high:0)"),
        ("turn(Set+)", [("set", 1)], "flop(set) turn(Set+)"),
    ],
)
def test_ticks_write_the_line_as_a_player_would(line, ticks, becomes):
    assert ticked(line, *ticks) == becomes


def test_an_earlier_street_is_changed_on_its_own_board_and_the_later_filters_stay():
    line = ticked("flop(set) turn(flush)", ("flush draw", 1), deal=f"{DEAL}2h", street="flop")
    assert line == "flop(set, flush draw) turn(flush)"
    assert breakdown.drop(f"BB = AK {line}", "flop", "holdem") == "BB = AK turn(flush)"


@pytest.mark.parametrize(
    ("line", "marks", "becomes"),
    [
        ("flop(set)", [("AQs", 1), ("8s8c", 0)], "flop(set, AQs, 8s8c:0)"),
        ("flop(set, AQs)", [("AQs", 0)], "flop(set)"),
        ("flop(set)", [("72o", 1), ("KK", 1)], "flop(set)"),
        ("", [("AA", 0)], "flop(!AA)"),
        ("", [("AA", 0.5)], "flop(!AA, AA:0.5)"),
        ("flop(!AA)", [("AA", 1)], ""),
        ("flop(set, !KK)", [("KK", 1)], "flop(set)"),
        ("flop(!22, KK:0)", [("KK", 1)], "flop(!22)"),
    ],
)
def test_single_hands_are_added_to_a_step_and_taken_out(line, marks, becomes):
    assert marked(line, *marks) == becomes


def test_a_row_is_ticked_if_the_filter_names_it_or_keeps_all_of_it():
    assert frequencies("") == {}
    assert frequencies("flop(set, KK:0)") == {"set": 1}
    assert frequencies("flop(set, two pair)") == {"set": 1, "two pair": 1}
    assert frequencies("flop(flush draw:0.5)") == dict.fromkeys(["combo draw", "flush draw", "nut flush draw"], 0.5)


def test_ticks_gain_no_row_when_an_earlier_street_is_widened():
    deal = f"{DEAL}2h"
    line = ticked("flop(set, middle pair & 99+)", ("set", 1), ("middle pair", 1), deal=deal)
    wider = breakdown.drop(f"{RANGE} {line}", "flop", "holdem")
    assert [row.name for row in range_standing(wider, f"{FLOP}2h").made] == ["set", "middle pair"]


def test_a_row_that_a_typed_plus_covers_stays_though_the_range_lacks_it():
    line = ticked("flop(top pair+)", ("set", 0))
    assert [row.name for row in range_standing(f"K8s,88 {line}", FLOP).made] == ["two pair"]


def test_lines_that_the_first_releases_ticks_wrote_keep_its_figures():
    for case in load("released-ticks"):
        made = range_standing(case["range"], case["board"]).made
        assert {row.name: row.weight for row in made} == case["made"], case["range"]


STANDING = range_standing(RANGE, FLOP)
MADE = {row.name: row.weight for row in STANDING.made}


@settings(derandomize=True, database=None, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([*MADE]), st.sampled_from([0, 0.25, 1])), max_size=8))
def test_the_line_keeps_each_made_hand_at_its_last_frequency(ticks):
    line, last = ticked("", *ticks), {name: weight for name, weight in dict(ticks).items() if weight}
    kept = {row.name: row.weight for row in range_standing(f"{RANGE} {line}", FLOP).made}
    assert kept == ({name: MADE[name] * weight for name, weight in last.items()} or MADE)
    assert {name: weight for name, weight in frequencies(line).items() if name in MADE} == last
