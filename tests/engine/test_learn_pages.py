import pytest

from cases import load
from runout import DealError
from runout.describe.winners import explain_showdown
from runout.learn.rankings import RANKINGS, ranking_of
from runout.notation import read_deal
from runout.plain_data import all_fields
from runout.steps import finish
from runout.web import learn


@pytest.mark.parametrize("name", RANKINGS)
def test_the_example_of_a_ranking_wins_with_that_hand(name):
    deal = read_deal(RANKINGS[name].example)
    showdown = explain_showdown([seat.cards for seat in deal.seats], deal.board)
    assert (showdown.winners, ranking_of(showdown.fives[0].strength)) == ((0,), name)


def test_the_matchups_have_their_known_favourites():
    counted = {row["deal"]: row["counted"] for row in all_fields(finish(learn.matchups()))}
    known = {
        "AsAh vs KsKh vs QsQh": (0, 67.7, 1_370_754),
        "AhAd vs KsKc vs QsQh": (0, 66.9, 1_370_754),
        "AhAd vs KsKc vs QsQh vs JsJd": (0, 54.6, 1_086_008),
        "AsKd vs QhQc vs JhJd": (1, 46.5, 1_370_754),
        "AhAd vs KsKh vs AsKc": (0, 84.9, 1_370_754),
        "AsKd vs AhQc vs KsQh": (0, 72.0, 1_370_754),
        "JhTh vs AsAd vs KsKc": (1, 64.3, 1_370_754),
        "2s2c vs AhKd vs KsQs": (0, 40.3, 1_370_754),
        "AhAd vs KsKc vs AcKh vs QdQs vs JhTh vs 7s7c": (0, 41.7, 658_008),
        "QhQd vs AsKs": (0, 53.8, 1_712_304),
        "QhQd vs AsKc": (0, 57.2, 1_712_304),
    }
    for deal, expected in known.items():
        row = counted[deal]
        assert (row["favourite"], round(100 * max(row["equities"]), 1), row["boards"]) == expected, deal


def test_the_worked_examples_are_the_first_five_cases():
    assert [hand["cards"] for hand in learn.examples()["worked"]] == [case["cards"] for case in load("fives")[:5]]


def test_the_largest_bet_is_the_one_whose_price_equals_the_chance():
    rows = all_fields(learn.outs_table("9", "47"))["rows"]
    assert rows[8]["next_card"]["largest_bet"] == 9 / 29  # Calling 9 to win 29 + 9 needs 9 in 47.
    assert [row["outs"] for row in rows if row["by_river"]["largest_bet"] is None] == [*range(14, 22)]


@pytest.mark.parametrize(
    ("link", "street", "unseen", "noted"),
    [
        ({}, "flop", 47, ""),
        ({"unseen": "46"}, "turn", 46, ""),
        ({"unseen": " ４６"}, "turn", 46, ""),
        ({"unseen": "45"}, "flop", 45, ""),
        ({"street": "Turn"}, "turn", 46, ""),
        ({"street": "turn", "unseen": "44"}, "turn", 44, ""),
        ({"street": "flop", "unseen": "46"}, "flop", 46, "choose Turn"),
        ({"street": "turn", "unseen": "47"}, "turn", 47, "no more than 46"),
    ],
)
def test_the_outs_are_counted_for_the_street_and_the_turn_has_no_figure_for_two_cards(link, street, unseen, noted):
    table = all_fields(learn.outs_table("9", **link))
    assert (table["asked"]["street"], table["chosen"]["next_card"]["exact"]) == (street, 9 / unseen)
    assert {row["by_river"] is None for row in [table["chosen"], *table["rows"]]} == {street == "turn"}
    assert [noted in note for note in table["notes"]] == ([True] if noted else [])


def test_a_street_with_no_card_to_come_is_refused():
    with pytest.raises(DealError, match='flop or the turn, not "river"') as refusal:
        learn.outs_table("9", street="river")
    assert refusal.value.where == "street"


@pytest.mark.parametrize(
    ("chosen", "unseen", "listed"), [("30", "47", [*range(1, 22), 30]), ("0", "3", [0, 1, 2, 3]), (" ２ ", "2", [1, 2])]
)
def test_the_table_of_outs_holds_the_chosen_number(chosen, unseen, listed):
    assert [row.outs for row in learn.outs_table(chosen, unseen)["rows"]] == listed


@pytest.mark.parametrize(
    ("chosen", "unseen", "where", "unfinished"),
    [
        ("", "47", "outs", True),
        ("nine", "47", "outs", False),
        ("-1", "47", "outs", False),
        ("9" * 5000, "47", "outs", False),
        ("48", "47", "outs", False),
        ("9", "4.5", "unseen", False),
        ("9", "", "unseen", True),
        ("9", "4", "unseen", True),
        ("0", "1", "unseen", True),
        ("9", "0", "unseen", False),
        ("9", "8", "outs", False),
        ("60", "4", "outs", False),
    ],
    ids=lambda value: str(value)[:8],
)
def test_typed_outs_are_refused_beside_their_field(chosen, unseen, where, unfinished):
    with pytest.raises(DealError) as refusal:
        learn.outs_table(chosen, unseen)
    assert (refusal.value.where, refusal.value.unfinished) == (where, unfinished)
