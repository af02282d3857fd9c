"""Which hands are copies of each other."""

import json
import random

import pytest

from dealer import play
from runout.histories.formats import read_hands
from scribes import ggpoker, open_hand_history, partypoker, pokernow, pokernow_json, pokerstars
from small_histories import PHH, STARS, edited

TIME = "2024/05/06 7:08:09 ET"
SERIAL = STARS.replace("#7:", "#250000000123:")
DUMMY = STARS.replace("#7:", "#1111111111:")
BY_VILLAIN = ("Dealt to Hero [Ah Kh]", "Dealt to Villain [Js Tc]")


def are_copies(*texts):
    return len({found.identity for text in texts for found in read_hands(text)}) == 1


@pytest.mark.parametrize("text", [STARS, SERIAL, DUMMY], ids=["short", "serial", "dummy"])
@pytest.mark.parametrize(
    "time",
    [
        f"2024/05/06 13:08:09 CET [{TIME}]",
        f"2024/05/05 23:08:09 NZT [{TIME}]",
        "2024/05/06 13:08:09 CET",
        "2024/05/06 16:38:09 IST",
        "2024-05-06 11:08:09 UTC",
        "2024/5/6 - 07:08:09 ET",
    ],
)
def test_a_hand_is_the_same_in_any_time_zone(text, time):
    assert are_copies(text, edited(text, (TIME, time)))


@pytest.mark.parametrize("time", ["06.05.2024 07:08", "May 6, 2024 7:08 AM", "2024/05/06 7:08:11 ET"])
def test_a_serial_number_needs_no_time(time):
    assert are_copies(SERIAL, edited(SERIAL, (TIME, time)))


@pytest.mark.parametrize("text", [STARS, SERIAL], ids=["short", "serial"])
def test_two_players_save_one_hand(text):
    assert are_copies(text, edited(text, BY_VILLAIN))


def test_two_players_save_one_hand_where_each_is_called_hero():
    text = SERIAL.replace("PokerStars Hand #", "Poker Hand #HD")
    assert are_copies(text, edited(text, BY_VILLAIN, ("Hero", "7c01e5b2"), ("Villain", "Hero")))


@pytest.mark.parametrize("seed", range(8))
def test_a_tracker_writes_the_hand_in_another_format(seed):
    played = play(random.Random(seed), 250_000_000_123)
    assert are_copies(pokerstars(played), partypoker(played), open_hand_history(played))


def test_a_converter_puts_another_sites_header_on_the_hand():
    played = play(random.Random(1), 250_000_000_123, names=["Hero", *[f"7c01e5b{n}" for n in range(8)]])
    assert are_copies(ggpoker(played), pokerstars(played))


@pytest.mark.parametrize("seed", range(8))
def test_pokernows_log_and_its_json_hold_the_same_hand(seed):
    played = play(random.Random(seed), seed + 1, raked=False)
    [logged], [listed] = read_hands(pokernow(played)), read_hands(pokernow_json(played))
    assert (logged.identity, logged.hand) == (listed.identity, listed.hand)
    assert [player.id for player in listed.hand.players] == [f"id-{n + 1}" for n in range(len(played.players))]
    in_another_game = json.loads(pokernow_json(played))
    in_another_game["hands"][0]["id"] = "other"
    assert not are_copies(pokernow(played), json.dumps(in_another_game))


@pytest.mark.parametrize("text", [STARS, SERIAL, DUMMY], ids=["short", "serial", "dummy"])
@pytest.mark.parametrize("change", [("Third", "Fourth"), ("$200", "$201"), ("9d", "9c")], ids=str)
def test_other_play_under_the_same_number_is_another_hand(text, change):
    assert not are_copies(text, edited(text, change))


@pytest.mark.parametrize("text", [STARS, DUMMY], ids=["short", "dummy"])
@pytest.mark.parametrize("time", ["2024/05/13 7:08:09 ET", "2024/05/06 8:08:09 ET", "2024/05/06 7:08:09 CET"])
def test_a_number_that_comes_up_again_is_told_by_its_time(text, time):
    assert not are_copies(text, edited(text, (TIME, time)))


@pytest.mark.parametrize(("text", "change"), [(DUMMY, ("Ah Kh", "As Ks")), (f"{PHH}hand = 3", ("AhKh", "AsKs"))])
def test_with_no_true_number_or_no_time_the_cards_tell(text, change):
    assert not are_copies(text, edited(text, change))
