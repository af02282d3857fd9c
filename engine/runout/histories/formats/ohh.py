"""Open Hand History, in which a hand is a JSON object. A file has one after another, and so is not itself JSON."""

import json
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, pairwise
from typing import Any

from runout.amounts import ZERO, read_number
from runout.cards import Card
from runout.errors import DealError
from runout.histories.formats.closing import Table, Totals, close
from runout.histories.formats.ledger import Account, Ledger, cut_short
from runout.histories.formats.passages import DocumentReader, Passage
from runout.histories.formats.tokens import amount_of, cards_named, game_named, hero_among, unit_of, universal_time
from runout.histories.hand import Hand, Heading

Record = dict[str, Any]

_STREETS = {"flop": 3, "turn": 4, "river": 5}
_NO_CHIPS = ("added chips", "sits down", "stands up", "payout", "player adjustment")
"""Actions that move none into the pot."""
_PLAY_MONEY = ("", "PLAY", "XXX", "CHIPS")
_DECODER = json.JSONDecoder(parse_float=Decimal)


class OpenHandHistory(DocumentReader):
    """The site is the one that the hand names."""

    header = re.compile(r'\{\s{0,200}"ohh"\s{0,200}:\s{0,200}\{')
    numbered = re.compile(r'"game_number"\s{0,20}:\s{0,20}"?([\w-]{1,80})')

    @classmethod
    def split(cls, passage: Passage) -> Iterator[Passage]:
        text = passage.text
        starts = chain((found.start() for found in cls.header.finditer(text)), [len(text)])
        return passage.cut_out(((start, start + _length(text[start:end])) for start, end in pairwise(starts)), cls)

    def __init__(self, text: str, first_line: int) -> None:
        try:
            self.fields: Record = _DECODER.decode(text)["ohh"]
        except (ValueError, ArithmeticError, RecursionError) as error:
            line = first_line + text.count("\n")
            raise cut_short(f"its JSON breaks off or goes wrong in line {line}") from error
        if not isinstance(self.fields, dict):
            raise DealError('"ohh" must be an object.')

    def hand(self) -> Hand:
        """A raise is the chips that it adds. Some programs write the total, and then only that adds up."""
        try:
            return self._hand(raises_to=False)
        except DealError as error:
            try:
                return self._hand(raises_to=True)
            except DealError:
                raise error from None

    def _hand(self, *, raises_to: bool) -> Hand:
        self.ledger = Ledger(game_named(_text(self.fields, "game_type")))
        self.ledger.big_blind = _amount(self.fields, "big_blind_amount")
        self._seat_players()
        self._dealt_face_up: set[str] = set()
        for round in _records(self.fields, "rounds"):
            if street := _STREETS.get(_text(round, "street").lower()):
                self.ledger.deal(street, _cards(round))
            for action in _records(round, "actions"):
                self._act(action, raises_to)
        totals = self._pay()
        named = self.players.get(_text(self.fields, "hero_player_id"))
        hero = named or self.ledger.accounts.get(hero_among(self._dealt_face_up) or "")
        return close(Table(self.ledger), self._heading(), totals, hero.name if hero and hero.dealt_in else None)

    def _seat_players(self) -> None:
        self.players: dict[str, Account] = {}
        for seated in _records(self.fields, "players"):
            stack = _amount(seated, "starting_stack") or None
            self.players[_text(seated, "id")] = self.ledger.seat(
                _text(seated, "name"), int(_amount(seated, "seat")), stack
            )
        if _text(self.fields, "dealer_seat").isdigit():
            self.ledger.button = int(_amount(self.fields, "dealer_seat"))

    def _player(self, record: Record) -> Account:
        if (player := self.players.get(_text(record, "player_id"))) is None:
            raise DealError(f'No player has the id "{_text(record, "player_id")}".')
        return player

    def _act(self, action: Record, raises_to: bool) -> None:
        ledger, verb = self.ledger, _text(action, "action").lower()
        if verb in _NO_CHIPS:
            return
        chips = _amount(action, "amount")
        if verb in ("add to pot", "added to pot"):
            ledger.added_by_site += chips
            return
        player = self._player(action)
        match verb:
            case "dealt cards" | "dealt card" | "shows cards" | "mucks cards":
                ledger.reveal(player, _cards(action))
                if verb.startswith("dealt") and player.cards:
                    self._dealt_face_up.add(player.name)
                return
            case "post ante":
                ledger.post_ante(player, chips)
            case "post sb":
                ledger.post_small_blind(player, chips)
            case "post bb":
                ledger.post_big_blind(player, chips)
            case "straddle" | "post extra blind":
                ledger.post_blind(player, chips)
            case "post dead":
                ledger.post_missed_blinds(player, chips)
            case "fold":
                ledger.fold(player)
            case "check":
                ledger.check(player)
            case "call":
                ledger.call(player, chips)
            case "raise" if raises_to:
                ledger.raise_to(player, chips)
            case "bet" | "raise":
                ledger.put_in(player, chips)
            case _:
                raise DealError(f'"{_text(action, "action")}" is not an action of Open Hand History.')
        if chips and action.get("is_allin") is True:
            ledger.mark_all_in(player)

    def _pay(self) -> Totals:
        pots = _records(self.fields, "pots")
        if not pots:
            raise cut_short('it has no "pots"')
        for win in chain.from_iterable(_records(pot, "player_wins") for pot in pots):
            player = self._player(win)
            if cash_out := _amount(win, "cashout_amount"):
                self.ledger.cash_out(player, cash_out)
            else:
                player.collected += _amount(win, "win_amount")
        rake = sum((_amount(pot, "rake") + _amount(pot, "jackpot") for pot in pots), ZERO)
        return Totals(sum((_amount(pot, "amount") for pot in pots), ZERO), rake)

    def _heading(self) -> Heading:
        fields, info = self.fields, self.fields.get("tournament_info")
        site = _text(fields, "site_name") or _text(fields, "network_name") or "Open Hand History"
        tournament = None
        if fields.get("tournament") is True:
            tournament = _text(info, "tournament_number") if isinstance(info, dict) else ""
        currency = _text(fields, "currency").upper()[:10]
        unit = unit_of(site, None if currency in _PLAY_MONEY else currency, tournament)
        time = universal_time(_text(fields, "start_date_utc"))
        anonymous = isinstance(flags := fields.get("flags"), list) and "Anonymous" in flags
        return Heading(site, _text(fields, "game_number"), time, unit, tournament is not None, anonymous)


def _length(text: str) -> int:
    """Of the object that starts the text, or of as much of it as is JSON."""
    try:
        return _DECODER.raw_decode(text)[1]
    except json.JSONDecodeError as error:
        return error.pos
    except (ValueError, ArithmeticError, RecursionError):
        return len(text)


def _text(record: Record, field: str) -> str:
    """Programs differ in whether they write a number as text, and in what they leave out."""
    value = record.get(field)
    return str(value)[:80] if isinstance(value, str | int | Decimal) else ""


def _amount(record: Record, field: str) -> Decimal:
    value = record.get(field)
    return amount_of(read_number(value) if isinstance(value, str) else value, field) if value else ZERO


def _records(record: Record, field: str) -> list[Record]:
    records = record.get(field) or []
    if not (isinstance(records, list) and all(isinstance(each, dict) for each in records)):
        raise DealError(f'"{field}" must be a list of objects.')
    return records


def _cards(record: Record) -> list[Card]:
    cards = record.get("cards") or []
    return cards_named(map(str, cards) if isinstance(cards, list) else str(cards).replace(",", " ").split())
