import itertools
import random
from decimal import Decimal
from fractions import Fraction

import pytest
from phevaluator import evaluate_cards

from cases import load
from dealer import DECK
from runout import DealError, equity, side_pots
from runout.amounts import round_to_total

FOUR_WAY = "JhAd vs QcQd vs AsKd vs 9dJd on 8sQhKs"


@pytest.mark.parametrize("case", load("pots"), ids=lambda case: case["deal"])
def test_known_pots(case):
    data = side_pots(case["deal"], case["stakes"], folded=case.get("folded", ()), pot=case["pot"]).to_dict()
    assert [(pot["amount"], pot["seats"]) for pot in data["pots"]] == [(p["amount"], p["seats"]) for p in case["pots"]]
    for ours, theirs in zip(data["pots"], case["pots"], strict=True):
        assert ours["equity"] == pytest.approx(theirs["equity"], abs=1e-11)
    assert [player["expected"] for player in data["players"]] == pytest.approx(case["expected"], abs=1e-6)


def chip_by_chip(hands, board, stakes, folded):
    """Each level of one chip goes to the best of the hands that reach it, on every river."""
    rivers = [card for card in DECK if card not in board and not any(card in hand for hand in hands)]
    expected = [Fraction(0)] * len(hands)
    for river in rivers:
        ranks = [evaluate_cards(*hand, *board, river) for hand in hands]
        for level in range(1, max(stakes) + 1):
            seats = [seat for seat, stake in enumerate(stakes) if stake >= level]
            winners = [seat for seat in seats if ranks[seat] == min(ranks[other] for other in seats)]
            for seat in winners:
                expected[seat] += Fraction(sum(chips >= level for chips in stakes + folded), len(winners) * len(rivers))
    return expected


@pytest.mark.parametrize("seed", range(12))
def test_expected_chips_match_a_count_made_chip_by_chip(seed):
    rng = random.Random(seed)
    seats = rng.randint(2, 7)
    cards = rng.sample(DECK, 2 * seats + 4)
    hands, board = [cards[2 * n : 2 * n + 2] for n in range(seats)], cards[-4:]
    stakes = [rng.randint(1, 9) for _ in hands]
    folded = [rng.randint(0, max(stakes)) for _ in range(rng.randint(0, 3))]
    settled = side_pots(f"{' vs '.join(map(''.join, hands))} on {''.join(board)}", stakes, folded=folded)
    assert [*map(float, settled.expected)] == pytest.approx(chip_by_chip(hands, board, stakes, folded), abs=1e-7)
    assert sum(settled.expected) == sum(stakes + folded)


def test_a_range_outside_a_side_pot_still_blocks_cards():
    """Each of its combos, counted as dead cards, gives the side pot's equity for that combo."""
    combos = ["".join(pair) for pair in itertools.combinations(["Qc", "Qd", "Qh", "Qs"], 2)]
    each = [equity(f"AhKh vs JsTc on Jh8h2c dead {combo}").players[0].equity for combo in combos]
    side = side_pots("QQ vs AhKh vs JsTc on Jh8h2c", "10,50,50").pots[1]
    assert side.seats == (1, 2)
    assert side.equity[0] == pytest.approx(sum(each) / 6, abs=1e-12)


def test_a_simulation_gives_every_pot_from_the_same_deals():
    deal, stakes = "QQ+ vs AK,JJ:0.5 vs 98s on Jh8h2c", "0.1,0.35,0.7"
    exact, simulated = side_pots(deal, stakes), side_pots(deal, stakes, method="simulate", deals=20_000)
    assert simulated.result.method == "simulated"
    assert simulated.pots[0].equity == tuple(player.equity for player in simulated.result.players)
    assert simulated.pots[1].equity == pytest.approx(exact.pots[1].equity, abs=0.016)
    assert sum(simulated.expected) == sum(exact.expected) == Decimal("1.15")
    assert simulated.returned == (0, 0, Decimal("0.35"))


def test_a_full_board_says_who_takes_each_pot_and_with_what():
    awards = [pot.award for pot in side_pots(FOUR_WAY + "9sTc", "1.38,4,7.18,7.18", pot="0.10").pots]
    assert [(award.winners, str(award.each)) for award in awards] == [((0,), "5.62"), ((3,), "7.86"), ((3,), "6.36")]
    assert awards[0].fives == ("AdKsQhJhTc",)
    assert awards[0].sentence == "Seat 1 takes 5.62 with an ace-high straight."


@pytest.mark.parametrize(("pot", "each", "odd"), [("1", "100", "1"), ("0.02", "100", "0.02"), ("3", "101", "0")])
def test_an_odd_chip_is_the_smallest_unit_in_the_amounts(pot, each, odd):
    award = side_pots("ThAc vs AdTd vs TsAs on 4d7s6sJdJh", "100,100,100", pot=pot).pots[0].award
    assert (award.each, award.odd) == (Decimal(each), Decimal(odd))
    assert ("left of the button" in award.sentence) == (odd != "0")


def test_no_pot_is_awarded_while_a_card_is_unknown():
    assert [pot.award for pot in side_pots(FOUR_WAY, "1,2,3,3").pots] == [None] * 3
    main, side = side_pots("? vs AhKh vs JsTc on Jh8h2c3d4d", "1,2,2").pots
    assert (main.award, side.award.winners) == (None, (2,))


def test_a_seat_with_no_stake_can_win_only_what_was_in_the_middle():
    pots = side_pots("AhAd vs KsKc vs QsQc", "0,10,10", pot=3).pots
    assert [(pot.amount, pot.seats) for pot in pots] == [(3, (0, 1, 2)), (20, (1, 2))]
    assert side_pots("AhAd vs KsKc", "0,0").expected == (0, 0)


def test_amounts_are_exact_however_they_are_given():
    for stakes in ([0.1, 0.2], ["0,1", "$0.20"], "0,1; 0,2", "0.1 0.2", [Decimal("0.1"), Decimal("0.2")]):
        assert sum(side_pots("AhKh vs JsTc on Jh8h2c", stakes).expected) == Decimal("0.3")


@pytest.mark.parametrize(
    ("amounts", "where", "says"),
    [
        ({"stakes": "10,-5"}, "stakes", "seat 2 is negative"),
        ({"stakes": "10,lots"}, "stakes", '"lots", is not a number'),
        ({"stakes": [10, float("nan")]}, "stakes", "not a number"),
        ({"stakes": [10, float("inf")]}, "stakes", "too large"),
        ({"stakes": [10, None]}, "stakes", "must be a number"),
        ({"stakes": "10"}, "stakes", "1 amount for 2 seats"),
        ({"stakes": "10,7,5"}, "stakes", "3 amounts for 2 seats"),
        ({"stakes": "1,000"}, "stakes", "1 amount for 2 seats"),
        ({"stakes": "1,1", "folded": "-1"}, "folded", "negative"),
        ({"stakes": "1,1", "folded": [1] * 23}, "folded", "the limit is 22"),
        ({"stakes": "1,1", "pot": "x"}, "pot", "not a number"),
    ],
)
def test_bad_amounts_are_refused(amounts, where, says):
    with pytest.raises(DealError, match=says) as refusal:
        side_pots("AhKh vs JsTc on Jh8h2c", **amounts)
    assert refusal.value.where == where


def test_folded_amounts_that_could_be_one_number_get_a_note():
    assert "1,500 was read as two" in side_pots("AhKh vs JsTc", "900,900", folded="1,500").result.notes[0]
    assert side_pots("AhKh vs JsTc", "3000,3000", folded="50,3").result.notes == []


@pytest.mark.parametrize(
    ("amounts", "read", "says"),
    [
        ({"stakes": "1,500"}, (1, 500), "1,500 was read as two"),
        ({"stakes": "1 500"}, (1, 500), "1 500 was read as two"),
        ({"stakes": "9,9", "folded": "5 2 100"}, (9, 9), "2 100 was read as two"),
    ],
)
def test_thousands_in_a_list_get_a_note(amounts, read, says):
    settled = side_pots(" vs ".join(FOUR_WAY.split()[: 2 * len(read) : 2]) + " on 8sQhKs", **amounts)
    assert settled.stakes == read
    assert says in settled.result.notes[0]


@pytest.mark.parametrize("stakes", ["100,100", "10,100", "40 100", "0,100", "1, 500", "1;500", "1,5000", [1, 500]])
def test_an_ordinary_list_gets_no_note(stakes):
    assert side_pots("AhKh vs JsTc on Jh8h2c", stakes, folded="5, 10", pot="1 500").result.notes == []


@pytest.mark.parametrize(
    ("pot", "odd"),
    [("1", "The odd chip (1) goes to the first of them"), ("0.02", "The 2 odd chips (0.01 each) go one to a winner")],
)
def test_a_split_says_where_the_odd_chips_go(pot, odd):
    assert odd in side_pots("ThAc vs AdTd vs TsAs on 4d7s6sJdJh", "100,100,100", pot=pot).pots[0].award.sentence


def test_no_pot_is_empty():
    pots = side_pots("AhAd vs KsKc vs QsQc on 2c3d7h", "0,10,10").pots
    assert [(pot.name, pot.amount, pot.seats) for pot in pots] == [("Pot", 20, (1, 2))]


def test_a_pot_that_one_seat_reaches_is_its_own_even_with_the_worse_hand():
    side = side_pots("AhAd vs KsKc on 2c3d7h9sJd", [10, 30], folded=[30]).pots[1]
    assert side.award.sentence == "Seat 2 takes 40: no other seat is in this pot."


def test_rounding_up_goes_to_the_shares_that_are_nearest_to_it():
    shares = [Fraction("5.334"), Fraction("1.338"), Fraction("3.328")]
    assert [str(share) for share in round_to_total(shares, 2)] == ["5.33", "1.34", "3.33"]


def test_there_is_room_for_22_folded_players():
    assert side_pots("AhKh vs JsTc on Jh8h2c", [1, 1], folded=[1] * 22).pots[0].amount == 24
