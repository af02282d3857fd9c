"""888poker, once called Pacific Poker and Cassava. It gives no totals, and a raise is the chips that it adds."""

import re

from runout.cards import Card
from runout.histories.formats.site_reader import Move, SiteReader
from runout.histories.formats.tokens import time_text

_TIME = re.compile(r"([0-9]{2}) ([0-9]{2}) ([0-9]{4}) ([0-9]{1,2}:[0-9]{2}:[0-9]{2})")
_RUN = re.compile(r"(?:First|Second|Third) runout ")
_SWEDISH_RANKS = {"E": "A", "D": "Q", "Kn": "J"}
_SWEDISH_RANK = re.compile(r"\b(?:E|D|Kn)(?=[cdhs]\b)")


class Poker888(SiteReader):
    site = "888poker"
    header = re.compile(r"\*\*\* [A-Za-z0-9][^\n*]{0,40} Hand History for Game ([0-9]{1,30})")
    verbs = re.compile(r" (posts|calls|bets|raises|shows|mucks|collected) | (folds|checks)$")
    game_line = 1

    def tournament_number(self) -> str | None:
        found = self.tournament.match(self.top(2))
        return found[1] if found else None

    def time(self) -> str:
        found = _TIME.search(self.top(1))
        return time_text(int(found[3]), int(found[2]), int(found[1]), found[4]) if found else ""

    def read_line(self, line: str, moves: dict[str, Move]) -> None:
        run = _RUN.match(line) if self.in_summary else None
        super().read_line(line[run.end() :] if run else line, moves)

    def cards(self, text: str) -> list[Card]:
        """The Swedish client writes English lines with its own ranks."""
        return super().cards(_SWEDISH_RANK.sub(lambda rank: _SWEDISH_RANKS[rank[0]], text))
