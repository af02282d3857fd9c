"""The counts take their rules from the deal's game."""

from dataclasses import replace
from math import comb

import pytest

from runout import DealError
from runout.analysis.next_card import count_next_cards
from runout.cards import cards_text
from runout.counting import Options, count
from runout.games import HOLDEM
from runout.hands import Category
from runout.notation import read_deal
from runout.steps import finish

NINES_UP = replace(HOLDEM, name="nines up", deck=range(28, 52))
BELOW_NINE = cards_text(range(28))


@pytest.mark.parametrize("method", ["exact", "simulate"])
@pytest.mark.parametrize(
    "text",
    ["AhKh vs JsTc on Jh9h", "AhKd vs QhQd", "AK vs ?", "AK vs 22+ vs ? on Jh9hTc", "? vs ? on Jh9hTc"],
)
def test_a_smaller_deck_counts_as_if_its_missing_cards_were_dead(text, method):
    options = Options(method, deals=2000, breakdown=True)
    whole = finish(count(read_deal(text), options))  # What this leaves in the caches must not serve another game.
    smaller = finish(count(replace(read_deal(text), game=NINES_UP), options))
    assert smaller == finish(count(read_deal(f"{text} dead {BELOW_NINE}"), options)) != whole


def test_run_outs_and_next_cards_come_from_the_deck():
    deal = replace(read_deal("AhKh vs JsTc on Jh9hQc"), game=NINES_UP)
    assert finish(count(deal, Options())).deals == comb(24 - 7, 2)
    assert len(finish(count_next_cards(deal, Options())).cards) == 24 - 7


def test_a_deck_must_have_cards_for_every_seat():
    with pytest.raises(DealError, match="too few left"):
        replace(read_deal(" vs ".join(["?"] * 10)), game=NINES_UP)


@pytest.mark.parametrize(
    "rules",
    [{"must_play": 2}, {"low_half": True}, {"lowest_straight": 7}, {"categories": tuple(reversed(Category))}],
    ids=lambda rules: next(iter(rules)),
)
def test_other_rules_are_never_scored_as_holdem(rules):
    deal = replace(read_deal("AhKh vs JsTc on Jh8h2c"), game=replace(HOLDEM, **rules))
    with pytest.raises(NotImplementedError, match="No scorer"):
        finish(count(deal, Options()))
