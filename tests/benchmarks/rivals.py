"""The rival calculators, each behind one shape: `prepare(deal)` does the set-up and returns a call that gives equities.

Only the returned call is timed, so a rival is never charged for turning our text into its own input.
"""

from itertools import combinations

import poker_equity
import treys
from pokerfast import equity as ompeval
from timing import NEW_SEEDS
from xiapl import simulation, utils
from xiapl.card import Card
from xiapl.range import Range

from runout.cards import CARD_TEXT, DECK, cards_text
from runout.notation import read_deal


def plain_combos(seat):
    return ",".join(map(cards_text, seat.range))


def pokerfast(text):
    deal = read_deal(text)
    ranges = ["random" if seat.text == "?" else plain_combos(seat) for seat in deal.seats]
    board = cards_text(deal.board)
    return lambda: ompeval.equity(ranges, board=board, exact=True, threads=1)


def poker_equity_sample(text, deals=200_000):
    seats = read_deal(text).seats

    def masks(combo):
        return [1 << poker_equity.card_index(CARD_TEXT[card]) for card in combo]

    anything = [[(1 << 52) - 1] * 2]
    hands = [anything if seat.text == "?" else [masks(combo) for combo in seat.range] for seat in seats]

    def call():
        result = poker_equity.chunk("holdem", hands, [], 0, deals, seed=next(NEW_SEEDS), threads=1)
        return [player["equity"] for player in result["players"]]

    return call


def xiapl(text):
    """Known hands, or two ranges."""
    deal = read_deal(text)

    def mask(cards):
        return utils.cards_to_mask([Card.from_string(CARD_TEXT[card]) for card in cards])

    options, board = simulation.SimulationOptions.exact(), mask(deal.board)
    options.threads = 1
    if all(seat.known for seat in deal.seats):
        hands = [mask(seat.cards) for seat in deal.seats]
        return lambda: [player.equity for player in simulation.calculate_equity(hands, board, options).players]
    hero, villain = (Range.from_string(plain_combos(seat)) for seat in deal.seats)

    def call():
        mode = simulation.RangeEquityMode.AggregateOnly
        share = simulation.calculate_range_equity(hero, villain, board, options, mode).hero_aggregate_equity
        return [share, 1 - share]

    return call


def treys_loop(text):
    """Known hands, one run-out at a time: the usual way in pure Python."""
    deal, evaluator = read_deal(text), treys.Evaluator()

    def cards(numbers):
        return [treys.Card.new(CARD_TEXT[card]) for card in numbers]

    hands, board = [cards(seat.cards) for seat in deal.seats], cards(deal.board)
    free = cards([card for card in DECK if card not in deal.seen])

    def call():
        shares = [0.0] * len(hands)
        for run_out in combinations(free, deal.to_come):
            places = [evaluator.evaluate(hand, [*board, *run_out]) for hand in hands]
            winners = [seat for seat, place in enumerate(places) if place == min(places)]
            for seat in winners:
                shares[seat] += 1 / len(winners)
        return [share / sum(shares) for share in shares]

    return call
