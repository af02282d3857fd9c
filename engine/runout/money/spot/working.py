"""A spot check as people read it: its figures, and each formula with the spot's own figures put in."""

from dataclasses import dataclass

from runout.money.spot.advice import DOING, Choice
from runout.money.spot.check import SpotCheck
from runout.money.spot.weighing import Ending
from runout.money.tournament.payoffs import decimals_for
from runout.wording import basis_of, combos_text, fixed, number, percent, signed

_SHOWDOWN = "a showdown with no more betting, and that the ranges are right."


@dataclass(frozen=True)
class Calculation:
    """One line of the working. `figures` is the formula with the numbers put in."""

    name: str
    formula: str
    figures: str
    result: str


def assumption(check: SpotCheck) -> str:
    if check.payouts:
        return f"This counts prizes, by ICM, which takes all players to be equally good. It assumes {_SHOWDOWN}"
    return f"This counts chips, not a tournament's prizes. It assumes {_SHOWDOWN}"


def decimals_of(check: SpotCheck) -> int:
    """How many decimals an EV is shown with."""
    return decimals_for(sum(check.payouts or ()))


def _unit(check: SpotCheck) -> str:
    return " in prizes" if check.payouts else ""


def pot_odds_text(check: SpotCheck) -> str:
    return "nothing to call" if check.pot_odds is None else f"{number(round(check.pot_odds, 2))} to 1"


def largest_bet_text(check: SpotCheck) -> str:
    """Rounded down, so that the amount shown can really be called."""
    return "any" if check.largest_bet is None else number(round(check.largest_bet * 100, 6) // 1 / 100)


def choices(check: SpotCheck) -> list[tuple[Choice, float]]:
    """Each thing that the first seat may do, and its EV. With nothing to call, it checks or bets."""
    listed: list[tuple[Choice, float]] = [("fold", 0.0), ("call", check.ev)] if check.call else [("check", check.ev)]
    return listed if check.raise_ev is None else [*listed, ("raise" if check.call else "bet", check.raise_ev)]


def figures(check: SpotCheck) -> list[tuple[str, str]]:
    rows = [("Equity", percent(check.equity))]
    if check.chip_needed is None or check.risk_premium is None:
        rows += [
            ("Equity needed", percent(check.needed)),
            ("Pot odds", pot_odds_text(check)),
            ("Largest bet to call", largest_bet_text(check)),
        ]
    else:
        rows += [
            ("Equity needed in prizes", percent(check.needed)),
            ("Equity needed in chips", percent(check.chip_needed)),
            ("Risk premium", _points(check.risk_premium)),
        ]
    if check.raise_by is not None:
        rows.append(("Raise to", number(check.bet + check.raise_by)) if check.call else ("Bet", number(check.raise_by)))
    if check.fold_share is not None:
        rows.append(("Opponent folds", percent(check.fold_share)))
    if check.called_equity is not None:
        rows.append(("Equity if called", percent(check.called_equity)))
    rows += [(f"EV of {DOING[action]}{_unit(check)}", signed(ev, decimals_of(check))) for action, ev in choices(check)]
    return rows


def bettor_figures(check: SpotCheck) -> list[tuple[str, str]]:
    return [(line.name, line.result) for line in _for_the_bettor(check)]


def range_lines(check: SpotCheck) -> list[str]:
    """The combos that call and those that fold, and what playing them so is worth."""
    if not (split := check.by_combo):
        return []
    worth = signed(split.ev, decimals_of(check)) + _unit(check)
    return [
        f"Call with {combos_text(split.call_combos)}: {split.calls}" if split.calls else "No combo calls.",
        f"Fold {combos_text(split.fold_combos)}: {split.folds}" if split.folds else "No combo folds.",
        f"Played so, the range calls {percent(split.call_share)} of the time and is worth {worth}.",
    ]


def basis(check: SpotCheck) -> str:
    """Whether the equity is exact or simulated, and over how many deals, in a sentence."""
    return f"{basis_of(check.method, check.deals, standard_error=check.standard_error)}."


def working(check: SpotCheck) -> list[Calculation]:
    if check.endings and check.chip_needed is not None:
        return _in_prizes(check, check.endings, check.chip_needed) + _for_the_bettor(check)
    return _in_chips(check) + _for_the_bettor(check)


def _for_the_bettor(check: SpotCheck) -> list[Calculation]:
    if check.folds_needed is None or check.minimum_defence is None or check.bluff_share is None:
        return []
    pot, bet, call = number(check.pot), number(check.bet), number(check.call)
    folds, bluffs = percent(check.folds_needed), percent(check.bluff_share)
    for_folds = "bet / (pot + bet)", f"{bet} / ({pot} + {bet})"
    for_bluffs = "call / (pot + bet + call)", f"{call} / ({pot} + {bet} + {call})"
    if check.bluff:
        ends = check.bluff.taken, check.bluff.given_up, check.bluff.caught
        taken, given_up, caught = (_worth(check, value) for value in ends)
        formula = "(no bet - caught) / (I fold - caught), in their prizes"
        for_folds = formula, f"({given_up} - {caught}) / ({taken} - {caught})"
        for_bluffs = "my equity needed in prizes", _needed_figures(check)
    return [
        Calculation("Folds that a bluff needs", *for_folds, folds),
        Calculation("Minimum defence", "1 - folds needed", f"1 - {folds}", percent(check.minimum_defence)),
        Calculation("Bluffs that the bet allows", *for_bluffs, bluffs),
    ]


def _in_chips(check: SpotCheck) -> list[Calculation]:
    pot, bet, call, equity = number(check.pot), number(check.bet), number(check.call), percent(check.equity)
    final = number(check.pot + check.bet + check.call)
    calling = "calling" if check.call else "checking"
    lines = [
        Calculation("Final pot", "pot + bet + call", f"{pot} + {bet} + {call}", final),
        Calculation("Equity needed", "call / final pot", f"{call} / {final}", percent(check.needed)),
        Calculation(f"EV of {calling}", "equity × final pot - call", f"{equity} × {final} - {call}", signed(check.ev)),
    ]
    if check.call:
        lines.insert(
            2, Calculation("Pot odds", "(pot + bet) / call", f"({pot} + {bet}) / {call}", pot_odds_text(check))
        )
    return lines + _largest_bet(check) + _raising(check)


def _largest_bet(check: SpotCheck) -> list[Calculation]:
    if check.largest_bet is None:
        return []
    equity = percent(check.equity)
    formula, figures = "equity × pot", f"{equity} × {number(check.pot)}"
    if check.bet != check.call:
        formula = f"({formula} + (1 - equity) × (bet - call))"
        figures = f"({figures} + {percent(1 - check.equity)} × ({number(check.bet)} - {number(check.call)}))"
    formula, figures = f"{formula} / (1 - 2 × equity)", f"{figures} / (1 - 2 × {equity})"
    return [Calculation("Largest bet to call", formula, figures, largest_bet_text(check))]


def _raising(check: SpotCheck) -> list[Calculation]:
    if check.raise_by is None or check.fold_share is None or check.raise_ev is None:
        return []
    action, _ = choices(check)[-1]
    name = f"EV of {DOING[action]}"
    folded = f"{percent(check.fold_share)} × {number(check.pot + check.bet)}"
    if check.called_equity is None:
        return [Calculation(name, "folds × (pot + bet)", folded, signed(check.raise_ev))]
    final, by = check.pot + check.bet + check.call, check.raise_by
    raised, cost = final + 2 * by, check.call + by
    called = signed(check.called_equity * raised - cost)
    on_top = Calculation("Raise", "raise to - bet", f"{number(check.bet + by)} - {number(check.bet)}", number(by))
    return [
        *([on_top] if check.call else []),
        Calculation(
            "Pot if called", f"final pot + 2 × {action}", f"{number(final)} + 2 × {number(by)}", number(raised)
        ),
        Calculation(
            "EV if called",
            f"equity if called × pot if called - call - {action}",
            f"{percent(check.called_equity)} × {number(raised)} - {number(check.call)} - {number(by)}",
            called,
        ),
        Calculation(
            name,
            "folds × (pot + bet) + (1 - folds) × EV if called",
            f"{folded} + {percent(1 - check.fold_share)} × ({called})",
            signed(check.raise_ev),
        ),
    ]


def _in_prizes(check: SpotCheck, endings: list[Ending], chip_needed: float) -> list[Calculation]:
    (fold,), called, raised = ([end for end in endings if end.choice == it] for it in ("fold", "call", "raise"))

    def worth(end: Ending) -> str:
        return _worth(check, end.value)

    def valued(end: Ending, who: str = "I ") -> Calculation:
        stacks = " and ".join(map(number, end.stacks))
        return Calculation(f"If {who}{end.name}", "my prizes, with my stack and theirs", f"ICM of {stacks}", worth(end))

    def weighed(action: Choice, ev: float, ends: list[Ending]) -> Calculation:
        summed = " + ".join([f"{percent(end.chance)} × {worth(end)}" for end in ends])
        formula = "each end × its chance - fold"
        return Calculation(
            f"EV of {DOING[action]}", formula, f"{summed} - {worth(fold)}", signed(ev, decimals_of(check))
        )

    needed, for_chips, premium = percent(check.needed), percent(chip_needed), _points(check.needed - chip_needed)
    in_chips = f"{number(check.call)} / ({number(check.pot)} + {number(check.bet)} + {number(check.call)})"
    evs = [choice for choice in choices(check) if choice[0] != "fold"]
    return [
        *map(valued, [fold, *called]),
        Calculation("Needed in prizes", "(fold - lose) / (win - lose)", _needed_figures(check), needed),
        Calculation("Needed in chips", "call / (pot + bet + call)", in_chips, for_chips),
        Calculation("Risk premium", "in prizes - in chips", f"{needed} - {for_chips}", premium),
        weighed(*evs[0], called),
        *[valued(end, "") for end in raised[:1]],
        *[valued(end, "I raise and ") for end in raised[1:]],
        *[weighed(*choice, raised) for choice in evs[1:]],
    ]


def _needed_figures(check: SpotCheck) -> str:
    fold, win, *_, lose = [_worth(check, end.value) for end in check.endings or () if end.choice != "raise"]
    return f"({fold} - {lose}) / ({win} - {lose})"


def _worth(check: SpotCheck, value: float) -> str:
    """With two more decimals than an EV has, so that the differences between these can be checked."""
    return fixed(value, decimals_of(check) + 2)


def _points(share: float) -> str:
    return f"{signed(100 * share)}%"
