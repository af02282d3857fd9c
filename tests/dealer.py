"""A dealer that plays seeded hands with no limit in whole cents, and shares no code with the engine."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations

from phevaluator import evaluate_cards

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
HOLE_CARDS = {"holdem": 2, "shortdeck": 2, "omaha": 4, "omaha5": 5, "omaha6": 6, "omaha-hilo": 4, "omaha5-hilo": 5}
NAMES = [
    "Hero",
    "Villain",
    "Villain 2",
    "Villain calls",
    "Seat 3: folds",
    "raises to 5",
    "Zoë (button)",
    "[Ah Kh]",
    "all-in :D",
    "Board",
    "Dealt to",
    "$1,000",
    "<b>big blind</b>",
    "Total pot",
]


@dataclass(eq=False)
class Player:
    name: str
    stack: int
    cards: list
    put_in: int = 0
    bet: int = 0
    folded: bool = False
    won: int = 0
    share: Fraction = Fraction(0)
    """What they would have won if a cent could be split."""

    @property
    def left(self):
        return self.stack - self.put_in


@dataclass
class Act:
    """`verb` is ante, small, big, straddle, fold, check, call, bet or raise. A raise goes `by` so much `to` more."""

    player: Player
    verb: str
    chips: int = 0
    to: int = 0
    by: int = 0
    all_in: bool = False


@dataclass
class Played:
    """Players run from the small blind round to the button. `streets` has the acts of each street that was dealt."""

    number: int
    players: list
    board: list
    big_blind: int
    game: str = "holdem"
    streets: list = field(default_factory=lambda: [[]])
    uncalled: int = 0
    bettor: Player | None = None
    rake: int = 0

    @property
    def live(self):
        return [player for player in self.players if not player.folded]

    @property
    def pot(self):
        return sum(player.put_in for player in self.players)

    @property
    def positions(self):
        if len(self.players) == 2:
            return ["BB", "BTN"]
        return ["SB", "BB", *["UTG", "LJ", "HJ", "CO", "BTN"][7 - len(self.players) :]]

    @property
    def dealt(self):
        return self.board[: (0, 3, 4, 5)[len(self.streets) - 1]]

    @property
    def all_in_before_the_river(self):
        shoved = any(act.all_in and not act.player.left for acts in self.streets[:3] for act in acts)
        return shoved and len(self.live) > 1


def play(rng, number=1, *, seats=None, shove=0.1, fold=0.3, raked=True, names=NAMES, game="holdem"):
    """`shove` and `fold` are the chances of those moves. The first name is always seated."""
    seats = seats or rng.randint(2, 7)
    big = rng.choice([2, 50, 100, 2_000, 100_000])
    ante = rng.choice([0, 0, big // 2])
    hole = HOLE_CARDS[game]
    cards = rng.sample(DECK[16:] if game == "shortdeck" else DECK, hole * seats + 5)
    seated = rng.sample([names[0], *rng.sample(names[1:], seats - 1)], seats)
    players = [
        Player(name, rng.randint(big * rng.choice([3, 40] if shove else [400]), big * 500), cards[hole * n :][:hole])
        for n, name in enumerate(seated)
    ]
    hand = Played(number, players, cards[-5:], big, game)
    blinds = [(players[0], "small", big // 2), (players[1], "big", big)]
    if seats == 2:
        blinds = [(players[1], "small", big // 2), (players[0], "big", big)]
    elif seats > 3 and rng.random() < 0.2:
        blinds.append((players[2], "straddle", 2 * big))
    for player in players if ante else []:
        player.put_in += ante
        hand.streets[0].append(Act(player, "ante", ante))
    for player, verb, chips in blinds:
        _put(hand, player, verb, chips)

    _bet_round(hand, rng, players.index(blinds[-1][0]) + 1, shove, fold)
    while len(hand.live) > 1 and len(hand.streets) < 4:
        hand.streets.append([])
        for player in players:
            player.bet = 0
        _bet_round(hand, rng, 0, shove, fold)
    _pay(hand, raked)
    return hand


def shares_by_river(hand):
    """What each player takes on average, over every river that could have come."""
    seen = {*hand.board[:4], *[card for player in hand.live for card in player.cards]}
    rivers = [card for card in DECK[16 * (hand.game == "shortdeck") :] if card not in seen]
    players = [replace(player, share=Fraction(0)) for player in hand.players]
    for river in rivers:
        _pay(replace(hand, players=players, board=[*hand.board[:4], river]), raked=False)
    return [float(player.share / len(rivers)) for player in players]


def _put(hand, player, verb, chips, by=0):
    player.put_in += chips
    player.bet += chips
    hand.streets[-1].append(Act(player, verb, chips, player.bet, by, not player.left))


def _bet_round(hand, rng, first, shove, fold):
    order = hand.players[first:] + hand.players[:first]
    waiting = list(order)
    while waiting and len(hand.live) > 1:
        player = waiting.pop(0)
        highest = max(other.bet for other in hand.players)
        due = min(highest - player.bet, player.left)
        can_be_called = any(other is not player and other.left + other.bet > highest for other in hand.live)
        if player.folded or not player.left or not (due or can_be_called):
            continue
        move = rng.random()
        if can_be_called and player.left > due and move < shove + 0.2 and highest < 12 * hand.big_blind / (1 - shove):
            chips = player.left if move < shove else min(player.left, due + max(highest, 2 * hand.big_blind))
            _put(hand, player, "raise" if highest else "bet", chips, by=chips - due)
            after = order.index(player)
            waiting = order[after + 1 :] + order[:after]
        elif due and rng.random() < fold:
            player.folded = True
            hand.streets[-1].append(Act(player, "fold"))
        else:
            _put(hand, player, "call" if due else "check", due)


def _pay(hand, raked):
    """Peel the pots off one all-in at a time. The rake comes out of the main pot."""
    second, hand.bettor = sorted(hand.players, key=lambda player: player.put_in)[-2:]
    hand.uncalled = hand.bettor.put_in - second.put_in
    hand.bettor.put_in -= hand.uncalled
    left = {player: player.put_in for player in hand.players}
    while entitled := [player for player in hand.live if left[player]]:
        cap = min(left[player] for player in entitled)
        pot = sum(min(chips, cap) for chips in left.values())
        if raked and not any(player.won for player in hand.players):
            hand.rake = min(pot // 20, 3 * hand.big_blind)
            pot -= hand.rake
        left = {player: max(chips - cap, 0) for player, chips in left.items()}
        halves = [_best(entitled, [_high(hand, player) for player in entitled])]
        if hand.game.endswith("hilo") and any(lows := [_low(hand, player) for player in entitled]):
            halves.append(_best(entitled, [low or [9] for low in lows]))
        for half, winners in enumerate(halves):
            chips = pot // len(halves) + (half < pot % len(halves))
            for place, winner in enumerate(winners):
                winner.won += chips // len(winners) + (place < chips % len(winners))
                winner.share += Fraction(pot, len(halves) * len(winners))


def _best(players, ranks):
    return [player for player, rank in zip(players, ranks, strict=True) if rank == min(ranks)]


def _fives(hand, player):
    if hand.game.startswith("omaha"):
        return [two + three for two in combinations(player.cards, 2) for three in combinations(hand.board, 3)]
    return combinations(player.cards + hand.board, 5)


def _high(hand, player):
    """The lower the better, as phevaluator has it."""
    if hand.game == "holdem":
        return evaluate_cards(*player.cards, *hand.board)
    return min(
        _in_short_deck(five) if hand.game == "shortdeck" else evaluate_cards(*five) for five in _fives(hand, player)
    )


def _in_short_deck(five):
    """phevaluator ranks full houses from 167 and flushes from 323 to 1599."""
    if {card[0] for card in five} == set("A6789"):
        five = [card.replace("A", "5") for card in five]
    rank = evaluate_cards(*five)
    return 166 + rank / 10_000 if 323 <= rank <= 1599 else rank


def _low(hand, player):
    lows = [{"A2345678".find(card[0]) for card in five} for five in _fives(hand, player)]
    return min((sorted(low, reverse=True) for low in lows if len(low) == 5 and -1 not in low), default=None)
