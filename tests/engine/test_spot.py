import json
from itertools import product
from math import sqrt

import pytest

from runout import DealError, equity, spot_check
from runout.money.spot.working import basis, figures, largest_bet_text, working
from runout.notation import read_deal, read_range

CLOSE = "too close to tell"
FLOP = "AhKh vs JsTc on Jh8h2c"
RIVER = "QsQd vs AA,JsTs,JdTd on Jh8h2c3d4s"
"""The queens beat two combos of eight."""


def test_the_price_of_a_call():
    check = spot_check(FLOP, 10, "7,5")
    assert (check.equity, check.needed, check.pot_odds) == (529 / 990, 0.3, 17.5 / 7.5)
    assert check.ev == pytest.approx(529 / 990 * 25 - 7.5)
    assert (check.verdict, check.largest_bet) == ("call", None)
    assert check.advice == "Call: you have 53.43% equity, and the price needs only 30.00%."
    assert "raise_ev" not in json.loads(json.dumps(check.to_dict()))


@pytest.mark.parametrize(("bet", "verdict"), [(4, "call"), (5, "too close to tell"), (6, "fold")])
def test_the_verdict_turns_at_the_largest_bet(bet, verdict):
    check = spot_check(RIVER, 10, bet)
    assert (check.equity, check.largest_bet, check.verdict) == (0.25, 5, verdict)
    assert check.advice.lower().startswith(verdict)


def test_chips_already_in_the_pot_make_the_call_smaller():
    check = spot_check(RIVER, 1.5, 3, call=2)
    assert (check.needed, check.ev) == (2 / 6.5, 0.25 * 6.5 - 2)
    assert spot_check(RIVER, 1.5, check.largest_bet, call=check.largest_bet - 1).ev == 0


def test_any_bet_can_be_called_from_half_the_equity():
    assert spot_check("AsKd vs AdKs on 2c7h9cJh3c", 10, 1000).largest_bet is None


def test_a_hand_that_cannot_win_folds_at_any_price():
    assert spot_check("3s2d vs AsAd on AhKh9c9d5s", 5000, 1).verdict == "fold"


def test_a_simulation_does_not_decide_within_its_error():
    options = {"method": "simulate", "deals": 1000}
    share = spot_check("JsTc vs AhKh on Jh8h2c", 10, 5, **options).equity + 0.01
    check = spot_check("JsTc vs AhKh on Jh8h2c", round(100 - 200 * share, 4), round(100 * share, 4), **options)
    assert check.needed == pytest.approx(check.equity + 0.01)
    assert (check.method, check.verdict) == ("simulated", "too close to tell")
    assert "error" in check.advice


def test_a_raise_wins_the_pot_from_folds_and_a_share_of_a_larger_one_from_the_rest():
    check = spot_check("AhKh vs QQ+,AK on Jh8h2c", 10, 7.5, raise_by=20, continues="QQ+")
    called = equity("AhKh vs QQ+ on Jh8h2c").players[0].equity
    assert check.fold_share == 9 / 21
    assert check.raise_ev == pytest.approx(9 / 21 * 17.5 + 12 / 21 * (called * 65 - 27.5))
    assert (check.best, check.verdict) == ("raise", "call")


@pytest.mark.parametrize("continues", ["KK+", "AA:0.25,AKs", "AKs:0.75,QQ:0.5,72o"])
def test_the_fold_share_weighs_every_seating_of_two_ranges(continues):
    text = "AA:0.5,AKs,KQs:0.2 vs QQ+,AK:0.5 on Kh8h2c dead Qc"
    mine, theirs = read_deal(text).live_ranges
    listed = read_range(continues).range
    pairs = [(one, other) for one, other in product(mine, theirs) if not set(one) & set(other)]
    dealt = sum(mine[one] * theirs[other] for one, other in pairs)
    staying = sum(mine[one] * min(theirs[other], listed.get(other, 0)) for one, other in pairs)
    assert spot_check(text, 10, 5, raise_by=10, continues=continues).fold_share == pytest.approx(1 - staying / dealt)


def test_a_weighted_range_given_again_all_continues():
    check = spot_check("AhKh vs QQ+:0.5,AK on Jh8h2c", 10, 5, raise_by=10, continues="QQ+:0.5,AK")
    assert (check.fold_share, check.called_equity) == (0, check.equity)
    assert check.raise_ev == pytest.approx(check.equity * 40 - 15)
    assert "lower one calls" in check.notes[0]


@pytest.mark.parametrize(
    ("deal", "continues"), [(FLOP, "QQ+"), ("AhKh vs AQs,JJ", "AhQh"), ("AsKs,AsQs vs AsJs,22 on 7h8h9c", "AJs")]
)
def test_when_nothing_continues_a_raise_takes_the_pot(deal, continues):
    check = spot_check(deal, 10, 7.5, raise_by=20, continues=continues)
    assert (check.fold_share, check.called_equity, check.raise_ev) == (1, None, 17.5)
    assert {line.name: line.figures for line in working(check)}["EV of raising"] == "100.00% × 17.5"


def test_a_known_hand_may_continue_part_of_the_time():
    check = spot_check(FLOP, 10, 7.5, raise_by=20, continues="JTo:0.25")
    assert (check.fold_share, check.called_equity) == (0.75, 529 / 990)


def test_with_no_bet_the_choice_is_to_check_or_to_bet():
    assert spot_check(RIVER, 10, 0).verdict == "check"
    check = spot_check(RIVER, 10, 0, raise_by=5, continues="JTs")
    assert (check.needed, check.pot_odds, check.ev, check.raise_ev) == (0, None, 2.5, 0.75 * 10 + 0.25 * 15)
    assert check.advice == "Bet: it is worth +11.25, against +2.50 for checking."


@pytest.mark.parametrize(("bet", "whole", "on_top"), [(7.5, "27,5", 20), (0, 5, 5), ("1.250,50", "3.000", 1749.5)])
def test_a_raise_to_an_amount_is_a_raise_by_what_it_adds_to_the_bet(bet, whole, on_top):
    check = spot_check(RIVER, bet or 10, bet, raise_to=whole, continues="AA")
    assert (check.raise_by, check.raise_ev) == (on_top, 0.25 * (check.pot + check.bet) - 0.75 * (check.bet + on_top))


def test_a_raise_that_only_better_hands_call_is_not_advised():
    check = spot_check(RIVER, 10, 2, raise_by=10, continues="AA")
    assert (check.best, check.raise_ev) == ("call", 0.25 * 12 - 0.75 * 12)


def test_more_seats_use_the_first_seats_equity_and_say_so():
    check = spot_check("AsAh vs KsKh vs QsQh", 10, 5)
    assert round(check.equity, 4) == 0.6767
    assert "all 2 opponents" in check.notes[0]


def test_the_working_holds_the_spots_own_figures():
    lines = {line.name: f"{line.figures} = {line.result}" for line in working(spot_check(FLOP, 10, 7.5))}
    assert lines["Equity needed"] == "7.5 / 25 = 30.00%"
    assert lines["EV of calling"] == "53.43% × 25 - 7.5 = +5.86"


def test_the_largest_bet_is_rounded_down():
    assert largest_bet_text(spot_check(RIVER, "1.119", 1)) == "0.55"


@pytest.mark.parametrize(
    ("deal", "amounts", "where", "names"),
    [
        (FLOP, {"pot": -1}, "pot", "negative"),
        (FLOP, {"bet": ""}, "bet", "empty"),
        (FLOP, {"bet": float("nan")}, "bet", "not a number"),
        (FLOP, {"pot": 1e300}, "pot", "too large"),
        (FLOP, {"pot": 0, "bet": 0}, "pot", "nothing to win"),
        (FLOP, {"call": 16}, "call", "more than the pot and the bet"),
        (FLOP, {"raise_by": 10}, "continues", "calling range"),
        (FLOP, {"continues": "AA"}, "raise", "needs a raise"),
        (FLOP, {"raise_to": 5, "bet": 5, "continues": "AA"}, "raise", "to more than their bet of 5"),
        (FLOP, {"raise_to": 20, "raise_by": 10, "continues": "AA"}, "raise", "given twice"),
        (FLOP, {"raise_by": 0, "continues": "AA"}, "raise", "above 0"),
        (FLOP, {"raise_by": 10, "continues": "AA,ZZ"}, "continues", "ZZ"),
        (FLOP, {"raise_by": 10, "continues": ""}, "continues", "calling range"),
        ("AA vs KK vs QQ", {"raise_by": 10, "continues": "KK"}, "raise", "one opponent"),
        ("AsKs,AsQs vs AsJs,AsTs", {"raise_by": 10, "continues": "AA"}, None, "cannot both be dealt"),
    ],
)
def test_bad_amounts_are_refused_by_name(deal, amounts, where, names):
    with pytest.raises(DealError, match=names) as caught:
        spot_check(deal, **{"pot": 10, "bet": 5, **amounts})
    assert caught.value.where == where


@pytest.mark.parametrize(
    ("amounts", "says"),
    [
        ({"call": 5.01}, "call is larger than the bet"),
        ({"bet": 0, "call": 2}, "call is larger than the bet"),
        ({"call": 5}, None),
        ({"bet": 15, "call": 5}, None),
        ({"bet": 16, "call": 5}, "Give what you have in already"),
        ({"bet": 10_000}, None),
        ({"bet": 10_001}, "same unit"),
        ({"pot": "1,000"}, "read as 1000"),
        ({"raise_by": 10, "continues": "AA,KK,QQ"}, "has 7 combos outside their range"),
    ],
)
def test_amounts_that_may_be_a_slip_get_one_note(amounts, says):
    notes = spot_check(RIVER, **{"pot": 10, "bet": 5, **amounts}).notes
    assert [says in note for note in notes] == ([True] if says else [])


@pytest.mark.parametrize(
    ("call", "continues", "advice"),
    [
        (2, "JTs", "Raise to 12: it is worth +14.50, against +1.50 for calling."),
        (1, "JTs", "Raise to 12: it is worth +14.50, against +2.25 for calling."),
        (2, "AA", "the price needs only 14.29%. Raising to 12 is worth -6.00, against +1.50 for calling."),
    ],
)
def test_a_raise_is_told_as_the_bet_and_the_amount_on_top_together(call, continues, advice):
    check = spot_check(RIVER, 10, 2, call=call, raise_by=10, continues=continues)
    assert check.advice.endswith(advice)
    assert check.raise_by == 10


@pytest.mark.parametrize(
    ("deal", "says"),
    [(RIVER, "Exact: all 8 deals."), (FLOP + "3d4s", "Exact: one deal."), (RIVER.replace("AA", "AA:0.5"), "Exact.")],
)
def test_only_unweighted_deals_are_given_as_a_number(deal, says):
    assert basis(spot_check(deal, 10, 5)) == says


def test_every_line_of_the_working_and_every_figure():
    """The queens beat 2 combos of 8, and 2 of the 5 that call."""
    check = spot_check(RIVER, 10, 4, call=3, raise_by=10, continues="AA:0.5,JTs")
    assert [f"{line.name} = {line.figures} = {line.result}" for line in working(check)] == [
        "Final pot = 10 + 4 + 3 = 17",
        "Equity needed = 3 / 17 = 17.65%",
        "Pot odds = (10 + 4) / 3 = 4.67 to 1",
        "EV of calling = 25.00% × 17 - 3 = +1.25",
        "Largest bet to call = (25.00% × 10 + 75.00% × (4 - 3)) / (1 - 2 × 25.00%) = 6.5",
        "Raise = 14 - 4 = 10",
        "Pot if called = 17 + 2 × 10 = 37",
        "EV if called = 40.00% × 37 - 3 - 10 = +1.80",
        "EV of raising = 37.50% × 14 + 62.50% × (+1.80) = +6.38",
        "Folds that a bluff needs = 4 / (10 + 4) = 28.57%",
        "Minimum defence = 1 - 28.57% = 71.43%",
        "Bluffs that the bet allows = 3 / (10 + 4 + 3) = 17.65%",
    ]
    assert figures(check) == [
        ("Equity", "25.00%"),
        ("Equity needed", "17.65%"),
        ("Pot odds", "4.67 to 1"),
        ("Largest bet to call", "6.5"),
        ("Raise to", "14"),
        ("Opponent folds", "37.50%"),
        ("Equity if called", "40.00%"),
        ("EV of folding", "0.00"),
        ("EV of calling", "+1.25"),
        ("EV of raising", "+6.38"),
    ]


def test_two_fifths_of_the_equity_can_call_twice_the_pot():
    assert spot_check(RIVER.replace("AA", "AA:0.5"), 10, 5).largest_bet == 20


@pytest.mark.parametrize(("bet", "verdict"), [(495, "call"), (497, CLOSE), (503, CLOSE), (505, "fold")])
def test_an_exact_count_is_too_close_within_a_tenth_of_a_point(bet, verdict):
    """These bets need 24.87%, 24.92%, 25.07% and 25.12%."""
    assert spot_check(RIVER, 1000, bet).verdict == verdict


@pytest.mark.parametrize(("errors", "verdict"), [(-2.1, "call"), (-1.9, CLOSE), (1.9, CLOSE), (2.1, "fold")])
def test_a_simulation_is_too_close_within_two_standard_errors(errors, verdict):
    options = {"method": "simulate", "deals": 1000}
    needed = equity(RIVER, **options).players[0].equity + errors * sqrt(0.25 * 0.75 / 1000)
    assert spot_check(RIVER, 100 - 200 * needed, 100 * needed, **options).verdict == verdict


def test_a_simulated_raise_is_too_close_within_its_own_larger_error():
    """Half of the time the raise takes the pot, which pays for raises up to `even` with the worse hand."""
    deal, options = "JsTc vs AhKh on Jh8h2c", {"method": "simulate", "deals": 10_000}
    share = equity(deal, **options).players[0].equity
    even = 10 * (1 - share) / (0.5 - share)
    checks = [spot_check(deal, 10, 5, raise_by=part * even, continues="AKs:0.5", **options) for part in (0.4, 0.9)]
    assert [check.best for check in checks] == ["raise", CLOSE]
    assert checks[1].raise_ev - checks[1].ev > 0.5


@pytest.mark.parametrize(("bet", "against"), [(4, "+0.50 for calling."), (6, "0.00 for folding.")])
def test_a_raise_is_weighed_against_the_better_of_calling_and_folding(bet, against):
    assert spot_check(RIVER, 10, bet, raise_by=10, continues="JTs").advice.endswith(f"against {against}")


def test_progress_runs_once_through_both_counts():
    shares = []
    spot_check("AhKh vs QQ+,AK on Jh8h2c", 10, 5, raise_by=9, continues="QQ", method="simulate", progress=shares.append)
    assert shares == sorted(shares)
    assert (shares[0] < 0.5, shares[-1]) == (True, 1)


@pytest.mark.parametrize("deal", ["AhQs vs JdJc vs", "AhQs vs vs JdJc", "vs AhQs vs JdJc", "AhQs vs JdJc vs on 2c3c4c"])
def test_an_empty_seat_in_the_pot_gets_no_verdict(deal):
    with pytest.raises(DealError, match="is empty") as refusal:
        spot_check(deal, 103, 100, call=97)
    assert refusal.value.unfinished


@pytest.mark.parametrize(
    ("board", "amounts", "least"),
    [
        (" on Jh8h2c", {"raise_by": 0.5}, 15),
        (" on Jh8h2c", {"raise_by": 7.4}, 15),
        (" on Jh8h2c", {"raise_by": 7.5}, None),
        (" on Jh8h2c", {"raise_by": 5, "call": 5}, None),
        (" on Jh8h2c", {"raise_by": 0.5, "stacks": "8,50", "payouts": "1"}, None),
        (" on Jh8h2c", {"raise_by": 0.5, "stacks": "50,0.5", "payouts": "1"}, None),
        ("", {"pot": 1.5, "bet": 3, "raise_by": 2}, None),
        ("", {"pot": 1.5, "bet": 3, "raise_by": 1}, 4.5),
    ],
)
def test_a_raise_that_the_rules_do_not_allow_is_not_advised(board, amounts, least):
    check = spot_check(f"AhAd vs QQ,77{board}", **{"pot": 10, "bet": 7.5, "continues": "QQ,77", **amounts})
    assert check.raise_ev > check.ev
    assert check.best == ("call" if least else "raise")
    assert (f"The smallest raise is to {least}," in check.advice) == bool(least)
