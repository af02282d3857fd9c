"""A hand as one line of a list. It takes no count but that of the hero's all-ins, so a long file lists quickly."""

from dataclasses import dataclass
from decimal import Decimal

from runout.cards import cards_text
from runout.histories.equities import Equities
from runout.histories.files import Found
from runout.histories.winnings import Outcome
from runout.steps import Steps


@dataclass(frozen=True, slots=True)
class Entry:
    """`cards`, `net` and `expected` are the hero's. The last is None unless an all-in was valued."""

    line: int
    text: str
    time: str
    unit: str
    cards: str
    board: str
    pot: Decimal
    net: Decimal | None
    expected: Decimal | None
    showdown: bool
    all_in: bool


def entry_of(found: Found, outcome: Outcome | None, _: Equities) -> Steps[Entry]:
    hand = found.hand
    hero = hand.player(hand.hero)
    yield from ()
    return Entry(
        line=found.line,
        text=found.text,
        time=hand.heading.time,
        unit=hand.heading.unit,
        cards=cards_text(hero.cards) if hero else "",
        board=cards_text(hand.board),
        pot=hand.pot,
        net=outcome.net if outcome else None,
        expected=outcome.expected if outcome and outcome.valued else None,
        showdown=hand.showdown,
        all_in=hand.all_in,
    )
