"""Reading a range: its terms in order, of which the last to name a combo gives it its weight."""

from dataclasses import dataclass
from typing import NamedTuple

from runout.cards import FULL, Card, Range, Weight
from runout.deal import MOST_SEATS
from runout.errors import DealError
from runout.notation.combo_sets import ComboSet, combos_in, one_combo, range_of, with_any_card, without
from runout.notation.grammar import CARD, CARD_GAPS, WILD, card_from, is_blank, pattern
from runout.notation.scanner import Item, Scanner
from runout.notation.source import Notes, Piece, used_twice
from runout.notation.writer import write_range
from runout.plain_data import PlainData

_ONE_HAND = rf"{CARD_GAPS}(?:({CARD})|{WILD}){CARD_GAPS}(?:({CARD})|{WILD}){CARD_GAPS}"


class RangeReading(NamedTuple):
    """`notes` say which reading was taken wherever the text had two."""

    range: Range
    notes: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """The range in tidy text."""
        return write_range(self.range)


def read_range(text: str, where: str | None = None) -> RangeReading:
    """Anything that a seat may hold, as weighted combos. `where` names its place in errors and notes.

    >>> reading = read_range("AA, KK, QQ, [50]AKs, AKo[/50]")
    >>> reading.text, len(reading.range)
    ('QQ+,AK:0.5', 34)
    """
    piece = Piece.whole(text, where).trimmed()
    by_weight, notes = sets_in(piece)
    return RangeReading(range_of(by_weight), notes)


def held_cards(piece: Piece) -> tuple[Card, ...]:
    """The known cards of a piece that is one hand, in the order typed: two, or the one of `Ah?`. Otherwise none."""
    hand = pattern(_ONE_HAND).fullmatch(piece.text)
    cards = tuple(card_from(card) for card in hand.groups() if card) if hand else ()
    if len(set(cards)) < len(cards):
        raise used_twice(cards[0], piece)
    return cards


def sets_in(piece: Piece) -> tuple[dict[Weight, ComboSet], tuple[str, ...]]:
    """The combos of each weight above zero, and the notes."""
    if is_blank(piece.text):
        raise DealError("The range is empty. Write hands such as QQ+,AK.", where=piece.where, unfinished=True)
    if cards := held_cards(piece):
        return {FULL: one_combo(*cards) if len(cards) == 2 else with_any_card(*cards)}, ()
    notes = Notes(piece.where)
    items = Scanner(piece, notes).items()
    by_weight = _last_weights(items, notes)
    if not by_weight:
        if any(item.combos for item in items):
            problem = "every weight is 0, so the range is empty. Give a hand a weight above 0."
        else:
            problem = "no whole class fits, so the range is empty. Widen it: the best class alone, AA, is 0.5%."
        raise piece.error(problem, unfinished=piece.text.endswith(("0", "0.")))
    if _may_be_seats(piece, items):
        reading = f'was read as a range of {len(items)} combos. If each is a seat, "vs" is missing between them.'
        notes.add("ranges", piece, reading)
    return by_weight, notes.written()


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
    """`range` is tidy text, and `weight` is the sum of the combos' weights."""

    range: str
    combos: int
    weight: float
    notes: list[str]


def describe_range(text: str) -> RangeDescription:
    """How a range is read, before any card is removed from it.

    >>> describe_range("AA KK QQ [50]AKs[/50]")
    RangeDescription(range='QQ+,AKs:0.5', combos=22, weight=20.0, notes=[])
    """
    reading = read_range(text)
    return RangeDescription(reading.text, len(reading.range), sum(reading.range.values()) / FULL, list(reading.notes))
