"""Counts in short deck, Omaha and hi-lo, against the cases and against scoring every five."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod, sqrt
from random import Random
from statistics import fmean, stdev

import pytest

import cases
import slow
from fairness import assert_fits
from runout import DealError, equity, next_cards, range_equities, side_pots, spot_check
from runout.analysis.streets import count_earlier_streets
from runout.bitslice.numbers import from_words, to_values
from runout.bitslice.planes import first_lanes
from runout.cards import CARD_TEXT, cards_text, set_of
from runout.counting import Options, Tally, blocks, hand_lanes, result_of, runouts, sweep
from runout.counting.board_classes import holdem as board_classes
from runout.counting.board_classes import omaha
from runout.counting.job import Job
from runout.counting.simulation import pools
from runout.games import GAMES
from runout.notation import read_deal
from runout.scoring import board_of
from runout.scoring.showdown import showdown
from runout.steps import finish

HALVES = ["high_wins", "high_ties", "low_wins", "low_ties"]


@pytest.mark.parametrize("case", cases.load("games"), ids=lambda case: case["deal"][:60])
def test_the_cases_hold_count_for_count(case):
    result = equity(case["deal"], breakdown=True)
    assert (result.method, result.deals, result.game) == ("exact", case["deals"], case["deal"].split()[0])
    assert [player.equity for player in result.players] == pytest.approx(case["equity"], abs=1e-9)
    for name in "wins", "ties", *HALVES:
        assert [getattr(player, name) for player in result.players] == case.get(name, [None] * len(case["wins"]))
    if "wins_by_hand" in case:
        assert [+Counter(player.wins_by_hand) for player in result.players] == case["wins_by_hand"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_evaluator_agrees_with_scoring_every_five(game):
    """Decks of few ranks or few suits make the rare hands common, and bring two of a kind against each other."""
    random, size, deals = Random(game.name), game.hole_cards, []
    while len(deals) < (1500 if size < 5 else 500):
        start, suits = random.choice(game.ranks), random.sample(range(4), random.choice([2, 3, 4, 4]))
        run = [game.ranks[(start + step) % len(game.ranks)] for step in range(random.choice([4, 5, 6, 7, 9]))]
        ranks = random.choice([run, run, random.sample(game.ranks, len(run)), game.ranks])
        if len(deck := [4 * rank + suit for rank in ranks for suit in suits]) >= 2 * size + 5:
            cards = random.sample(deck, 2 * size + 5)
            deals.append((cards[:size], cards[size : 2 * size], cards[2 * size :]))
    one, other, boards = (from_words([set_of(cards) for cards in column], 52) for column in zip(*deals, strict=True))
    board = board_of(game, boards, lanes := first_lanes(len(deals)))
    by_outcome = showdown([board.score_hands(one), board.score_hands(other)], 0b11, lanes, breakdown=True)
    places = set()
    for lane, (*hands, cards) in enumerate(deals):
        (our_high, our_low), (their_high, their_low) = (slow.high_and_low(hand, cards, game.name) for hand in hands)
        highs = (our_high >= their_high) | (their_high >= our_high) << 1
        lows = ([99] > our_low <= their_low) | ([99] > their_low <= our_low) << 1
        place = None if highs | lows == 0b11 else max(our_high, their_high)[0]
        found = [outcome for outcome, plane in by_outcome if plane >> lane & 1]
        assert found == [(0b11, highs, lows, place)], [*map(cards_text, (*hands, cards))]
        places.add(place)
    assert places >= set(range(1, 9))


def with_few_left(text, left):
    """The deal with all but so many of its unseen cards dead, so that a slow count can go through every run-out."""
    deal = read_deal(text)
    wanted = {card for seat in deal.seats for combo in seat.range for card in combo}
    spare = [card for card in deal.unseen if card not in wanted]
    return f"{text} dead {cards_text(Random(text).sample(spare, len(spare) - left))}"


@pytest.mark.parametrize(
    ("text", "methods"),
    [
        (with_few_left("omaha AhAd5h6d vs 9h8h7s6s vs KsKcQs2c", 11), [runouts, omaha]),
        (with_few_left("omaha-hilo Ah2h3d9d vs As2sKcQc vs 4h5h6c6s on 3h", 11), [runouts, omaha]),
        (with_few_left("omaha5-hilo Ah2h3hKdKs vs Ad2d4s5s9c on 3d7s", 12), [runouts, omaha]),
        (with_few_left("omaha6 AhKhQhJdTd2c vs 9h8h7d6d5s5c", 9), [runouts, omaha]),
        (with_few_left("omaha-hilo Ah2h9c9d vs AdAs3s[4,K]h@30,AsAc2c3c vs KsQsJs[T,2]s", 3), [omaha]),
        (with_few_left("omaha AhAdKhKd vs JhTh9s8,JsTs9s8s@50 on 7h6s", 6), [omaha]),
        (
            "omaha-hilo Ah2h9c9d vs AdAs3s4@30,AsAc2c3c vs KsQs[J,T]s2s on 4h5sTh dead QhQdQcJhJdJc8c8d8h7c7d7h7s6c6d",
            [hand_lanes],
        ),
        ("omaha AAKhKd vs AhJhTs9@33.3,QQ8h8s@70,7h7d6h6s,AsJs9h9c@12.5 on Qs7s2hKs", [hand_lanes]),
        ("omaha5-hilo Ah2h3dKd[9,4]s vs As2s3c4c5 vs QhQd6h7d8 on 4h5h8sKs", [hand_lanes]),
        ("omaha6 AhAdKhKd2c3c vs JsTs9c8c7d* on Qs7h2h9d3s", [hand_lanes]),
        (with_few_left("shortdeck AhKh,AsAd:0.5 vs 9h8h,7s6s vs TcTd on 6h", 8), [board_classes]),
        (with_few_left("shortdeck-trips Ah6d,9s9h vs 8h7h,TsTc:0.25", 8), [board_classes]),
        ("shortdeck A6s,9s9d:0.5 vs JhTh,KhKd on 9h8h7c", [blocks, sweep]),
        ("shortdeck-trips A6s,9s9d:0.5 vs JhTh,8s8d on 9h8h7c", [blocks, sweep]),
        ("shortdeck-trips AhKh vs 77 vs JT on 9h8h7c9s", [blocks]),
    ],
    ids=lambda value: value[:50] if isinstance(value, str) else "",
)
def test_each_method_counts_as_dealing_one_at_a_time_does(text, methods):
    deal = read_deal(text)
    side = (0, len(deal.seats) - 1)
    job = Job.of(deal, [side], breakdown=True)
    (deals, figures), (_, in_the_side_pot) = slow.count_game(deal), slow.count_game(deal, side)
    for method in methods:
        tally = Tally.of(job, finish(method.count(job)), exact=True)
        result = result_of(deal, Options(breakdown=True), tally)
        assert result.deals == pytest.approx(deals, rel=1e-12)
        for seat, player in enumerate(result.players):
            assert tally.equity(seat) == figures[seat]["equity"] / deals
            names = ["wins", "ties", *HALVES * deal.game.low_half]
            found = {**player.wins_by_hand, **{name: getattr(player, name) for name in names}}
            assert found == pytest.approx({name: figures[seat][name] for name in found}, rel=1e-12)
        assert tally.equity(0, side) == in_the_side_pot[0]["equity"] / deals


def test_a_range_too_wide_for_one_part_is_counted_in_several(monkeypatch):
    deal = "omaha-hilo A[2,3]hKdQd vs AA@50,A23,KK$ds@20 on 4s7hQh9c"
    whole = equity(deal, breakdown=True)
    monkeypatch.setattr(hand_lanes, "_MOST_LANES", 900)
    monkeypatch.setattr(hand_lanes, "_MOST_SEATINGS", 3)
    assert equity(deal, method="exact", breakdown=True) == whole


def test_the_order_of_the_seats_and_the_names_of_the_suits_change_nothing():
    def equities(deal):
        return [player.equity for player in equity(deal, deals=5000).players]

    assert equities("plo8 A2 vs KKhh vs ?") == equities("plo8 ? vs KKhh vs A2")[::-1]
    assert equities("omaha AhAdKhKd vs QQs*s on Js7h2h") == equities("omaha AcAsKcKs vs QQdd on Jd7c2c")


@pytest.mark.parametrize(
    ("deal", "method"),
    [
        ("omaha6 AhAdKhKd2c3c vs JsTs9c8c7d6d vs 5h5s4h4s3d2d", "exact"),
        ("omaha-hilo AhAdKhKd vs 40%@50,AA on Qs7h2h", "exact"),
        ("shortdeck 22+,AK vs 30%", "exact"),
        ("omaha AhAdKhKd vs ?", "simulated"),
        ("omaha ? vs ? on Qs7h2h", "simulated"),
    ],
)
def test_auto_counts_what_it_promises_to(deal, method):
    assert equity(deal, deals=1000).method == method


def test_an_exact_count_past_the_limit_is_refused():
    with pytest.raises(DealError, match="limit of 10 minutes"):
        equity("omaha6 ? vs ? on Qs7h2h", method="exact")


TIGHT = "omaha AAKhKd,AhAdQQ@40 vs AsAKsK,AsKsQsJ@25 vs AcQcJc[2,3]c,KsKcQhQd,9h8h7h6h@5"


@pytest.mark.parametrize("text", [TIGHT, "omaha AA2c2d vs AA[2,3]h3s,AKcQcJc vs AA3c3d,AKsQsJs@60"])
def test_seatings_come_in_proportion_to_their_weights(text):
    job = Job.of(read_deal(text))
    sampler = pools.Sampler(job, job.ranges, 5, 10_000)
    finish(sampler.prepare(10_000))
    hands, legal = finish(sampler.batch(10_000))
    columns = [
        zip(*[to_values(planes[at : at + 26], legal.bit_length()) for at in (0, 26)], strict=True) for planes in hands
    ]
    seen = Counter(zip(*[[low | high << 26 for low, high in column] for column in columns], strict=True))
    expected = {}
    for seating in product(*[combos.items() for combos in job.ranges]):
        if len({card for combo, _ in seating for card in combo}) == 4 * len(seating):
            expected[tuple(set_of(combo) for combo, _ in seating)] = prod(weight for _, weight in seating)
    assert_fits(seen, expected)


def test_a_seat_that_is_dealt_leaves_the_earlier_ones_in_proportion_too():
    """A first hand that blocks more of the second range must come up less often than its own weight says."""
    job = Job.of(read_deal("omaha AsAhAdKh,AsKhQhJh@50,9c8c7c6c vs A@50,AK dead 2c2d2h"))
    first, second = (pools._Picker(seat, job.ranges[seat], Random(seat)) for seat in range(2))
    source, seen = pools._Dealt(first, second, 4, set_of(job.dead)), Counter()
    while seen.total() < 20_000:
        _, ours, theirs = source.step()
        assert not any(one & other or other & set_of(job.dead) for one, other in zip(ours, theirs, strict=True))
        seen.update(zip(ours, [hand >> 44 & 15 > 0 for hand in theirs], strict=True))
    with_a_king = read_deal("omaha ? vs AK dead 2c2d2h").live_ranges[1]
    expected = {}
    for hand, weight in job.ranges[0].items():
        whole, any_ace = len(with_a_king.without(hand)), len(job.ranges[1].without(hand))
        expected |= {(set_of(hand), True): 2 * weight * whole, (set_of(hand), False): weight * (any_ace - whole)}
    assert_fits(seen, expected)


@pytest.mark.parametrize(
    "deal",
    [
        f"{TIGHT} on Ts9h4c",
        "omaha AA vs AA on Qs7h2h9d3c",
        "omaha-hilo A23 vs A24$ds vs AhKK on 5s7hQh8d3c",
        "omaha-hilo AhAd2h3d vs ? on Qs7h4h",
        "omaha AhKh vs ? on Qs7h2h9d3c dead 2c2d2s3h3d3s4c4d4h4s5c5d5h5s",
        "omaha AhAdKhKd vs JT98",
        "omaha5 AhAdKhKd2c vs RR@40,hh on Qs7h2h9d3c",
        "shortdeck-trips AhKd vs 66+ vs ? on 9s8s",
    ],
)
def test_a_simulation_agrees_with_the_count(deal):
    exact, sample = (equity(deal, method=method, deals=30_001) for method in ("exact", "simulate"))
    assert sample.deals == 30_001
    for truth, estimate in zip(exact.players, sample.players, strict=True):
        assert abs(estimate.equity - truth.equity) <= 4.5 * estimate.standard_error
        assert abs(estimate.tie - truth.tie) <= 4.5 * sqrt(truth.tie * (1 - truth.tie) / sample.deals) + 4e-5


def test_wide_ranges_that_are_dealt_share_the_pot_evenly_with_those_that_are_picked():
    deal = "omaha " + " vs ".join(["*!RR"] * 6)
    job = Job.of(read_deal(deal))
    assert isinstance(pools.Sampler(job, job.ranges, 1, 1000)._source, pools._Dealt)
    for player in equity(deal, method="simulate", deals=8000).players:
        assert abs(player.equity - 1 / 6) <= 4.5 * player.standard_error


def test_the_standard_error_in_hi_lo_is_the_spread_over_many_seeds():
    results = [equity("plo8 Ah2d3c9s vs As2cKdKh", method="simulate", deals=1000, seed=seed) for seed in range(120)]
    spread = stdev(result.players[0].equity for result in results)
    assert fmean(result.players[0].standard_error for result in results) == pytest.approx(spread, rel=0.22)


@pytest.mark.parametrize("deal", ["omaha AA vs AA vs AA", "omaha AhKK vs AhQQ", "omaha AAA vs AAK on Qs7h2h9d3c"])
def test_ranges_that_need_too_many_cards_are_refused(deal):
    with pytest.raises(DealError, match="cannot all be dealt"):
        equity(deal)


def test_side_pots_in_hi_lo_go_in_halves_and_quarters():
    settled = side_pots("plo8 Ah2dKcKs vs As2cQdJd vs 9c9sTdJh on 3h4c8sKd9h", "100,100,41")
    main, side = settled.pots
    assert (main.equity, side.equity) == ((0.75, 0.25, 0), (0.75, 0.25))
    assert (main.amount, main.award.winners, main.award.each) == (123, (0,), 62)
    assert (main.award.low.winners, main.award.low.each, main.award.low.odd) == ((0, 1), 30, 1)
    assert side.award.sentence == (
        "High: Seat 1 takes 59 with three of a kind (kings). Low: Seats 1 and 2 take 29 each with 8-4-3-2-A. "
        "The odd chip (1) goes to the first of them to the left of the button."
    )
    assert "The high half has the odd chip." in main.award.sentence
    [pot] = side_pots("plo8 Ah2d3c4s vs KsKcQdJd on 5h6c9sTd9h", "5,5").pots
    assert (pot.award.low, pot.award.each) == (None, 10)
    assert pot.award.sentence.endswith("There is no low.")


@pytest.mark.parametrize(
    "deal",
    ["omaha-hilo Ah2h9c9d vs KsKdQhJh on Kh7h4c", "omaha AhAdKhKd vs QQ on Qs7h2h9d", "6+ Ah6h vs KsKd on 9h8h7c"],
)
def test_each_next_card_has_the_equity_of_the_deal_with_it(deal):
    answer, read = next_cards(deal), read_deal(deal)
    assert (answer.method, set(answer.cards)) == ("exact", {CARD_TEXT[card] for card in read.unseen})
    for card in [*answer.cards][::5]:
        assert answer.cards[card] == pytest.approx([player.equity for player in equity(deal + card).players])


def test_outs_follow_the_games_rules():
    assert next_cards("omaha Ah3c4d9s vs KsKdQcJc on Kh7h2hTs").outs[0].wins == []  # One heart draws to nothing.
    assert set(next_cards("6+ AhQh vs KsKd on Kh9h9c7d").outs[0].wins) == {"Jh", "Th", "8h", "7h", "6h"}
    [outs] = next_cards("plo8 Ah2d9c9d vs KsKdQcJc on Kh7s4cTd").outs
    assert (outs.seat, outs.wins, {card[0] for card in outs.ties}) == (0, [], set("3568"))


def test_earlier_streets_keep_the_game():
    streets = finish(count_earlier_streets(read_deal("omaha AhAdKhKd vs JsTs9c8c on Qs7h2h3d"), simulated=False))
    assert [street.deals for street in streets] == [comb(44, 5), comb(41, 2)]
    assert streets[0].wins == [667649, 418273]


def test_the_spot_check_weighs_a_raise_against_an_omaha_range():
    deal = "omaha AhKhQdJd vs QQ,77,22@50 on Qs7h2h"
    check = spot_check(deal, 10, 5, raise_by=15, continues="QQ,22@80,33")
    calling = equity("omaha AhKhQdJd vs (QQ,77,22):(QQ,33),22@50,(33:(QQ,77))!22,22:33@50 on Qs7h2h")
    assert check.equity == equity(deal).players[0].equity
    assert check.called_equity == pytest.approx(calling.players[0].equity)
    assert check.fold_share == pytest.approx(1 - Fraction(calling.deals) / Fraction(check.deals))
    assert "outside their range" in check.notes[0]


def test_what_a_game_lacks_is_refused_by_name():
    with pytest.raises(DealError, match="Equity by combo is for Hold'em and short deck, and this is Omaha hi-lo"):
        range_equities("plo8 AA vs KK on Qs7h2h")
    with pytest.raises(DealError, match="In Omaha, a raise is weighed only for a known hand"):
        spot_check("omaha AA vs KK", 10, 5, raise_by=15, continues="KK$ds")


def test_each_combo_of_short_deck_has_its_own_equity():
    for board in "", " on 9h8h7c":
        by_combo = range_equities(f"6+ A6s,JTs vs KK{board}").combos
        assert len(by_combo) == 8
        assert by_combo["Ah6h"].equity == pytest.approx(equity(f"6+ Ah6h vs KK{board}").players[0].equity)
