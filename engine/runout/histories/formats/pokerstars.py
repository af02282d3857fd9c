"""PokerStars, and the two sites that follow its format in most things: GGPoker and Winamax."""

import re
from typing import ClassVar

from runout.amounts import ZERO
from runout.errors import DealError
from runout.histories.formats.ledger import Account, cut_short
from runout.histories.formats.site_reader import Move, SiteReader
from runout.histories.formats.tokens import amount_in
from runout.histories.hand import Hand

_UNCALLED = re.compile(r"Uncalled bet \(?([^()]{1,40}?)\)? returned to (.+)")
_ADDED_BY_SITE = re.compile(r"(?:Cash Drop|Hold-up|Escape) to Pot ?: total")
_SUMMARY_SEAT = re.compile(r"Seat ([0-9]{1,2}): ")
_CARDS_IN_SUMMARY = re.compile(r"(?: ?\([a-z ]+\))* (?:showed|mucked) (?=\[)")
_FROM_SITE = re.compile(r": (?:Receives Cashout|get [a-z ]{0,12}compensation of all-in insurance) ")
_TO_SITE = re.compile(r": (?:Pays Cashout Risk|pay premium of all-in insurance) ")
_TOURNAMENT_HEADER = re.compile(r"Winamax Poker . Tournament")
_TOURNAMENT_TABLE = re.compile(r"\(([0-9]+)\)#")


class PokerStars(SiteReader):
    site = "PokerStars"
    header = re.compile(r"Poker ?Stars(?: [A-Z][A-Za-z]{1,9}){0,3} #([0-9]{1,30})(?=:)")
    # Chat can also be a name, a colon and a verb, so what follows the verb has to fit it.
    verbs = re.compile(
        r": (folds|checks)(?=$| +[\[(])|: (calls|bets|raises|straddle)(?= +\S{0,4} ?[0-9])|: (posts)(?= .*[0-9])"
        r"|: (shows|mucks)(?=$| +\[| hand)| (collected|cashed out) "
    )
    states_total = True
    lists_every_seat: ClassVar[bool] = True
    """Whether the summary has a line for each player, which is the only place where mucked cards stand."""

    _last_listed = 0

    def hand(self) -> Hand:
        hand = super().hand()
        # A summary that has its board and no seats at all was abridged, not cut.
        abridged = not self._last_listed and any(line.startswith("Board") for _, line in self.lines)
        if self.lists_every_seat and hand.showdown and not abridged:
            for player in hand.contenders:
                if not player.known and player.seat > self._last_listed:
                    raise cut_short(f"its summary ends before seat {player.seat}, whose cards it may show")
        return hand

    def moves(self) -> dict[str, Move]:
        return {**super().moves(), "straddle": self.straddle, "cashed out": self.cash_out}

    def read_line(self, line: str, moves: dict[str, Move]) -> None:
        if not (self.in_summary and (seat := _SUMMARY_SEAT.match(line))):
            super().read_line(line, moves)
            return
        self._last_listed = max(self._last_listed, int(seat[1]))
        if "[" in line:
            self._read_summary_seat(line[seat.end() :].lstrip())

    def other_line(self, line: str) -> None:
        if line.startswith("Total pot ") and self.in_summary and self.totals.pot is None:
            self.read_total(line)
        elif (uncalled := _UNCALLED.match(line)) and not self.in_summary:
            for player, _ in self.named_in(uncalled[2].lstrip() + " ")[:1]:
                self.ledger.return_bet(player, amount_in(uncalled[1]))
        elif _ADDED_BY_SITE.match(line):
            self.ledger.added_by_site += amount_in(line)
        elif line in ("Hand cancelled", "Hand canceled"):
            raise DealError("The site cancelled this hand.")

    def read_total(self, line: str) -> None:
        """After the pot come the rake and any other fees, such as a jackpot drop. All of them count as rake."""
        pot, *fees = line.split("|")
        self.totals.pot = amount_in(pot)
        if fees:
            self.totals.rake = sum((amount_in(fee) for fee in fees if "No rake" not in fee), ZERO)

    def is_dead(self, post: str) -> bool:
        second_small_blind = "small" in post and bool(self.ledger.big_blind and self._small_blind_is_in())
        return second_small_blind or super().is_dead(post)

    def straddle(self, player: Account, rest: str) -> None:
        """The amount is the player's whole bet: a second straddle includes the first."""
        self.ledger.post_blind(player, max(amount_in(rest) - player.bet, ZERO))

    def cash_out(self, player: Account, rest: str) -> None:
        player.outside += amount_in(rest)
        self.totals.cashed_out = True

    def _small_blind_is_in(self) -> bool:
        return any(0 < player.blind < self.ledger.big_blind for player in self.ledger.accounts.values())

    def _read_summary_seat(self, text: str) -> None:
        for player, rest in self.named_in(text):
            if shown := _CARDS_IN_SUMMARY.match(rest):
                self.show(player, rest[shown.end() :])
                return


class GGPoker(PokerStars):
    """Cash-outs and insurance are settled outside the pot."""

    site = "GGPoker"
    header = re.compile(r"Poker Hand #([A-Za-z0-9_-]{1,30})(?=:)")

    def other_line(self, line: str) -> None:
        for player, rest in self.named_in(line):
            if _FROM_SITE.match(rest):
                player.outside += amount_in(rest)
                return
            if _TO_SITE.match(rest):
                player.outside -= amount_in(rest)
                return
        super().other_line(line)


class Winamax(PokerStars):
    """No colon follows a name, and the total pot leaves out the rake and keeps an uncalled bet."""

    site = "Winamax"
    header = re.compile(r"Winamax Poker [-–—] [^\n]{0,200}?HandId: #([0-9-]{1,60})")
    verbs = re.compile(r" (posts|calls|bets|raises|shows|mucks|collected) | (folds|checks)$")
    bet_in_winnings = True
    lists_every_seat = False

    def tournament_number(self) -> str | None:
        if not _TOURNAMENT_HEADER.match(self.top(0)):
            return None
        found = _TOURNAMENT_TABLE.search(self.top(1))
        return found[1] if found else self.number.partition("-")[0]

    def read_total(self, line: str) -> None:
        super().read_total(line)
        if self.totals.pot is not None and self.totals.rake is not None:
            self.totals.pot += self.totals.rake

    def is_dead(self, post: str) -> bool:
        return "small" in post and "out of position" in post
