"""PartyPoker, in both its formats: the older has a line for each win, and the newer a summary of balances."""

import re
from decimal import Decimal

from runout.amounts import ZERO
from runout.histories.formats.ledger import MOST_PLAYERS, Account, cut_short
from runout.histories.formats.site_reader import Move, SiteReader
from runout.histories.formats.tokens import amount_in, time_text

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_TIME = re.compile(rf"({'|'.join(_MONTHS)})[a-z]* ([0-9]{{1,2}}),? ([0-9:]{{7,8}}) \S+ ([0-9]{{4}})")
_TOURNAMENT_TABLE = re.compile(r"\(([0-9]+)\) Table #")
_RAKE = re.compile(r"Main Pot: .*Rake: (.+)")
_NEWCOMER = re.compile(r'([^:"]+) posts (?:small|big) blind')
_RUN_ON = re.compile(r'[^:"]+ is sitting out(?=[^ .])')
_ENDS_IN_AMOUNT = re.compile(r"^\S{0,4}[0-9][0-9.,]*$")
_ROUNDING = Decimal("1e-6")
"""The newer format keeps about seven digits of an amount, so a pot of millions of chips is off by a few."""


class PartyPoker(SiteReader):
    site = "PartyPoker"
    header = re.compile(r"\*\*\* Hand History [Ff]or Game ([A-Za-z0-9]{1,40})")
    verbs = re.compile(
        r" (posts|calls|bets|raises|shows|mucks|doesn['’]t show|wins|balance|Cashed out) | (folds|checks)\.?$"
        r"| (is all-)[Ii]n\b"
    )
    tournament = re.compile(r"(?:Trny: ?|Tournament #)([0-9]+)")
    game_line = 1
    bet_in_winnings = True

    def tournament_number(self) -> str | None:
        found = _TOURNAMENT_TABLE.search(self.top(2))
        return super().tournament_number() or (found[1] if found else "" if "Buy-in" in self.top(1) else None)

    def time(self) -> str:
        found = _TIME.search(self.top(1))
        return time_text(int(found[4]), _MONTHS.index(found[1]) + 1, int(found[2]), found[3]) if found else ""

    def moves(self) -> dict[str, Move]:
        return {
            **super().moves(),
            "doesn't show": self.show,
            "doesn’t show": self.show,
            "is all-": self.go_all_in,
            "wins": self.win,
            "balance": self.read_balance,
            "Cashed out": self.cash_out,
        }

    def other_line(self, line: str) -> None:
        if self.in_summary and (rake := _RAKE.match(line)):
            self.totals.rake = amount_in(rake[1])
        elif self.in_summary and line.startswith("Main Pot: ") and self.tournament_number() is not None:
            self.totals.rake, self.totals.rounding = ZERO, _ROUNDING
        elif run_on := _RUN_ON.match(line):  # The Mac client ends no line after these words.
            self.read_line(line[run_on.end() :], self.moves())
        elif (newcomer := _NEWCOMER.match(line)) and newcomer[1] not in self.ledger.accounts:
            # A player who has just sat down may be missing from the list of seats.
            self.add_player(newcomer[1], MOST_PLAYERS, None)
            self.read_line(line, self.moves())

    def go_all_in(self, player: Account, rest: str) -> None:
        """The newer format gives the amount on the line before."""
        if "[" in rest:
            self.ledger.put_in(player, amount_in(rest))
        self.ledger.mark_all_in(player)

    def win(self, player: Account, rest: str) -> None:
        # Where stacks end in a currency code, so does a whole amount.
        if self.stack_text[-1:].isalpha() and _ENDS_IN_AMOUNT.search(rest) and self.lines[-1][1].endswith(rest):
            raise cut_short("it breaks off in an amount")
        if "bounty" not in rest.lower() and "tournament" not in rest.lower():
            self.collect(player, rest)

    def read_balance(self, player: Account, rest: str) -> None:
        self.show(player, rest)
        if won := rest.partition("[")[0].partition(" collected ")[2]:
            self.collect(player, won)

    def cash_out(self, player: Account, rest: str) -> None:
        self.show(player, rest)
        player.outside += amount_in(rest.partition(" collected ")[2])
        self.totals.cashed_out = True
