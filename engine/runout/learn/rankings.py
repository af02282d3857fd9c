"""The hand rankings, from the royal flush down."""

from collections import Counter
from dataclasses import dataclass, replace

from runout.cards import ACE
from runout.games import Game
from runout.hands import Category, Strength, category_of, major_ranks

ROYAL_FLUSH = "royal flush"


@dataclass(frozen=True)
class Ranking:
    """In `example` the first seat wins with a hand of this ranking, and the second has one that comes close."""

    example: str
    made_of: str
    ties: str


RANKINGS = {
    ROYAL_FLUSH: Ranking(
        "AsKs vs 9s8s on QsJsTs4d2c",
        "Ace down to ten, all in one suit: the highest straight flush.",
        "Nothing beats it. Two seats can only share one that lies on the board.",
    ),
    "straight flush": Ranking(
        "9h8h vs 4h3h on 7h6h5hKc2d",
        "Five ranks in a row, all in one suit.",
        "The higher top card wins.",
    ),
    "four of a kind": Ranking(
        "QsQc vs 7h7d on QhQd7s7cKd",
        "All four cards of one rank, and a kicker.",
        "The higher four wins. If they are on the board, the kicker decides.",
    ),
    "full house": Ranking(
        "TsTc vs Ad4c on Th4d4sAc8h",
        "Three cards of one rank and two of another.",
        "The higher three wins. Only if they match does the pair count.",
    ),
    "flush": Ranking(
        "AdJd vs KdQd on 8d6d3dTs2c",
        "Any five cards of one suit.",
        "Compare the top cards, then the next, down to the fifth. No suit outranks another.",
    ),
    "straight": Ranking(
        "Tc9d vs 5s4h on 8s7h6cKd2s",
        "Five ranks in a row. The ace may be high or low, but a straight never wraps around it.",
        "The higher top card wins. Ace to five, the wheel, is the lowest.",
    ),
    "three of a kind": Ranking(
        "Ad7c vs Qh7d on 7s7hKc9d2s",
        "Three cards of one rank, and two kickers.",
        "The higher three wins, then the better kicker, then the second kicker.",
    ),
    "two pair": Ranking(
        "Kc4d vs QhJs on Kh4sQdJc7h",
        "Two cards of one rank, two of another, and a kicker.",
        "The higher pair decides, then the lower pair, then the kicker.",
    ),
    "pair": Ranking(
        "AhQc vs AdJs on As9d6c4h2s",
        "Two cards of one rank, and three kickers.",
        "The higher pair wins, then each of the three kickers in turn.",
    ),
    "high card": Ranking(
        "AcJd vs AhTs on Kd8s6h4c2d",
        "None of the above.",
        "Compare the top cards, then the next, down to the fifth.",
    ),
}


_IN_SHORT_DECK = {
    ROYAL_FLUSH: "AsKs vs 9s8s on QsJsTs7d6c",
    "straight flush": "JhTh vs Ah6h on 9h8h7hKcQd",
    "four of a kind": "QsQc vs 7h7d on QhQd7s7cKd",
    "flush": "AdJd vs TcTs on Td8d6d6sKc",
    "full house": "TsTc vs Ad6c on Th6d6sAc8h",
    "straight": "JcTd vs As6h on 9s8h7cKdKs",
    "three of a kind": "Ad7c vs Qh7d on 7s7hKc9d6s",
    "two pair": "Kc6d vs QhJs on Kh6sQdJc7h",
    "pair": "AhQc vs AdJs on As9d6c7hKs",
    "high card": "AcQd vs AhJs on Kd8s6h7cTd",
}


def rankings_of(game: Game) -> dict[str, Ranking]:
    """The rankings of a game that takes the best five of seven, in its order, with examples from its deck."""
    names = [ROYAL_FLUSH, *[category.label for category in reversed(game.categories)]]
    if not game.removed:
        return {name: RANKINGS[name] for name in names}
    rankings = {name: replace(RANKINGS[name], example=game.opening(_IN_SHORT_DECK[name])) for name in names}
    ties = "The higher top card wins. The ace also plays below the six, so A-6-7-8-9 is the lowest."
    return rankings | {"straight": replace(rankings["straight"], ties=ties)}


def ranking_of(strength: Strength) -> str:
    """The category's label, except that a royal flush stands apart from the other straight flushes."""
    category = category_of(strength)
    return ROYAL_FLUSH if category is Category.STRAIGHT_FLUSH and major_ranks(strength) == [ACE] else category.label


def by_ranking(sets: Counter[Strength]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for strength, number in sets.items():
        totals[ranking_of(strength)] += number
    return totals
