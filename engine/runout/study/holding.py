"""What a hand holds now, in words."""

from collections.abc import Sequence

from runout.bitslice.evaluator import strengths
from runout.cards import Card, combo_of
from runout.hands import category_of
from runout.study.draws import STRAIGHT_DRAWS, Draw, draws_of
from runout.study.made import is_the_boards
from runout.study.naming import hand_name


def describe_holdings(holes: Sequence[Sequence[Card]], board: Sequence[Card]) -> list[str]:
    """The made hand and the draws of each pair of hole cards, on 0 to 5 board cards. Backdoor draws go unsaid."""
    if not holes:
        return []
    made = strengths([(*hole, *board) for hole in holes] + ([board] if board else []))
    board_strength = made.pop() if board else 0
    descriptions = []
    for hole, strength in zip(holes, made, strict=True):
        name = hand_name(strength) + (" on the board" if is_the_boards(strength, board_strength) else "")
        draws = draws_of(combo_of(*hole), tuple(board), category_of(strength))
        flush = [draw for draw in (Draw.NUT_FLUSH, Draw.FLUSH) if draw in draws][:1]
        straight = [draw for draw in STRAIGHT_DRAWS if draw in draws]
        descriptions.append(", ".join([name, *[draw.value for draw in flush + straight]]))
    return descriptions
