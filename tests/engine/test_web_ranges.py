"""What the range editor and the spot view ask of the engine."""

import pytest

from runout.steps import finish
from runout.web import ranges, spot


def test_the_grid_counts_what_is_left_in_a_half_typed_deal():
    grid = ranges.grid("AA,KK:0.5", "Ah? vs AA,KK:0.5 vs Q on Kd7c2 dead Ks", 1)
    assert (grid["combos"], grid["left"], grid["weight"]) == (12, 6, 4.5)
    assert ("AsAh", 1, True) in grid["classes"]["AA"]


def test_a_seats_own_cards_do_not_block_it():
    assert ranges.grid("K♥ A♥", " vs K♥ A♥ vs QQ", 1)["left"] == 1


def test_marks_apply_in_order_and_keep_other_weights():
    marks = [("AKs", 1), ("AhKh", 0), ("QQ", 0), ("AKs", 0.25), ("AsKs", 0), ("AsKs", 0.25)]
    assert ranges.paint("QQ+:0.123456789", marks) == "AKs:0.25,KK+:0.123456789"
    assert ranges.paint("QQ", [("QQ", 0)]) == ""


def test_narrowing_does_not_depend_on_the_other_seats_cards():
    assert ranges.keep_rows("AKs,JJ", "Jh8h2c", ["flush draw", "set"]) == "JJ,AhKh"


@pytest.mark.parametrize("deal", ["AhKh vs QQ", "AhKh vs QQ on Jh8h", "AhKh vs QQ on Jh8h2c3d4d5d"])
def test_a_range_stands_only_on_a_flop_a_turn_or_a_river(deal):
    assert ranges.standing("QQ", deal, 1) == {"made": [], "draws": []}


def test_a_long_spot_check_gives_an_estimate_first():
    steps = spot.check("AhKh vs ? vs ?", "10", "5", deals="20000")
    estimate = next(step for step in steps if isinstance(step, dict))
    answer = finish(steps)
    assert "4,000 deals" in estimate["basis"]
    assert "20,000 deals" in answer["basis"]
    assert estimate["equity"] == pytest.approx(answer["equity"], abs=4.5 * 0.5 / 4000**0.5)


def test_a_long_heat_map_waits_to_be_asked_for(monkeypatch):
    monkeypatch.setattr(ranges, "seconds_by_combo", lambda _: 30)
    deal = "AhKh vs JsTc on Jh8h2c"
    assert finish(ranges.heat(deal, 0, patient=False))["kind"] == "long"
    assert finish(ranges.heat(deal, 0, patient=True))["hands"] == {"AKs": 529 / 990, "AhKh": 529 / 990}


def test_the_widest_heat_map_waits_to_be_asked_for_though_auto_would_count_the_deal():
    assert finish(ranges.heat("? vs ?", 0, patient=False))["kind"] == "long"
