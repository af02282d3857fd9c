"""PokerStars, and the sites that follow its format in most things: GGPoker, Winamax and some small rooms."""

import re
from decimal import Decimal
from typing import ClassVar

from runout.amounts import ZERO
from runout.errors import DealError
from runout.histories.formats.ledger import not_understood
from runout.histories.formats.site_reader import Move, SiteReader
from runout.histories.formats.tokens import amount_in, amounts_in, bracketed

_PLAIN_MARKS = ("*** HOLE CARDS ***", "*** SHOW DOWN ***", "*** SHOWDOWN ***")
_UNCALLED = re.compile(r"Uncalled bet \(?([^()]{1,40}?)\)? returned to (.+)")
_ADDED_BY_SITE = re.compile(r"(?:Cash Drop|Hold-up|Escape) to Pot ?: total|STP added: ")
_CARDS_IN_SUMMARY = re.compile(r"(?: ?\([a-z ]+\))* (?:showed|mucked) (?=\[)")
_FROM_SITE = re.compile(r": (?:Receives Cashout|get [a-z ]{0,12}compensation of all-in insurance) ")
_TO_SITE = re.compile(r": (?:Pays Cashout Risk|pay premium of all-in insurance) ")
_NO_FEE = re.compile(r"No rake|(?:Main|Side) pot|STP")
_ABBREVIATED = re.compile(r"Total pot ([0-9]{1,6}(?:\.[0-9]{1,3})?)([kM])\b")
_CLUB, _CLUB_NUMBERS = "ClubGG", ("ring_", "tour_")
_CENT = Decimal("0.01")
_TOURNAMENT_HEADER = re.compile(r"Winamax Poker . Tournament")
_TOURNAMENT_TABLE = re.compile(r"\(([0-9]+)\)#")


class PokerStars(SiteReader):
    site = "PokerStars"
    header = re.compile(r"P(?:oker ?Stars|OKERSTARS)(?: [A-Z][A-Za-z]{1,9}){0,3} #([0-9]{1,30})(?=:)")
    # Chat can also be a name, a colon and a verb, so what follows the verb has to fit it.
    verbs = re.compile(
        r" ?: (?:(folds|checks)(?=$| +[\[(])|(calls|bets|raises|straddle)(?= +\S{0,4} ?[0-9])|(posts)(?= .*[0-9])"
        r"|(shows|mucks)(?=$| +\[| hand)|(collected)(?= \S+ from ))| (collected|cashed out) | (shows)(?= \[)"
    )
    tournament = re.compile(r"T(?:ournament|OURNAMENT) [#(]([0-9]+)")
    states_total = True
    summary_news: ClassVar[str | None] = "["
    lists_every_seat = True

    def moves(self) -> dict[str, Move]:
        return {
            **super().moves(),
            "straddle": lambda player, rest: self.ledger.straddle(player, amount_in(rest)),
            "cashed out": lambda player, rest: self.ledger.cash_out(player, amount_in(rest)),
        }

    def settle(self) -> None:
        totals = self.totals
        if totals.rake and totals.pot == self.ledger.collected:  # Some trackers export the pot after its rake.
            totals.pot += totals.rake

    def read_summary_seat(self, text: str) -> None:
        for player, rest in self.named_in(text):
            if shown := _CARDS_IN_SUMMARY.match(rest):
                self.show(player, rest[shown.end() :])
                return

    def other_line(self, line: str) -> None:
        if line in _PLAIN_MARKS:
            return
        if line.startswith(("Total pot ", "Total pot: ")) and self.in_summary and self.totals.pot is None:
            self.read_total(line)
        elif (uncalled := _UNCALLED.match(line)) and not self.in_summary:
            if not (named := self.named_in(uncalled[2].lstrip() + " ")):
                raise not_understood(line)
            self.ledger.return_bet(named[0][0], amount_in(uncalled[1]))
        elif _ADDED_BY_SITE.match(line):
            self.ledger.added_by_site += amount_in(line)
        elif line in ("Hand cancelled", "Hand canceled"):
            raise DealError("The site cancelled this hand.")
        else:
            super().other_line(line)

    def read_total(self, line: str) -> None:
        """After the pot come the rake and any other fees, such as a jackpot drop. All of them count as rake."""
        pot, *fees = line.split("|")
        self.totals.pot = amount_in(pot)
        if fees:
            self.totals.rake = sum([amount_in(fee) for fee in fees if not _NO_FEE.search(fee)], ZERO)

    def is_dead(self, post: str) -> bool:
        second_small_blind = "small" in post and bool(self.ledger.big_blind and self._small_blind_is_in())
        return second_small_blind or super().is_dead(post)

    def _small_blind_is_in(self) -> bool:
        return any(0 < player.blind < self.ledger.big_blind for player in self.ledger.accounts.values())


class GGPoker(PokerStars):
    """Cash-outs and insurance are settled outside the pot.

    Its header names no site. Small rooms write the same with their own name in it, and are read under that name.
    """

    site = "GGPoker"
    header = re.compile(r"Poker(?<!CoinPoker)(?!Stars)(?:[A-Z][a-z]{1,10})? Hand #([A-Za-z0-9_-]{1,30})(?=:)")
    lead = re.compile(r"^[ \t]*[A-Z0-9][A-Za-z0-9. ]{0,19}$")
    verbs = re.compile(rf"{PokerStars.verbs.pattern}|: Bet & Muck (folds)$|: (Bet & Muck)(?= \S{{0,4}}[0-9])")

    _rounded_fees = 0

    def __init__(self, text: str, first_line: int) -> None:
        super().__init__(text, first_line)
        if (room := self.top(0).partition(" Hand #")[0]) != "Poker":
            self.site = room
        elif self.number.startswith(_CLUB_NUMBERS):
            self.site = _CLUB

    def moves(self) -> dict[str, Move]:
        return {**super().moves(), "Bet & Muck": self.raise_}

    def currency(self) -> str | None:
        """Bare amounts are play money on GGPoker. Other rooms write real money so too. A club's dollars are chips."""
        if self.site == _CLUB:
            return f"{_CLUB} chips"
        if (currency := super().currency()) or self.site == GGPoker.site:
            return currency
        return "USDT" if "₮" in self.top(1) else f"{self.site} chips"

    def read_total(self, line: str) -> None:
        super().read_total(line)
        if "| Tax " in line:
            self._rounded_fees = sum(map(bool, amounts_in(line.partition("|")[2])))

    def settle(self) -> None:
        """With a tax, each fee is rounded by itself, and may be a cent from what it took from the pot."""
        super().settle()
        pot, rake = self.totals.pot, self.totals.rake
        if self._rounded_fees and pot and rake:
            taken = pot - self.ledger.collected
            if taken >= 0 and abs(taken - rake) <= self._rounded_fees * _CENT:
                self.totals.rake = taken

    def read_line(self, line: str, moves: dict[str, Move]) -> None:
        if self.number[:2] == "AF" and line.startswith("*** TURN") and not self.ledger.street and bracketed(line):
            self.ledger.deal(3, self.cards(bracketed(line)[0]))  # All-in or Fold may write no line for the flop.
        super().read_line(line, moves)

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

    _rounded = False

    def tournament_number(self) -> str | None:
        if not _TOURNAMENT_HEADER.match(self.top(0)):
            return None
        found = _TOURNAMENT_TABLE.search(self.top(1))
        return found[1] if found else self.number.partition("-")[0]

    def read_total(self, line: str) -> None:
        super().read_total(line)
        if short := _ABBREVIATED.match(line):
            unit = 1000 if short[2] == "k" else 1_000_000
            stated, last_digit = Decimal(short[1]) * unit, Decimal(unit).scaleb(-len(short[1].partition(".")[2]))
            self.totals.pot = stated
            self._rounded = abs(self.ledger.collected - stated) < last_digit

    def settle(self) -> None:
        """Old tournaments round the total, as to 3.02k, and pay whole chips from a pot that may hold a half."""
        if self._rounded:
            self.totals.pot, self.totals.rounding = None, Decimal("0.5")
        elif self.totals.pot is not None and self.totals.rake is not None:
            self.totals.pot += self.totals.rake

    def is_dead(self, post: str) -> bool:
        return "small" in post and "out of position" in post
