"""The review as flat tables, which the command and the page both export."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, fields
from decimal import Decimal
from typing import Literal, TypeAlias

from runout.histories.review.summary import HandSummary
from runout.histories.review.winnings import PlayerTotal, PositionStats, by_player, by_position
from runout.plain_data import json_number
from runout.spreadsheet import csv_lines

Rows: TypeAlias = Literal["hand", "position", "player"]

_HAND = ("file", "line", "site", "number", "time", "game", "unit", "big_blind", "board", "pot", "ending")
_HERO = ("hero", "position", "cards", "preflop", "net", "all_in_ev", "net_bb", "all_in_ev_bb")
_DECIMALS = 4


def as_csv(hands: Sequence[HandSummary], by: Rows) -> Iterator[str]:
    """A header, and a row for each hand, each of the hero's positions or each player."""
    if by == "hand":
        header, rows = [*_HAND, *_HERO], map(_hand_row, hands)
    else:
        header = [field.name for field in fields(PositionStats if by == "position" else PlayerTotal)]
        rows = map(astuple, by_position(hands) if by == "position" else by_player(hands))
    return csv_lines(header, ([*map(_cell, row)] for row in rows))


def _hand_row(hand: HandSummary) -> tuple[object, ...]:
    """Its all-in EV is the net where there was no all-in to value, so that the column adds up to the graph's total."""
    heading, hero, blind = hand.heading, hand.hero, hand.big_blind
    where = (hand.file, hand.line, heading.site, heading.number, heading.time)
    table = (*where, hand.game, heading.unit, blind or None, hand.board, hand.pot, hand.ending)
    if hero is None:
        return *table, *[None] * len(_HERO)
    in_blinds = [float(amount / blind) if blind else None for amount in (hero.net, hero.expected)]
    return *table, hero.name, hero.position, hero.cards, hero.preflop, hero.net, hero.expected, *in_blinds


def _cell(value: object) -> object:
    if isinstance(value, float):
        value = Decimal(f"{value:.{_DECIMALS}f}")
    return json_number(value) if isinstance(value, Decimal) else value
