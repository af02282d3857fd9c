"""The review view. Nothing is kept between calls: the list carries each hand's own text, and the page sends it back."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby
from typing import TypedDict

from runout.cards import cards_text
from runout.describe.best_five import best_fives
from runout.errors import DealError
from runout.histories.formats import check_size, read_again
from runout.histories.hand import STREETS, Hand, Participant, Verb
from runout.histories.review import HandSummary as Entry
from runout.histories.review import Tracker as Survey
from runout.histories.review import summarise as entry_of
from runout.histories.review import with_hero
from runout.histories.review.calls import call_spots as calls_by
from runout.histories.review.equities import EquityCache as Equities
from runout.histories.review.equities import deal_text
from runout.histories.review.hand_review import by_street, callers, review_hand
from runout.histories.review.winnings import Winnings, add_up
from runout.plain_data import json_number
from runout.steps import Steps, part
from runout.web.review_links import call_options, pots_options, spot_options

__all__ = ["hand", "read"]

MOST_POINTS = 600
MOST_BAD_HANDS = 1000
MOST_NAMES = 100


class FileEntry(TypedDict):
    name: str
    size: int


class ListedHand(TypedDict):
    """Amounts are in the hand's own unit."""

    line: int
    text: str
    """The hand's own text, which is sent back to review it."""
    time: str
    unit: str
    cards: str
    board: str
    pot: float
    net: float | None
    expected: float | None
    showdown: bool
    all_in: bool


class UnreadHand(TypedDict):
    file: str
    line: int
    """0 for a whole file."""
    error: str


class WinningsChart(TypedDict):
    unit: str
    all_ins: int
    points: list[tuple[int, float, float]]
    """The hands so far, the net, and the all-in EV."""


class Listing(TypedDict):
    hands: list[ListedHand]
    bad: list[UnreadHand]
    bad_count: int
    winnings: list[WinningsChart]
    names: list[str]
    notes: list[str]


def read(text: str = "", data: bytes = b"", files: Sequence[FileEntry] = (), hero: str | None = None) -> Steps[Listing]:
    """Pasted `text`, or the `files` whose bytes stand one after another in `data`."""
    check_size(sum(file["size"] for file in files))
    survey = Survey(entry_of, hero)
    unread = [] if files else (yield from survey.take_in(text))
    bad = [UnreadHand(file="", line=hand.line, error=hand.error) for hand in unread]
    start = 0
    for file in files:
        end, name = start + file["size"], file["name"] if len(files) > 1 else ""
        try:
            hands = yield from part(survey.take_in(data[start:end]), start / (len(data) or 1), end / (len(data) or 1))
            bad += [UnreadHand(file=name, line=hand.line, error=hand.error) for hand in hands]
        except DealError as error:
            if len(files) == 1:
                raise
            bad.append({"line": 0, "error": str(error), "file": name})
        start = end
    return {
        "hands": [_entry(entry) for entry in survey.hands],
        "bad": bad[:MOST_BAD_HANDS],
        "bad_count": len(bad),
        "winnings": [_winnings(winnings) for winnings in add_up(survey.results)],
        "names": [name for name, _ in survey.names.most_common(MOST_NAMES)],
        "notes": survey.notes(),
    }


class ReviewedSeat(TypedDict):
    name: str
    cards: str
    """As in a deal: AhKh, Ah? or ?."""


class ReviewedPlayer(ReviewedSeat):
    folded: bool
    stake: float
    won: float
    net: float
    expected: float | None


class ReviewedPot(TypedDict):
    name: str
    amount: float
    seats: Sequence[int]
    street: str | None
    equity: Sequence[float] | None


class ReviewedCall(TypedDict):
    player: str
    street: str
    board: str
    seats: list[ReviewedSeat]
    amount: float
    pot: float
    needed: float
    equity: float
    ev: float
    exact: bool
    calculator: dict[str, str]
    spot: dict[str, str] | None


class ReviewedStreet(TypedDict):
    name: str
    equity: Sequence[float]
    exact: bool
    deal: str


class BettingAction(TypedDict):
    name: str
    verb: Verb
    amount: float
    all_in: bool


class BettingRound(TypedDict):
    street: str
    actions: list[BettingAction]


class ReviewedHand(TypedDict):
    site: str
    number: str
    time: str
    unit: str
    hero: str | None
    deal: str | None
    pot: float
    rake: float
    boards: Sequence[str]
    players: list[ReviewedPlayer]
    seats: list[ReviewedSeat]
    """Those whom `streets` and `pots` are about."""
    streets: list[ReviewedStreet]
    pots: list[ReviewedPot]
    pots_link: dict[str, str] | None
    calls: list[ReviewedCall]
    made: dict[str, str]
    """The made hand of each seat's cards, on the first board."""
    betting: list[BettingRound]
    notes: Sequence[str]


def hand(text: str, hero: str | None = None) -> Steps[ReviewedHand]:
    played, equities = with_hero(read_again(text), hero), Equities()
    review = yield from part(review_hand(played, 1, equities, calls=True), 0, 0.8)
    players, board = _compared(played)
    streets, simulated = yield from part(by_street(players, board, equities), 0.8, 1)
    return {
        "site": review.site,
        "number": review.number,
        "time": review.time,
        "unit": review.unit,
        "hero": review.hero,
        "deal": review.deal,
        "pot": json_number(review.pot),
        "rake": json_number(review.rake),
        "boards": review.boards,
        "players": [
            {
                "name": player.name,
                "cards": player.cards,
                "folded": player.folded,
                "stake": json_number(player.stake),
                "won": json_number(player.won),
                "net": json_number(player.net),
                "expected": _number_if_any(player.expected),
            }
            for player in review.players
        ],
        "seats": _seats(players),
        "streets": [
            {
                "name": name,
                "equity": streets[name],
                "exact": name not in simulated,
                "deal": deal_text(players, board[:size]),
            }
            for size, name in STREETS.items()
            if name in streets
        ],
        "pots": [
            {
                "name": pot.name,
                "amount": json_number(pot.amount),
                "seats": pot.seats,
                "street": pot.street,
                "equity": pot.equity,
            }
            for pot in review.pots
        ],
        "pots_link": pots_options(played) if played.showdown else None,
        "calls": [
            {
                "player": call.player,
                "street": call.street,
                "board": cards_text(moment.board),
                "seats": _seats(moment.players),
                "amount": json_number(call.amount),
                "pot": json_number(call.pot),
                "needed": call.needed,
                "equity": call.equity,
                "ev": call.ev,
                "exact": call.exact,
                "calculator": call_options(call, moment),
                "spot": spot_options(call, moment, played.big_blind),
            }
            for call, moment in zip(review.calls or (), calls_by(played, callers(played)), strict=True)
        ],
        "made": _made_hands(played),
        "betting": _betting(played),
        "notes": review.notes,
    }


def _seats(players: Sequence[Participant]) -> list[ReviewedSeat]:
    return [{"name": player.name, "cards": player.seat_text} for player in players]


def _number_if_any(amount: Decimal | None) -> float | None:
    return None if amount is None else json_number(amount)


def _compared(played: Hand) -> tuple[list[Participant], tuple[int, ...]]:
    """Those at the showdown. Without one, the hero and the last opponent, for as long as the hero played."""
    if played.showdown:
        return played.contenders, played.board
    hero = played.player(played.hero)
    folds = [action for action in played.actions if action.verb == "fold"]
    if hero is None or not hero.known or not folds:
        return [], ()
    rival = played.contenders[0] if hero.folded else played.player(folds[-1].name)
    end = next((fold for fold in folds if fold.name == hero.name), folds[-1])
    return [player for player in (hero, rival) if player], played.board[: end.street]


def _made_hands(played: Hand) -> dict[str, str]:
    shown = [player for player in played.contenders if player.known and played.showdown]
    fives = best_fives([(player.cards, played.board) for player in shown]) if shown else []
    return {player.seat_text: five.name for player, five in zip(shown, fives, strict=True)}


def _betting(played: Hand) -> list[BettingRound]:
    return [
        {
            "street": STREETS[street],
            "actions": [
                {
                    "name": action.name,
                    "verb": action.verb,
                    "amount": json_number(action.total if action.verb == "raise" else abs(action.chips)),
                    "all_in": action.all_in,
                }
                for action in actions
            ],
        }
        for street, actions in groupby(played.actions, key=lambda action: action.street)
    ]


def _entry(entry: Entry) -> ListedHand:
    return {
        "line": entry.line,
        "text": entry.text,
        "time": entry.time,
        "unit": entry.unit,
        "cards": entry.cards,
        "board": entry.board,
        "pot": json_number(entry.pot),
        "net": _number_if_any(entry.net),
        "expected": _number_if_any(entry.expected),
        "showdown": entry.showdown,
        "all_in": entry.all_in,
    }


def _winnings(winnings: Winnings) -> WinningsChart:
    """A long run is thinned to as many points as a chart can show, the last one always among them."""
    hands = len(winnings.net)
    counts = range(hands, 0, -(hands // MOST_POINTS + 1))[::-1]
    points = [(n, json_number(winnings.net[n - 1]), json_number(winnings.expected[n - 1])) for n in counts]
    return {"unit": winnings.unit, "all_ins": winnings.all_ins, "points": [(0, 0, 0), *points]}
