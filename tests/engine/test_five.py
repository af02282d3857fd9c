from itertools import combinations
from random import Random

import pytest
from phevaluator.evaluator import evaluate_cards

import runout
from cases import load
from runout.cards import CARD_TEXT, DECK, cards_text
from runout.describe.best_five import best_five, best_fives
from runout.notation import read_hand


@pytest.mark.parametrize("case", load("fives"), ids=lambda case: case["cards"])
def test_every_best_five_is_found(case):
    found = runout.five(case["cards"]).to_dict()
    assert {name: found[name] for name in case} == case


@pytest.mark.parametrize(
    ("text", "laid_out"),
    [
        ("As5c on 2c3d4h9sKd", "5c4h3d2cAs"),
        ("3c3d on 3hKsKd9c2h", "3h3d3cKsKd"),
        ("4c9d on 4hAs2dKc7h", "4h4cAsKc9d"),
        ("Kh9d on 9sThJdQc3s", "KhQcJdTh9s"),
    ],
)
def test_the_first_five_reads_in_order_and_uses_the_fewest_hole_cards(text, laid_out):
    hand = read_hand(text)
    assert cards_text(best_five(hand.hole, hand.board).fives[0]) == laid_out


@pytest.mark.parametrize("deck", [DECK, range(28, 52), range(0, 52, 2)], ids=["full", "high ranks", "two suits"])
def test_best_fives_agree_with_phevaluator(deck):
    rng = Random(1)
    deals = [rng.sample(deck, rng.choice([5, 6, 7, 7])) for _ in range(400)]
    for cards, found in zip(deals, best_fives([(cards[:2], cards[2:]) for cards in deals]), strict=True):
        places = {frozenset(five): evaluate_cards(*[CARD_TEXT[c] for c in five]) for five in combinations(cards, 5)}
        best = {five for five, place in places.items() if place == min(places.values())}
        assert set(map(frozenset, found.fives)) == best
        assert found.hole_cards_needed == min(len(five.intersection(cards[:2])) for five in best)


@pytest.mark.parametrize(
    ("text", "named", "unfinished"),
    [
        ("AhKh", "board", True),
        ("AhKh on Jh8h", "board", True),
        ("AhKh on Ah8h2c", "Ah", False),
        ("AhKh on 2c3c4c5c6c7c", "7c", False),
    ],
)
def test_a_hand_without_a_best_five_is_refused(text, named, unfinished):
    with pytest.raises(runout.DealError, match=named) as refusal:
        runout.five(text)
    assert refusal.value.unfinished == unfinished


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("6s7s on 8s9dTcKh2d", "Both hole cards are needed."),
        ("Ah7c on Kh9h5h2hJs", "One hole card is needed: the ace of hearts."),
        ("QcQd on AsAhKdKc2s", "One hole card is needed, and either will do."),
        (
            "Kh9d on 9sThJdQc3s",
            "One hole card is needed: the king of hearts. "
            "The other can stand in for a board card, but the hand gets no better.",
        ),
        ("8h2c on 9sThJdQcKs", "Neither hole card is needed: the board plays."),
        (
            "9h2c on 9sThJdQcKs",
            "Neither hole card is needed: the board plays. "
            "A hole card can stand in for a board card, but the hand gets no better.",
        ),
    ],
)
def test_the_part_of_the_hole_cards_is_explained(text, why):
    assert runout.five(text).why == why
