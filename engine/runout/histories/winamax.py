"""Winamax: no colon after a name, and a total pot that leaves out the rake and keeps an uncalled bet."""

import re

from runout.histories.pokerstars import PokerStars

_TOURNAMENT_TABLE = re.compile(r"\(([0-9]+)\)#")


class Winamax(PokerStars):
    site = "Winamax"
    header = r"Winamax Poker - [^\n]{0,200}?HandId: #([0-9-]{1,60})"
    verbs = re.compile(r" (posts|calls|bets|raises|shows|mucks|collected) | (folds|checks)$")
    bet_in_winnings = True
    lists_every_seat = False

    def tournament_number(self) -> str | None:
        if not self.top(0).startswith("Winamax Poker - Tournament"):
            return None
        found = _TOURNAMENT_TABLE.search(self.top(1))
        return found[1] if found else self.number.partition("-")[0]

    def read_total(self, line: str) -> None:
        super().read_total(line)
        if self.totals.pot is not None and self.totals.rake is not None:
            self.totals.pot += self.totals.rake

    def is_dead(self, post: str) -> bool:
        return "small" in post and "out of position" in post
