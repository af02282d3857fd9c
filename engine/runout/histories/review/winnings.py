"""The hero's winnings over a file, beside their all-in EV."""

from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from runout.amounts import ZERO
from runout.histories.hand import Hand, Heading
from runout.histories.review.equities import EquityCache, has_cards_to_come, value_all_in
from runout.steps import Steps


@dataclass(frozen=True, slots=True)
class HeroResult:
    """The hero's result in one hand. `all_in_ev` is the same as `net` unless an all-in was `valued`."""

    heading: Heading
    net: Decimal
    all_in_ev: Decimal
    valued: bool


@dataclass(frozen=True)
class Winnings:
    """The hero's results in one `unit`: a currency, one site's play money, or one tournament's chips.

    `net` and `expected` are running totals, hand by hand in the order of play. `expected` puts the EV of each of the
    `all_ins` in place of its actual result.
    """

    unit: str
    all_ins: int
    net: tuple[Decimal, ...]
    expected: tuple[Decimal, ...]


def hero_result(hand: Hand, equities: EquityCache) -> Steps[HeroResult | None]:
    """None with no hero. An all-in against unseen cards keeps its actual result: a mucked hand is no random hand."""
    hero = hand.player(hand.hero)
    if hero is None:
        return None
    if hero.folded or not has_cards_to_come(hand) or not all(player.known for player in hand.contenders):
        return HeroResult(hand.heading, hero.net, hero.net, False)
    all_in = yield from value_all_in(hand, equities)
    return HeroResult(hand.heading, hero.net, all_in.expected[hand.contenders.index(hero)] - hero.stake, True)


def add_up(results: Iterable[HeroResult]) -> list[Winnings]:
    """A total for each unit, the one with most hands first."""
    by_unit: dict[str, list[HeroResult]] = {}
    for result in results:
        by_unit.setdefault(result.heading.unit, []).append(result)
    return [_running(unit, group) for unit, group in sorted(by_unit.items(), key=lambda item: -len(item[1]))]


def _running(unit: str, results: list[HeroResult]) -> Winnings:
    if all(result.heading.time for result in results):  # Some sites export the newest hand first.
        results.sort(key=lambda result: result.heading.time)
    net, expected = [ZERO], [ZERO]
    for result in results:
        net.append(net[-1] + result.net)
        expected.append(expected[-1] + result.all_in_ev)
    return Winnings(unit, sum(result.valued for result in results), tuple(net[1:]), tuple(expected[1:]))
