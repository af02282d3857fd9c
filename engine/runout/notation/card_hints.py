"""Why some text is not a card, and what was probably meant."""

import unicodedata

from runout.cards import CARD_TEXT
from runout.errors import DealError
from runout.notation.grammar import CARD, IN_WORD, RANK, SUIT, card_from, is_blank, pattern
from runout.notation.source import Piece

RANKS_ARE = "The ranks are 2 to 9, T or 10, J, Q, K and A."
SUITS_ARE = "The suits are c, d, h and s."
HALF_A_CARD = rf"(?:{RANK}|1|[CDHS](?: ?1)?)"

_BAD_CARD = "|".join(
    [
        rf"(?>{RANK}+){SUIT}*+(?![a-z0-9])",  # J82
        rf"(?>(?:[cdhs]{RANK})+)(?![a-z0-9])",  # hJ
        r"[0-9]++[a-zA-Z]?(?![a-z]{3})",  # 11c
        rf"(?:{RANK}[a-z]|[a-z]{SUIT})(?={CARD})",  # Jx, before the next card
        r"[a-z]{3,}+",  # turn
        rf".(?>(?:(?!{CARD}){IN_WORD})*)",
    ]
)
"""How far the text at fault reaches."""

_NUMBERED_RANKS = {"0": "T", "1": "A", "11": "J", "12": "Q", "13": "K", "14": "A"}
_STREETS = ("flop", "turn", "river")


def not_a_card(piece: Piece, position: int, *, quote_from: int | None = None) -> DealError:
    """The error for a list of cards that stops making sense at this position."""
    match = pattern(_BAD_CARD).match(piece.text, position)
    end = match.end() if match else position + 1
    word = piece.cut(position, end)
    unfinished = is_blank(piece.text[end:]) and pattern(HALF_A_CARD).fullmatch(word.text) is not None
    problem = odd_text(word.text) or card_problem(word.text)
    if problem is None and word.text[0] in "?*x":
        problem = "only known cards belong here. Leave out those that are still to come."
    quoted = word if quote_from is None else piece.cut(quote_from, end)
    return quoted.error(
        problem or "this is not a card. Write a rank and then a suit, as in Ah or Tc.", unfinished=unfinished
    )


def odd_text(text: str) -> str | None:
    """The problem with a word that belongs neither among cards nor in a range, if it is a known one."""
    if text.rstrip(":") in _STREETS:
        return 'the whole board follows "on", with no names of streets, as in AhKh vs JsTc on Jh8h2cAs.'
    odd = next((char for char in text if not (char.isascii() and char.isprintable()) and char != "\n"), None)
    if odd is None:
        return None
    name = unicodedata.name(odd, "").lower()
    if "knight" in name and name.startswith("playing card"):
        return "the Knight is not a poker card. Write the jack or the queen that was meant, as in Js or Qs."
    if name.startswith("playing card"):
        return "this is not one of the 52 cards. Write a rank and then a suit, as in Ah, or ? for an unknown hand."
    if odd == "\x1b":
        return "this starts a terminal's colour or escape code. Copy or save the text without colours."
    if odd == "\ufffd":
        return "a character was lost when this text was saved or copied. Type the suits as c, d, h and s."
    fix = "Type it again in Latin letters." if odd.isalpha() else "Remove it."
    return f"the character U+{ord(odd):04X}{f' ({name})' if name else ''} has no meaning in a deal. {fix}"


def card_problem(text: str) -> str | None:
    """The problem with text that comes close to being a card."""
    if pattern(RANK).fullmatch(text):
        return f"a card needs a suit, as in {_rank(text)}h. {SUITS_ARE}"
    if pattern(r"1|[CDHS](?: ?1)?").fullmatch(text):
        return f"a card needs a rank and a suit. {RANKS_ARE}"
    if pattern(rf"(?>{RANK}{{2,}})(?:{SUIT}*+|r)").fullmatch(text):
        return f"each card needs a suit of its own, as in {_with_suits(text)}."
    if turned := pattern(rf"([cdhs])({RANK})(?>(?:[cdhs]{RANK})*)").fullmatch(text):
        return f"a suit letter comes after its rank. Write {CARD_TEXT[card_from(turned[2] + turned[1])]}."
    if no_suit := pattern(rf"{RANK}([a-z])").fullmatch(text):
        return f"{no_suit[1]} is not a suit. {SUITS_ARE}"
    if no_rank := pattern(rf"([0-9]{{1,3}}|[a-z])({SUIT})").fullmatch(text):
        rank, suit = no_rank.groups()
        meant = f" Did you mean {_NUMBERED_RANKS[rank]}{suit.lower()}?" if rank in _NUMBERED_RANKS else ""
        return f"{rank.upper()} is not a rank. {RANKS_ARE}{meant}"
    return None


def _rank(text: str) -> str:
    return text.replace("10", "t").upper()


def _with_suits(text: str) -> str:
    """Ranks given their suits: those typed after them, as in AKhh, or else a different one each."""
    ranks = pattern(RANK).findall(text)[:5]
    typed = "".join(pattern(SUIT).findall(text)).lower()
    suits = typed if len(typed) == len(ranks) else typed * 5 if len(typed) == 1 else "hdcsh"
    return "".join([_rank(rank) + suit for rank, suit in zip(ranks, suits, strict=False)])
