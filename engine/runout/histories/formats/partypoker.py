"""PartyPoker, in both its formats: the older has a line for each win, and the newer a summary of balances.

Trackers export the hands of other sites in the older one.
"""

import re
from decimal import Decimal

from runout.amounts import ZERO
from runout.histories.formats.ledger import UNLISTED, Account, cut_short
from runout.histories.formats.site_reader import Move, SiteReader
from runout.histories.formats.tokens import MONTHS, amount_in, amounts_in, time_text

_TIME = re.compile(rf"({'|'.join(MONTHS)})[a-z]* ([0-9]{{1,2}}),? ([0-9:]{{7,8}}) \S* ?([0-9]{{4}})")
_TOURNAMENT_TABLE = re.compile(r"\(([0-9]+)\) Table #")
_RAKE = re.compile(r"Main Pot: .*Rake: (.+)")
_NEWCOMER = re.compile(r'([^:"]+) posts (?:small|big) blind')
_RUN_ON = re.compile(r'[^:"]+ (?:is sitting out(?=[^ .])|does not show cards\.(?=.))')
_BLINDS = re.compile(r"(?:Blinds|Stakes)(?:-Antes)? ?\([^()]+\)$")
_TRACKED_SITE = re.compile(r"\*\*\* \(([A-Za-z0-9 .]{1,30})\)$")
_TRACKED_TOURNAMENT = re.compile(r"Table ([0-9]+)")
_ENDS_IN_AMOUNT = re.compile(r"^\S{0,4}[0-9][0-9.,]*$")
_STAND_IN = re.compile(r"Hero|Player[0-9]{1,2}")
_ROUNDING = Decimal("1e-6")
"""The newer format keeps about seven digits of an amount, so a pot of millions of chips is off by a few."""


class PartyPoker(SiteReader):
    site = "PartyPoker"
    header = re.compile(r"\*\*\* Hand History [Ff]or Game ([A-Za-z0-9]{1,40})")
    verbs = re.compile(
        r" (posts|calls|bets|raises|shows|mucks|doesn['’]t show|wins|balance|Cashed out)(?: |(?=\[))"
        r"| (folds|checks)\.?$| (is all-)[Ii]n\b"
    )
    tournament = re.compile(r"(?:Trny: ?|Tournament #)([0-9]+)")
    game_line = 1
    chat_follows_a_colon = True
    bet_in_winnings = True

    _named_blinds = ""
    _rounds = False

    def __init__(self, text: str, first_line: int) -> None:
        super().__init__(text, first_line)
        if tracked := _TRACKED_SITE.search(self.top(0)):
            self.site = tracked[1].replace("Poker Stars", "PokerStars")

    def tournament_number(self) -> str | None:
        if self.top(1).startswith("Tourney Hand"):
            found = _TRACKED_TOURNAMENT.match(self.top(2))
            return found[1] if found else ""
        found = _TOURNAMENT_TABLE.search(self.top(2))
        return super().tournament_number() or (found[1] if found else "" if "Buy-in" in self.top(1) else None)

    def time(self) -> str:
        found = _TIME.search(self.top(1))
        return time_text(int(found[4]), MONTHS.index(found[1]) + 1, int(found[2]), found[3]) if found else ""

    def settle(self) -> None:
        if self._rounds:
            self.totals.rounding = _ROUNDING * self.ledger.collected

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

    def read_line(self, line: str, moves: dict[str, Move]) -> None:
        if " ) - " in line and line.startswith("Seat "):  # A tracker's figures follow the stack.
            line = line.partition(" - (")[0]
        super().read_line(line, moves)

    def other_line(self, line: str) -> None:
        if self.in_summary and (rake := _RAKE.match(line)):
            self.totals.rake = amount_in(rake[1])
        elif self.in_summary and line.startswith("Main Pot: ") and self.tournament_number() is not None:
            self.totals.rake, self._rounds = ZERO, True
        elif _BLINDS.match(line):
            self._named_blinds = line
        elif line.startswith("** Dealing down") and self._named_blinds:
            self._post_named_blinds()
        elif run_on := _RUN_ON.match(line):  # The Mac client ends no line after these words.
            self.read_line(line[run_on.end() :], self.moves())
        elif (newcomer := _NEWCOMER.match(line)) and newcomer[1] not in self.ledger.accounts:
            # A player who has just sat down may be missing from the list of seats.
            self.add_player(newcomer[1], UNLISTED, None)
            self.read_line(line, self.moves())
        else:
            super().other_line(line.removeprefix("Player ") if " finished in " in line else line)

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
        for name in self.ledger.accounts:  # The Mac client runs one win on from another.
            if (at := rest.find(f".{name} wins ")) >= 0 and " wins " not in rest[:at]:
                self.read_line(rest[at + 1 :], self.moves())

    def read_balance(self, player: Account, rest: str) -> None:
        """This format may number the opponents afresh in each hand, in place of their names."""
        self.anonymous = all(map(_STAND_IN.fullmatch, self.ledger.accounts))
        self.show(player, rest)
        if won := rest.partition("[")[0].partition(" collected ")[2]:
            self.collect(player, won)

    def cash_out(self, player: Account, rest: str) -> None:
        self.show(player, rest)
        self.ledger.cash_out(player, amount_in(rest.partition(" collected ")[2]))

    def _post_named_blinds(self) -> None:
        """Old tournaments name the blinds and any ante, and may have no line in which they are posted."""
        ledger, amounts = self.ledger, amounts_in(self._named_blinds.replace("-", "/"))
        if any(player.blind for player in ledger.accounts.values()) or (button := ledger.button) is None:
            return
        # A player who has just been moved to the table is seated, but takes no part.
        playing = {player for _, line in self.lines for player, rest in self.named_in(line) if self.verbs.match(rest)}
        players = sorted(playing, key=lambda player: (player.seat <= button, player.seat))
        if len(amounts) < 2 or len(players) < 2:
            return
        if self._named_blinds.startswith("Stakes"):  # These are the bets of a fixed limit.
            amounts[:2] = amounts[0] / 2, amounts[0]
        for player in players if len(amounts) > 2 and not ledger.actions else ():
            ledger.post_ante(player, player.affordable(amounts[2]))
        small, big = players[::-1] if len(players) == 2 else players[:2]
        ledger.big_blind = amounts[1]
        ledger.post_small_blind(small, small.affordable(amounts[0]))
        ledger.post_big_blind(big, big.affordable(amounts[1]))
