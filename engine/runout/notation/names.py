"""A seat's name, which stands before it: BTN = 22+, or "BB call" = 99-22."""

from runout.errors import DealError
from runout.games import HOLDEM, Game
from runout.notation.game_names import NAME as GAME
from runout.notation.grammar import NAMING, pattern, whole_cards
from runout.notation.readers import reader_of
from runout.notation.source import Piece

LONGEST_NAME = 40

_KEYWORD = r"versus|vs?\.?|on|board|dead|flop|turn|river"
_POSITION = r"(?i:co|hj)"
_GIVEN_NAME = r"[A-Z][a-z]++"
"""Omaha's patterns could read CO, HJ, Ann or Jack, which nobody means. Only `Ahh=50%` may be a mistyped weight."""


def split_name(seat: Piece, game: Game) -> tuple[str | None, Piece]:
    """The name that the seat opens with, if any, and the rest of it.

    >>> name, rest = split_name(Piece.whole("“BB call” = 99-22"), HOLDEM)
    >>> name, rest.typed
    ('BB call', '99-22')
    """
    if "=" not in seat.text:
        return None, seat
    match, end = seat.match_typed(NAMING)
    if match is None:
        _refuse_a_malformed_name(seat, game)
        return None, seat
    naming, rest = seat.cut(0, end).trimmed(), seat.cut(end, len(seat.text)).trimmed()
    name = pattern(r"\s").sub(" ", match[match.lastindex or 0]).strip()
    if not name:
        raise naming.error("the name is empty. Write one, as in BTN = QQ+, or leave out the equals sign.")
    if len(name) > LONGEST_NAME:
        raise naming.error(f"this name has {len(name)} characters, and the limit is {LONGEST_NAME}. Shorten it.")
    weight_follows = pattern(r"[^ ]=[0-9.]").match(seat.text, max(end - 2, 0)) is not None
    if match["word"] and (other := _other_reading(name := name.rstrip("_") or name, game, weight_follows)):
        quoted = f'needs double quotes, as in "{name if name.isprintable() else "AKs"}" = QQ+.'
        if other == "a range" and pattern(r"[0-9.]++%?(?![a-z0-9+])").match(rest.text):
            raise seat.error(f"a weight follows a colon, as in AKs:0.5. A name that reads as a range {quoted}")
        raise naming.error(f"a name that reads as {other} {quoted}")
    return name, rest


def write_name(name: str, game: Game) -> str:
    """What stands before a seat of this name, with quotes only if it needs them.

    >>> [write_name(name, HOLDEM) for name in ["UTG+1", "BB call", "AKs", "vs"]]
    ['UTG+1 = ', '"BB call" = ', '"AKs" = ', '"vs" = ']
    """
    bare = pattern(r"[^\W_][\w+.-]*(?<!_)").fullmatch(name) and not _other_reading(name, game)
    return f"{name} = " if bare else f'"{name}" = '


def as_a_name(text: str) -> str:
    """Any text as a name, or nothing: on one line, cut to the limit, and with no double quotes.

    >>> as_a_name(' The "rock" ')
    "The 'rock'"
    """
    return " ".join(pattern('["“”„＂]').sub("'", text).split())[:LONGEST_NAME].rstrip()


def _other_reading(name: str, game: Game, weight_follows: bool = False) -> str | None:
    """What else a word could be. It may also be a game or a seat that has run into the name after it."""
    word = Piece.whole(name).trimmed()
    if pattern(rf"{GAME}(?: .*)?").fullmatch(word.text):
        return "a game"
    if pattern(_KEYWORD).fullmatch(word.text):
        return "a keyword"
    if whole_cards(word.text):
        return "cards"
    if pattern(_POSITION).fullmatch(name) or (pattern(_GIVEN_NAME).fullmatch(name) and not weight_follows):
        game = HOLDEM
    before_vs = word.cut(0, max(word.text.find("vs"), 0)).trimmed()
    return "a range" if _is_a_range(word, game) or _is_a_range(before_vs, game) else None


def _is_a_range(piece: Piece, game: Game) -> bool:
    if not piece.text:
        return False
    try:
        return reader_of(game).has_terms(piece, game)
    except DealError:
        return game.family is not HOLDEM.family and _is_a_range(piece, HOLDEM)


def _refuse_a_malformed_name(seat: Piece, game: Game) -> None:
    """An equals sign after hands is left to the reader of ranges, which takes it for a weight."""
    before = seat.cut(0, seat.text.index("=")).trimmed()
    if "(" not in before.text and not _is_a_range(before, game):
        raise seat.cut(0, seat.text.index("=") + 1).error(
            f'a name is one word, or up to {LONGEST_NAME} characters in double quotes, as in "BB call" = 99-22.'
        )
