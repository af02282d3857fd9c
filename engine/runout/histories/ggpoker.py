"""GGPoker: the PokerStars format, with cash-outs and insurance that are settled outside the pot."""

import re

from runout.histories.pokerstars import PokerStars
from runout.histories.tokens import amount_in

_FROM_SITE = re.compile(r": (?:Receives Cashout|get [a-z ]{0,12}compensation of all-in insurance) ")
_TO_SITE = re.compile(r": (?:Pays Cashout Risk|pay premium of all-in insurance) ")


class GGPoker(PokerStars):
    site = "GGPoker"
    header = r"Poker Hand #([A-Za-z0-9_-]{1,30})(?=:)"

    def other_line(self, line: str) -> None:
        for player, rest in self.named_in(line):
            if _FROM_SITE.match(rest):
                player.outside += amount_in(rest)
                return
            if _TO_SITE.match(rest):
                player.outside -= amount_in(rest)
                return
        super().other_line(line)
