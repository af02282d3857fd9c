"""The review view. Nothing is kept between calls: the list carries each hand's own text, and the page sends it back."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from itertools import accumulate, groupby
from typing import TypedDict

from runout.cards import cards_text
from runout.histories.files import File, check_size, is_clutter
from runout.histories.formats import read_again
from runout.histories.hand import STREETS, BadHand, Hand, Participant, Verb
from runout.histories.review import HandSummary, Tracker, summarise, with_hero
from runout.histories.review.calls import Call, CallSpot
from runout.histories.review.equities import deal_text
from runout.histories.review.hand_review import all_in_ev, replay
from runout.histories.review.winnings import Winnings, add_up
from runout.plain_data import json_number
from runout.steps import Steps

__all__ = ["hand", "read"]

MOST_POINTS = 600
MOST_BAD_HANDS = 1000
MOST_NAMES = 100
_BLIND_DECIMALS = 4


class FileEntry(TypedDict):
    name: str
    size: int


class ListedHand(TypedDict):
    """Amounts are in the hand's own unit."""

    file: str
    line: int
    text: str
    """The hand's own text, which is sent back to review it."""
    site: str
    number: str
    time: str
    game: str
    unit: str
    position: str | None
    """The hero's, as are the cards, the net and the all-in EV."""
    cards: str
    board: str
    pot: float
    net: float | None
    all_in_ev: float | None
    showdown: bool
    all_in: bool


class UnreadHand(TypedDict):
    file: str
    """Empty if there is only one."""
    line: int
    """0 for a whole file."""
    number: str
    first_line: str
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
    """Pasted `text`, or the `files` whose bytes stand one after another in `data`. A file may be a zip."""
    check_size(sum(file["size"] for file in files))
    tracker = Tracker(summarise, hero)
    ends = accumulate(file["size"] for file in files)
    given = [File(file["name"], data[end - file["size"] : end]) for file, end in zip(files, ends, strict=True)]
    given = [file for file in given if not is_clutter(file.name)] or given
    yield from tracker.take_in(given or [File("", text)])
    bad, several = tracker.bad_hands, len({entry.file for entry in tracker.entries}) > 1
    return {
        "hands": [_listed_hand(summary) for summary in tracker.hands],
        "bad": [_unread_hand(hand, several) for hand in bad[:MOST_BAD_HANDS]],
        "bad_count": len(bad),
        "winnings": [_winnings(winnings) for winnings in add_up(tracker.results)],
        "names": [name for name, _ in tracker.names.most_common(MOST_NAMES)],
        "notes": tracker.notes(),
    }


class ReviewedSeat(TypedDict):
    name: str
    cards: str
    """As in a deal: AhKh, Ah? or ?. Beside any card that was seen, each that was not has a ? of its own."""


class ReviewedPlayer(ReviewedSeat):
    position: str | None
    stack: float | None
    """At the start of the hand."""
    folded: bool
    stake: float
    won: float
    net: float
    all_in_ev: float | None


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
    game: str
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
    played = with_hero(read_again(text), hero)
    replayed = yield from replay(played)
    review = replayed.review
    return {
        "site": review.site,
        "number": review.number,
        "time": review.time,
        "game": review.game,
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
                "position": player.position,
                "stack": _number_if_any(seated.stack),
                "folded": player.folded,
                "stake": json_number(player.stake),
                "won": json_number(player.won),
                "net": json_number(player.net),
                "all_in_ev": _number_if_any(all_in_ev(player)),
            }
            for player, seated in zip(review.players, played.players, strict=True)
        ],
        "seats": _seats(replayed.rivals),
        "streets": [
            {
                "name": name,
                "equity": replayed.streets[name],
                "exact": name not in replayed.simulated,
                "deal": deal_text(played.game, replayed.rivals, replayed.board[:size]),
            }
            for size, name in STREETS.items()
            if name in replayed.streets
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
        "pots_link": _pots_link(played) if played.showdown else None,
        "calls": [
            {
                "player": call.player,
                "street": call.street,
                "board": cards_text(spot.board),
                "seats": _seats(spot.players),
                "amount": json_number(call.amount),
                "pot": json_number(call.pot),
                "needed": call.needed,
                "equity": call.equity,
                "ev": call.ev,
                "exact": call.exact,
                "calculator": _calculator_link(call.deal, spot.stakes, spot.others, spot.middle),
                "spot": _spot_link(call, spot, played.big_blind),
            }
            for call, spot in zip(review.calls or (), replayed.spots, strict=True)
        ],
        "made": replayed.made,
        "betting": _betting(played),
        "notes": review.notes,
    }


def _seats(players: Sequence[Participant]) -> list[ReviewedSeat]:
    return [{"name": player.name, "cards": player.seat_text} for player in players]


def _number_if_any(amount: Decimal | None) -> float | None:
    return None if amount is None else json_number(amount)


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


def _listed_hand(summary: HandSummary) -> ListedHand:
    return {
        "file": summary.file,
        "line": summary.line,
        "text": summary.text,
        "site": summary.site,
        "number": summary.number,
        "time": summary.time,
        "game": summary.game,
        "unit": summary.unit,
        "position": summary.position,
        "cards": summary.cards,
        "board": summary.board,
        "pot": json_number(summary.pot),
        "net": _number_if_any(summary.net),
        "all_in_ev": _number_if_any(summary.all_in_ev),
        "showdown": summary.showdown,
        "all_in": summary.all_in,
    }


def _unread_hand(bad: BadHand, with_file: bool) -> UnreadHand:
    return {
        "file": bad.file if with_file or not bad.line else "",
        "line": bad.line,
        "number": bad.hand_number,
        "first_line": bad.first_line,
        "error": bad.error,
    }


def _winnings(winnings: Winnings) -> WinningsChart:
    """A long run is thinned to as many points as a chart can show, the last one always among them."""
    hands = len(winnings.net)
    counts = range(hands, 0, -(hands // MOST_POINTS + 1))[::-1]
    points = [(n, json_number(winnings.net[n - 1]), json_number(winnings.expected[n - 1])) for n in counts]
    return {"unit": winnings.unit, "all_ins": winnings.all_ins, "points": [(0, 0, 0), *points]}


def _pots_link(hand: Hand) -> dict[str, str]:
    """The options that open the final pots in the calculator. Like every link, they hold no names."""
    folded = [player.live for player in hand.players if player.folded]
    stakes = [player.live for player in hand.contenders]
    return _calculator_link(deal_text(hand.game, hand.contenders, hand.all_in_board), stakes, folded, hand.middle)


def _spot_link(call: Call, spot: CallSpot, big_blind: Decimal) -> dict[str, str] | None:
    """The options of the call's spot check, in big blinds. None if there is a side pot, for it weighs a single pot."""
    if len(spot.pots) > 1:
        return None
    amounts = {"pot": call.pot - call.amount - call.bet, "bet": call.bet}
    if call.amount != call.bet:
        amounts["call"] = call.amount
    in_blinds = {name: _amounts([round(chips / (big_blind or 1), _BLIND_DECIMALS)]) for name, chips in amounts.items()}
    return {"view": "spot", "deal": call.deal, **in_blinds}


def _calculator_link(
    deal: str, stakes: Sequence[Decimal], folded: Sequence[Decimal], middle: Decimal
) -> dict[str, str]:
    # With a comma, blinds of 50 and 100 would get a note that they could be one amount.
    options = {"deal": deal, "stakes": _amounts(stakes), "folded": _amounts(filter(None, folded), ";")}
    return {name: value for name, value in {**options, "pot": _amounts(filter(None, [middle]))}.items() if value}


def _amounts(amounts: Iterable[Decimal], separator: str = ",") -> str:
    return separator.join([f"{amount.normalize():f}" for amount in amounts])
