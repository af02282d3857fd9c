import json
import re

import pytest

from cases import DATA


def test_five_names_the_hand_and_every_five_that_ties(run):
    assert run("five", "Kh9d on 9sThJdQc3s").out.splitlines()[1:3] == [
        "King-high straight: KhQcJdTh9s",
        "Ties with: KhQcJdTh9d",
    ]


def test_five_gives_a_strength_that_orders_hands_and_in_hi_lo_a_low(run):
    hands = ["AsKs on 2c7d9h", "2s3s on 2c7d9h", "2d3d on 2c7d9h", "omaha-hilo Ah2h3dKd on 4h5h8c"]
    high, pair, same, split = (run("five", hand, "--json").json[0] for hand in hands)
    assert high["strength"] < pair["strength"] == same["strength"]
    assert ("low" in pair, split["low"]) == (False, ["8c", "5h", "4h", "2h", "Ah"])


def test_five_says_which_of_seven_loose_cards_it_took_for_the_hole_cards(run):
    (best,) = run("five", "As", "5c", "2c", "3d", "4h", "9s", "Kd", "--json").json
    assert (best["hand"], best["fives"], best["hole_cards_needed"]) == ("straight", [["2c", "3d", "4h", "5c", "As"]], 2)
    assert "As5c" in best["notes"][0]


def test_outs_sets_the_exact_chances_beside_the_rules(run):
    (draw,) = run("outs", 15, "--json").json
    assert draw == {
        "outs": 15,
        "unseen": 47,
        "next_card": 15 / 47,
        "by_river": 585 / 1081,
        "rule_of_2": 0.3,
        "rule_of_4": 0.6,
    }
    assert run("outs", 15).out.split()[-2:] == ["54.12%", "60%"]


def test_outs_on_the_turn_says_which_figure_to_read(run):
    out = run("outs", 9, "--unseen", 46).out
    assert "19.57%" in out
    assert "one card is to come" in out
    assert re.findall(r"[\d.]+%", out) == ["19.57%", "18%"]


def test_the_census_prints_as_data_and_as_tables(run):
    assert run("census", "--json").json == [json.loads((DATA / "census.json").read_text())]
    rows = [line.split() for line in run("census").out.splitlines()]
    assert ["All", "2,598,960", "133,784,560", "3,079,988"] in rows
    assert ["Neither", "137,424,284", "4.89%"] in rows


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["five"], "Kh9d on"),
        (["five", "AhKh on Ah2c3c"], "Ah"),
        (["five", "AhKh vs JsTc on 2c3c4c"], "one hand"),
        (["outs"], "N"),
        (["outs", "-3"], "-3"),
        (["outs", "48"], "47"),
        (["outs", "nine"], "nine"),
        (["outs", "9", "--unseen", "60"], "60"),
    ],
)
def test_bad_input_is_named_and_exits_2(run, arguments, named):
    ran = run(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert named in ran.err
