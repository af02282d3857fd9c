"""Whole deals: their keywords, notes, refusals and limits."""

import pytest

from cases import load
from runout import DealError, equity
from runout.cards import ANY_TWO, FULL, cards_text
from runout.notation import read_deal, split_deal

DEAL = "AhKh vs JsTc on Jh8h2c"


def refusal_of(text):
    with pytest.raises(DealError) as refusal:
        read_deal(text)
    return refusal.value


def meaning(deal):
    return [seat.range for seat in deal.seats], set(deal.board[:3]), deal.board[3:], set(deal.dead)


@pytest.mark.parametrize("case", load("spellings"), ids=lambda case: ascii(case["typed"]))
def test_a_spelling_means_its_plain_deal(case):
    assert meaning(read_deal(case["typed"])) == meaning(read_deal(case["means"]))


@pytest.mark.parametrize("case", load("refusals"), ids=lambda case: case["why"])
def test_a_refusal_names_the_fault(case):
    with pytest.raises(DealError) as refusal:
        equity(case["typed"])
    assert case["names"] in str(refusal.value)


@pytest.mark.parametrize(
    "typed",
    [
        "AhKh V. JsTc ON: Jh8h2c",
        "AhKh vs: JsTc board : Jh8h2c",
        "AhKh vs.JsTc on the board Jh8h2c.",
        "AhKh\nversus\nJsTc\nBoard:[Jh 8h 2c]",
        "AhKh\u200bvs\u200bJsTc\u200bon\u200bJh8h2c",
        "A♥K♥vs♠J♣Ton♥J♥8♣2",
        "AhKh_vs_JsTc_on_Jh8h2c",
        "ＡｈＫｈ　ｖｓ．　ＪｓＴｃ　ｏｎ：　Ｊｈ８ｈ２ｃ",
        '"AhKh, vs JsTc, on Jh8h2c";',
        "vs AhKh vs [ ] vs JsTc dead on Jh8h2c",
        "AhKh on Jh8h2c vs JsTc",
        "\u202aAhKh vs JsTc\u202c on Jh8h2c",
    ],
)
def test_keywords_are_found_however_they_are_set(typed):
    assert read_deal(typed) == read_deal(DEAL)


@pytest.mark.parametrize("typed", ["?", "??", "Random", "ANY", "any two", "xx", "XxXx", "*", "[? ?]", "100%", "？"])
def test_any_two_cards(typed):
    assert read_deal(f"AhKh vs {typed}") == read_deal("AhKh vs ?")


@pytest.mark.parametrize("typed", ["Js?", "Js ?", "?Js", "[J♠, ??]", "JsXx", "Js*", "🂫?"])
def test_one_card_and_any_other(typed):
    seat = read_deal(f"AhKh vs {typed}").seats[1]
    assert (seat.text, cards_text(seat.cards), len(seat.range)) == ("Js?", "Js", 51)


def test_the_board_keeps_its_order():
    assert read_deal("AhKh vs JsTc dead 4d 3d on 2c Jh 8h As 3c").text == "AhKh vs JsTc on 2cJh8hAs3c dead 4d3d"


@pytest.mark.parametrize("typed", ["AhKh vs JsTc vs", "AhKh vs JsTc vs on Jh8h2c"])
def test_an_empty_last_seat_is_noted(typed):
    deal = read_deal(typed)
    assert len(deal.seats) == 2
    assert "cut short" in deal.notes[0]


def test_a_board_before_the_seats_is_noted_as_it_may_have_taken_in_a_hand():
    assert "Jh8h2cAhKh" in read_deal("board Jh8h2c AhKh vs JsTc vs QQ").notes[0]


def test_a_note_names_its_seat():
    assert read_deal("AA vs vs 76s+").notes[0].startswith('"76s+" in seat 2 ')


@pytest.mark.parametrize(
    ("typed", "where", "offending"),
    [
        ("A♥️K♥️ vs 🂫🃚 vs QQ,ZZ on Jh", "seat 3", "ZZ"),
        ("\ufeffAhKh vs vs Ｚ♥️Q♥️", "seat 2", "Ｚ♥️Q♥️"),
        ("AhKh vs villain", "seat 2", "villain"),
        ("AhKh vs JsTc Jh8h2c", "seat 2", "Jh8h2c"),
        ("AhKh vs JsTc flop Jh8h2c", "seat 2", "flop"),
        ("AhKh+vs+JsTc", "seat 2", "+JsTc"),
        ("AhKh vs JsTc on Jh8h2c on As", "board", "As"),
        ("AhKh vs JsTc on Jh8hKh", "board", "Jh8hKh"),
        ("AhKh vs JsTc dead 2c 2z on Jh", "dead", "2z"),
        ("AhAh", "seat 1", "AhAh"),
        ("Ah? vs AhKh", "seat 2", "AhKh"),
        ("A vs KsKd on Ks", "board", "Ks"),
        ("AhKh vs ZZ o", "seat 2", "ZZ"),
    ],
)
def test_an_error_says_where_it_stands_in_the_text_as_typed(typed, where, offending):
    error = refusal_of(typed)
    assert (error.where, typed[slice(*error.span)], error.unfinished) == (where, offending, False)


@pytest.mark.parametrize(
    "typed",
    [
        "AhKh versus 10s10c vs Qd? vs random board Jh8h2c10d dead 3c",
        "[A♥, K♥] vs. ♠J ♣10 v xx on: [J♥ 8♥] [2♣]",
        "QQ+, A2s-A5s,KQs - 87s,66-,JJ-88 vs Kxs,Khxh,AxKx,Ah5h-Ah2h,1010+,A10o vs any two",
        "AKs:0.5,AQs:50%,QQ@12.5,AhKs: 0.25 vs AA,[50]AKs,AQs[/50],KK vs {100:QQ+,25:A5s,A4s}",
        "15% vs 5%-12.5% vs top 30%",
    ],
)
def test_no_beginning_of_a_good_deal_is_an_error(typed):
    read_deal(typed)
    faults = {}
    for end in range(len(typed)):
        try:
            read_deal(typed[:end])
        except DealError as error:
            if not error.unfinished:
                faults[typed[:end]] = str(error)
    assert faults == {}


def test_a_half_typed_seat_is_unfinished_wherever_it_stands():
    assert refusal_of("Ah vs JsTc on Jh8h2c").unfinished
    assert not refusal_of("Ah,QQ vs JsTc").unfinished


def test_a_message_shows_control_characters_and_never_holds_one():
    assert '"\\x1b"' in str(refusal_of("AhKh vs \x1b[2J"))
    assert str(refusal_of("AhKh vs Z\u202e\x07\x9b\udcff")).isprintable()


@pytest.mark.parametrize("value", [None, 7, b"AhKh vs JsTc", ["AhKh", "JsTc"]])
def test_what_is_not_text_is_refused(value):
    assert type(value).__name__ in str(refusal_of(value))


def test_the_limit_on_text_is_200_000_characters():
    assert read_deal(DEAL.ljust(200_000)) == read_deal(DEAL)
    assert "200,000" in str(refusal_of(DEAL.ljust(200_001)))


def test_ten_ranges_from_a_solver_fit():
    weights = {combo: (index % 9999 + 1) * FULL // 10_000 for index, combo in enumerate(ANY_TWO)}
    paste = ",".join(f"{cards_text(combo)}: {weight / FULL}" for combo, weight in weights.items())
    assert [seat.range for seat in read_deal(" vs ".join([paste] * 10)).seats] == [weights] * 10


@pytest.mark.parametrize("unit", ["Ah", "A", "1", " ", "[5", "66- ", "Ah-", "♥", "{", "x", "AK+"])
def test_a_long_run_of_one_thing_gets_a_short_refusal(unit):
    assert len(str(refusal_of(f"AhKh vs {unit * (40_000 // len(unit))}!"))) < 300


def test_split_deal_keeps_text_as_typed_and_empty_seats():
    typed = " vs A♥️K vs  v QQ+, ZZ dead 2c Board: Jh 8"
    parts = split_deal(typed)
    assert (parts.seats, parts.board, parts.dead) == (("", "A♥️K", "", "QQ+, ZZ"), "Jh 8", "2c")
    assert {name: typed[slice(*span)] for name, span in parts.spans.items()} == {
        "seat 1": "A♥️K",
        "seat 2": "QQ+, ZZ",
        "board": "Jh 8",
        "dead": "2c",
    }
