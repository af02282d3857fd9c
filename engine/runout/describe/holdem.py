"""What two hole cards hold on a board: in a few words for a hand, and as rows for a range."""

from collections.abc import Sequence

from runout.cards import Card, Combo, Range, Weight, combo_of, remove_cards
from runout.describe.draws import STRAIGHT_DRAWS, Draw, draws_of
from runout.describe.made import is_the_boards, made_by, made_in_order
from runout.describe.names import hand_name
from runout.describe.rows import Row, Rows
from runout.games import Game
from runout.hands import category_of
from runout.scoring.evaluator import strengths


def describe_holdings(holes: Sequence[Sequence[Card]], board: Sequence[Card], game: Game) -> list[str]:
    made = strengths([(*hole, *board) for hole in holes] + ([board] if board else []), game)
    board_strength = made.pop() if board else 0
    descriptions = []
    for hole, strength in zip(holes, made, strict=True):
        name = hand_name(strength) + (" on the board" if is_the_boards(strength, board_strength) else "")
        draws = draws_of(combo_of(*hole), tuple(board), category_of(strength), game)
        flush = [draw for draw in (Draw.NUT_FLUSH, Draw.FLUSH) if draw in draws][:1]
        straight = [draw for draw in STRAIGHT_DRAWS if draw in draws]
        descriptions.append(", ".join([name, *[draw.value for draw in flush + straight]]))
    return descriptions


def rows_in_order(game: Game) -> list[Row]:
    return [*made_in_order(game), *Draw]


def sort_range(combos: Range, board: tuple[Card, ...], game: Game) -> Rows:
    live = remove_cards(combos, board + game.removed)
    *made, board_strength = strengths([*[combo + board for combo in live], board], game)
    rows: dict[Row, dict[Combo, Weight]] = {row: {} for row in rows_in_order(game)}
    for (combo, weight), strength in zip(live.items(), made, strict=True):
        rows[made_by(combo, board, strength, board_strength)][combo] = weight
        for draw in draws_of(combo, board, category_of(strength), game):
            rows[draw][combo] = weight
    return {row: held for row, held in rows.items() if held}
