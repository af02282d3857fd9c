"""Range text, read and written."""

from hashlib import sha256

import pytest

from cases import load
from runout import DealError, describe_range
from runout.cards import ANY_TWO, FULL, cards_text, class_of
from runout.games import HOLDEM
from runout.notation import read_range, write_range
from runout.notation.terms import class_order

ORDER = class_order(HOLDEM)


def classes(text):
    return {class_of(combo) for combo in read_range(text).range}


def weights(text):
    return {class_of(combo): weight / FULL for combo, weight in read_range(text).range.items()}


@pytest.mark.parametrize("case", load("range-notation"), ids=lambda case: case["typed"])
def test_a_range_has_its_combos_and_weight_and_a_note_only_where_one_is_due(case):
    described = describe_range(case["typed"])
    assert described.combos == case["combos"]
    assert described.weight == pytest.approx(case["weight"])
    assert bool(described.notes) == case.get("note", False)
    again = read_range(described.range)
    assert (again.range, again.notes) == (read_range(case["typed"]).range, ())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("QQ+", "QQ KK AA"),
        ("44-", "44 33 22"),
        ("44- AKs", "44 33 22 AKs"),
        ("44-,66", "44 33 22 66"),
        ("44- 66", "44 55 66"),
        ("1010 — 88", "TT 99 88"),
        ("KTo+", "KTo KJo KQo"),
        ("TKs+", "KTs KJs KQs"),
        ("Q10+", "QTs QTo QJs QJo"),
        ("A4s-A2s", "A2s A3s A4s"),
        ("Q9o-T7o", "Q9o J8o T7o"),
        ("JTs+", "JTs QJs KQs AKs"),
        ("QJ+", "QJs QJo KQs KQo AKs AKo"),
        ("3xs", "32s 43s 53s 63s 73s 83s 93s T3s J3s Q3s K3s A3s"),
        ("10x9x", "T9s"),
        ("AKS;aqO\r\njj\t22.", "AKs AQo JJ 22"),
        ("ＱＱ＋，ＡＫｓ", "QQ KK AA AKs"),
        ("AKs\u200bAQs\u200bJJ", "AKs AQs JJ"),
        ("['AA', 'KK']", "AA KK"),
        ("[55]", "55"),
        ("[55], [66]", "55 66"),
    ],
)
def test_terms_name_these_classes_whole(typed, meant):
    expected = {combo: FULL for combo in ANY_TWO if class_of(combo) in meant.split()}
    assert read_range(typed).range == expected


def test_a_push_fold_chart_s_any_king_or_better():
    assert classes("Kx+") == {name for name in ORDER if name[0] in "AK" and name[0] != name[1]}
    assert classes("Qxs+") == classes("A2s+ K2s+ Q2s+")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Ah Kh, Q♠-Q♦", "AhKh QsQd"),
        ("♥A♥K ♠Q♦Q", "AhKh QsQd"),
        ("AhJh+", "AhKh AhQh AhJh"),
        ("Ah4h-Ah2h", "Ah4h Ah3h Ah2h"),
        ("K♥x♥", "AhKh KhQh KhJh KhTh Kh9h Kh8h Kh7h Kh6h Kh5h Kh4h Kh3h Kh2h"),
    ],
)
def test_terms_name_these_combos(typed, meant):
    assert set(map(cards_text, read_range(typed).range)) == set(meant.split())


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("AKs:.5 AA:1.0 KK : 25 % QQ @ 75 JJ@12.5%", {"AKs": 0.5, "AA": 1, "KK": 0.25, "QQ": 0.75, "JJ": 0.125}),
        ("KK+:0.5,33-:0.25", {"AA": 0.5, "KK": 0.5, "33": 0.25, "22": 0.25}),
        ("AA:1e-05", {"AA": 0.00001}),
        ("AA:0.3333333333333333", {"AA": 0.333333333}),
        ("AA:1,55", {"AA": 1, "55": 1}),
        ("[55]AA[/55],KK", {"AA": 0.55, "KK": 1}),
        ("[55] [55]AA[/55]", {"55": 1, "AA": 0.55}),
        ("[50.0]AA[/50][25%]KK[/25%]", {"AA": 0.5, "KK": 0.25}),
        ("[50]AA[/50], QQ, [50]KK[/50]", {"AA": 0.5, "QQ": 1, "KK": 0.5}),
        ("{55:22,33,75:1010},AA", {"22": 0.55, "33": 0.55, "TT": 0.75, "AA": 1}),
        ("{AA,12.5: KK}", {"AA": 1, "KK": 0.125}),
        ("{22:0.5, 33:1}", {"22": 0.5, "33": 1}),
        ("KK+,AA:0", {"KK": 1}),
        ("{100:AA,1:KK}", {"AA": 1, "KK": 0.01}),
        ("KK@0.5,AA@50", {"AA": 0.5, "KK": 0.005}),
        ("[100]AA[/100],[1]KK[/1]", {"AA": 1, "KK": 0.01}),
    ],
)
def test_weights_that_have_one_reading(typed, meant):
    assert weights(typed) == meant
    assert read_range(typed).notes == ()


@pytest.mark.parametrize(
    ("typed", "tidy", "note"),
    [
        ("QJs+", "AKs-QJs", "QJs alone"),
        ("KxAx", "AKs", "ProPokerTools"),
        ("AhKh JsTc", "AhKh,JsTc", '"vs" is missing'),
        ("[Ah Kh] [Js Tc]", "AhKh,JsTc", '"vs" is missing'),
        ("AhKh-QhJh", "AhKh,KhQh,QhJh", "every hand from AhKh to QhJh"),
        ("JJ-\n99", "JJ-99", "every hand from JJ to 99"),
        ("AKs@0.5", "AKs:0.005", "0.5%"),
        ("AA:50%,AKs@0.5", "AA:0.5,AKs:0.005", "0.5%"),
        ("{1:AA}", "AA:0.01", "For 100%, write 100"),
        pytest.param(f"AA@0.5{'0' * 60},AA@0.5{'0' * 61}", "AA:0.005", "0.5%", id="two that are quoted alike"),
        ("AKs@1", "AKs:0.01", "For 100%, write 100"),
        ("[0.5]AA[/0.5]", "AA:0.005", "0.5%"),
        ("AA:0.5,AA", "AA", "last weight"),
        ("AA:0,KK+", "KK+", "last weight"),
        ("AA,AKs:0,55", "AA,55", "use a point"),
        ("AA:1e-12", "AA:0.000000001", "smallest weight"),
        ("[55]AKs", "55,AKs", "[55]AKs[/55]"),
        ("[50]AA:0.2[/50]", "AA:0.2", "its own weight"),
        ("[50]AA[25]KK[/25][/50]", "AA:0.5,KK:0.25", "inside another"),
        ("{50:AA,[25]KK[/25]}", "AA:0.5,KK:0.25", "inside another"),
        ("{44:50%}", "44:0.5", "a hand and then its weight"),
        ("QQ+AK", "QQ+,AK", "no comma"),
    ],
)
def test_text_with_two_readings_gets_one_and_a_note(typed, tidy, note):
    reading = read_range(typed)
    assert reading.text == tidy
    assert len(reading.notes) == 1
    assert note in reading.notes[0]


def test_a_long_paste_gets_a_few_notes_of_each_kind_and_a_count_of_the_rest():
    notes = read_range(",".join(f"{cards_text(combo)}@0.5" for combo in ANY_TWO) + ",76s+").notes
    assert len(notes) < 12
    assert "1,322 more small weights were read in the same way." in notes
    assert any("76s alone" in note for note in notes)


@pytest.mark.parametrize("percent", [0.3, 1, 2.5, 5, 15, 33.3, 50, 80, 99])
def test_a_percentage_is_the_nearest_run_of_the_best_classes(percent):
    sizes = [{"s": 4, "o": 12}.get(name[-1], 6) for name in ORDER]
    nearest = min(range(170), key=lambda count: abs(sum(sizes[:count]) - percent * 13.26))
    reading = read_range(f"{percent}%")
    assert classes(f"{percent}%") == set(ORDER[:nearest])
    assert len(reading.range) == sum(sizes[:nearest])
    assert f"{len(reading.range) / 1326:.1%}" in reading.notes[0]


def test_the_order_of_hands_is_that_of_release_1_0_0_so_links_keep_their_meaning():
    assert sha256(" ".join(ORDER).encode()).hexdigest().startswith("3f4cabd65a1a96fd")
    assert describe_range("5%").range == "99+,AJs+,AKo,KQs"


@pytest.mark.parametrize("typed", ["5%-10%", "10%-5%", "5-10%", "top 5 % – 10 %"])
def test_a_span_of_percentages_leaves_out_the_best(typed):
    assert classes(typed) == classes("10%") - classes("5%")


@pytest.mark.parametrize(
    ("typed", "offending", "fix"),
    [
        ("QQ+,ZZ,AK", "ZZ", "such as AhKh"),
        ("AAs", "AAs", "cannot be suited. Write AA"),
        ("QQo+", "QQo+", "Write QQ"),
        ("AxAx", "AxAx", "Write AA"),
        ("AKx", "AKx", "s for suited"),
        ("AKhh", "AKhh", "AhKh"),
        ("AhKz", "AhKz", "z is not a suit"),
        ("A K", "A K", "together"),
        ("AK suited", "suited", "AKs"),
        ("AKsAQs", "AKsAQs", "comma"),
        ("QQ/KK", "QQ/KK", "comma"),
        ("QQ+,Ah", "Ah", "Ah?"),
        ("Ahx,AA", "Ahx", "Ahxh"),
        ("Ah Kh Qd Jd", "Ah Kh Qd Jd", "Hold'em"),
        ("AKs-72o", "AKs-72o", "AKs,72o"),
        ("AA-AKs", "AA-AKs", "two pairs"),
        ("K9s-Q9s", "K9s-Q9s", "top card"),
        ("A2-A5s", "A2-A5s", "A2s-A5s"),
        ("A2s-A5o", "A2s-A5o", "same suits"),
        ("A5s-,KK", "A5s-", "A5s-A2s"),
        ("AhKh-JsTc", "AhKh-JsTc", '"vs"'),
        ("22-55+", "22-55+", "nothing more"),
        ("Kx-Qx", "Kx-Qx", "Kx,Qx"),
        ("QQ+,-KK", "-KK", "KK:0"),
        ("AKs:50", "AKs:50", "AKs:0.5 or AKs:50%"),
        ("AKs:25,AA", "AKs:25", "AKs:0.25 or AKs:25%"),
        ("AKs:-0.5", "AKs:-0.5", "negative"),
        ("AKs:inf", "AKs:inf", "0 to 1"),
        ("AKs:1e999", "AKs:1e999", "0 to 1"),
        ("AKs:150%", "AKs:150%", "0 to 100"),
        ("AKs@101", "AKs@101", "0 to 100"),
        ("AKs:0,5", "AKs:0,5", "point"),
        ("12,5%", "12,5%", "point"),
        ("AKs=0.5", "AKs=0.5", "colon"),
        ("(AA,KK):0.5", ":0.5", "[50]"),
        ("[50]AKs", "[50]", "[/50]"),
        ("[75]AKs,AQs", "[75]", "[/75]"),
        ("[50]AKs[/60]", "[/60]", "never opened"),
        ("[50]AA[25]KK[/50]QQ[/25]", "[/50]", "still open"),
        ("{50:AA", "50:", "}"),
        ("{50:25:AA}", "50:", "no hand follows"),
        ("50:AA", "50:AA", "braces"),
        ("120%", "120%", "100%"),
        ("0%", "0%", "empty"),
        ("0.1%", "0.1%", "AA"),
        ("QQ:0", "QQ:0", "empty"),
        ("QQ+,AK...", "AK...", "not a hand"),
    ],
)
def test_text_with_no_reading_is_quoted_and_placed_with_a_fix(typed, offending, fix):
    with pytest.raises(DealError) as refusal:
        read_range(typed, "seat 2")
    quoted, _, problem = str(refusal.value).partition(" in seat 2: ")
    assert quoted == f'"{offending}"'
    assert fix in problem
    assert typed[slice(*refusal.value.span)] == offending


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("AA KK QQ 99 88 77 33 22", "QQ+,99-77,33,22"),
        ("AKs AKo AQs AQo", "AQ+"),
        ("ATs+ AQo+ A5s A4s A3s", "ATs+,A5s-A3s,AQo+"),
        ("76s", "76s"),
        ("87s 76s 65s 43s", "87s-65s,43s"),
        ("KK:0.25 AA:0.5 QQ", "QQ,AA:0.5,KK:0.25"),
        ("AKs AhKh:0", "AsKs,AdKd,AcKc"),
        ("Ahxh Khxh", "Ahxh,Khxh"),
        ("Ah? QQ", "QQ,Ah?"),
        ("22+ Ax Kx Qx Jx Tx 9x 8x 7x 6x 5x 4x 3x", "?"),
        ("?:50%", "?:0.5"),
    ],
)
def test_a_range_is_written_short(typed, tidy):
    assert write_range(read_range(typed).range) == tidy


def test_an_empty_range_is_written_as_nothing():
    assert write_range({}) == ""
