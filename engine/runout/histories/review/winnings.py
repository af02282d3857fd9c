"""Many hands added up: the hero's winnings beside their all-in EV, their rates by position, and everyone's net."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import accumulate

from runout.amounts import ZERO
from runout.histories.hand import POSITIONS
from runout.histories.review.selection import in_order_of_play
from runout.histories.review.summary import HandSummary, PlayerResult
from runout.plain_data import PlainData

ALL = "All"
UNKNOWN = "Unknown"


@dataclass(frozen=True)
class Winnings:
    """The hero's results in one `unit`: a currency, one site's play money, or one tournament's chips.

    The last four are running totals, hand by hand in the order of play. `expected` puts the EV of each of the `all_ins`
    in place of its actual result. `showdown` and `non_showdown` split the `net` by whether the hero reached one.
    """

    unit: str
    all_ins: int
    net: tuple[Decimal, ...]
    expected: tuple[Decimal, ...]
    showdown: tuple[Decimal, ...] = ()
    non_showdown: tuple[Decimal, ...] = ()


@dataclass(frozen=True)
class PositionStats(PlainData):
    """How the hero did in one `position`, or in "All". A figure is None with no hand behind it.

    The big blinds for every 100 hands, actual and all-in EV, are over the `rated_hands`: those with a big blind.
    `vpip` and `pfr` are the shares of the `preflop_hands` in which the hero put money in by choice before the flop, and
    raised. Those are the hands in which they had a turn, so a walk is not among them.
    """

    position: str
    hands: int
    rated_hands: int
    bb_per_100: float | None
    ev_bb_per_100: float | None
    preflop_hands: int
    vpip: float | None
    pfr: float | None


@dataclass(frozen=True)
class PlayerTotal(PlainData):
    """What one player gained or lost in one `unit`. Buy-ins and cash-outs from the table are no part of it."""

    name: str
    unit: str
    hands: int
    net: Decimal
    all_in_ev: Decimal


def add_up(hands: Iterable[HandSummary]) -> list[Winnings]:
    """A total for each unit, the one with most hands first."""
    return [_running(unit, group) for unit, group in _by_unit([hand for hand in hands if hand.hero])]


def by_position(hands: Iterable[HandSummary]) -> list[PositionStats]:
    """The positions in order of action, and then all of them together. Empty with no hero."""
    played = [(hand.hero, hand.big_blind) for hand in hands if hand.hero]
    groups: dict[str, list[tuple[PlayerResult, Decimal]]] = {name: [] for name in (*POSITIONS, UNKNOWN)}
    for each in played:
        groups[each[0].position or UNKNOWN].append(each)
    return [_stats(position, group) for position, group in [*groups.items(), (ALL, played)] if group]


def by_player(hands: Iterable[HandSummary]) -> list[PlayerTotal]:
    """In each unit, the biggest winner first. Hands whose site hides the names are left out."""
    totals = []
    for unit, group in _by_unit([hand for hand in hands if not hand.heading.anonymous]):
        players: dict[str, list[PlayerResult]] = {}
        for hand in group:
            for result in hand.results:
                players.setdefault(result.name, []).append(result)
        in_unit = [
            PlayerTotal(name, unit, len(own), sum([r.net for r in own], ZERO), sum([r.expected for r in own], ZERO))
            for name, own in players.items()
        ]
        totals += sorted(in_unit, key=lambda total: -total.net)
    return totals


def _by_unit(hands: Sequence[HandSummary]) -> list[tuple[str, list[HandSummary]]]:
    groups: dict[str, list[HandSummary]] = {}
    for hand in hands:
        groups.setdefault(hand.heading.unit, []).append(hand)
    return sorted(groups.items(), key=lambda item: -len(item[1]))


def _running(unit: str, hands: Sequence[HandSummary]) -> Winnings:
    results = [hand.hero for hand in in_order_of_play(hands) if hand.hero]
    return Winnings(
        unit=unit,
        all_ins=sum(result.all_in_ev is not None for result in results),
        net=tuple(accumulate([result.net for result in results])),
        expected=tuple(accumulate([result.expected for result in results])),
        showdown=tuple(accumulate([ZERO if result.ending == "fold" else result.net for result in results])),
        non_showdown=tuple(accumulate([result.net if result.ending == "fold" else ZERO for result in results])),
    )


def _stats(position: str, played: Sequence[tuple[PlayerResult, Decimal]]) -> PositionStats:
    rated = [(result, big_blind) for result, big_blind in played if big_blind]
    choices = [result.preflop for result, _ in played if result.preflop]
    return PositionStats(
        position=position,
        hands=len(played),
        rated_hands=len(rated),
        bb_per_100=_mean([100 * result.net / big_blind for result, big_blind in rated]),
        ev_bb_per_100=_mean([100 * result.expected / big_blind for result, big_blind in rated]),
        preflop_hands=len(choices),
        vpip=_mean([choice in ("call", "raise") for choice in choices]),
        pfr=_mean([choice == "raise" for choice in choices]),
    )


def _mean(values: Sequence[Decimal] | Sequence[bool]) -> float | None:
    return float(sum(values) / len(values)) if values else None
