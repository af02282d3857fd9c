"""What the copies of a hand share, whoever saved them, in whatever time zone, and whichever tracker wrote them out."""

import re
from datetime import datetime, timedelta
from hashlib import blake2b
from string import ascii_letters

from runout.amounts import ZERO
from runout.histories.hand import Hand

_SHORTEST_SERIAL = 7
"""Digits. A shorter number is counted within one game, and so comes up again in the next."""
_TOP = 400
"""Characters, within which a hand's text gives its time."""
_POKERNOW_ID = re.compile(r'-- starting hand #[0-9]+ \(id: (\w+)\)|"hands":\[\{"id":"(\w+)"')
_ALIASING_SITES = ("GGPoker", "ClubGG", "CoinPoker")
_ALIAS = re.compile(r"Hero|[0-9a-f]{5,8}")
"""At those sites, whoever saves a hand is Hero in it, and the others have codes. A tracker's export keeps these."""
_IN_NEW_YORK = re.compile(r"\[([0-9]{4})/([0-9]{1,2})/([0-9]{1,2}) ([0-9]{1,2}):([0-9]{2}):([0-9]{2}) ET\]")
_ZONE = re.compile(r"[0-9]:[0-9]{2} ([A-Z]{2,4})\b")
_AMERICAN = {"AT": -4, "ET": -5, "CT": -6, "MT": -7, "PT": -8}
_EUROPEAN = {"WET": 0, "CET": 1, "EET": 2}
"""Hours ahead of UTC in winter. Sites keep these names in summer too."""
_FIXED = {
    **{"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7, "BRT": -3, "ART": -3},
    **{"BST": 1, "WEST": 1, "CEST": 2, "EEST": 3, "MSK": 3, "IST": 5.5, "CCT": 8, "JST": 9},
}


def identity_of(hand: Hand, text: str) -> str:
    """A digest that is short, since a review keeps one for every hand."""
    return blake2b(repr(_marks(hand, text)).encode(), digest_size=16).hexdigest()


def _marks(hand: Hand, text: str) -> tuple[object, ...]:
    """A site's serial number and the play tell a hand. With any other number, so must the site and the time."""
    heading, players = hand.heading, hand.players
    if not heading.number:
        return (" ".join(text.split()),)
    number = heading.number.lstrip(f"{ascii_letters}_").lstrip("0")
    chips = sorted([f"{(p.stack or ZERO).normalize()!s} {p.stake.normalize()!s}" for p in players])
    play = " ".join(chips), bytes(sorted(hand.board))
    names = sorted([player.name for player in players])
    if heading.site == "PokerNow" and (found := _POKERNOW_ID.search(text)):
        # The log and the JSON each take their own reading of the clock, so only its hour is compared.
        return number, play, names, found[1] or found[2], heading.time.partition(":")[0]
    if heading.anonymous or heading.site in _ALIASING_SITES or all(map(_ALIAS.fullmatch, names)):
        names = []
    is_dummy = not number or (len(number) >= _SHORTEST_SERIAL and len(set(number)) == 1)
    if len(number) >= _SHORTEST_SERIAL and not is_dummy:
        return number, play, names
    # Two players' copies differ in the cards that they show, so those count only where little else does.
    cards = sorted([sorted(player.cards) for player in players]) if is_dummy or not heading.time else []
    return heading.number, play, names, heading.site, _in_utc(heading.time, text[:_TOP]), cards


def _in_utc(time: str, top: str) -> str:
    """The time of a heading, by the zone that the top of the hand names. With none that is known, it stays.

    >>> _in_utc("2024-05-06 07:08:09", "7:08:09 ET"), _in_utc("2024-05-06 13:08:09", "13:08:09 CET")
    ('2024-05-06 11:08:09', '2024-05-06 11:08:09')
    """
    try:
        if eastern := _IN_NEW_YORK.search(top):
            year, month, day, hour, minute, second = map(int, eastern.groups())
            local, zone = datetime(year, month, day, hour, minute, second), "ET"
        else:
            local, zone = datetime.fromisoformat(time), named[1] if (named := _ZONE.search(top)) else ""
        return str(local - timedelta(hours=_hours_ahead(zone, local)))
    except (ValueError, OverflowError):
        return time


def _hours_ahead(zone: str, local: datetime) -> float:
    def sunday_from(month: int, day: int) -> datetime:
        first = datetime(local.year, month, day, 2)
        return first + timedelta(days=6 - first.weekday())

    if zone in _AMERICAN:
        return _AMERICAN[zone] + (1 if sunday_from(3, 8) <= local < sunday_from(11, 1) else 0)
    if zone in _EUROPEAN:
        return _EUROPEAN[zone] + (1 if sunday_from(3, 25) <= local < sunday_from(10, 25) else 0)
    return _FIXED.get(zone, 0)
