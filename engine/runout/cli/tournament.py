"""The commands for tournaments: icm and push. Like those in commands.py, each imports its engine only when it runs."""

from argparse import Namespace

import runout
from runout.cli.output import Output
from runout.wording import fixed, number, percent, signed

_MOST_PLACES = 9
"""A table has no room for the chance of each of more places."""


def run_icm(args: Namespace, out: Output) -> None:
    """What each stack is worth in prizes by the Independent Chip Model, beside a split by chips."""
    from runout.money.tournament.payoffs import decimals_for

    worth = runout.icm(args.stacks, args.payouts)
    if out.json:
        out.data(worth.to_dict())
        return
    decimals = decimals_for(sum(worth.payouts))
    paid = min(len(worth.payouts), _MOST_PLACES)
    players = zip(worth.stacks, worth.values, worth.chip_split, worth.places, strict=True)
    names = worth.names or [str(player) for player in range(1, len(worth.stacks) + 1)]
    out.table(
        ["Player", "Stack", "ICM", "Chip split", *[f"Place {place + 1}" for place in range(paid)]],
        [
            [name, number(stack), fixed(value, decimals), fixed(split, decimals), *map(percent, places[:paid])]
            for name, (stack, value, split, places) in zip(names, players, strict=True)
        ],
    )
    if paid < len(worth.payouts):
        out.line(f"--json has all {len(worth.payouts)} places.")
    out.notes(worth.notes)


def run_push(args: Namespace, out: Output) -> None:
    """Push or fold in Hold'em: the hands to move all in with from each seat, and the hands to call with. The stacks are
    before the blinds and antes, and the last two are the small and the big blind."""
    from runout.money.tournament.push.game import read_table
    from runout.money.tournament.push.ranges import solve_table
    from runout.money.tournament.push.wording import decimals_of, gain_unit_of, model_of, read_class
    from runout.steps import finish

    table = read_table(args.stacks, args.blinds, args.ante, args.big_blind_ante, args.payouts)
    hand = None if args.hand is None else read_class(args.hand)
    with out.progress("Solving") as progress:
        solved = finish(solve_table(table), progress)
    if out.json:
        out.data(solved.to_dict())
        return
    names, decimals = solved.positions, decimals_of(table)
    titles = [f"{seat} {name}" for seat, name in zip(names, table.names, strict=False)] or names
    seats = zip(titles, table.stacks, solved.values, strict=True)
    out.table(
        ["Seat", "Stack", f"Worth ({gain_unit_of(table)})"],
        [[name, number(stack), fixed(value, decimals)] for name, stack, value in seats],
    )
    for push in solved.pushes:
        out.line()
        for choice in push, *[call for call in solved.calls if call.against == push.seat]:
            doing = f"{names[choice.seat]} pushes" if choice is push else f"  {names[choice.seat]} calls"
            if hand is None:
                out.line(f"{doing} {percent(choice.share, 1)}: {choice.range or 'nothing'}")
            else:
                play = choice.hands[hand]
                gain = f"{signed(play.gain, decimals)} {gain_unit_of(table)} over folding"
                out.line(f"{doing} {hand} {_how_often(round(play.frequency, 3))}: {gain}")
    out.line()
    out.prose(model_of(table, solved.regret))
    out.notes(solved.notes)


def _how_often(frequency: float) -> str:
    return "always" if frequency == 1 else f"{percent(frequency, 1)} of the time" if frequency else "never"
