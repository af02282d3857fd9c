"""888poker, once called Pacific Poker and Cassava. It gives no totals, and a raise is the chips that it adds."""

import re

from runout.cards import Card
from runout.histories.formats.ledger import Account
from runout.histories.formats.site_reader import Move, SiteReader
from runout.histories.formats.tokens import time_text

_TIME = re.compile(r"([0-9]{2}) ([0-9]{2}) ([0-9]{4}) ([0-9]{1,2}:[0-9]{2}:[0-9]{2})")
_DEAL = "** Dealing down cards"
_RUN = re.compile(r"(?:First|Second|Third) runout ")
_LOCAL_RANKS = {
    **{"E": "A", "D": "Q", "Kn": "J"},  # Swedish
    **{"H": "K", "V": "Q", "B": "J"},  # Dutch
    **{"Т": "A", "К": "K", "Д": "Q", "В": "J"},  # Russian
    **{"Ò": "A", "Ê": "K", "Ä": "Q", "Â": "J"},  # The same, saved as Windows-1251
}
_GERMAN_SUITS = {"Pik": "s", "Herz": "h", "Karo": "d", "Kreuz": "c"}
_SPANISH_SUITS = {"p": "s", "c": "h", "t": "c"}
_SPANISH_CARD = re.compile(r"[\[,] (?:10|[2-9TJQKA])[pt](?:,| \])")
_LOCAL_CARD = re.compile(rf"\b(Kn|10|\w)({'|'.join(_GERMAN_SUITS)}|[cdhspt])\b")


class Poker888(SiteReader):
    site = "888poker"
    header = re.compile(r"\*\*\* (?!Betfair)[A-Za-z0-9][^\n*]{0,40} Hand History for Game ([0-9]{1,30})")
    verbs = re.compile(r" (posts|calls|bets|raises|shows|mucks|collected) | (folds|checks)$")
    game_line = 1
    chat_follows_a_colon = True

    def __init__(self, text: str, first_line: int) -> None:
        super().__init__(text, first_line)
        self._suits = _SPANISH_SUITS if _SPANISH_CARD.search(text) else _GERMAN_SUITS
        self._deal_to_come = _DEAL in text

    def tournament_number(self) -> str | None:
        found = self.tournament.match(self.top(2))
        return found[1] if found else None

    def time(self) -> str:
        found = _TIME.search(self.top(1))
        return time_text(int(found[3]), int(found[2]), int(found[1]), found[4]) if found else ""

    def read_line(self, line: str, moves: dict[str, Move]) -> None:
        run = _RUN.match(line) if self.in_summary else None
        super().read_line(line[run.end() :] if run else line, moves)

    def fold(self, player: Account, rest: str) -> None:
        """Before the deal, it is a player who turns down a blind and sits out."""
        if player.dealt_in or not self._deal_to_come:
            super().fold(player, rest)

    def other_line(self, line: str) -> None:
        if line.startswith(_DEAL):
            self._deal_to_come = False
        else:
            super().other_line(line)

    def cards(self, text: str) -> list[Card]:
        """A client in another language writes English lines with its own ranks or suits."""
        return super().cards(_LOCAL_CARD.sub(self._in_english, text))

    def _in_english(self, card: re.Match[str]) -> str:
        return _LOCAL_RANKS.get(card[1], card[1]) + self._suits.get(card[2], card[2])
