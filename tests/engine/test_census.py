import json
from collections import Counter
from math import comb, sqrt
from random import Random

import pytest

import runout
from cases import DATA
from runout.cards import DECK
from runout.describe.best_five import best_fives
from runout.learn.census import count_everything
from runout.learn.rankings import by_ranking
from runout.steps import finish

KNOWN = json.loads((DATA / "census.json").read_text())
DEALS = 12_000


def test_the_census_is_the_known_one_and_reports_its_progress():
    shares = []
    assert runout.census(progress=shares.append).to_dict() == KNOWN
    assert shares == sorted(shares)
    assert len(shares) > 50
    assert shares[-1] == 1


def test_the_published_numbers_of_different_hands_and_of_royal_flushes():
    count = finish(count_everything())
    assert (len(count.five), len(count.seven)) == (7462, 4824)
    assert (by_ranking(count.five)["royal flush"], by_ranking(count.seven)["royal flush"]) == (4, 4324)


@pytest.fixture(scope="module")
def dealt():
    rng = Random(2)
    return best_fives([(cards[:2], cards[2:]) for cards in (rng.sample(DECK, 7) for _ in range(DEALS))])


def assert_same_shares(seen, counts, total):
    for name, count in counts.items():
        share = count / total
        assert abs(seen[name] - DEALS * share) <= 4 * sqrt(DEALS * share * (1 - share)), name


def test_random_deals_make_each_category_as_often_as_the_census_says(dealt):
    assert_same_shares(Counter(five.category.label for five in dealt), KNOWN["seven"], comb(52, 7))


def test_random_deals_need_their_hole_cards_as_often_as_the_census_says(dealt):
    seen = Counter(("neither", "one", "both")[five.hole_cards_needed] for five in dealt)
    assert_same_shares(seen, KNOWN["needs"], 2_809_475_760)


def test_random_deals_have_tying_fives_as_often_as_the_census_says(dealt):
    seen = Counter(five.category.label for five in dealt if len(five.fives) > 1)
    assert_same_shares(seen, KNOWN["tied"], comb(52, 7))
