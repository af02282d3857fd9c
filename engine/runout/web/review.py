"""The review's list of hands. Nothing is kept between calls: the page holds the list, and sends back what it needs.

A hand carries the result of each of its players, so the page follows any of them, filters and sorts with no call.
"""

from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate
from typing import TypedDict

from runout.histories.files import File, check_size, is_clutter
from runout.histories.hand import POSITIONS, BadHand, Heading
from runout.histories.review import Tracker
from runout.histories.review.summary import Ending, HandSummary, PlayerResult, Preflop
from runout.histories.review.tables import Rows, as_csv
from runout.plain_data import json_number
from runout.steps import Steps

__all__ = ["export", "read"]

MOST_BAD_HANDS = 1000
_HANDS_A_STEP = 200


class FileEntry(TypedDict):
    name: str
    size: int


class ListedPlayer(TypedDict):
    name: str
    position: str | None
    cards: str
    net: float
    all_in_ev: float | None
    preflop: Preflop | None
    """The most that they did by choice before the flop. None if they had no turn."""
    ending: Ending


class ListedHand(TypedDict):
    """Amounts are in the hand's own unit."""

    identity: str
    """What a copy of the hand shares with it."""
    file: str
    line: int
    text: str
    """The hand's own text, which is sent back to review it."""
    site: str
    number: str
    time: str
    game: str
    unit: str
    tournament: bool
    anonymous: bool
    """A name stands for another player in each hand."""
    home_game: bool
    big_blind: float
    """0 if there is none."""
    board: str
    pot: float
    contradicted: bool
    """The cards shown contradict who was paid."""
    hero: str | None
    players: list[ListedPlayer]


class UnreadHand(TypedDict):
    file: str
    line: int
    """0 for a whole file."""
    number: str
    first_line: str
    error: str


class Listing(TypedDict):
    hands: list[ListedHand]
    bad: list[UnreadHand]
    bad_count: int
    copies: int
    positions: Sequence[str]
    """All that there can be, in order."""


def read(text: str = "", data: bytes = b"", files: Sequence[FileEntry] = ()) -> Steps[Listing]:
    """Pasted `text`, or the `files` whose bytes stand one after another in `data`. A file may be a zip."""
    check_size(sum(file["size"] for file in files))
    tracker = Tracker()
    ends = accumulate(file["size"] for file in files)
    given = [File(file["name"], data[end - file["size"] : end]) for file, end in zip(files, ends, strict=True)]
    given = [file for file in given if not is_clutter(file.name)] or given
    yield from tracker.take_in(given or [File("", text)])
    hands, bad = [], tracker.bad_hands
    for identity, entry in tracker.entries.items():
        if isinstance(entry, HandSummary):
            hands.append(_listed_hand(str(identity), entry))
            if len(hands) % _HANDS_A_STEP == 0:
                yield 1.0
    return {
        "hands": hands,
        "bad": [_unread_hand(hand) for hand in bad[:MOST_BAD_HANDS]],
        "bad_count": len(bad),
        "copies": tracker.copies,
        "positions": POSITIONS,
    }


def export(hands: Sequence[ListedHand], by: Rows) -> str:
    """The CSV that the command gives for these hands. Their `text` and `identity` may be empty."""
    return "".join([f"{line}\r\n" for line in as_csv([_summary(hand) for hand in hands], by)])


def _listed_hand(identity: str, hand: HandSummary) -> ListedHand:
    heading = hand.heading
    return {
        "identity": identity,
        "file": hand.file,
        "line": hand.line,
        "text": hand.text,
        "site": heading.site,
        "number": heading.number,
        "time": heading.time,
        "game": hand.game,
        "unit": heading.unit,
        "tournament": heading.tournament,
        "anonymous": heading.anonymous,
        "home_game": heading.home_game,
        "big_blind": json_number(hand.big_blind),
        "board": hand.board,
        "pot": json_number(hand.pot),
        "contradicted": hand.contradicted,
        "hero": hand.hero.name if hand.hero else None,
        "players": [
            {
                "name": result.name,
                "position": result.position,
                "cards": result.cards,
                "net": json_number(result.net),
                "all_in_ev": None if result.all_in_ev is None else json_number(result.all_in_ev),
                "preflop": result.preflop,
                "ending": result.ending,
            }
            for result in hand.results
        ],
    }


def _summary(hand: ListedHand) -> HandSummary:
    results = [
        PlayerResult(
            name=player["name"],
            position=player["position"],
            cards=player["cards"],
            net=_amount(player["net"]),
            all_in_ev=None if player["all_in_ev"] is None else _amount(player["all_in_ev"]),
            preflop=player["preflop"],
            ending=player["ending"],
        )
        for player in hand["players"]
    ]
    return HandSummary(
        file=hand["file"],
        line=hand["line"],
        heading=Heading(
            hand["site"], hand["number"], hand["time"], hand["unit"], hand["tournament"], hand["anonymous"]
        ),
        game=hand["game"],
        big_blind=_amount(hand["big_blind"]),
        board=hand["board"],
        pot=_amount(hand["pot"]),
        contradicted=hand["contradicted"],
        results=tuple(results),
        hero=next((result for result in results if result.name == hand["hero"]), None),
    )


def _amount(number: float) -> Decimal:
    return Decimal(repr(number))


def _unread_hand(bad: BadHand) -> UnreadHand:
    return {
        "file": bad.file,
        "line": bad.line,
        "number": bad.hand_number,
        "first_line": bad.first_line,
        "error": bad.error,
    }
