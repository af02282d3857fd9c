"""The reference pages: hand rankings, outs, matchups and which five play. Cards are tidy text."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Literal, NotRequired, TypeAlias, TypedDict

from runout.cards import DECK, cards_text
from runout.deal import Deal, Seat
from runout.describe.best_five import best_five, best_fives
from runout.errors import DealError
from runout.games import HOLDEM, Game, require_two_cards
from runout.hands import Category
from runout.learn.census import CensusByStrength, count_everything
from runout.learn.lessons import lesson_of
from runout.learn.matchups import HEADS_UP, MULTI_WAY, WHAT_SUITS_CHANGE, count_matchup
from runout.learn.outs import (
    MOST_UNSEEN,
    OUTS_ARE_NOT_EQUITY,
    UNSEEN_ON_THE_FLOP,
    UNSEEN_ON_THE_TURN,
    USUAL_UNSEEN,
    DrawStreet,
    WinTieLose,
    chances,
    common_draws,
    first_seat_outs,
    group_run_outs,
    outs,
)
from runout.learn.rankings import by_ranking, rankings_of
from runout.learn.which_five import OMAHA_EXAMPLES, THREE_PAIR, WORKED_EXAMPLES, explain_hole_cards
from runout.money.price import largest_bet
from runout.notation import HandReading, any_hand, read_deal, read_game, read_hand, read_whole
from runout.notation.characters import printable
from runout.steps import Steps, part
from runout.web import Answering

__all__ = ["census", "draws", "examples", "hand", "matchups", "outs_street", "outs_table", "rankings"]

_OUTS_LISTED = 21
_STREETS = {0: "Preflop", 3: "Flop", 4: "Turn", 5: "River"}
_counted: dict[Game, CensusByStrength] = {}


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
    game: str
    rankings: list[Ranking]
    totals: NotRequired[SetTotals]


def rankings(game: str = "") -> Answering[Rankings]:
    """The rankings at once, and their counts when the census is done. `game` is as the link has it."""
    rules = read_game(game)
    require_two_cards(rules, "Omaha ranks its hands as Hold'em does. The count of each")
    ranked = rankings_of(rules)
    deals = [read_deal(ranking.example) for ranking in ranked.values()]
    fives = best_fives([(deal.seats[0].cards, deal.board) for deal in deals], rules)
    rows = [
        Ranking(
            name=name.capitalize(), made_of=it.made_of, ties=it.ties, deal=it.example, cards=cards_text(five.fives[0])
        )
        for (name, it), five in zip(ranked.items(), fives, strict=True)
    ]
    yield {"game": rules.name, "rankings": rows}
    counted = yield from _count_once(rules)
    of_five, of_seven = by_ranking(counted.five), by_ranking(counted.seven)
    for name, row in zip(ranked, rows, strict=True):
        row["five"] = _frequency(of_five[name], of_five.total())
        row["seven"] = _frequency(of_seven[name], of_seven.total())
    return {"game": rules.name, "rankings": rows, "totals": {"five": of_five.total(), "seven": of_seven.total()}}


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
    summary = (yield from _count_once(HOLDEM)).summary()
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


class OutsRow(TypedDict):
    outs: int
    unseen: int
    next_card: Chance
    by_river: Chance | None
    """For two cards to come, so None on the turn."""


class OutsStreet(TypedDict):
    street: DrawStreet
    unseen: str
    """As it was typed, or else the street's usual number."""
    usual: bool
    """Whether that is the street's usual number, which should then change with the street."""


def outs_street(unseen: str | None = None, street: str | None = None) -> OutsStreet:
    """What the fields show for a link, even one that is refused. With no street named, 46 unseen cards are the turn."""
    cards = None
    with suppress(DealError):
        cards = None if unseen is None else _read_unseen(unseen)
    shown = _named_street(street) or ("turn" if cards == UNSEEN_ON_THE_TURN else "flop")
    if unseen is None:
        return {"street": shown, "unseen": str(USUAL_UNSEEN[shown]), "usual": True}
    return {"street": shown, "unseen": unseen, "usual": cards == USUAL_UNSEEN[shown]}


class OutsTable(TypedDict):
    asked: OutsStreet
    chosen: OutsRow
    rows: list[OutsRow]
    notes: list[str]


def outs_table(chosen: str, unseen: str | None = None, street: str | None = None) -> OutsTable:
    """The chosen number of outs, and the usual numbers around it. The arguments are as typed, or as in the link."""
    if street and not _named_street(street):
        raise DealError(
            f'Outs are for the flop or the turn, not "{printable(street[:40])}". Choose one.', where="street"
        )
    asked = outs_street(unseen, street)
    cards = _read_unseen(asked["unseen"])
    number = read_whole(chosen, "number of outs", where="outs")
    try:
        draw = _draw(number, cards, asked["street"])
    except DealError as error:
        # One digit of the unseen cards is usually the first of two.
        if 0 < 10 * cards <= MOST_UNSEEN and 0 <= number <= min(10 * cards + 9, MOST_UNSEEN):
            raise DealError(str(error), where="unseen", unfinished=True) from error
        raise
    numbers = {*range(1, min(_OUTS_LISTED, cards) + 1), number}
    return {
        "asked": asked,
        "chosen": draw,
        "rows": [_draw(listed, cards, asked["street"]) for listed in sorted(numbers)],
        "notes": _unseen_notes(cards, asked["street"]),
    }


class CommonDraw(OutsRow):
    name: str
    deal: str
    hand: str
    board: str


class CommonDrawsByStreet(TypedDict):
    flop: list[CommonDraw]
    turn: list[CommonDraw]


class RunOutGroup(Frequency):
    name: str
    run_out: str
    deal: str


class OutsLesson(TypedDict):
    deal: str
    hand: str
    against: str
    board: str
    out_cards: list[str]
    unseen: int
    by_river: Chance
    """As the draw's holder sees it, without knowing the other hand."""
    unseen_face_up: int
    run_outs: int
    hits: Frequency
    hits_that_lose: int
    misses_that_win: int
    wins: int
    equity: float
    groups: list[RunOutGroup]


class Draws(TypedDict):
    common: CommonDrawsByStreet
    lesson: OutsLesson


_GROUP_NAMES: dict[tuple[bool, WinTieLose], str] = {
    (True, "win"): "Hits an out and wins",
    (True, "tie"): "Hits an out and only ties",
    (True, "lose"): "Hits an out and still loses",
    (False, "win"): "Wins without an out",
    (False, "tie"): "Ties without an out",
    (False, "lose"): "Misses and loses",
}


def draws() -> Steps[Draws]:
    """The common draws, and the one whose run-outs show that outs are not equity."""
    deal = read_deal(OUTS_ARE_NOT_EQUITY)
    hand, against = deal.seats
    out_cards, groups = first_seat_outs(deal), group_run_outs(deal)
    sizes = Counter({(group.hit, group.outcome): group.run_outs for group in groups})
    counted = yield from count_matchup(deal)
    return {
        "common": {"flop": _common_draws("flop"), "turn": _common_draws("turn")},
        "lesson": {
            "deal": deal.text,
            "hand": hand.text,
            "against": against.text,
            "board": cards_text(deal.board),
            "out_cards": out_cards,
            "unseen": UNSEEN_ON_THE_FLOP,
            "by_river": _chances(len(out_cards), UNSEEN_ON_THE_FLOP)[1],
            "unseen_face_up": len(DECK) - len(deal.seen),
            "run_outs": counted.boards,
            "hits": _frequency(sum(group.run_outs for group in groups if group.hit), counted.boards),
            "hits_that_lose": sizes[True, "lose"],
            "misses_that_win": sizes[False, "win"],
            "wins": sizes[True, "win"] + sizes[False, "win"],
            "equity": counted.equities[0],
            "groups": [
                {
                    "name": _GROUP_NAMES[group.hit, group.outcome],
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


class Matchup(TypedDict):
    group: _Group
    name: str
    deal: str
    hands: list[str]
    board: str
    street: str
    counted: MatchupFigures | None


class Matchups(TypedDict):
    matchups: list[Matchup]


def matchups() -> Answering[Matchups]:
    """The cards at once, and then their figures."""
    groups: dict[_Group, dict[str, str]] = {"headsUp": HEADS_UP, "suits": WHAT_SUITS_CHANGE, "multiWay": MULTI_WAY}
    rows = [(group, name, read_deal(text)) for group, deals in groups.items() for name, text in deals.items()]
    shown: list[Matchup] = [
        {
            "group": group,
            "name": name,
            "deal": deal.text,
            "hands": [seat.text for seat in deal.seats],
            "board": cards_text(deal.board),
            "street": _STREETS[len(deal.board)],
            "counted": None,
        }
        for group, name, deal in rows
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


class BestFive(TypedDict):
    hole: str
    board: str
    cards: str
    deal: str
    """The hand against any other, for the calculator."""
    name: str
    fives: list[str]
    """Every best five. The first uses the fewest hole cards."""
    low: str | None
    """In hi-lo, the five of its best low."""
    why: str
    lesson: str | None
    notes: list[str]


class FiveExample(BestFive):
    title: str


class FiveExamples(TypedDict):
    worked: list[FiveExample]
    three_pair: list[FiveExample]
    omaha: list[FiveExample]


def hand(cards: str) -> BestFive:
    return _explained(read_hand(cards))


def examples() -> FiveExamples:
    return {"worked": _titled(WORKED_EXAMPLES), "three_pair": _titled(THREE_PAIR), "omaha": _titled(OMAHA_EXAMPLES)}


def _count_once(game: Game) -> Steps[CensusByStrength]:
    if game not in _counted:
        _counted[game] = yield from count_everything(game)
    return _counted[game]


def _frequency(number: int, total: int) -> Frequency:
    return {"count": number, "share": number / total, "one_in": total / number}


def _named_street(text: str | None) -> DrawStreet | None:
    return next((street for street in USUAL_UNSEEN if text and street == text.strip().lower()), None)


def _read_unseen(text: str) -> int:
    return read_whole(text, "number of unseen cards", where="unseen")


def _unseen_notes(unseen: int, street: DrawStreet) -> list[str]:
    if unseen > USUAL_UNSEEN[street]:
        return [f"On the {street}, no more than {USUAL_UNSEEN[street]} cards are unseen."]
    if (street, unseen) == ("flop", UNSEEN_ON_THE_TURN):
        return [f"{unseen} unseen is a flop with one card exposed. If only the river is to come, choose Turn."]
    return []


def _common_draws(street: DrawStreet) -> list[CommonDraw]:
    return [
        {
            "name": name,
            "deal": deal.text,
            "hand": deal.seats[0].text,
            "board": cards_text(deal.board),
            **_draw(len(first_seat_outs(deal)), USUAL_UNSEEN[street], street),
        }
        for name, deal in common_draws(street).items()
    ]


def _draw(number: int, unseen: int, street: DrawStreet) -> OutsRow:
    next_card, by_river = _chances(number, unseen)
    return {
        "outs": number,
        "unseen": unseen,
        "next_card": next_card,
        "by_river": by_river if street == "flop" else None,
    }


def _chances(number: int, unseen: int) -> tuple[Chance, Chance]:
    """For one card to come, and for two."""
    draw = outs(number, unseen=unseen)
    next_card, by_river = chances(number, unseen)
    return _chance(next_card, draw.rule_of_2), _chance(by_river, draw.rule_of_4)


def _chance(exact: Fraction, rule: float) -> Chance:
    bet = largest_bet(exact)
    return {"exact": float(exact), "rule": rule, "largest_bet": None if bet is None else float(bet)}


def _titled(hands: Mapping[str, str]) -> list[FiveExample]:
    return [{"title": title, **_explained(read_hand(text))} for title, text in hands.items()]


def _explained(held: HandReading) -> BestFive:
    hole, board, notes, game = held
    best = best_five(hole, board, game)
    return {
        "cards": held.text,
        "deal": Deal((Seat.holding(*hole), any_hand(game)), board, game=game).text,
        "hole": cards_text(hole),
        "board": cards_text(board),
        "name": best.name,
        "fives": [cards_text(five) for five in best.fives],
        "low": cards_text(best.low.five) if best.low else None,
        "why": explain_hole_cards(hole, best, game),
        "lesson": lesson_of([hole], board, [best], game),
        "notes": list(notes),
    }
