"""The end of a hand: build its pots, and check its sums against the history's own totals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from runout.amounts import ZERO, amount_text
from runout.cards import CARD_TEXT
from runout.deal import FULL_BOARD, MOST_SEATS
from runout.errors import DealError
from runout.histories.ledger import Account, Ledger, cut_short, does_not_add_up
from runout.histories.record import Hand, Heading, Participant
from runout.money.pots import Pot, build_pots

MOST_RAKE = Decimal("0.1")
"""Where no rake is stated, this share of the pot and a big blind may be missing. More means that a line is."""


@dataclass
class Totals:
    """What a history says about its own sums. `pot` includes the rake.

    `bet_in_winnings`: the site has no line for an uncalled bet, and adds it to what the player collects.
    `cashed_out`: a player sold their share to the site, which keeps it if it wins.
    `rounding`: the share of the pot by which the site's own figures may disagree.
    """

    pot: Decimal | None = None
    rake: Decimal | None = None
    bet_in_winnings: bool = False
    cashed_out: bool = False
    rounding: Decimal = ZERO


class _Uncalled(NamedTuple):
    """A bet that goes back to `player` without a line that says so."""

    player: Account
    chips: Decimal
    in_winnings: bool


class Table:
    """The players who were dealt in, once the betting is over."""

    def __init__(self, ledger: Ledger, *, layer_antes: bool = True) -> None:
        self.ledger = ledger
        self.players = sorted((p for p in ledger.accounts.values() if p.dealt_in), key=lambda player: player.seat)
        if not self.players:
            raise cut_short("nobody posts a blind or acts")
        antes = [player.ante for player in self.players if player.ante]
        # Antes are dead chips that anyone can win, unless a player could not pay theirs in full.
        antes_are_live = layer_antes and any(
            player.ante == player.stack and player.ante < max(antes) for player in self.players if player.ante
        )
        self.live = {player: player.wagered + (player.ante if antes_are_live else ZERO) for player in self.players}
        self.total = sum((player.paid_in for player in self.players), ledger.added_by_site)
        *others, self.leader = sorted(self.players, key=self.live.__getitem__)
        self.unmatched = self.live[self.leader] - (self.live[others[-1]] if others else ZERO)

    @property
    def contenders(self) -> list[Account]:
        return [player for player in self.players if not player.folded]

    def behind(self) -> list[Account]:
        """Those who have neither matched the highest bet, folded, nor gone all-in."""
        highest = max((player.wagered for player in self.contenders), default=ZERO)
        return [player for player in self.contenders if player.all_in_street is None and player.wagered < highest]

    def layers(self, returned: Decimal) -> list[Pot]:
        """The pots, once the leader has taken back this much."""
        live = {**self.live, self.leader: self.live[self.leader] - returned}
        folded = [chips for player, chips in live.items() if player.folded]
        middle = self.total - returned - sum(live.values())
        return build_pots([live[player] for player in self.contenders], folded, middle)

    def check_cards(self) -> None:
        """Refuse a board that is too short for a showdown, and a card that is in two places."""
        contenders, (first, *later) = len(self.contenders), self.ledger.boards
        if not contenders:
            raise does_not_add_up("every player folds")
        if contenders > MOST_SEATS:
            raise DealError(f"{contenders} players reach the showdown, and the limit is {MOST_SEATS}.")
        if contenders > 1 and any(len(board) < FULL_BOARD for board in self.ledger.boards):
            raise cut_short(f"{contenders} players are still in, and the board is not complete")
        cards = [card for player in self.ledger.accounts.values() for card in player.cards] + first
        cards += [card for board in later for card, shared in zip(board, first, strict=False) if card != shared]
        if len(set(cards)) < len(cards):
            raise DealError(f"{CARD_TEXT[max(cards, key=cards.count)]} is dealt twice. Each card can be used once.")


def close(table: Table, heading: Heading, totals: Totals, hero: str | None) -> Hand:
    """The finished hand, or a DealError that says what is wrong with it."""
    for player in table.behind():
        if player.collected or (player.cards and player.name != hero):
            raise does_not_add_up(f"{player.name} stays in without matching the bet")
        player.folded = True  # Sites write no fold for a player who leaves the table.
    table.check_cards()
    uncalled = _reconcile(table, heading, totals)
    players = tuple(_participant(table, player, uncalled) for player in table.players)
    layers = table.layers(uncalled.chips)
    pot = table.total - uncalled.chips
    _check_winners(players, layers, totals.rounding * table.total)
    rake = pot - sum(player.won for player in players) if totals.rake is None else totals.rake
    ledger = table.ledger
    boards = tuple(map(tuple, ledger.boards))
    return Hand(heading, players, hero, ledger.big_blind, tuple(ledger.actions), boards, tuple(layers), pot, rake)


def _reconcile(table: Table, heading: Heading, totals: Totals) -> _Uncalled:
    """The first way to treat the unmatched bet that makes the sums agree."""
    faults = []
    for uncalled in _readings(table, totals):
        if (fault := _fault(table, heading, totals, uncalled)) is None:
            return uncalled
        faults.append(fault)
    raise does_not_add_up(faults[0])


def _readings(table: Table, totals: Totals) -> Iterator[_Uncalled]:
    """The site's habit comes first. Sites have changed it over the years, and trackers export in both ways."""
    if table.leader.folded:
        yield _Uncalled(table.leader, ZERO, False)
    yield _Uncalled(table.leader, table.unmatched, totals.bet_in_winnings)
    yield _Uncalled(table.leader, table.unmatched, not totals.bet_in_winnings)


def _fault(table: Table, heading: Heading, totals: Totals, uncalled: _Uncalled) -> str | None:
    counted = table.total - (ZERO if uncalled.in_winnings else uncalled.chips)
    collected = sum((player.collected for player in table.players), ZERO)
    missing = counted - collected
    if totals.pot is not None and totals.pot != counted:
        return f"the bets come to {amount_text(counted)}, but its total pot is {amount_text(totals.pot)}"
    if totals.rake is not None:
        if abs(missing - totals.rake) <= totals.rounding * table.total or (totals.cashed_out and missing > totals.rake):
            return None
        rake = f" and the rake is {amount_text(totals.rake)}"
    else:
        most = ZERO if heading.tournament else MOST_RAKE * (table.total - uncalled.chips) + table.ledger.big_blind
        if 0 <= missing <= most and (uncalled.player.collected >= uncalled.chips or not uncalled.in_winnings):
            return None
        rake = ", which leaves too much for rake" if missing > most > 0 else ""
    return f"the bets come to {amount_text(counted)}, but {amount_text(collected)} is paid out{rake}"


def _participant(table: Table, player: Account, uncalled: _Uncalled) -> Participant:
    returned = uncalled.chips if player is uncalled.player else ZERO
    return Participant(
        name=player.name,
        seat=player.seat,
        stack=player.stack,
        cards=player.cards,
        stake=player.paid_in - returned,
        dead=player.paid_in - table.live[player],
        won=player.collected - (returned if uncalled.in_winnings else ZERO),
        outside=player.outside,
        folded=player.folded,
        all_in_street=player.all_in_street,
    )


def _check_winners(players: Sequence[Participant], layers: Sequence[Pot], slack: Decimal) -> None:
    for player in players:
        if player.folded and player.won > 0:
            raise does_not_add_up(f"{player.name} folds, and then collects {amount_text(player.won)}")
    for seat, player in enumerate(player for player in players if not player.folded):
        most = sum((layer.amount for layer in layers if seat in layer.seats), ZERO)
        if player.won > most + slack:
            raise does_not_add_up(f"{player.name} collects {amount_text(player.won)} from pots of {amount_text(most)}")
