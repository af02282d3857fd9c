"""The reference pages: hand rankings, outs, matchups and which five play. Cards are tidy text."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Literal, NotRequired, TypeAlias, TypedDict

from runout.cards import DECK, cards_text
from runout.deal import FULL_BOARD, UNKNOWN, Deal, Seat
from runout.describe.best_five import best_fives
from runout.hands import Category
from runout.learn.census import CensusByStrength, count_everything
from runout.learn.lessons import lesson_of
from runout.learn.matchups import HEADS_UP, MULTI_WAY, WHAT_SUITS_CHANGE, count_matchup
from runout.learn.outs import (
    COMMON_DRAWS,
    OUTS_ARE_NOT_EQUITY,
    UNSEEN_ON_THE_FLOP,
    chances,
    first_seat_outs,
    group_run_outs,
    outs,
)
from runout.learn.rankings import RANKINGS, by_ranking
from runout.learn.which_five import THREE_PAIR, WORKED_EXAMPLES, explain_hole_cards
from runout.money.price import largest_bet
from runout.notation import HandReading, read_cards, read_deal, read_hand, read_whole, split_deal
from runout.steps import Steps, part
from runout.web import Answering

__all__ = ["census", "draws", "examples", "hand", "matchups", "outs_table", "places", "rankings"]

_OUTS_LISTED = 21
_STREETS = {0: "Preflop", 3: "Flop", 4: "Turn", 5: "River"}
_counted: CensusByStrength | None = None


class Frequency(TypedDict):
    count: int
    share: float
    one_in: float


class Ranking(TypedDict):
    name: str
    made_of: str
    ties: str
    cards: str
    deal: str
    five: NotRequired[Frequency]
    seven: NotRequired[Frequency]


class SetTotals(TypedDict):
    five: int
    seven: int


class Rankings(TypedDict):
    rankings: list[Ranking]
    totals: NotRequired[SetTotals]


def rankings() -> Answering[Rankings]:
    """The rankings at once, and their counts when the census is done."""
    deals = [read_deal(ranking.example) for ranking in RANKINGS.values()]
    fives = best_fives([(deal.seats[0].cards, deal.board) for deal in deals])
    rows = [
        Ranking(
            name=name.capitalize(), made_of=it.made_of, ties=it.ties, deal=it.example, cards=cards_text(five.fives[0])
        )
        for (name, it), five in zip(RANKINGS.items(), fives, strict=True)
    ]
    yield {"rankings": rows}
    counted = yield from _count_once()
    of_five, of_seven = by_ranking(counted.five), by_ranking(counted.seven)
    for name, row in zip(RANKINGS, rows, strict=True):
        row["five"] = _frequency(of_five[name], of_five.total())
        row["seven"] = _frequency(of_seven[name], of_seven.total())
    return {"rankings": rows, "totals": {"five": of_five.total(), "seven": of_seven.total()}}


class HoleCardsNeeded(TypedDict):
    both: Frequency
    one: Frequency
    neither: Frequency


class TiedFives(TypedDict):
    straights: Frequency
    three_pair: Frequency
    houses_and_quads: Frequency
    all: Frequency


class Census(TypedDict):
    deals: int
    sets: int
    needs: HoleCardsNeeded
    tied: TiedFives


def census() -> Steps[Census]:
    summary = (yield from _count_once()).summary()
    needs, tied = summary.needs, summary.tied
    deals, sets = sum(needs.values()), sum(summary.seven.values())

    def among(*categories: Category) -> Frequency:
        return _frequency(sum(tied[category.label] for category in categories), sets)

    return {
        "deals": deals,
        "sets": sets,
        "needs": {
            "both": _frequency(needs["both"], deals),
            "one": _frequency(needs["one"], deals),
            "neither": _frequency(needs["neither"], deals),
        },
        "tied": {
            "straights": among(Category.STRAIGHT),
            "three_pair": among(Category.TWO_PAIR),
            "houses_and_quads": among(Category.FULL_HOUSE, Category.FOUR_OF_A_KIND),
            "all": _frequency(sum(tied.values()), sets),
        },
    }


class Chance(TypedDict):
    exact: float
    rule: float
    largest_bet: float | None
    """A share of the pot, or None when any bet can be called."""


class Draw(TypedDict):
    outs: int
    unseen: int
    next_card: Chance
    by_river: Chance


class OutsTable(TypedDict):
    chosen: Draw
    rows: list[Draw]


def outs_table(chosen: str, unseen: str) -> OutsTable:
    """The chosen number of outs, and the usual numbers around it. Both arguments are as typed."""
    cards = read_whole(unseen, "number of unseen cards", where="unseen")
    draw = _draw(read_whole(chosen, "number of outs", where="outs"), cards)
    numbers = {*range(1, min(_OUTS_LISTED, cards) + 1), draw["outs"]}
    return {"chosen": draw, "rows": [_draw(number, cards) for number in sorted(numbers)]}


class ShownDeal(TypedDict):
    deal: str
    hands: list[str]
    board: str
    street: str


class CommonDraw(ShownDeal, Draw):
    name: str


class RunOutGroup(Frequency):
    hit: bool
    outcome: Literal["win", "tie", "lose"]
    run_out: str
    deal: str


class OutsLesson(ShownDeal):
    out_cards: list[str]
    blind: Draw
    """The draw as its holder sees it."""
    face_up: Draw
    """The draw with the other hand face up."""
    run_outs: int
    hits: int
    wins: int
    equity: float
    groups: list[RunOutGroup]


class Draws(TypedDict):
    common: list[CommonDraw]
    lesson: OutsLesson


def draws() -> Steps[Draws]:
    """The common draws, and the one whose run-outs show that outs are not equity."""
    deal = read_deal(OUTS_ARE_NOT_EQUITY)
    out_cards, groups = first_seat_outs(deal), group_run_outs(deal)
    counted = yield from count_matchup(deal)
    return {
        "common": [
            {"name": name, **_shown(example), **_draw(len(first_seat_outs(example)), UNSEEN_ON_THE_FLOP)}
            for name, example in zip(COMMON_DRAWS, map(read_deal, COMMON_DRAWS.values()), strict=True)
        ],
        "lesson": {
            **_shown(deal),
            "out_cards": out_cards,
            "blind": _draw(len(out_cards), UNSEEN_ON_THE_FLOP),
            "face_up": _draw(len(out_cards), len(DECK) - len(deal.seen)),
            "run_outs": counted.boards,
            "hits": sum(group.run_outs for group in groups if group.hit),
            "wins": sum(group.run_outs for group in groups if group.outcome == "win"),
            "equity": counted.equities[0],
            "groups": [
                {
                    "hit": group.hit,
                    "outcome": group.outcome,
                    **_frequency(group.run_outs, counted.boards),
                    "run_out": cards_text(group.example.board[len(deal.board) :]),
                    "deal": group.example.text,
                }
                for group in groups
            ],
        },
    }


_Group: TypeAlias = Literal["headsUp", "suits", "multiWay"]


class MatchupFigures(TypedDict):
    equities: list[float]
    favourite: int
    boards: int


class Matchup(ShownDeal):
    group: _Group
    name: str
    counted: MatchupFigures | None


class Matchups(TypedDict):
    matchups: list[Matchup]


def matchups() -> Answering[Matchups]:
    """The cards at once, and then their figures."""
    groups: dict[_Group, dict[str, str]] = {"headsUp": HEADS_UP, "suits": WHAT_SUITS_CHANGE, "multiWay": MULTI_WAY}
    rows = [(group, name, read_deal(text)) for group, deals in groups.items() for name, text in deals.items()]
    shown: list[Matchup] = [
        {"group": group, "name": name, "counted": None, **_shown(deal)} for group, name, deal in rows
    ]
    yield {"matchups": shown}
    for number, (_, _, deal) in enumerate(rows):
        counted = yield from part(count_matchup(deal), number / len(rows), (number + 1) / len(rows))
        shown[number]["counted"] = {
            "equities": counted.equities,
            "favourite": counted.favourite,
            "boards": counted.boards,
        }
        yield (number + 1) / len(rows)
    return {"matchups": shown}


class HandPlaces(TypedDict):
    hole: str
    board: str


class BestFive(HandPlaces):
    cards: str
    deal: str
    """The hand against any two cards, for the calculator."""
    name: str
    fives: list[str]
    """Every best five. The first uses the fewest hole cards."""
    why: str
    lesson: str | None
    notes: list[str]


class FiveExample(BestFive):
    title: str


class FiveExamples(TypedDict):
    worked: list[FiveExample]
    three_pair: list[FiveExample]


def hand(cards: str) -> BestFive:
    return _explained([read_hand(cards)])[0]


def places(cards: str) -> HandPlaces:
    """The hole cards and the board so far, of a hand that may be too short to have a best five."""
    parts = split_deal(cards)
    hole, board = read_cards(parts.seats[0] if parts.seats else "", "hand"), read_cards(parts.board)
    if not board:
        hole, board = hole[:2], hole[2:]
    return {"hole": cards_text(hole[:2]), "board": cards_text(board[:FULL_BOARD])}


def examples() -> FiveExamples:
    return {"worked": _titled(WORKED_EXAMPLES), "three_pair": _titled(THREE_PAIR)}


def _count_once() -> Steps[CensusByStrength]:
    global _counted
    if _counted is None:
        _counted = yield from count_everything()
    return _counted


def _frequency(number: int, total: int) -> Frequency:
    return {"count": number, "share": number / total, "one_in": total / number}


def _shown(deal: Deal) -> ShownDeal:
    hands = [seat.text for seat in deal.seats]
    return {"deal": deal.text, "hands": hands, "board": cards_text(deal.board), "street": _STREETS[len(deal.board)]}


def _draw(number: int, unseen: int) -> Draw:
    draw = outs(number, unseen=unseen)
    next_card, by_river = chances(number, unseen)
    return {
        "outs": number,
        "unseen": unseen,
        "next_card": _chance(next_card, draw.rule_of_2),
        "by_river": _chance(by_river, draw.rule_of_4),
    }


def _chance(exact: Fraction, rule: float) -> Chance:
    bet = largest_bet(exact)
    return {"exact": float(exact), "rule": rule, "largest_bet": None if bet is None else float(bet)}


def _titled(hands: Mapping[str, str]) -> list[FiveExample]:
    explained = _explained([read_hand(text) for text in hands.values()])
    return [{"title": title, **data} for title, data in zip(hands, explained, strict=True)]


def _explained(hands: Sequence[HandReading]) -> list[BestFive]:
    return [
        {
            "cards": held.text,
            "deal": Deal((Seat.holding(*held.hole), UNKNOWN), held.board).text,
            "hole": cards_text(held.hole),
            "board": cards_text(held.board),
            "name": best.name,
            "fives": [cards_text(five) for five in best.fives],
            "why": explain_hole_cards(held.hole, best),
            "lesson": lesson_of([held.hole], held.board, [best]),
            "notes": list(held.notes),
        }
        for held, best in zip(hands, best_fives([(held.hole, held.board) for held in hands]), strict=True)
    ]
