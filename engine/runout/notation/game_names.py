"""The name of a game, which may open a deal, a range or a hand."""

from runout.errors import DealError
from runout.families import OMAHA_FAMILY
from runout.games import GAMES, HOLDEM, SHORT_DECK, SHORT_DECK_TRIPS, Game
from runout.notation.grammar import NAMING, is_blank, pattern
from runout.notation.source import Piece

_HI_LO = r"[ -]?(?:hi(?:gh)?[ /-]?low?|h/?l)"
NAME = (
    r'(?:(?P<holdem>(?:texas )?hold ?"?em|nlhe?)'
    r"|(?P<short>short[ -]?deck|6\+)(?: hold ?\"?em)?(?P<trips>[ -]trips)?"
    rf"|(?:omaha|plo)(?:-?(?P<cards>[456]))?(?P<low>[/-]?8|{_HI_LO})?"
    r"|(?P<o8>o/?8)|(?P<big>big[ -]?o))(?![a-z0-9])"
)
_OPENING = rf'[ \n"]*+{NAME}(?: *+:)?'
_FIRST_LETTERS = ("h", "te", "n", "s", "6+", "o", "p", "b")


def split_game(whole: Piece) -> tuple[Game | None, Piece]:
    """The game that the text opens with, if any, and the rest of it.

    >>> game, rest = split_game(Piece.whole("Big O: AA vs KK"))
    >>> game.name, rest.typed
    ('omaha5-hilo', ' AA vs KK')
    """
    # Hold'em's first answer need not wait for the pattern to be compiled.
    if not whole.text.lstrip(' \n"').startswith(_FIRST_LETTERS) or not (name := pattern(_OPENING).match(whole.text)):
        return None, whole
    if "=" in whole.text and whole.match_typed(NAMING)[0]:
        return None, whole
    rest = whole.cut(name.end(), len(whole.text))
    if name["holdem"] or name["short"]:
        return HOLDEM if name["holdem"] else SHORT_DECK_TRIPS if name["trips"] else SHORT_DECK, rest
    game = omaha_of(
        5 if name["big"] else int(name["cards"] or 4), low_half=bool(name["low"] or name["o8"] or name["big"])
    )
    if game is None:
        raise _no_such_game(whole.cut(0, name.end()).trimmed())
    return game, rest


def read_game(text: str) -> Game:
    """The game of a text that is only its name. An empty one is Hold'em."""
    whole = Piece.whole(text)
    game, rest = split_game(whole)
    if not is_blank(rest.text):
        raise _no_such_game(whole)
    return game or HOLDEM


def _no_such_game(name: Piece) -> DealError:
    message = f"{name.named} is not a game that Runout counts. The games are {', '.join(GAMES)}."
    return DealError(message, where="game", span=name.span)


def omaha_of(hole_cards: int, *, low_half: bool = False) -> Game | None:
    """The game of Omaha that has so many hole cards, if there is one."""
    games = [game for game in GAMES.values() if game.family is OMAHA_FAMILY]
    return next((game for game in games if (game.hole_cards, game.low_half) == (hole_cards, low_half)), None)


def likely_game(hole_cards: int, game: Game) -> str:
    """A sentence that names the game with so many hole cards, for a hand that does not fit this one, or nothing."""
    if hole_cards == HOLDEM.hole_cards:
        return f" For {HOLDEM.title}, leave out the game's name."
    other = omaha_of(hole_cards, low_half=game.low_half) or omaha_of(hole_cards)
    return f' For {other.title}, the game is "{other.name}".' if other else ""
