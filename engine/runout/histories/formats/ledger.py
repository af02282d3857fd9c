"""The account of one hand's chips and cards. Every reader writes to it, and `close` checks its sums."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from runout.amounts import ZERO, amount_text
from runout.cards import CARD_TEXT, Card, cards_text
from runout.deal import FULL_BOARD, MOST_SEATS
from runout.errors import DealError
from runout.histories.hand import STREETS, Action, Hand, Heading, Participant, Verb
from runout.money.pots import Pot, build_pots

MOST_PLAYERS = 23
"""One deck deals to no more."""

MOST_RUNS = 10

MOST_RAKE = Decimal("0.1")
"""Where no rake is stated, this share of the pot and a big blind may be missing. More means that a line is."""


def does_not_add_up(reason: str) -> DealError:
    return DealError(f"The hand does not add up: {reason}.")


def cut_short(reason: str) -> DealError:
    return DealError(f"The hand is cut short: {reason}.")


@dataclass(slots=True, eq=False)
class Account:
    """One player's chips so far. `paid_in` is all of them, and `bet` those that count on this street."""

    name: str
    seat: int
    stack: Decimal | None
    cards: tuple[Card, ...] = ()
    paid_in: Decimal = ZERO
    ante: Decimal = ZERO
    dead_blind: Decimal = ZERO
    blind: Decimal = ZERO
    bet: Decimal = ZERO
    collected: Decimal = ZERO
    outside: Decimal = ZERO
    dealt_in: bool = False
    folded: bool = False
    all_in_street: int | None = None

    @property
    def wagered(self) -> Decimal:
        """Blinds, bets and calls: what other players have to match."""
        return self.paid_in - self.ante - self.dead_blind


class Ledger:
    """Refuses at once what no dealer would allow. `close` checks the sums at the end."""

    def __init__(self) -> None:
        self.accounts: dict[str, Account] = {}
        self.actions: list[Action] = []
        self.boards: list[list[Card]] = [[]]
        self.big_blind = ZERO
        self.highest = ZERO
        self.added_by_site = ZERO

    @property
    def street(self) -> int:
        return len(self.boards[0])

    def seat(self, name: str, number: int, stack: Decimal | None) -> Account:
        if name in self.accounts:
            raise DealError(f"Two seats have the name {name}, so their actions cannot be told apart.")
        if len(self.accounts) == MOST_PLAYERS:
            raise DealError(f"The hand has more than {MOST_PLAYERS} seats, which is all that one deck can deal to.")
        self.accounts[name] = Account(name, number, stack)
        return self.accounts[name]

    def post_ante(self, player: Account, chips: Decimal) -> None:
        player.ante += chips
        self._record(player, "ante", chips)

    def post_blind(self, player: Account, live: Decimal, dead: Decimal = ZERO) -> None:
        """A blind or a straddle. The dead part does not count towards a call."""
        player.dead_blind += dead
        player.blind += live
        player.bet += live
        self._record(player, "post", live + dead)

    def fold(self, player: Account) -> None:
        if not player.folded:
            self._record(player, "fold", ZERO)
            player.folded = True

    def check(self, player: Account) -> None:
        self._record(player, "check", ZERO)

    def call(self, player: Account, chips: Decimal) -> None:
        excess = player.bet + chips - self.highest
        if excess > 0 and not self._facing_a_short_blind():
            if not self.street and excess <= player.blind:
                # Only the size of the call shows that a blind posted out of turn was dead.
                player.dead_blind += excess
                player.bet -= excess
            elif self.street or self.big_blind:
                due = amount_text(chips - excess)
                raise does_not_add_up(f"{player.name} calls {amount_text(chips)} where {due} is due")
        player.bet += chips
        self._record(player, "call", chips)
        if excess < 0 and player.stack is None:
            self.mark_all_in(player)

    def put_in(self, player: Account, chips: Decimal) -> None:
        """A bet, a raise or an all-in, given as the chips that it adds."""
        if player.bet + chips <= self.highest:
            self.call(player, chips)
            return
        player.bet += chips
        self._record(player, "raise" if self.highest else "bet", chips)

    def raise_to(self, player: Account, total: Decimal) -> None:
        if total <= player.bet:
            raise does_not_add_up(f"{player.name} raises to {amount_text(total)}, which is already in")
        self.put_in(player, total - player.bet)

    def mark_all_in(self, player: Account) -> None:
        """The player's last action left them with nothing more to bet."""
        if player.all_in_street is None:
            player.all_in_street = self.street
        if self.actions and self.actions[-1].name == player.name:
            self.actions[-1] = self.actions[-1]._replace(all_in=True)

    def return_bet(self, player: Account, chips: Decimal) -> None:
        if chips > player.paid_in:
            raise does_not_add_up(f"{amount_text(chips)} is returned to {player.name}, who put in less")
        player.paid_in -= chips
        self.actions.append(Action(self.street, player.name, "return", -chips, ZERO, False))

    def reveal(self, player: Account, cards: Sequence[Card]) -> None:
        """Cards dealt to the player, shown or mucked face up. One of the two may be shown alone."""
        if len(cards) > 2:
            raise DealError(f"This is not Texas Hold'em: {player.name} has {len(cards)} hole cards.")
        held = (*player.cards, *[card for card in cards if card not in player.cards])
        if len(held) > 2:
            raise DealError(f"{player.name} has both {cards_text(player.cards)} and {cards_text(cards)}.")
        player.cards = held

    def deal(self, street: int, cards: Sequence[Card]) -> None:
        """The street's new cards, or its whole board. A street that comes again starts another run."""
        fresh = 3 if street == 3 else 1
        if len(cards) not in (fresh, street):
            raise DealError(f"The {STREETS[street]} has the wrong number of cards: {cards_text(cards) or 'none'}.")
        if street <= len(self.boards[-1]):
            if len(self.boards) == MOST_RUNS:
                raise DealError(f"The board is run more than {MOST_RUNS} times, which is the limit.")
            self.boards.append(self.boards[0][: street - fresh])
        board = self.boards[-1]
        if len(board) != street - fresh:
            raise DealError(f"The {STREETS[street]} is dealt, but the street before it is missing.")
        if len(cards) > fresh and set(cards[:-fresh]) != set(board):
            raise DealError(f"The board is {cards_text(board)}, and then {cards_text(cards)} on the next street.")
        board += cards[-fresh:]
        self.highest = ZERO
        for player in self.accounts.values():
            player.bet = ZERO

    def _facing_a_short_blind(self) -> bool:
        """A blind that is all-in for less still has to be called in full."""
        return not self.street and any(
            player.all_in_street is not None and player.wagered == player.blind for player in self.accounts.values()
        )

    def _record(self, player: Account, verb: Verb, chips: Decimal) -> None:
        if player.folded:
            raise does_not_add_up(f"{player.name} acts after folding")
        if chips and len(self.boards) > 1:
            raise DealError("This is not Texas Hold'em: there is betting on two boards.")
        player.dealt_in = True
        player.paid_in += chips
        self.actions.append(Action(self.street, player.name, verb, chips, player.bet, False))
        if player.bet > self.highest:
            self.highest = player.bet
        if chips and player.stack is not None and player.paid_in >= player.stack:
            if player.paid_in > player.stack:
                put_in, stack = amount_text(player.paid_in), amount_text(player.stack)
                raise does_not_add_up(f"{player.name} puts in {put_in} from a stack of {stack}")
            self.mark_all_in(player)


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

    def __init__(self, ledger: Ledger, *, trim_antes: bool = True) -> None:
        self.ledger = ledger
        self.players = sorted((p for p in ledger.accounts.values() if p.dealt_in), key=lambda player: player.seat)
        if not self.players:
            raise cut_short("nobody posts a blind or acts")
        antes = [player.ante for player in self.players if player.ante]
        # Antes are dead chips that anyone can win, unless a player could not pay theirs in full.
        antes_are_live = trim_antes and any(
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

    def pots(self, returned: Decimal) -> list[Pot]:
        """The pots, once this much is returned to the player who bet most."""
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
    pots = table.pots(uncalled.chips)
    total = table.total - uncalled.chips
    _check_winners(players, pots, totals.rounding * table.total)
    rake = total - sum(player.won for player in players) if totals.rake is None else totals.rake
    ledger = table.ledger
    boards = tuple(map(tuple, ledger.boards))
    return Hand(heading, players, hero, ledger.big_blind, tuple(ledger.actions), boards, tuple(pots), total, rake)


def _reconcile(table: Table, heading: Heading, totals: Totals) -> _Uncalled:
    """The first way to treat the unmatched bet that makes the sums agree."""
    faults = []
    for uncalled in _readings(table, totals):
        if (fault := _fault(table, heading, totals, uncalled)) is None:
            return uncalled
        faults.append(fault)
    raise does_not_add_up(faults[0])


def _readings(table: Table, totals: Totals) -> Iterator[_Uncalled]:
    """Each way to treat the unmatched bet, the site's usual one first. Trackers export in both ways."""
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


def _check_winners(players: Sequence[Participant], pots: Sequence[Pot], slack: Decimal) -> None:
    for player in players:
        if player.folded and player.won > 0:
            raise does_not_add_up(f"{player.name} folds, and then collects {amount_text(player.won)}")
    for seat, player in enumerate(player for player in players if not player.folded):
        most = sum((pot.amount for pot in pots if seat in pot.seats), ZERO)
        if player.won > most + slack:
            raise does_not_add_up(f"{player.name} collects {amount_text(player.won)} from pots of {amount_text(most)}")
