"""Reading a range: its terms in order, of which the last to name a combo gives it its weight."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from runout.cards import FULL, Card, Range, Weight, total_weight
from runout.deal import MOST_SEATS
from runout.errors import DealError
from runout.games import HOLDEM, Game
from runout.notation.boards import Holding, Rainbow
from runout.notation.combo_sets import ComboSet, combos_in, of_deck, one_combo, range_of, with_any_card, without
from runout.notation.game_names import omaha_of, split_game
from runout.notation.grammar import CARD, CARD_GAPS, WILD, card_from, is_blank, pattern
from runout.notation.percentages import label_in, with_loose_weights
from runout.notation.scanner import Item, Scanner
from runout.notation.source import Notes, Piece, not_in_the_deck, used_twice
from runout.notation.writer import write_sets
from runout.plain_data import PlainData

_ONE_HAND = rf"{CARD_GAPS}(?:({CARD})|{WILD}){CARD_GAPS}(?:({CARD})|{WILD}){CARD_GAPS}"


class RangeReading(NamedTuple):
    """`notes` say which reading was taken wherever the text had two."""

    range: Range
    text: str
    """Tidy, with any name and line, and without the game."""
    notes: tuple[str, ...]
    game: Game


def read_range(
    text: str,
    where: str | None = None,
    game: Game | None = HOLDEM,
    board: tuple[Card, ...] = (),
    gone: Collection[Card] = (),
) -> RangeReading:
    """Anything that a seat may hold, as weighted combos. `where` names its place in errors and notes.

    With a `game` of None, the text may open with one. A line narrows the range on the streets of `board`, and must
    leave a combo with no card that is `gone`. If the board was written with no suits, the range must not need them.

    >>> reading = read_range("AA, KK, QQ, [50]AKs, AKo[/50]")
    >>> reading.text, len(reading.range)
    ('QQ+,AK:0.5', 34)
    """
    piece = Piece.whole(text, where)
    if game is None:
        named, piece = split_game(piece)
        game = named or HOLDEM
    piece = piece.trimmed()
    if not may_have_name_or_line(piece):
        reading = _range_in(piece, game)
        if isinstance(board, Rainbow):
            board.check(Holding(reading.text, reading.range))
        return reading
    from runout.notation import lines, names  # Late, as most seats have neither.

    name, piece = names.split_name(piece, game)
    piece, line = lines.split_line(piece, game)
    combos, tidy, notes, _ = _range_in(piece, game)
    if isinstance(board, Rainbow):
        board.check(Holding(tidy + line.text, combos, partial(line.ranges, combos, gone=gone)))
    tidy = (names.write_name(name, game) if name else "") + tidy + line.text
    return RangeReading(line.ranges(combos, board, gone)[-1], tidy, notes + line.notes, game)


def may_have_name_or_line(piece: Piece) -> bool:
    return "=" in piece.text or "(" in piece.text


def _range_in(piece: Piece, game: Game) -> RangeReading:
    if game.best_of_seven:
        by_weight, notes = sets_in(piece, game)
        return RangeReading(range_of(by_weight), write_sets(by_weight, game), notes, game)
    from runout.notation import omaha  # Late, so that Hold'em loads no Omaha.

    seat, notes = omaha.seat_in(piece, game)
    return RangeReading(seat.range, seat.text, notes, game)


def held_cards(piece: Piece, game: Game) -> tuple[Card, ...]:
    """The known cards of a piece that is one hand, in the order typed: two, or the one of `Ah?`. Otherwise none."""
    hand = pattern(_ONE_HAND).fullmatch(piece.text)
    cards = tuple(card_from(card) for card in hand.groups() if card) if hand else ()
    if len(set(cards)) < len(cards):
        raise used_twice(cards[0], piece)
    if lacking := [card for card in cards if card not in game.deck]:
        raise not_in_the_deck(lacking[0], piece, game)
    return cards


def sets_in(piece: Piece, game: Game) -> tuple[dict[Weight, ComboSet], tuple[str, ...]]:
    """The combos of each weight above zero, and the notes."""
    if is_blank(piece.text):
        raise DealError("The range is empty. Write hands such as QQ+,AK.", where=piece.where, unfinished=True)
    if cards := held_cards(piece, game):
        return {FULL: one_combo(*cards) if len(cards) == 2 else with_any_card(*cards) & of_deck(game.deck)}, ()
    if label := label_in(piece):
        with suppress(DealError):
            by_weight, notes = _listed_sets(label.rest, game)
            weight = sum([weight * combos.bit_count() for weight, combos in by_weight.items()]) / FULL
            if label.fits(weight / game.hands) or label.fits(sum(by_weight.values()).bit_count() / game.hands):
                return by_weight, notes
    return _listed_sets(piece, game)


def _listed_sets(piece: Piece, game: Game) -> tuple[dict[Weight, ComboSet], tuple[str, ...]]:
    notes = Notes(piece.where)
    items = with_loose_weights(piece, Scanner(piece, notes, game).items(), notes, game.hands)
    if game.removed:
        items = _in_the_deck(piece, items, game, notes)
    by_weight = _last_weights(items, notes)
    if not by_weight:
        if any(item.combos for item in items):
            problem = "every weight is 0, so the range is empty. Give a hand a weight above 0."
        else:
            aces = f"{6 / game.hands:.1%}"
            problem = f"no whole class fits, so the range is empty. Widen it: the best class alone, AA, is {aces}."
        raise piece.error(problem, unfinished=piece.text.endswith(("0", "0.")))
    if _may_be_seats(piece, items):
        reading = f'was read as a range of {len(items)} combos. If each is a seat, "vs" is missing between them.'
        if omaha := omaha_of(2 * len(items)):
            reading += f' If it is one hand of {omaha.title}, the game is "{omaha.name}".'
        notes.add("ranges", piece, reading)
    return by_weight, notes.written()


def _in_the_deck(piece: Piece, items: list[Item], game: Game, notes: Notes) -> list[Item]:
    """What the deck has of each term. One that leaves a card free, such as Kx, asks for no more than that."""
    kept = [item._replace(combos=item.combos & of_deck(game.deck)) for item in items]
    if any(item.combos for item in items) and not any(item.combos for item in kept):
        raise piece.error(
            "the short deck has sixes to aces, and so none of these hands. Use higher ones, or change the game from "
            f"{game.name} to holdem.",
            unfinished=pattern(r".*(?:[2-5]{2}|[2-5][so]?)").fullmatch(piece.text) is not None,
        )
    for item, left in zip(items, kept, strict=True):
        if not left.combos and item.combos:
            notes.add("terms", item.piece, "was left out, since the short deck has only sixes to aces.")
        elif left.combos != item.combos and not pattern(r"[x?*%n]").search(item.piece.text.partition(":")[0]):
            reading = (
                f"was read as {write_sets({FULL: left.combos}, game)}, since the short deck has only sixes to aces."
            )
            notes.add("terms", item.piece, reading)
    return kept


def _last_weights(items: list[Item], notes: Notes) -> dict[Weight, ComboSet]:
    by_weight: dict[Weight, ComboSet] = {}
    changed: list[Item] = []
    settled = 0
    for item in reversed(items):
        fresh = without(item.combos, settled)
        if fresh:
            by_weight[item.weight] = by_weight.get(item.weight, 0) | fresh
            settled |= fresh
        # A later weight of 0 is how a hand is taken out of a range, which has one reading and needs no note.
        if fresh != item.combos and (lost := without(item.combos, by_weight.get(item.weight, 0) | by_weight.get(0, 0))):
            changed.append(item._replace(combos=lost))
    for piece, lost, _ in reversed(changed):
        count = "1 combo that is" if lost.bit_count() == 1 else f"{lost.bit_count():,} combos that are"
        notes.add("repeated terms", piece, f"has {count} listed again with another weight. The last weight was used.")
    by_weight.pop(0, None)
    return by_weight


def _may_be_seats(piece: Piece, items: list[Item]) -> bool:
    """Whether the text is a few hands that could be dealt together, with nothing that marks it as a list."""
    if not 1 < len(items) <= MOST_SEATS or any(mark in piece.text for mark in ",;:@/"):
        return False
    if any(item.combos.bit_count() != 1 for item in items):
        return False
    return len({card for item in items for combo in combos_in(item.combos) for card in combo}) == 2 * len(items)


@dataclass(frozen=True)
class RangeDescription(PlainData):
    """`range` is tidy text, which opens with any game but Hold'em, and `weight` is the sum of the combos' weights."""

    range: str
    combos: int
    weight: float
    notes: list[str]


def describe_range(text: str) -> RangeDescription:
    """How a range is read, before any card is removed or any filter applies. The text may open with a game.

    >>> describe_range("AA KK QQ [50]AKs[/50]")
    RangeDescription(range='QQ+,AKs:0.5', combos=22, weight=20.0, notes=[])
    """
    combos, tidy, notes, game = read_range(text, game=None)
    return RangeDescription(game.opening(tidy), len(combos), total_weight(combos) / FULL, list(notes))
