"""The Tournament view's answers. The options come as the link has them."""

from typing import TypedDict

from runout.amounts import Amounts
from runout.errors import DealError
from runout.money.icm import value_stacks
from runout.money.price import decimals_for, number
from runout.money.push import DEEP_NOTE, UNSETTLED_NOTE, AllInRange, PushOrFold, ranges_of, wording
from runout.money.push.game import MOST_SEATS, Table, positions, read_table
from runout.money.push.solver import Solution, solve
from runout.money.tournament import read_stacks
from runout.notation import read_whole
from runout.steps import Steps
from runout.web import Answering

__all__ = ["hand", "push", "seats", "worth"]


class Seats(TypedDict):
    names: list[str]
    """Positions, or numbers if there are more players than one table of push or fold has."""
    one_table: bool
    listed: bool
    """Each player has a stack of their own in the text, so the number of players is not asked for."""
    notes: list[str]


def seats(stacks: str, players: str) -> Seats:
    amounts, notes = read_stacks(stacks)
    count = len(read_stacks(_for_each_player(stacks, players)).amounts)
    return {"names": _names(count), "one_table": count <= MOST_SEATS, "listed": len(amounts) > 1, "notes": notes}


class StackWorth(TypedDict):
    name: str
    stack: str
    share: float
    """Of the chips."""
    value: str
    chip_split: str


class Worth(TypedDict):
    players: list[StackWorth]
    notes: list[str]
    """On the prizes."""


def worth(stacks: str, players: str, payouts: str) -> Steps[Worth]:
    each = _for_each_player(stacks, players)
    valued = yield from value_stacks(each, payouts)
    decimals, on_stacks = decimals_for(sum(valued.payouts)), read_stacks(each).notes
    rows = zip(_names(len(valued.stacks)), valued.stacks, valued.values, valued.chip_split, strict=True)
    return {
        "players": [
            {
                "name": name,
                "stack": number(stack),
                "share": stack / sum(valued.stacks),
                "value": f"{value:,.{decimals}f}",
                "chip_split": f"{split:,.{decimals}f}",
            }
            for name, stack, value, split in rows
        ],
        "notes": [note for note in valued.notes if note not in on_stacks],
    }


class Chart(TypedDict):
    """One seat's pushes, or its calls against one seat."""

    seat: str
    against: str | None
    share: float
    range: str
    hands: dict[str, tuple[float, float]]
    """Each class's frequency and gain."""
    deep: bool
    """The all-in is too large for the model to be a good guide."""


class Charts(TypedDict):
    charts: list[Chart]
    """The pushes, and then the calls."""
    big_blinds: dict[str, str]
    """The stack of each position."""
    unit: str
    decimals: int
    """For a gain."""
    model: str
    deep_note: str | None
    unsettled_note: str | None
    notes: list[str]
    """On the amounts."""


_MOST_KEPT = 8
_solved: dict[Table, Charts] = {}
"""The last few tables, so that Back and the switch between chips and prizes need not solve them again."""


def push(stacks: str, players: str, blinds: str, ante: str, big_blind_ante: str, payouts: str) -> Answering[Charts]:
    """Yields rough charts first, and at the very first only those of the last seats."""
    each = _for_each_player(stacks, players)
    if (count := len(read_stacks(each).amounts)) > MOST_SEATS:
        raise DealError(
            f"Push or fold is for 2 to {MOST_SEATS} stacks, not {count}. Give only those at one table, or add prizes "
            "to see what each stack is worth.",
            where="stacks",
        )
    table = read_table(each, blinds, ante.strip() or 0, big_blind_ante.strip() or 0, payouts.strip() or None)
    if table in _solved:
        return _solved[table]
    for step in solve(table):
        if isinstance(step, Solution):
            charts = _charts(table, ranges_of(table, step))
            yield charts
        else:
            yield step
    _solved[table] = charts
    if len(_solved) > _MOST_KEPT:
        del _solved[next(iter(_solved))]
    return charts


def hand(text: str) -> str:
    """Its class."""
    return wording.read_class(text)


def _names(players: int) -> list[str]:
    return positions(players) if players <= MOST_SEATS else [str(player + 1) for player in range(players)]


def _for_each_player(stacks: str, players: str) -> Amounts:
    """One amount is the stack of each of so many players."""
    amounts = read_stacks(stacks).amounts
    if len(amounts) > 1:
        return stacks
    if not players.strip():
        message = "There is only one stack. List every player's, or choose how many players have it."
        raise DealError(message, where="stacks", unfinished=True)
    count = read_whole(players, "number of players", where="players")
    if not 2 <= count <= MOST_SEATS:
        raise DealError(f"Choose from 2 to {MOST_SEATS} players, or list every player's stack.", where="players")
    return amounts * count


def _charts(table: Table, solved: PushOrFold) -> Charts:
    names, decimals = solved.positions, wording.decimals_of(table)

    def chart(played: AllInRange) -> Chart:
        opponents = table.seats[played.seat + 1 :] if played.against is None else [played.against]
        return {
            "seat": names[played.seat],
            "against": None if played.against is None else names[played.against],
            "share": played.share,
            "range": played.range,
            "hands": {name: (round(play.frequency, 3), play.gain) for name, play in played.hands.items()},
            "deep": table.is_deep(played.seat, opponents),
        }

    stacks = [number(round(stack / table.big_blind, 1)) for stack in table.stacks]
    return {
        "charts": [*map(chart, [*solved.pushes, *solved.calls])],
        "big_blinds": dict(zip(names, stacks, strict=True)),
        "unit": wording.unit_of(table),
        "decimals": decimals,
        "model": wording.model_of(table, solved.regret),
        "deep_note": DEEP_NOTE if DEEP_NOTE in solved.notes else None,
        "unsettled_note": UNSETTLED_NOTE if UNSETTLED_NOTE in solved.notes else None,
        "notes": [*table.notes],
    }
