"""A range in tidy text, with its number of combos. With a board, also its made hands and draws."""

from argparse import ArgumentParser, Namespace

from runout.cards import ANY_TWO
from runout.cli.arguments import add_text, text_of
from runout.cli.output import Output, figure, percent
from runout.errors import DealError
from runout.notation.ranges import describe_range


def add_arguments(parser: ArgumentParser) -> None:
    add_text(parser, "TEXT", 'a range, such as "QQ+,AKs:0.5" or "15%"')
    parser.add_argument("--board", metavar="CARDS", help="show how the range stands on this flop, turn or river")
    parser.add_argument("--dead", metavar="CARDS", help="with --board, leave out the combos that use these cards")


def run(args: Namespace, out: Output) -> None:
    if args.board is not None:
        _show_standing(text_of(args), args.board, args.dead or "", out)
    elif args.dead is not None:
        raise DealError("--dead needs --board, as in --board Jh8h2c --dead AhKh.")
    else:
        _show_range(text_of(args), out)


def _show_range(text: str, out: Output) -> None:
    described = describe_range(text)
    if out.json:
        out.data(described.to_dict())
        return
    out.line(described.range)
    out.line(f"{_size(described.combos, described.weight)}, {percent(described.weight / len(ANY_TWO))} of all hands")
    out.notes(described.notes)


def _show_standing(text: str, board: str, dead: str, out: Output) -> None:
    from runout.analysis.standing import range_standing

    standing = range_standing(text, board, dead=dead)
    if out.json:
        out.data(standing.to_dict())
        return
    out.line(f"{standing.range} on {standing.board}")
    out.line(f"{_size(standing.combos, standing.weight)} left")
    for title, rows in (("Made hand", standing.made), ("Draw", standing.draws)):
        if rows:
            out.line()
            cells = [[row.name.capitalize(), figure(row.combos), percent(row.share)] for row in rows]
            out.table([title, "Combos", "Share"], cells)
    out.notes(standing.notes)


def _size(combos: int, weight: float) -> str:
    size = f"{combos:,} combo{'' if combos == 1 else 's'}"
    return size if weight == combos else f"{size} with a weight of {figure(weight)}"
