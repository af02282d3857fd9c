"""Put a game's classes of hands in order of equity against three random hands: the order behind a range such as `15%`.

    python3 build/hand_order.py GAME FILE       # holdem, shortdeck, omaha or omaha-hilo

The committed orders, in engine/runout/data/, must never change, or old links would. This shows how they were made.
A simulation's digits may differ between releases, so another run can swap classes that are all but level.
"""

import sys
from collections import Counter, defaultdict
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parent.parent / "engine"))

from runout import equity
from runout.bitslice.numbers import Number, from_words, increment, to_values
from runout.bitslice.planes import first_lanes, subsets, union
from runout.cards import ANY_TWO, CLASSES, DECK, cards_text, class_of, remove_cards, set_of
from runout.families import HOLDEM_FAMILY, OMAHA_FAMILY
from runout.games import GAMES, Game
from runout.notation.omaha.order import classes
from runout.scoring.omaha import Hands
from runout.scoring.showdown import shares_of, showdown
from runout.tables import table_bytes

BOARDS = 60_000


def two_card_order(game: Game) -> list[int]:
    """Each class plays the same 10,000,000 simulated deals, from seeds 1 to 50."""
    examples = {class_of(combo): cards_text(combo) for combo in remove_cards(ANY_TWO, game.removed)}
    totals = dict.fromkeys(examples, 0.0)
    for seed in range(1, 51):
        for name, hand in examples.items():
            deal = game.opening(f"{hand} vs ? vs ? vs ?")
            totals[name] += equity(deal, method="simulate", seed=seed).players[0].equity
    return [CLASSES.index(name) for name in sorted(totals, key=lambda name: -totals[name])]


def omaha_places(game: Game) -> list[int]:
    """Every hand plays at once, on each of the same random boards, against the same three hands, where it can."""
    cards, lanes, random = subsets(len(DECK), 4), first_lanes(game.hands), Random(1)
    every_hand = Hands(cards, lanes, game)
    by_share: dict[int, Number] = defaultdict(list)
    for _ in range(BOARDS):
        dealt = random.sample(DECK, 17)
        board, others = dealt[12:], from_words([set_of(dealt[at : at + 4]) for at in (0, 4, 8)], len(DECK))
        theirs = Hands(others, 0b111, game).score(board)
        keys = [
            every_hand.score(board),
            *[[lanes if plane >> seat & 1 else 0 for plane in theirs] for seat in range(3)],
        ]
        free = lanes ^ union([cards[card] for card in dealt])
        for (_, highs, lows, _), plane in showdown(keys, 0b1111, free, breakdown=False):
            increment(by_share[shares_of(highs, lows).get(0, 0)], plane)
    taken, deals = Counter[int](), Counter[int]()
    for share, counter in by_share.items():
        for number, count in zip(classes(), to_values(counter, game.hands), strict=True):
            taken[number] += share * count
            deals[number] += count
    place_of = {number: place for place, number in enumerate(sorted(deals, key=lambda it: -taken[it] / deals[it]))}
    return [place_of[number] for number in sorted(place_of)]


def main() -> None:
    game = GAMES[sys.argv[1]]
    order = {HOLDEM_FAMILY: two_card_order, OMAHA_FAMILY: omaha_places}[game.family]
    Path(sys.argv[2]).write_bytes(table_bytes(order(game)))


if __name__ == "__main__":
    main()
