"""The small things that every site writes in much the same way: amounts, cards, currencies and the game's name."""

import re
from decimal import Decimal
from functools import lru_cache

from runout.amounts import LARGEST, MOST_DECIMALS, read_number
from runout.cards import CARD_BY_TEXT, Card
from runout.errors import DealError

# "Â" is the first half of a UTF-8 no-break space, in a file that was once opened as Windows-1252.
_NUMBER = re.compile(r"[0-9]+(?:[.,'’][0-9]+|Â? [0-9]{3}(?![0-9]))*")
_PLAIN = re.compile(r"[0-9]{1,12}(?:\.[0-9]{1,2})?")
_POINT_THEN_THREE = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_LAKHS = re.compile(r"[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}(?:\.[0-9]+)?")
_LONG_NUMBER = re.compile(r"[0-9][0-9]+")
_BRACKETS = re.compile(r"\[([^\[\]]*)\]")
_SUIT_LETTERS = str.maketrans("♣♦♥♠", "cdhs")
_CODE = re.compile(r"\b[A-Z]{3}\b")
_CODE_OF_SIGN = {"$": "USD", "US$": "USD", "C$": "CAD", "R$": "BRL", "€": "EUR", "â‚¬": "EUR", "£": "GBP", "₹": "INR"}
_GAME = re.compile(
    r"(?P<other>(?:6\+|Split|Swap) Hold['’]?em|Short ?-?Deck(?: (?:Texas )?Hold['’]?em)?|Omaha|\bPLO|\bStud\b|\bRazz\b"
    r"|\bDraw\b|Badugi|Courchevel|\bFusion\b|\bIrish\b|Pineapple)|Hold ?['’`]?em|\bNLHE?\b",
    re.IGNORECASE,
)


def amounts_in(text: str) -> list[Decimal]:
    """Every amount in the text, whatever currency stands beside it.

    >>> [str(amount) for amount in amounts_in("raises 1 192,48 $ to €1,250.50 (1.200 chips)")]
    ['1192.48', '1250.50', '1200']
    """
    return [_amount(digits) for digits in _NUMBER.findall(text)]


@lru_cache(maxsize=1024)
def amount_in(text: str) -> Decimal:
    """The first amount in the text."""
    found = _NUMBER.search(text)
    if found is None:
        raise DealError("An amount is missing.")
    return _amount(found[0])


def _amount(digits: str) -> Decimal:
    if _PLAIN.fullmatch(digits):
        return Decimal(digits)
    # No site deals in thousandths, so a point before three digits marks thousands.
    separator = "." if _POINT_THEN_THREE.fullmatch(digits) else "," if _LAKHS.fullmatch(digits) else "Â"
    amount = read_number(digits.replace(separator, ""))
    if amount is None or amount > LARGEST or amount != round(amount, MOST_DECIMALS):
        raise DealError(f'"{digits[:40]}" is not an amount.')
    return amount


def bracketed(text: str) -> list[str]:
    """What stands in each pair of square brackets."""
    return _BRACKETS.findall(text)


def card_named(word: str) -> Card:
    card = CARD_BY_TEXT.get(word)
    if card is None:
        card = CARD_BY_TEXT.get(word.replace("10", "T").translate(_SUIT_LETTERS).capitalize())
    if card is None:
        raise DealError(f'"{word[:20]}" is not a card.')
    return card


def currency_of(stack: str, heading: str) -> str | None:
    """The currency that a stack is written in, or None for bare chips. A code in the heading outranks a sign.

    >>> currency_of("67.80€", ""), currency_of("$10", "($1/$2 CAD)"), currency_of("10 kr", ""), currency_of("1,500", "")
    ('EUR', 'CAD', 'kr', None)
    """
    sign = _NUMBER.sub("", stack).strip()
    if not sign:
        return None
    if code := _CODE.search(sign) or re.search(r"\b[A-Z]{3}(?=\))", heading):
        return code[0]
    return _CODE_OF_SIGN.get(sign, sign[:10])


def unit_of(site: str, currency: str | None, tournament: str | None) -> str:
    """A name that two hands share only if their amounts can be added.

    >>> unit_of("Winamax", "EUR", None), unit_of("Winamax", None, None), unit_of("Winamax", None, "17")
    ('EUR', 'Winamax play money', 'chips in Winamax tournament 17')
    """
    if tournament is not None:
        return f"chips in {site} tournament {tournament}".rstrip()
    return currency or f"{site} play money"


def require_holdem(heading: str) -> None:
    _require_holdem(_LONG_NUMBER.sub("", heading))  # Without its numbers, a heading comes up again and again.


@lru_cache(maxsize=256)
def _require_holdem(heading: str) -> None:
    """The last game named is the one played: the name of a tournament or a mixed game comes before it."""
    games = list(_GAME.finditer(heading))
    if not games:
        raise DealError("This is not Texas Hold'em: its heading does not name that game.")
    if other := games[-1]["other"]:
        raise DealError(f"This is {other}, not Texas Hold'em.")


def time_text(year: int, month: int, day: int, clock: str) -> str:
    """A time that sorts as text.

    >>> time_text(2016, 3, 1, "1:33:54")
    '2016-03-01 01:33:54'
    """
    return f"{year:04}-{month:02}-{day:02} {clock and clock.zfill(8)}".rstrip()
