"""Guess the equity, and call or fold."""

import pytest

from runout import DealError, equity, spot_check
from runout.web import drills

DRAW = "5h4h vs AsAd on Kh9h7cJs"
"""Nine of the 44 rivers make the flush, and none of them fills up the aces."""


@pytest.mark.parametrize(("guess", "right"), [("15.44", False), ("15.45", True), ("25.45", True), ("25.46", False)])
def test_a_guess_is_right_within_five_points_of_the_equity_as_shown(guess, right):
    graded = drills.grade("equity", DRAW, guess)
    assert graded["right"] is right
    assert graded["why"].startswith("You have 20.45% equity.")
    assert graded["lesson"].endswith("9 of the 44 unseen cards would put you ahead next.")


def test_cards_that_only_tie_are_told_apart_from_outs():
    assert drills.grade("equity", "AhKd vs AsQc on Ac7d7h2s", "90")["lesson"].endswith(
        "3 of the 44 unseen cards would put them ahead next, and 3 would tie."
    )


@pytest.mark.parametrize(
    ("bet", "right", "worth"),
    [("8", ["Call"], "wins 0.59"), ("9", ["Call", "Fold"], "breaks even"), ("10", ["Fold"], "loses 0.59")],
)
def test_a_call_is_right_when_the_equity_covers_the_price(bet, right, worth):
    graded = {answer: drills.grade("call", f"{DRAW} pot 26 bet {bet}", answer) for answer in ("Call", "Fold")}
    assert [answer for answer, grade in graded.items() if grade["right"]] == right
    assert all(worth in grade["why"] and grade["right_choice"] in right for grade in graded.values())


@pytest.mark.parametrize("game", ["holdem", "omaha"])
def test_dealt_questions_read_back_and_agree_with_the_library(game):
    verdicts = set()
    for seed in range(12):
        asked = drills.question("equity", drills.deal("equity", seed, game))
        share = equity(asked["deal"]).players[0].equity
        assert asked["game"] == game
        assert 0.08 < share < 0.92
        assert drills.grade("equity", asked["cards"], f"{100 * share:.1f}")["right"]

        cards = drills.deal("call", seed, game)
        assert drills.question("call", cards)["cards"] == cards
        deal, _, pot, _, bet = cards.rsplit(" ", 4)
        spot = spot_check(deal, pot, bet)
        assert 0.0299 < abs(spot.equity - spot.needed) < 0.1201
        verdicts.add(calls := drills.grade("call", cards, "Call")["right"])
        assert calls == (spot.ev > 0)
    assert verdicts == {True, False}


def test_a_range_is_told_in_words_and_has_no_cards():
    asked = drills.question("equity", "AhKh vs QQ+,AK dead 2c")
    assert [group["caption"] for group in asked["groups"]] == ["Your hand", "Dead"]
    assert asked["told"][0] == "Their range is QQ+,AK."


@pytest.mark.parametrize(
    ("drill", "cards", "answer", "cause"),
    [
        ("equity", DRAW, "101", "from 0 to 100"),
        ("equity", DRAW, "nan", "from 0 to 100"),
        ("equity", "QQ+ vs AhKh", "50", "the first is a known hand"),
        ("equity", "AhKh vs QQ vs JJ", "50", "two seats"),
        ("equity", "AhKh vs JsTc on Jh8h", "50", "cut short"),
        ("equity", "omaha AhAdKhKd vs ?", "50", "too large to count exactly"),
        ("equity", "shortdeck AhKh vs QQ", "50", "Hold'em and Omaha"),
        ("call", DRAW, "Call", "needs a pot and a bet"),
        ("call", f"{DRAW} pot 10 bet 0", "Call", "a bet above 0"),
        ("call", f"{DRAW} pot 10 bet 5", "Raise", "Call, Fold"),
    ],
)
def test_a_question_or_an_answer_that_does_not_fit_is_refused(drill, cards, answer, cause):
    with pytest.raises(DealError, match=cause):
        drills.grade(drill, cards, answer)
