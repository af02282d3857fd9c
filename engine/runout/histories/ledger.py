"""The account of one hand's chips and cards, which every site's reader writes to."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from runout.amounts import ZERO, amount_text
from runout.cards import Card, cards_text
from runout.errors import DealError
from runout.histories.record import STREETS, Action, Verb

MOST_PLAYERS = 23
"""One deck deals to no more."""

MOST_RUNS = 10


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
    """Refuses at once what no dealer would allow. `closing.close` checks the sums at the end."""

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
