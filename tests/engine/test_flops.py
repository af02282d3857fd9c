"""How a range flops, and two ranges' equity on every flop."""

import random
from collections import Counter
from functools import cache
from itertools import combinations
from math import comb, fsum

import pytest

import runout
from cases import load
from runout import DealError
from runout.analysis.flop_equities import count_flops
from runout.bitslice.sums import Sum
from runout.cards import cards_text
from runout.describe.rows import sort_range
from runout.describe.texture import texture_of
from runout.games import GAMES
from runout.notation import read_cards, read_deal, read_range

flop_equities = cache(runout.flop_equities)


def shares(text):
    flopping = runout.range_flops(text)
    return {row.name: row.share for row in flopping.made + flopping.draws}


@pytest.mark.parametrize("case", load("flops"), ids=lambda case: case["range"])
def test_the_known_shares_of_flops(case):
    assert shares(case["range"]) == pytest.approx(case["shares"], abs=1e-11)


@pytest.mark.parametrize("name", ["shortdeck", "shortdeck-trips"])
def test_the_shares_are_those_of_the_breakdown_on_every_flop(name):
    text = "Ah6h:0.25,Ts9s,KdQc,7d7c:0.5,As8d"
    game = GAMES[name]
    combos = read_range(text, game=game).range
    weights = Counter()
    for flop in combinations(game.deck, 3):
        weights.update({row.value: sum(held.values()) for row, held in sort_range(combos, flop, game).items()})
    total = sum(combos.values()) * comb(34, 3)
    assert shares(f"{name} {text}") == pytest.approx({row: weight / total for row, weight in weights.items()})


def test_any_two_cards_flop_the_published_numbers_of_five_card_hands():
    or_better = {row.name: round(row.or_better * comb(52, 5)) for row in runout.range_flops("?").made}
    expected = {"straight flush": 40, "four of a kind": 664, "full house": 4408, "flush": 9516, "straight": 19716}
    assert or_better.items() >= {**expected, "no pair": comb(52, 5)}.items()


@pytest.mark.parametrize(
    "deal",
    [
        "TT+,AQs+,76s:0.5 vs 99-77,AJs,KQo:0.25",
        "AhKh vs QQ,AKs,T9s",
        "6+ AA,Ah?:0.123456789,KQs vs AK:0.987654321,Th9h,77 dead 6c7d",
        "shortdeck-trips 20% vs ? dead AsAh",
    ],
)
def test_each_flop_has_the_equity_of_its_own_count_and_together_they_make_the_equity_before_it(deal):
    answer = flop_equities(deal)
    whole = runout.equity(deal, method="exact")
    assert fsum(flop.share for flop in answer.flops) == pytest.approx(1, abs=1e-12)
    for seat, player in enumerate(whole.players):
        assert fsum(flop.share * flop.equity[seat] for flop in answer.flops) == pytest.approx(player.equity, abs=1e-12)
        assert answer.equity[seat] == pytest.approx(player.equity, abs=1e-15)
    for flop in random.Random(1).sample(answer.flops, 12):
        alone = runout.equity(f"{deal} on {flop.flop}")
        assert flop.equity == pytest.approx([player.equity for player in alone.players], abs=1e-15)
        assert flop.share == pytest.approx(flop.flops * alone.deals / (comb(5, 3) * whole.deals), rel=1e-12)


@pytest.mark.parametrize(
    ("deal", "lines", "flops"),
    [("TT+,AQs+,76s:0.5 vs 99-77,AJs,KQo:0.25", 1755, comb(52, 3)), ("6+ AhKh vs QsJd", comb(32, 3), comb(32, 3))],
)
def test_flops_are_one_line_only_if_the_deal_cannot_tell_them_apart(deal, lines, flops):
    found = flop_equities(deal).flops
    assert (len({flop.flop for flop in found}), sum(flop.flops for flop in found)) == (lines, flops)


def test_flops_arrive_while_the_rest_are_counted():
    steps = [*count_flops(read_deal("AA vs KK"))]
    done = [step for step in steps if isinstance(step, float)]
    assert done == pytest.approx(sorted(done))
    first = next(at for at, step in enumerate(steps) if not isinstance(step, float))
    assert steps[first - 1] < 0.2


def test_a_line_does_nothing_before_the_flop_and_a_note_says_so():
    lined, plain = runout.flop_equities("6+ AK flop(top pair) vs QQ"), runout.flop_equities("6+ AK vs QQ")
    assert (lined.flops, plain.notes) == (plain.flops, [])
    assert "lines were not used" in lined.notes[0]
    assert shares("AK flop(top pair)") == shares("AK")
    assert "line was not used" in runout.range_flops("6+ AK flop(top pair)").notes[0]


@pytest.mark.parametrize(
    ("game", "flop", "texture"),
    [
        ("holdem", "Ks8h5h", ("unpaired", "two-tone", False, "K")),
        ("holdem", "5sAs2s", ("unpaired", "monotone", True, "A")),
        ("holdem", "AsKh2d", ("unpaired", "rainbow", False, "A")),
        ("holdem", "9s9h8d", ("paired", "rainbow", False, "9")),
        ("holdem", "7s7h7d", ("trips", "rainbow", False, "7")),
        ("holdem", "As9h6d", ("unpaired", "rainbow", False, "A")),
        ("shortdeck", "As9h6d", ("unpaired", "rainbow", True, "A")),
    ],
)
def test_texture(game, flop, texture):
    assert texture_of(read_cards(flop), GAMES[game]) == texture


FINE = ",".join(f"{cards_text(combo)}:0.{at + 1:09}" for at, combo in enumerate(combinations(range(52), 2)))


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ("AA vs KK vs QQ", "two seats"),
        ("AA vs KK on Ks8h", "Remove Ks8h"),
        ("omaha AA vs KK", "this is Omaha"),
        ("AhAd,AhAs vs AhKh,AhKd", "cannot all be dealt"),
        pytest.param(f"{FINE} vs {FINE}", "limit of 10 minutes", id="too long"),
    ],
)
def test_what_cannot_be_counted_flop_by_flop_is_refused(deal, cause):
    with pytest.raises(DealError, match=cause):
        runout.flop_equities(deal)


def test_a_sum_in_lanes_is_that_of_plain_numbers():
    draw = random.Random(1)
    total, expected = Sum(), [0] * 40
    for _ in range(300):
        lanes, value = draw.getrandbits(draw.randint(1, 40)), draw.getrandbits(70)
        total.add(lanes, value)
        total.add_product([lanes, 0, lanes], [lanes >> 1, lanes])
        for lane in range(40):
            expected[lane] += (lanes >> lane & 1) * (value + 5 * (2 + (lanes >> lane + 1 & 1)))
    assert total.values(40) == expected
