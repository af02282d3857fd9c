"""The review view. Nothing is kept between calls: the list carries each hand's own text, and the page sends it back."""

from collections.abc import Sequence
from decimal import Decimal
from itertools import groupby
from typing import Any

from runout.cards import cards_text
from runout.describe.best_five import best_fives
from runout.errors import DealError
from runout.histories.formats import check_size, read_again
from runout.histories.hand import STREETS, Hand, Participant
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


def read(
    text: str = "", data: bytes = b"", files: Sequence[dict[str, Any]] = (), hero: str | None = None
) -> Steps[dict[str, Any]]:
    """Pasted `text`, or the `files` (a name and a size each) whose bytes stand one after another in `data`."""
    check_size(sum(file["size"] for file in files))
    survey = Survey(entry_of, hero)
    bad = [] if files else [{**hand.to_dict(), "file": ""} for hand in (yield from survey.take_in(text))]
    start = 0
    for file in files:
        end, name = start + file["size"], file["name"] if len(files) > 1 else ""
        try:
            hands = yield from part(survey.take_in(data[start:end]), start / (len(data) or 1), end / (len(data) or 1))
            bad += [{**hand.to_dict(), "file": name} for hand in hands]
        except DealError as error:
            if len(files) == 1:
                raise
            bad.append({"line": 0, "error": str(error), "file": name})
        start = end
    return {
        "hands": [_entry(entry) for entry in survey.hands],
        "bad": bad[:MOST_BAD_HANDS],
        "badCount": len(bad),
        "winnings": [_winnings(winnings) for winnings in add_up(survey.results)],
        "names": [name for name, _ in survey.names.most_common(MOST_NAMES)],
        "notes": survey.notes(),
    }


def hand(text: str, hero: str | None = None) -> Steps[dict[str, Any]]:
    played, equities = with_hero(read_again(text), hero), Equities()
    review = yield from part(review_hand(played, 1, equities, calls=True), 0, 0.8)
    data = review.to_dict()
    moments = calls_by(played, callers(played))
    for fields, call, moment in zip(data["calls"], review.calls or (), moments, strict=True):
        fields["board"] = cards_text(moment.board)
        fields["seats"] = [{"name": player.name, "cards": player.seat_text} for player in moment.players]
        fields["calculator"] = call_options(call, moment)
        fields["spot"] = spot_options(call, moment, played.big_blind)

    players, board = _compared(played)
    streets, simulated = yield from part(by_street(players, board, equities), 0.8, 1)
    data["seats"] = [{"name": player.name, "cards": player.seat_text} for player in players]
    data["streets"] = [
        {
            "name": name,
            "equity": streets[name],
            "exact": name not in simulated,
            "deal": deal_text(players, board[:size]),
        }
        for size, name in STREETS.items()
        if name in streets
    ]
    data["potsLink"] = pots_options(played) if played.showdown else None
    data["made"] = _made_hands(played)
    data["betting"] = _betting(played)
    return data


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


def _betting(played: Hand) -> list[dict[str, Any]]:
    return [
        {
            "street": STREETS[street],
            "actions": [
                {
                    "name": action.name,
                    "verb": action.verb,
                    "amount": json_number(action.total if action.verb == "raise" else abs(action.chips)),
                    "allIn": action.all_in,
                }
                for action in actions
            ],
        }
        for street, actions in groupby(played.actions, key=lambda action: action.street)
    ]


def _entry(entry: Entry) -> dict[str, Any]:
    fields = {name: getattr(entry, name) for name in Entry.__slots__}
    return {name: json_number(value) if isinstance(value, Decimal) else value for name, value in fields.items()}


def _winnings(winnings: Winnings) -> dict[str, Any]:
    """A long run is thinned to as many points as a chart can show, the last one always among them."""
    hands = len(winnings.net)
    counts = range(hands, 0, -(hands // MOST_POINTS + 1))[::-1]
    points = [[n, json_number(winnings.net[n - 1]), json_number(winnings.expected[n - 1])] for n in counts]
    return {"unit": winnings.unit, "allIns": winnings.all_ins, "points": [[0, 0, 0], *points]}
