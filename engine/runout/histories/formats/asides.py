"""The lines of a site's history that name a player and a number, and are known to move no chips in the hand.

Any other such line may be play in words that no reader knows, so its hand is refused.
"""

import re
from collections.abc import Iterable

_AFTER_A_NAME = (
    r'(?:\[observer\] )?said, "',
    # Chips that are bought, or taken from the table
    r"[Dd]ouble rebuys|Rebuyin|Addon|Table deposit|brings in chips",
    r"(?:has )?(?:re-?(?:buys|bought|enters|entered)\b|(?:takes|taken|took) the add-on|(?:tops|topped) up"
    r"|(?:adds|added) [^a-z]+(?:chips|to (?:their|his|her|the) stack|$)|(?:buys|bought) (?:in|chips|[^a-z]))",
    # Prizes
    r"finished (?:the tournament|in )|Ranking|Prize |BOUNTY PRIZE|wins (?:the tournament|an? .{0,80}(?:ticket|entry))"
    r"|(?:wins|won|receives|received|(?:has been|is|was) awarded) .{0,40}bount(?:y|ies)",
    # Seats and clocks
    r"(?:joins|has joined|leaves|has left|left) the table|(?:is|has been|was) (?:dis|re)?connected|has timed out"
    r"|(?:has|will be using|will have) .{0,40}(?:seconds|[Tt]ime ?[Bb]ank)|was removed from|will be allowed to play"
    r"|Set dealer|is sitting out|sits out|has been moved|was moved",
    # An offer, whose outcome has a line of its own
    r"get an all-in insurance|Cash-out Premium|Cashout Amount|probabili?ty is|Chooses to EV Cashout",
    r"shows ?[2-9A, ]+ for low",
)
_OF_THE_TABLE = (
    r"(?:Main|Side) [Pp]ot|Creating (?:Main|Side) Pot|Total (?:number of players|[Pp]ot)|Congratulations to"
    r"|#Game No|Game (?:#[0-9]+ starts|ended)|Trny:|Blinds(?:-Antes)? ?\(|Board|Your time bank|Hand was run"
)
_ASIDE = re.compile(rf"(?:{_OF_THE_TABLE})(?!\w)")
_ASIDE_AFTER_A_NAME = re.compile(rf" ?:? (?:{'|'.join(_AFTER_A_NAME)})")
_KNOCKOUT = re.compile(r" (?:for eliminating|the elimination of) ")
"""Its bounty may be shared, so the line may start with several names."""
_CHAT = re.compile(r'[^"]{1,60} said, "')
_CARDS = re.compile(r"\[(?:[ ,-]*(?:10|\w)[a-z♣♦♥♠]\b)+ *\]")
_NUMBER = re.compile(r"(?<![^\W_])[0-9](?:[0-9.,]*[0-9])?(?:[kKmM]|BB|bb|[A-Z]{3})?(?![^\W_])")
_COUNT = re.compile(r"(?<= )[0-9]+ (?!and |to |from |chips)(?=[a-z])")


def names_a_player_and_an_amount(line: str, names: Iterable[str], *, in_money: bool) -> bool:
    """Whether it does, and is no aside. Where amounts are `in_money`, a bare number before a word is none.

    >>> lines = ["Ann: SHOVES $4", "$4 goes to Ann", "Ann re-buys for $4", "Ann: nice 2 outer", "Annex pays $4"]
    >>> [names_a_player_and_an_amount(line, ["Ann"], in_money=True) for line in lines]
    [True, True, False, False, False]
    """
    named = sorted([name for name in names if name in line], key=len, reverse=True)
    if not named or _CHAT.match(line):
        return False
    speakers = [name for name in named if line.startswith(name)]
    if any(_ASIDE_AFTER_A_NAME.match(line, len(name)) for name in speakers):
        return False
    if _ASIDE.match(line) and not any(line.startswith(":", len(name)) for name in speakers):
        return False
    if _KNOCKOUT.search(line):
        return False
    rest = line
    for name in named:
        rest = _without_word(rest, name)
    if rest == line:
        return False
    rest = _CARDS.sub("", rest)
    return _NUMBER.search(_COUNT.sub("", rest) if in_money else rest) is not None


def _without_word(line: str, word: str) -> str:
    """The first place where the word stands by itself is blanked: a name of digits may be an amount too."""
    at = line.find(word)
    while at >= 0:
        before, after = line[:at], line[at + len(word) :]
        if not (before[-1:].isalnum() or after[:1].isalnum()):
            return f"{before}@{after}"
        at = line.find(word, at + 1)
    return line
