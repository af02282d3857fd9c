"""PokerNow, where home games are played. A player is `"name @ id"`, and an amount is their total for the street."""

import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from runout.amounts import ZERO
from runout.cards import Card
from runout.errors import DealError
from runout.games import HOLDEM
from runout.histories.formats.closing import Table, Totals, close
from runout.histories.formats.ledger import TWO_BOARDS, Account, Ledger, cut_short, does_not_add_up
from runout.histories.formats.passages import DocumentReader, Passage
from runout.histories.formats.pokernow_log import (
    ENDING,
    LOG_START,
    SEATED,
    STACKS,
    YOUR_HAND,
    hand_text,
    read_rows,
    sort_into_hands,
    tournament_of,
)
from runout.histories.formats.tokens import amount_in, cards_named, game_named, unit_of, universal_time
from runout.histories.hand import Hand, Heading

_START = re.compile(r'-- starting hand #([0-9]{1,12})(?: \(id: [^()]*\))?(.*?)(?:\(dealer: "(.+)"\).*)?')
_ACTION = re.compile(r'"(.+? @ [\w-]+)" (posts|calls|bets|raises|folds|checks|shows|collected|paid)\b(.*)')
_UNCALLED = re.compile(r'Uncalled bet of ([0-9.,]+) returned to "(.+)"')
_STREET = re.compile(r"(flop|turn|river)(?: \(([a-z ]+)\))?:(.*)", re.IGNORECASE)
_BOUNTY = re.compile(r' ([0-9.,]+) for the .{1,20} bounty to "(.+)"')
_MISREAD_SUITS = {"â™£": "♣", "â™¦": "♦", "â™¥": "♥", "â™": "♠"}
"""As Excel shows them, and then saves them. The spade ends in a no-break space."""
_STREET_SIZES = {"flop": 3, "turn": 4, "river": 5}


class PokerNow(DocumentReader):
    """It has no rake, no total and no currency."""

    header = re.compile(r"ing hand #[0-9]")
    numbered = re.compile(r"-- (?:start|end)ing hand #([0-9]{1,12})")

    @classmethod
    def split(cls, passage: Passage) -> Iterator[Passage]:
        text, done, line = passage.text, 0, passage.line
        while start := LOG_START.search(text, done):
            yield Passage(text[done : start.start()], passage.start + done, line, passage.format)
            line += text.count("\n", done, start.start())
            rows, done = read_rows(text, start)
            hands, tournament = sort_into_hands(rows), tournament_of(rows)
            for count, hand in enumerate(hands):
                offset = passage.start + start.start() + (done - start.start()) * count // len(hands)
                first, last = min(row.line for row in hand.rows), max(row.last_line for row in hand.rows)
                lines = range(line + first, line + last + 1)
                yield Passage(hand_text(hand, tournament), offset, line + hand.rows[0].line, cls, lines)
            line += text.count("\n", start.start(), done)
        yield Passage(text[done:], passage.start + done, line, passage.format)

    def __init__(self, text: str, first_line: int) -> None:
        start = LOG_START.match(text)
        self.rows = read_rows(text, start)[0] if start else []
        self.ledger = Ledger()
        self.players: dict[str, Account] = {}
        self._in_cents = False

    def hand(self) -> Hand:
        if not (self.rows and (start := _START.fullmatch(self.rows[0].entry))):
            raise cut_short("the row that starts it is not in the log")
        if not any(row.entry.startswith(f"{ENDING}{start[1]} ") for row in self.rows):
            raise cut_short("the row that ends it is not in the log")
        self.ledger.game = game_named(start[2], HOLDEM)
        for row in self.rows:
            if row.entry.startswith(STACKS):
                self._seat_players(row.entry)
        hero = self.players.get(self.rows[0].hero)
        for row in self.rows[1:]:
            try:
                self._read_entry(row.entry, hero)
            except DealError as error:
                raise DealError(f"{str(error).removesuffix('.')} (at {row.entry[:80]}).") from error
        if dealer := self.players.get(start[3]):
            self.ledger.button = dealer.seat
        name = hero.name if hero and hero.dealt_in else None
        return close(Table(self.ledger), self._heading(start[1]), Totals(rake=ZERO), name)

    def _seat_players(self, entry: str) -> None:
        """A player goes by their name, with their id only if another at the table has the same."""
        seats = SEATED.findall(entry)
        names = Counter(_name(player) for _, player, _ in seats)
        for seat, player, stack in seats:
            name = _name(player) if names[_name(player)] == 1 else player
            self.players[player] = self.ledger.seat(
                name, int(seat), amount_in(stack) or None, player.rpartition(" @ ")[2]
            )
            self._in_cents |= "." in stack

    def _player(self, written: str) -> Account:
        """An id changes when its player logs in, even during a hand."""
        player = self.players.get(written) or self.ledger.accounts.get(_name(written))
        if player is None:
            raise DealError(f"{_name(written)} plays, but has no seat.")
        return player

    def _read_entry(self, entry: str, hero: Account | None) -> None:
        if action := _ACTION.match(entry):
            self._act(self._player(action[1]), action[2], action[3])
        elif street := _STREET.match(entry):
            if street[2] == "second board":
                raise DealError(TWO_BOARDS)
            self.ledger.deal(_STREET_SIZES[street[1].lower()], _cards(street[3]))
        elif uncalled := _UNCALLED.fullmatch(entry):
            self.ledger.return_bet(self._player(uncalled[2]), amount_in(uncalled[1]))
        elif entry.startswith(YOUR_HAND) and hero:
            self.ledger.reveal(hero, _cards(entry.removeprefix(YOUR_HAND)))

    def _act(self, player: Account, verb: str, rest: str) -> None:
        ledger = self.ledger
        match verb:
            case "folds":
                ledger.fold(player)
            case "checks":
                ledger.check(player)
            case "shows":
                ledger.reveal(player, _cards(rest.removeprefix(" a ")))
            case "collected" if " from pot" in rest:
                player.collected += amount_in(rest)
            case "paid" if bounty := _BOUNTY.fullmatch(rest):
                player.outside -= amount_in(bounty[1])
                self._player(bounty[2]).outside += amount_in(bounty[1])
            case "posts" | "calls" | "bets" if verb == "posts" or "(bomb pot" in rest:
                self._post(player, amount_in(rest), rest)
            case "calls":
                if (total := amount_in(rest)) < player.bet:
                    raise does_not_add_up(f"{player.name} calls for less than they have bet")
                ledger.call(player, total - player.bet)
            case "bets" | "raises":
                ledger.raise_to(player, amount_in(rest))

    def _post(self, player: Account, chips: Decimal, rest: str) -> None:
        if " ante " in rest:
            self.ledger.post_ante(player, chips)
        elif "missing small" in rest:
            self.ledger.post_blind(player, ZERO, dead=chips)
        elif " a small blind" in rest:
            self.ledger.post_small_blind(player, chips)
        elif " a big blind" in rest:
            self.ledger.post_big_blind(player, chips)
        else:
            self.ledger.straddle(player, chips)

    def _heading(self, number: str) -> Heading:
        """A game that is set to cents is for money, in a currency that the log does not name."""
        first = self.rows[0]
        unit = unit_of(
            "PokerNow", "PokerNow money" if self._in_cents else "PokerNow chips", first.tournament[:80] or None
        )
        return Heading("PokerNow", number, universal_time(first.at), unit, bool(first.tournament), home_game=True)


def _name(player: str) -> str:
    return player.rpartition(" @ ")[0] or player


def _cards(text: str) -> list[Card]:
    if "?" in text:
        raise DealError("The suits were lost when the log was saved again. Give it as PokerNow wrote it.")
    for misread, suit in _MISREAD_SUITS.items():
        text = text.replace(misread, suit)
    return cards_named(re.findall(r"[^\s,.\[\]\ufe0f]+", text))
