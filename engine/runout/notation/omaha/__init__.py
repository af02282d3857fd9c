"""Reading a seat in Omaha: a hand, `?`, or a range of patterns. The grammar is in docs/games.md."""

from collections.abc import Sequence
from functools import lru_cache

from runout.bitslice.planes import Plane, without
from runout.cards import FULL, Weight, cards_text
from runout.deal import FLOP, Seat
from runout.errors import DealError
from runout.games import Game
from runout.hand_sets import HandSet, Holds, where
from runout.notation.game_names import likely_game, omaha_of
from runout.notation.grammar import CARD, RANK, is_any_hand, is_blank, pattern, whole_cards
from runout.notation.omaha.expressions import Reader, Term
from runout.notation.omaha.patterns import wrong_size
from runout.notation.source import Notes, Piece, used_twice

MOST_WEIGHTS = {4: 1_000, 5: 50, 6: 10}
"""In one range, by the number of hole cards. Each weight takes a plane, of 2.5 MB for six cards."""
_MOST_BITS = 350_000_000
"""In the planes of all the seats of a deal. A count keeps up to four copies of them."""
_PART_OF_A_HAND = rf"{RANK}|{CARD}|[?*]++"


def any_hand(game: Game) -> Seat:
    return Seat("?", HandSet.every(game.hole_cards))


def check_room(seats: Sequence[Seat], piece: Piece, game: Game) -> None:
    """Refuse the last of the seats, which the piece is, if with it they would take too much memory to count."""
    planes = sum([len(seat.range.planes) for seat in seats if isinstance(seat.range, HandSet)])
    if planes > (most := _MOST_BITS // game.hands):
        raise piece.error(f"the ranges pass the limit of {most} different weights in all, in {game.title}. Use fewer.")


def seat_in(piece: Piece, game: Game) -> tuple[Seat, tuple[str, ...]]:
    """The seat and its notes. Its kind follows from its hands and not from their spelling."""
    if is_blank(piece.text):
        raise DealError("The range is empty. Write hands such as AA,KK.", where=piece.where, unfinished=True)
    notes = Notes(piece.where)
    if seat := _known_hand(piece, game, notes):
        return seat, notes.written()
    if is_any_hand(piece.text):
        if "xxx" in piece.text:
            notes.add("hands filled with x", piece, "was read as any hand: each x is a free card, not a suit.")
        return any_hand(game), notes.written()
    terms = Reader(piece, game, notes).terms()
    _note_parts_apart(piece, terms, game, notes)
    hands = _hands_of(_Range(piece, terms, game))
    if len(hands.planes) == 1 and hands.planes[0][0] == FULL and len(hands) in (1, game.hands):
        return Seat.holding(*next(iter(hands))) if len(hands) == 1 else any_hand(game), notes.written()
    text = ",".join([term.part.text for term in terms])
    if some := pattern(r"((?:[2-9TJQKA][cdhs])+)\**").fullmatch(text):
        cards = tuple(whole_cards(some[1].lower()))
        return Seat(cards_text(cards), hands, cards), notes.written()
    return Seat(_unmistakable(text), hands), notes.written()


def _unmistakable(patterns: str) -> str:
    """Read back, the pattern xx alone would be any hand, and 6+ the name of a game."""
    return f"{patterns}@100" if is_any_hand(patterns) else pattern(r"(?<![^,:!(])6\+").sub("[6-A]", patterns)


def _known_hand(piece: Piece, game: Game, notes: Notes) -> Seat | None:
    """The seat, if the text is exactly a hand's whole cards."""
    cards = whole_cards(piece.text)
    commas = any(mark in piece.text for mark in ",;") and "[" not in piece.text
    grouped = pattern(CARD + CARD).search(piece.text) is not None
    # Cards that are no hand are a range of patterns, if they are set out as a list. One word is read as a pattern.
    if len(cards) > game.hole_cards and not (commas or grouped):
        raise wrong_size(piece, len(cards), game)
    if len(cards) != game.hole_cards:
        if omaha_of(len(cards)) and pattern(r"\[[^\[\]]*+\]").fullmatch(piece.text):
            raise wrong_size(piece, len(cards), game)
        return None
    if twice := [card for card in cards if cards.count(card) > 1]:
        if commas or grouped:
            return None
        raise used_twice(twice[0], piece)
    if commas and grouped:
        notes.add("hands", piece, "was read as one hand. For a range of its parts, end one with *, as in AhKh*.")
    return Seat.holding(*cards)


def _note_parts_apart(piece: Piece, terms: list[Term], game: Game, notes: Notes) -> None:
    """Say so where the terms of a range may have been meant as one hand, as seats, or as a seat and its board."""
    if len(terms) < 2:
        return
    cards, listed = len(whole_cards(piece.text)), any(mark in piece.text for mark in ",;@")
    before_last, last = (len(whole_cards(term.piece.text)) for term in terms[-2:])
    if cards == len(terms):
        reading = "was read as the hands with any one of these cards. For all of them, write them together, as in AhKh."
    elif listed:
        return
    elif cards == len(terms) * game.hole_cards:
        reading = f'was read as a range of {len(terms):,} hands. If each is a seat, "vs" is missing between them.'
    elif before_last != last >= FLOP:
        reading = f'was read as one range. If {terms[-1].part.text} is the board, "on" is missing before it.'
    elif omaha_of(cards) or any(pattern(_PART_OF_A_HAND).fullmatch(term.piece.text) for term in terms):
        other_game = likely_game(cards, game) if omaha_of(cards) and cards != game.hole_cards else ""
        reading = (
            "was read as the hands that match any of its parts, since a space is a comma. Write one pattern with no "
            f"space, as in AAKK or AhKh**.{other_game}"
        )
    else:
        return
    notes.add("ranges", piece, reading)


class _Range:
    """A range as it was read. Two with the same tidy text in the same game are equal, and so share their hands."""

    def __init__(self, piece: Piece, terms: list[Term], game: Game) -> None:
        self.piece, self.terms, self.game = piece, terms, game
        self._key = game, *[term.part.text for term in terms]

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Range) and self._key == other._key


@lru_cache(maxsize=6)
def _hands_of(read: _Range) -> HandSet:
    """Each hand at the weight of the last term that it matches. The page reads a seat several times for each key."""
    piece, terms, game = read.piece, read.terms, read.game
    weights = sorted({term.weight for term in terms} - {0})
    if len(weights) > MOST_WEIGHTS[game.hole_cards]:
        raise piece.error(
            f"this range has {len(weights):,} different weights, and in {game.title} the limit is "
            f"{MOST_WEIGHTS[game.hole_cards]:,}. Round them."
        )
    unmatched = set(range(len(terms)))

    def by_weight(holds: Holds) -> list[Plane]:
        planes: dict[Weight, Plane] = dict.fromkeys([0, *weights], 0)
        settled = 0
        for place in reversed(range(len(terms))):
            if matching := terms[place].part.test(holds):
                unmatched.discard(place)
                planes[terms[place].weight] |= without(matching, settled)
                settled |= matching
        return [planes[weight] for weight in weights]

    planes = where(game.hole_cards, by_weight)
    if unmatched:
        term = terms[min(unmatched)].piece
        problem = f"no hand of {game.hole_cards} cards matches this."
        fix = "A colon asks for both, and a comma for either." if ":" in term.text else "Widen it, or take it out."
        raise term.error(
            f"{problem} {fix}",
            unfinished=term.start + len(term.text) == piece.start + len(piece.text) and "!" in term.text,
        )
    if not any(planes):
        problem = "every weight is 0, so the range is empty. Give a hand a weight above 0."
        raise piece.error(problem, unfinished=piece.text.endswith(("0", "0.")))
    return HandSet.weighted(
        game.hole_cards, {weight: plane for weight, plane in zip(weights, planes, strict=True) if plane}
    )
