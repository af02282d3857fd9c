"""A seat's name: how it is read, written back and refused."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import runout
from runout import DealError
from runout.games import GAMES
from runout.notation import read_deal, split_deal
from runout.notation.names import as_a_name, write_name


def names(text):
    return [seat.name for seat in read_deal(text).seats]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("BTN = AA vs KK", ["BTN", None]),
        ("btn=AA vs.UTG+1=KK", ["btn", "UTG+1"]),
        ('AAvsKK vs"BB call"=QQ', [None, None, "BB call"]),
        ("“BB call” = AA vs 'the rock' = KK", ["BB call", "the rock"]),
        ("\"Hero's  range\" = AA vs O'Neil = KK", ["Hero's  range", "O'Neil"]),
        ("Jon = AA vs V1 = KK vs BB_call = QQ vs Żółć = JJ vs 🐟 ＝ TT", ["Jon", "V1", "BB_call", "Żółć", "🐟"]),
        ('"omaha fish" = AA vs "a vs b, on #2 dead" = KK', ["omaha fish", "a vs b, on #2 dead"]),
        ('"AKs" = AA vs "flop(set)" = KK vs "=1+1" = QQ', ["AKs", "flop(set)", "=1+1"]),
        ('"""BB call"" = AA,KK vs ""x y"" = QQ"', ["BB call", "x y"]),
        ('"BTN = AA,KK vs QQ"', ["BTN", None]),
        ("on Ks8h5h vs A♥ K♥ vs Sam = Q♠Q♦", [None, "Sam"]),
        ("omaha CO = AAxx vs HJ = KK", ["CO", "HJ"]),
        ("6+: Ann = AA vs Bo = KK", ["Ann", "Bo"]),
    ],
)
def test_a_name_is_read_as_typed_and_reads_back(text, expected):
    assert names(text) == expected
    assert read_deal(read_deal(text).text).seats == read_deal(text).seats
    assert len(split_deal(text).rows) == len(expected)


def test_a_name_changes_no_figure_and_no_game():
    named = runout.equity('Ann = AhAdKhKd vs "Big O" = JsTs9c8c on Qs7h2h')
    plain = runout.equity("AhAdKhKd vs JsTs9c8c on Qs7h2h")
    assert named.deal == 'omaha Ann = AhAdKhKd vs "Big O" = JsTs9c8c on Qs7h2h'
    assert [(player.hand, player.wins) for player in named.players] == [(it.hand, it.wins) for it in plain.players]
    assert [player["name"] for player in named.to_dict()["players"]] == ["Ann", "Big O"]
    assert [player["name"] for player in plain.to_dict()["players"]] == [None, None]


def test_a_range_or_a_hand_alone_may_have_a_name():
    assert runout.describe_range('6+ "BB call"=AA KK').range == 'shortdeck "BB call" = KK+'
    assert runout.five("Hero = Kh9d on 9sThJdQc3s").name == runout.five("Kh9d on 9sThJdQc3s").name


@pytest.mark.parametrize(
    ("text", "typed", "fix"),
    [
        ("QQ vs AKs=50%", "AKs=50%", "AKs:0.5"),
        ("QQ vs AA,AKs=50%", "AKs=50%", "AKs:0.5"),
        ("omaha QQ vs AAxx=50%", "AAxx=50%", "a weight follows a colon"),
        ("omaha QQ vs Ahh=50%", "Ahh=50%", "a weight follows a colon"),
        ("omaha QQ vs RROO = AA", "RROO =", "reads as a range"),
        ("QQ vs AhKh = AA", "AhKh =", 'reads as cards needs double quotes, as in "AhKh" ='),
        ("QQ vs any = AA", "any =", "reads as a range"),
        ("QQ vs dead = AA", "dead =", "reads as a keyword"),
        ("QQ vs PLO = AA", "PLO =", "reads as a game"),
        ("QQ vs BB call = AA", "BB call =", "one word, or up to 40 characters in double quotes"),
        ("QQ vs = AA", "=", "one word"),
        ('QQ vs "" = AA', '"" =', "empty"),
        (f"QQ vs {'n' * 41} = AA", f"{'n' * 41} =", "the limit is 40"),
    ],
)
def test_what_cannot_be_a_name_is_refused_with_its_place(text, typed, fix):
    with pytest.raises(DealError) as refusal:
        read_deal(text)
    assert fix in str(refusal.value)
    assert (refusal.value.where, text[slice(*refusal.value.span)]) == ("seat 2", typed)


@pytest.mark.parametrize("text", ["omaha = AA vs KK", "omaha_BTN = AA vs KK", "AAvsBB = KK vs QQ"])
def test_a_game_or_a_seat_is_not_taken_for_part_of_a_name(text):
    with pytest.raises(DealError, match="needs double quotes"):
        read_deal(text)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(
    st.lists(st.sampled_from([*"AKxo2h_'\"=#( ", "vs", " on ", "plo"]) | st.characters(), max_size=6).map("".join),
    st.sampled_from(["holdem", "omaha"]),
)
def test_any_text_makes_a_name_that_reads_back(text, game):
    if name := as_a_name(text):
        naming = write_name(name, GAMES[game])
        assert names(GAMES[game].opening(f"{naming}AA vs {naming}KK on 2c3c4c")) == [name, name]
