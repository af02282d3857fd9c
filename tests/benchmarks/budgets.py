"""Deals whose ranges seldom fit together, which `auto` must answer or refuse in about five seconds of a browser."""

from timing import NEW_SEEDS, once, shown

from runout import DealError, equity, next_cards

TABLES = [
    ("omaha", 5, "30%", ""),
    ("omaha", 8, "30%", ""),
    ("omaha", 9, "30%", ""),
    ("omaha", 9, "15%", ""),
    ("omaha", 9, "15%", " on Qs7h2h9d3c"),
    ("omaha-hilo", 8, "10%", ""),
    ("omaha6", 7, "RROO", ""),
    ("holdem", 10, "10%", ""),
]
"""The seats of each are alike, so their true equities are known."""


def table(game, seats, hands, board):
    return f"{game}, {seats} seats of {hands}{board}", f"{game} {' vs '.join([hands] * seats)}{board}"


def answered(name, deal):
    seconds, result = once(lambda: equity(deal, seed=next(NEW_SEEDS)))
    for player in result.players:
        assert abs(player.equity - 1 / len(result.players)) <= 6 * player.standard_error, result
    error = max(player.standard_error for player in result.players)
    return name, f"{shown(seconds)}, {result.deals:,} deals, ±{error:.2%}"


def by_card(name, deal):
    seconds, answer = once(lambda: next_cards(deal, seed=next(NEW_SEEDS)))
    return f"Next cards of {name}", f"{shown(seconds)}, {answer.deals_each:,} deals or more each"


def refused(name, deal):
    def ask():
        try:
            equity(deal)
        except DealError:
            return
        raise AssertionError(f"{deal} has no seating, and was answered")

    return f"Refusing {name}", shown(once(ask)[0])


def measure():
    return [
        *[answered(*table(*row)) for row in TABLES],
        by_card(*table("omaha", 9, "15%", " on Qs7h2h")),
        by_card(*table("holdem", 10, "10%", " on Qs7h2h")),
        refused(*table("omaha", 4, "KK,QQ", " on Ks7h2c")),
    ]
