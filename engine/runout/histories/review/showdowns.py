"""What the cards say of a showdown: who should have been paid, and what an all-in was worth."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from runout.amounts import ZERO
from runout.cards import DECK, Card
from runout.deal import FULL_BOARD
from runout.histories.hand import Hand
from runout.histories.review.equities import AllIn, EquityCache, value_all_in
from runout.scoring import board_of
from runout.scoring.showdown import POT, shares_of, showdown
from runout.steps import Steps


@dataclass(frozen=True, slots=True)
class Findings:
    """The one source of a hand's all-in EV, for the hand itself and for the totals.

    `overpaid` and `underpaid` name those whose winnings contradict the cards that were shown. `all_in` is None then,
    and when a hand stayed unseen: a mucked hand is no random hand, so such an all-in keeps its actual result.
    """

    all_in: AllIn | None = None
    overpaid: tuple[str, ...] = ()
    underpaid: tuple[str, ...] = ()

    @property
    def contradicted(self) -> bool:
        return bool(self.overpaid or self.underpaid)


_NOTHING = Findings()
_CRUMB = Decimal("0.001")
"""Of a pot. Old Winamax tournaments hand half a chip back to a loser."""


def examine(hand: Hand, equities: EquityCache) -> Steps[Findings]:
    if not hand.showdown:
        return _NOTHING
    findings = _check_payment(hand)
    if findings.contradicted or not has_cards_to_come(hand) or not all(player.known for player in hand.contenders):
        return findings
    return Findings((yield from value_all_in(hand, equities)))


def has_cards_to_come(hand: Hand) -> bool:
    """Whether any pot was left to the cards: an all-in on the river has no luck in it."""
    return hand.all_in and any(len(pot.seats) > 1 and hand.closing_street(pot) < FULL_BOARD for pot in hand.pots)


def river_shares(hand: Hand) -> tuple[float, ...]:
    """Each contender's share of a showdown at which some cards stayed unseen. A hand that won nothing unseen has lost.

    Where an unseen hand did win, only the winnings tell.
    """
    players = hand.contenders
    shown = [seat for seat, player in enumerate(players) if player.known]
    if shown and not any(player.won for player in players if not player.known):
        [shares] = _shares_among_shown(hand, hand.board, [shown])
        return tuple([shares.get(seat, 0) / POT for seat in range(len(players))])
    won = sum([player.won for player in players], ZERO)
    return tuple([float(player.won / won) if won else 1 / len(players) for player in players])


def _check_payment(hand: Hand) -> Findings:
    """A shown hand is due at most what it takes among the shown, and at least that where no unseen hand may beat it.

    The rake may come out of any pot, and an odd chip may be as large as a blind. A cash-out sells a share.
    """
    players = hand.contenders
    if sum(player.known for player in players) < 2:
        return _NOTHING
    most, least = [ZERO] * len(players), [ZERO] * len(players)
    contests = [[seat for seat in pot.seats if players[seat].known] for pot in hand.pots]
    for board in hand.boards:
        for pot, shown, shares in zip(hand.pots, contests, _shares_among_shown(hand, board, contests), strict=True):
            unbeaten = len(shown) == len(pot.seats) or not any(p.won for p in players if not p.known)
            for seat, share in shares.items():
                chips = pot.amount * share / (POT * len(hand.boards))
                most[seat] += chips
                least[seat] += chips if unbeaten else ZERO
    over, under = [], []
    odd_chip = hand.big_blind or hand.pot / 20
    for player, at_most, at_least in zip(players, most, least, strict=True):
        if player.known and player.won > (at_most + odd_chip if at_most else hand.pot * _CRUMB):
            over.append(player.name)
        elif not player.outside and at_least - hand.rake > (player.won + odd_chip if player.won else ZERO):
            under.append(player.name)
    return Findings(None, tuple(over), tuple(under))


def _shares_among_shown(hand: Hand, board: Sequence[Card], contests: Sequence[Sequence[int]]) -> list[dict[int, int]]:
    """For each group of contenders whose cards are known, what those who win take of a `POT`."""
    planes = [0] * len(DECK)
    for card in board:
        planes[card] = 1
    scorer = board_of(hand.game, planes, 1)
    keys = {
        seat: scorer.score_combo(tuple(sorted(player.cards, reverse=True)))
        for seat, player in enumerate(hand.contenders)
        if player.known
    }
    taken = []
    for seats in contests:
        shares = dict.fromkeys(range(len(seats)), POT)
        if len(seats) > 1:
            outcomes = showdown([keys[seat] for seat in seats], (1 << len(seats)) - 1, 1, breakdown=False)
            [shares] = [shares_of(highs, lows) for (_, highs, lows, _), _ in outcomes]
        taken.append({seats[place]: share for place, share in shares.items()})
    return taken
