"""The deals that come up again and again. Only the cards are listed here: every figure is counted."""

from dataclasses import dataclass

from runout.counting import Options, count
from runout.deal import Deal
from runout.steps import Steps

HEADS_UP = {
    "Aces against kings": "AhAd vs KsKc",
    "A higher pair against a lower one": "JhJd vs 7s7c",
    "Aces against ace-king": "AhAd vs AsKc",
    "Aces against suited connectors": "AhAd vs 7s6s",
    "A pair against two lower cards": "KhKd vs Js8c",
    "A pair against one overcard": "KhKd vs AsQc",
    "A pair against two overcards": "9h9d vs AsKc",
    "A small pair against suited connectors": "2h2d vs JsTs",
    "The same top card, a better kicker": "AhKd vs AsQc",
    "Two high cards against two low ones": "AhKd vs 7s2c",
    "Two high cards against suited connectors": "AhKd vs 8s7s",
    "One high card against two in the middle": "Ah5d vs KsQc",
}

WHAT_SUITS_CHANGE = {
    "Queens against ace-king suited": "QhQd vs AsKs",
    "Queens against ace-king offsuit": "QhQd vs AsKc",
}
"""The same ranks twice, with the suits at their best and at their worst for ace-king."""

MULTI_WAY = {
    "Aces, kings and queens in the same suits": "AsAh vs KsKh vs QsQh",
    "Aces, kings and queens in mixed suits": "AhAd vs KsKc vs QsQh",
    "The four highest pairs": "AhAd vs KsKc vs QsQh vs JsJd",
    "Ace-king against two pairs": "AsKd vs QhQc vs JhJd",
    "Aces against kings and ace-king": "AhAd vs KsKh vs AsKc",
    "Three hands that share their cards": "AsKd vs AhQc vs KsQh",
    "Suited connectors against aces and kings": "JhTh vs AsAd vs KsKc",
    "The smallest pair against four high cards": "2s2c vs AhKd vs KsQs",
    "A six-way all-in": "AhAd vs KsKc vs AcKh vs QdQs vs JhTh vs 7s7c",
    "A set, a flush draw and a straight draw": "8s8c vs AhQh vs Td9c on 8h7h2d",
    "An overpair, top two pair and a flush draw": "AsAc vs JdTc vs 6h5h on JhTh2s",
    "Kings, top pair and a flush draw": "KsKc vs AdQc vs 9h8h on Qh5h2s",
    "Top pair, a flush draw and a gutshot": "AsKd vs 7h6h vs QcJd on Kh9h2s3c",
}


@dataclass(frozen=True)
class Matchup:
    """Each seat's equity over all the boards, and the seat that has most."""

    equities: list[float]
    favourite: int
    boards: int


def count_matchup(deal: Deal) -> Steps[Matchup]:
    tally = yield from count(deal, Options(method="exact"))
    equities = [tally.equity(seat) for seat in range(len(deal.seats))]
    return Matchup([*map(float, equities)], equities.index(max(equities)), tally.deals)
