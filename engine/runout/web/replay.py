"""One hand of the review in full, from its own text, with the links that open its moments in other views."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Literal, TypedDict

from runout.cards import cards_text
from runout.deal import FULL_BOARD
from runout.histories.formats import read_again
from runout.histories.formats.pokernow_log import entries_of
from runout.histories.hand import STREETS, Hand, Participant, Verb
from runout.histories.review.betting import Round
from runout.histories.review.calls import Call, CallSpot
from runout.histories.review.equities import EquityCache, deal_text
from runout.histories.review.hand_review import Replay, all_in_ev, finish_replay, start_replay
from runout.histories.review.links import calculator_link, pots_link, spot_link, tournament_all_in
from runout.plain_data import json_number
from runout.steps import part
from runout.web import Answering

__all__ = ["hand"]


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


class CallWorth(TypedDict):
    equity: float
    ev: float
    exact: bool


class ReviewedCall(TypedDict):
    player: str
    street: str
    board: str
    seats: list[ReviewedSeat]
    amount: float
    pot: float
    needed: float
    worth: CallWorth | None
    """None against cards that were never shown. The links then leave that seat empty, for a range."""
    calculator: dict[str, str]
    spot: dict[str, str] | None


class ReviewedStreet(TypedDict):
    name: str
    equity: Sequence[float]
    exact: bool
    deal: str | None
    """None where the figures come from the result, and the calculator would give others."""


class BettingMove(TypedDict):
    name: str
    position: str | None
    verb: Verb
    amount: float
    all_in: bool
    stack: float | None
    """After the move, as is the pot."""
    pot: float


class BettingRound(TypedDict):
    street: str
    board: str
    pot: float
    moves: list[BettingMove]


class TournamentAllIn(TypedDict):
    player: str
    """Whose decision the spot check weighs."""
    move: Literal["call", "shove"]
    spot: dict[str, str]


class ReviewedHand(TypedDict):
    site: str
    number: str
    time: str
    game: str
    unit: str
    hero: str | None
    anonymous: bool
    """The site's names are only the players' places."""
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
    tournament_all_in: TournamentAllIn | None
    made: dict[str, str]
    """The made hand of each seat's cards, on the first board."""
    betting: list[BettingRound]
    written: str
    """The hand's text. Of a PokerNow log, only the entries, in the order of play."""
    notes: Sequence[str]


def hand(text: str, hero: str | None = None) -> Answering[ReviewedHand]:
    """A provisional answer has no `streets` and no `calls` yet."""
    played, equities = read_again(text), EquityCache()
    if hero is not None:
        played = played._replace(hero=hero if played.player(hero) else None)
    started = yield from part(start_replay(played, equities), 0, 0.1)
    yield _reviewed(played, started, text)
    return _reviewed(played, (yield from part(finish_replay(started, played, equities), 0.1, 1)), text)


def _reviewed(played: Hand, replayed: Replay, text: str) -> ReviewedHand:
    review = replayed.review
    return {
        "site": review.site,
        "number": review.number,
        "time": review.time,
        "game": review.game,
        "unit": review.unit,
        "hero": review.hero,
        "anonymous": played.heading.anonymous,
        "deal": review.deal,
        "pot": json_number(review.pot),
        "rake": json_number(review.rake),
        "boards": review.boards,
        "players": [
            {
                "name": player.name,
                "cards": player.cards,
                "position": player.position,
                "stack": _number_if_any(player.stack),
                "folded": player.folded,
                "stake": json_number(player.stake),
                "won": json_number(player.won),
                "net": json_number(player.net),
                "all_in_ev": _number_if_any(all_in_ev(player)),
            }
            for player in review.players
        ],
        "seats": _seats(replayed.rivals),
        "streets": [
            {
                "name": name,
                "equity": replayed.streets[name],
                "exact": name not in replayed.simulated,
                "deal": None
                if size == FULL_BOARD and played.showdown and not all(player.known for player in played.contenders)
                else deal_text(played.game, replayed.rivals, replayed.board[:size]),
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
        "pots_link": pots_link(played) if played.showdown else None,
        "calls": [_call(played, call, spot) for call, spot in zip(review.calls or (), replayed.spots, strict=True)],
        "tournament_all_in": _tournament_all_in(played),
        "made": replayed.made,
        "betting": [_round(each) for each in review.betting or ()],
        "written": "\n".join(entries_of(text)) or text.strip(),
        "notes": review.notes,
    }


def _seats(players: Sequence[Participant]) -> list[ReviewedSeat]:
    return [{"name": player.name, "cards": player.seat_text} for player in players]


def _number_if_any(amount: Decimal | None) -> float | None:
    return None if amount is None else json_number(amount)


def _round(each: Round) -> BettingRound:
    return {
        "street": each.street,
        "board": each.board,
        "pot": json_number(each.pot),
        "moves": [
            {
                "name": move.player,
                "position": move.position,
                "verb": move.verb,
                "amount": json_number(move.amount),
                "all_in": move.all_in,
                "stack": _number_if_any(move.stack),
                "pot": json_number(move.pot),
            }
            for move in each.moves
        ],
    }


def _call(played: Hand, call: Call, spot: CallSpot) -> ReviewedCall:
    return {
        "player": call.player,
        "street": call.street,
        "board": cards_text(spot.board),
        "seats": _seats(spot.players),
        "amount": json_number(call.amount),
        "pot": json_number(call.pot),
        "needed": call.needed,
        "worth": None if call.unseen else {"equity": call.equity, "ev": call.ev, "exact": call.exact},
        "calculator": calculator_link(spot),
        "spot": spot_link(played, spot),
    }


def _tournament_all_in(played: Hand) -> TournamentAllIn | None:
    found = tournament_all_in(played)
    return {"player": found.player, "move": found.move, "spot": found.spot} if found else None
