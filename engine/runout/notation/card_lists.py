"""Lists of cards: a board, the dead cards, a hand."""

from runout.cards import Card
from runout.notation.grammar import CARD, CARD_GAP, card_from, pattern
from runout.notation.source import Piece, used_twice


def read_cards(text: str, where: str = "board") -> tuple[Card, ...]:
    """Any number of different cards, in the order typed. `where` names their place in errors.

    >>> read_cards("[A♥, 10c] 2C")
    (50, 32, 0)
    """
    return cards_in(Piece.whole(text, where))


def cards_in(piece: Piece) -> tuple[Card, ...]:
    cards: list[Card] = []
    position = 0
    while position < len(piece.text):
        match = pattern(rf"({CARD})|{CARD_GAP}").match(piece.text, position)
        if match is None:
            from runout.notation.hints import not_a_card

            raise not_a_card(piece, position)
        if match[1]:
            card = card_from(match[1])
            if card in cards:
                raise used_twice(card, piece.cut(*match.span()))
            cards.append(card)
        position = match.end()
    return tuple(cards)
