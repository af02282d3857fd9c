"""The hero's winnings over a file, beside what their all-ins were worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from runout.amounts import ZERO
from runout.histories.all_ins import has_cards_to_come, value_all_in
from runout.histories.equities import Equities
from runout.histories.record import Hand, Heading
from runout.steps import Steps


@dataclass(frozen=True, slots=True)
class Outcome:
    """The hero's result in one hand. `expected` is the same as `net` unless an all-in was `valued`."""

    heading: Heading
    net: Decimal
    expected: Decimal
    valued: bool


@dataclass(frozen=True)
class Winnings:
    """The hero's results in one `unit`: a currency, one site's play money, or one tournament's chips.

    `net` and `expected` are running totals, hand by hand in the order of play. `expected` puts the worth of each of the
    `all_ins` in place of its result.
    """

    unit: str
    all_ins: int
    net: tuple[Decimal, ...]
    expected: tuple[Decimal, ...]


def outcome_of(hand: Hand, equities: Equities) -> Steps[Outcome | None]:
    """An all-in against unseen cards counts as it fell: a hand that was mucked is no random hand."""
    hero = hand.player(hand.hero)
    if hero is None:
        return None
    if hero.folded or not has_cards_to_come(hand) or not all(player.known for player in hand.contenders):
        return Outcome(hand.heading, hero.net, hero.net, False)
    all_in = yield from value_all_in(hand, equities)
    return Outcome(hand.heading, hero.net, all_in.expected[hand.contenders.index(hero)] - hero.stake, True)


def add_up(outcomes: Iterable[Outcome]) -> list[Winnings]:
    """A total for each unit, the one with most hands first."""
    by_unit: dict[str, list[Outcome]] = {}
    for outcome in outcomes:
        by_unit.setdefault(outcome.heading.unit, []).append(outcome)
    return [_running(unit, group) for unit, group in sorted(by_unit.items(), key=lambda item: -len(item[1]))]


def _running(unit: str, outcomes: list[Outcome]) -> Winnings:
    if all(outcome.heading.time for outcome in outcomes):  # Some sites export the newest hand first.
        outcomes.sort(key=lambda outcome: outcome.heading.time)
    net, expected = [ZERO], [ZERO]
    for outcome in outcomes:
        net.append(net[-1] + outcome.net)
        expected.append(expected[-1] + outcome.expected)
    return Winnings(unit, sum(outcome.valued for outcome in outcomes), tuple(net[1:]), tuple(expected[1:]))
