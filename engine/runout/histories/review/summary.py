"""A hand as one line of a list: what it takes to choose it, sort it and add it up, for any of its players."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from runout.cards import cards_text
from runout.histories.formats import HandInFile
from runout.histories.hand import Hand, Heading
from runout.histories.review.showdowns import Findings

Preflop: TypeAlias = Literal["fold", "check", "call", "raise"]
Ending: TypeAlias = Literal["fold", "showdown", "all-in"]

_DOES: dict[str, Preflop] = {"fold": "fold", "check": "check", "call": "call", "bet": "raise", "raise": "raise"}


class PlayerResult(NamedTuple):
    """`all_in_ev` is None unless an all-in was valued, and `cards` has only those that were seen.

    `preflop` is the most that the player did by choice before the flop. It is None if they never had a turn.
    `ending` is "fold" for all who took no part in a showdown, and "all-in" for those in one that had an all-in.
    """

    name: str
    position: str | None
    cards: str
    net: Decimal
    all_in_ev: Decimal | None
    preflop: Preflop | None
    ending: Ending

    @property
    def expected(self) -> Decimal:
        """The all-in EV, or else the actual result."""
        return self.net if self.all_in_ev is None else self.all_in_ev


@dataclass(frozen=True, slots=True, eq=False)
class HandSummary:
    """It takes no count but that of an all-in, so a long file lists quickly. `hero` is one of the `results`."""

    file: str
    line: int
    heading: Heading
    game: str
    big_blind: Decimal
    board: str
    pot: Decimal
    contradicted: bool
    results: tuple[PlayerResult, ...]
    hero: PlayerResult | None
    lines: range = range(0)
    text: str = ""

    @property
    def ending(self) -> Ending:
        """For the hero, or with none, for the table."""
        if self.hero:
            return self.hero.ending
        return next((result.ending for result in self.results if result.ending != "fold"), "fold")


def summarise(found: HandInFile, findings: Findings) -> HandSummary:
    hand = found.hand
    preflop = _preflop_choices(hand)
    ending: Ending = "fold" if not hand.showdown else "all-in" if hand.all_in else "showdown"
    evs = findings.all_in.evs(hand) if findings.all_in else {}
    results = {
        player.name: PlayerResult(
            player.name,
            player.position,
            cards_text(player.cards) if player.cards else "",
            player.net,
            evs.get(player.name),
            preflop.get(player.name),
            "fold" if player.folded else ending,
        )
        for player in hand.players
    }
    return HandSummary(
        file=found.file,
        line=found.line,
        heading=hand.heading,
        game=hand.game.name,
        big_blind=hand.big_blind,
        board=cards_text(hand.board),
        pot=hand.pot,
        contradicted=findings.contradicted,
        results=tuple(results.values()),
        hero=None if hand.hero is None else results.get(hand.hero),
        lines=found.lines,
        text=found.text,
    )


def _preflop_choices(hand: Hand) -> dict[str, Preflop]:
    choices: dict[str, Preflop] = {}
    for street, name, verb, _, _, _ in hand.actions:
        if street:
            break
        if does := _DOES.get(verb):
            before = choices.get(name)
            if before is None or does == "raise" or (does == "call" and before == "check"):
                choices[name] = does
    return choices
