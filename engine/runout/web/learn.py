"""The reference pages: hand rankings, outs, matchups and which five play."""

from collections.abc import Generator, Mapping, Sequence
from fractions import Fraction
from typing import Any, TypeAlias

from runout.cards import cards_text
from runout.counting import Options, count
from runout.deal import FULL_BOARD, UNKNOWN, Deal, Seat
from runout.describe.best_five import best_fives
from runout.hands import Category
from runout.learn import matchups as listed_matchups
from runout.learn.census import CensusByStrength, count_everything
from runout.learn.lessons import lesson_of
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

__all__ = ["census", "draws", "examples", "hand", "matchups", "outs_table", "places", "rankings"]

Data: TypeAlias = dict[str, Any]
Answering: TypeAlias = Generator[float | Data, None, Data]

_OUTS_LISTED = 21
_STREETS = {0: "Preflop", 3: "Flop", 4: "Turn", 5: "River"}
_counted: CensusByStrength | None = None


def rankings() -> Answering:
    """The ladder at once, and its counts when the census is done."""
    deals = [read_deal(rung.example) for rung in RANKINGS.values()]
    fives = best_fives([(deal.seats[0].cards, deal.board) for deal in deals])
    rungs = [
        {
            "name": name.capitalize(),
            "madeOf": rung.made_of,
            "ties": rung.ties,
            "deal": rung.example,
            "cards": cards_text(five.fives[0]),
        }
        for (name, rung), five in zip(RANKINGS.items(), fives, strict=True)
    ]
    yield {"rungs": rungs}
    counted = yield from _count_once()
    sizes = {"five": by_ranking(counted.five), "seven": by_ranking(counted.seven)}
    return {
        "rungs": [
            rung | {size: _frequency(sets[name], sets.total()) for size, sets in sizes.items()}
            for name, rung in zip(RANKINGS, rungs, strict=True)
        ],
        "totals": {size: sets.total() for size, sets in sizes.items()},
    }


def census() -> Steps[Data]:
    summary = (yield from _count_once()).summary()
    deals, sets, tied = sum(summary.needs.values()), sum(summary.seven.values()), summary.tied
    ties = {
        "straights": tied[Category.STRAIGHT.label],
        "threePair": tied[Category.TWO_PAIR.label],
        "housesAndQuads": tied[Category.FULL_HOUSE.label] + tied[Category.FOUR_OF_A_KIND.label],
        "all": sum(tied.values()),
    }
    return {
        "deals": deals,
        "sets": sets,
        "needs": {name: _frequency(number, deals) for name, number in summary.needs.items()},
        "tied": {name: _frequency(number, sets) for name, number in ties.items()},
    }


def outs_table(chosen: str, unseen: str) -> Data:
    """The chosen number of outs, and the usual numbers around it. Both arguments are as typed."""
    cards = read_whole(unseen, "number of unseen cards", where="unseen")
    draw = _draw(read_whole(chosen, "number of outs", where="outs"), cards)
    numbers = {*range(1, min(_OUTS_LISTED, cards) + 1), draw["outs"]}
    return {"chosen": draw, "rows": [_draw(number, cards) for number in sorted(numbers)]}


def draws() -> Data:
    """The common draws, and the one whose run-outs show that outs are not equity."""
    deal = read_deal(OUTS_ARE_NOT_EQUITY)
    out_cards, endings = first_seat_outs(deal), group_run_outs(deal)
    run_outs = sum(group.run_outs for group in endings)
    pots = sum(group.run_outs * {"win": 1, "tie": 0.5, "lose": 0}[group.outcome] for group in endings)
    unseen = 52 - len(deal.seen)
    return {
        "common": [
            {"name": name, **_shown(example), **_draw(len(first_seat_outs(example)), UNSEEN_ON_THE_FLOP)}
            for name, example in zip(COMMON_DRAWS, map(read_deal, COMMON_DRAWS.values()), strict=True)
        ],
        "lesson": {
            **_shown(deal),
            "outCards": out_cards,
            "blind": _draw(len(out_cards), UNSEEN_ON_THE_FLOP),
            "faceUp": _draw(len(out_cards), unseen),
            "runOuts": run_outs,
            "hits": sum(group.run_outs for group in endings if group.hit),
            "wins": sum(group.run_outs for group in endings if group.outcome == "win"),
            "equity": pots / run_outs,
            "fates": [
                {
                    "hit": group.hit,
                    "outcome": group.outcome,
                    **_frequency(group.run_outs, run_outs),
                    "runOut": cards_text(group.example.board[len(deal.board) :]),
                    "deal": group.example.text,
                }
                for group in endings
            ],
        },
    }


def matchups() -> Answering:
    """The cards at once, and then their figures."""
    groups = {
        "headsUp": listed_matchups.HEADS_UP,
        "suits": listed_matchups.WHAT_SUITS_CHANGE,
        "multiWay": listed_matchups.MULTI_WAY,
    }
    rows = [(group, name, read_deal(text)) for group, deals in groups.items() for name, text in deals.items()]
    shown = [{"group": group, "name": name, **_shown(deal)} for group, name, deal in rows]
    yield {"matchups": shown}
    for number, (_, _, deal) in enumerate(rows):
        tally = yield from part(count(deal, Options(method="exact")), number / len(rows), (number + 1) / len(rows))
        equities = [tally.equity(seat) for seat in range(len(deal.seats))]
        favourite = equities.index(max(equities))
        shown[number]["counted"] = {"equities": [*map(float, equities)], "favourite": favourite, "boards": tally.deals}
        yield (number + 1) / len(rows)
    return {"matchups": shown}


def hand(cards: str) -> Data:
    return _explained([read_hand(cards)])[0]


def places(cards: str) -> Data:
    """The hole cards and the board so far, of a hand that may be too short to have a best five."""
    parts = split_deal(cards)
    hole, board = read_cards(parts.seats[0] if parts.seats else "", "hand"), read_cards(parts.board)
    if not board:
        hole, board = hole[:2], hole[2:]
    return {"hole": cards_text(hole[:2]), "board": cards_text(board[:FULL_BOARD])}


def examples() -> Data:
    return {"worked": _titled(WORKED_EXAMPLES), "threePair": _titled(THREE_PAIR)}


def _count_once() -> Steps[CensusByStrength]:
    global _counted
    if _counted is None:
        _counted = yield from count_everything()
    return _counted


def _frequency(number: int, total: int) -> Data:
    return {"count": number, "share": number / total, "oneIn": total / number}


def _shown(deal: Deal) -> Data:
    hands = [seat.text for seat in deal.seats]
    return {"deal": deal.text, "hands": hands, "board": cards_text(deal.board), "street": _STREETS[len(deal.board)]}


def _draw(number: int, unseen: int) -> Data:
    draw = outs(number, unseen=unseen)
    next_card, by_river = chances(number, unseen)
    return {
        "outs": number,
        "unseen": unseen,
        "nextCard": _chance(next_card, draw.rule_of_2),
        "byRiver": _chance(by_river, draw.rule_of_4),
    }


def _chance(exact: Fraction, rule: float) -> Data:
    """`largestBet` is a share of the pot, and None when any bet can be called."""
    bet = largest_bet(exact)
    return {"exact": float(exact), "rule": rule, "largestBet": None if bet is None else float(bet)}


def _titled(hands: Mapping[str, str]) -> list[Data]:
    explained = _explained([read_hand(text) for text in hands.values()])
    return [{"title": title, **data} for title, data in zip(hands, explained, strict=True)]


def _explained(hands: Sequence[HandReading]) -> list[Data]:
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
            "notes": held.notes,
        }
        for held, best in zip(hands, best_fives([(held.hole, held.board) for held in hands]), strict=True)
    ]
