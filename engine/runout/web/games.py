"""The games as the page offers them, and a deal moved from one to another."""

from contextlib import suppress
from typing import TypedDict

from runout.cards import RANK_LETTERS, Card, cards_text
from runout.describe.names import listed
from runout.errors import DealError
from runout.games import GAMES, Game
from runout.notation import game_of, read_cards, read_seat, split_deal
from runout.notation.grammar import NUMBER, pattern
from runout.web.editor import Layout, layout_of

__all__ = ["change"]

_LABELS = {"shortdeck-trips": "Short deck, trips win", "omaha5-hilo": "Five-card hi-lo"}
_MEANS_THE_SAME = rf"(?:(?:(\w)\1(?:\+|-(\w)\2)?|[2-9TJQKA]{{2}}|(?:{NUMBER}%-)?{NUMBER}%)(?:,|\Z))+"
"""Ranges that Hold'em's grammar and Omaha's read alike: pairs, two plain ranks and shares of all hands."""


class GameFacts(TypedDict):
    name: str
    label: str
    ranks: str
    """Those of its deck, from the ace down."""
    hole_cards: int
    most_seats: int
    patterns: bool
    """Whether its ranges are typed patterns, and not classes on a grid."""
    low_half: bool
    rule: str
    """What sets it apart, in a few words."""


def facts() -> list[GameFacts]:
    """Hold'em first. The page needs these before the engine is up, so the build writes them beside its types."""
    return [
        {
            "name": game.name,
            "label": _LABELS.get(game.name, game.title[0].upper() + game.title[1:]).replace("'", "’"),
            "ranks": RANK_LETTERS[game.ranks.start :][::-1],
            "hole_cards": game.hole_cards,
            "most_seats": game.most_seats,
            "patterns": not game.best_of_seven,
            "low_half": game.low_half,
            "rule": _rule(game),
        }
        for game in GAMES.values()
    ]


def _rule(game: Game) -> str:
    if game.low_half:
        return "A low of 8 or better takes half"
    if game.trips_beat_straight:
        return "Three of a kind beats a straight"
    return "Two hole cards must play" if game.must_play else "A flush beats a full house" * game.flush_beats_full_house


class Changed(Layout):
    left_out: str
    """A sentence on what did not fit, or nothing."""


def change(text: str, game: str) -> Changed:
    """The deal or the hand in another game, with what still fits of each seat in its own row."""
    old, new, lost = game_of(text), GAMES[game], list[str]()
    parts = split_deal(text, game=old)
    seats = [_seat(seat, old, new, lost) for seat in parts.seats[: new.most_seats]]
    lost += [f"seat {row + 1}" for row in parts.rows if row >= new.most_seats]
    board, dead = (_loose_cards(cards, old, new, lost) for cards in (parts.board, parts.dead))
    sentence = f"Left out, as {new.title} has no place for {'them' if lost[1:] else 'it'}: " + listed(lost or [""])
    return {**layout_of(seats, board, dead, new), "left_out": f"{sentence}. Back undoes this." if lost else ""}


def _seat(text: str, old: Game, new: Game, lost: list[str]) -> str:
    try:
        seat = read_seat(text, game=old).seat
    except DealError:
        return text  # It may be meant for the new game.
    if seat.cards:
        kept = _in_the_deck(seat.cards, new, lost, most=new.hole_cards)
        return cards_text(kept) + "?" * (len(kept) < new.hole_cards)
    typed = text.replace(" ", "").upper()
    if seat.text != "?" and (old.best_of_seven == new.best_of_seven or pattern(_MEANS_THE_SAME).fullmatch(typed)):
        with suppress(DealError):
            read_seat(text, game=new)
            return text
    if seat.text != "?":
        lost.append(f"the range {text if len(text) <= 24 else text[:23] + '…'}")
    return "?"


def _loose_cards(text: str, old: Game, new: Game, lost: list[str]) -> str:
    with suppress(DealError):
        cards = read_cards(text, game=old)
        if (kept := _in_the_deck(cards, new, lost, most=len(cards))) != [*cards]:
            return cards_text(kept)
    return text


def _in_the_deck(cards: tuple[Card, ...], game: Game, lost: list[str], *, most: int) -> list[Card]:
    kept = [card for card in cards if card in game.deck][:most]
    lost += [cards_text([card]) for card in cards if card not in kept]
    return kept
