"""Reading one hand with its board, as in "Kh9d on 9sThJdQc3s"."""

from typing import NamedTuple

from runout.cards import Card, cards_text
from runout.deal import FULL_BOARD
from runout.errors import DealError
from runout.notation.card_lists import cards_in
from runout.notation.parts import cut_parts, read_as_typed
from runout.notation.source import Piece

_FLOP = 3
_EXAMPLE = "Kh9d on 9sThJdQc3s"


class Hand(NamedTuple):
    """Two hole cards, and a board of three to five."""

    hole: tuple[Card, ...]
    board: tuple[Card, ...]
    notes: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        return f"{cards_text(self.hole)} on {cards_text(self.board)}"


def read_hand(text: str) -> Hand:
    """Two cards on a board, or five to seven loose cards of which the first two are the hole cards.

    >>> read_hand("K♥ 9♦ 9♠ 10♥ J♦ Q♣ 3♠").text
    'Kh9d on 9sThJdQc3s'
    """
    return read_as_typed(Piece.whole(text), _typed_hand)


def _typed_hand(whole: Piece) -> Hand:
    (_, first), *rest = cut_parts(whole)
    first = first.at("hand")
    filled = [piece for _, piece in rest if piece.where]
    for index, piece in enumerate(filled):
        if index or piece.where != "board":
            raise piece.error(f"only one hand and its board are needed here, as in {_EXAMPLE}.")
    hole = cards_in(first)
    notes: tuple[str, ...] = ()
    if filled:
        board = cards_in(filled[0])
        if len(hole) != 2:
            message = f"A hand has two cards, and this one has {len(hole)}. Write them first, as in {_EXAMPLE}."
            raise DealError(message, where="hand", span=first.span, unfinished=len(hole) < 2)
    else:
        hole, board = hole[:2], hole[2:]
        notes = (f"The first two cards, {cards_text(hole)}, were read as the hole cards.",)
    _check_board(hole, board, filled[0] if filled else first)
    return Hand(hole, board, notes)


def _check_board(hole: tuple[Card, ...], board: tuple[Card, ...], piece: Piece) -> None:
    if twice := [card for card in board if card in hole]:
        message = f"{cards_text(twice[:1])} is in the hand and on the board. Each card can be used once."
    elif len(board) > FULL_BOARD:
        message = f"The board has {len(board)} cards, and five is the most. Remove {cards_text(board[FULL_BOARD:])}."
    elif len(board) < _FLOP:
        message = f"A best five needs two hole cards and a board of three to five, as in {_EXAMPLE}."
        raise DealError(message, where="board" if len(hole) == 2 else "hand", unfinished=True)
    else:
        return
    raise DealError(message, where="board", span=piece.span)
