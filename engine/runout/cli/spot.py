"""The price of a call for the first seat, and what folding, calling and raising are each worth."""

from argparse import ArgumentParser, Namespace

from runout.cli.arguments import add_counting, add_text, counting_of, text_of
from runout.cli.output import Output
from runout.money.spot import spot_check
from runout.money.spot_working import ASSUMPTION, basis, figures, working


def add_arguments(parser: ArgumentParser) -> None:
    add_text(parser, "DEAL", 'your hand or range, then theirs, as in "AhKh vs QQ+,AK on Jh8h2c"')
    parser.add_argument("--pot", metavar="P", required=True, help="the pot before the opponent's bet")
    parser.add_argument("--bet", metavar="B", required=True, help="the opponent's bet, or your stack if that is less")
    parser.add_argument("--call", metavar="C", help="what it costs you to call (default: the bet)")
    parser.add_argument("--raise", metavar="R", dest="raise_by", help="a raise, on top of the call")
    parser.add_argument("--continues", metavar="RANGE", help="the hands that do not fold to the raise")
    add_counting(parser)


def run(args: Namespace, out: Output) -> None:
    with out.progress("Counting") as progress:
        check = spot_check(
            text_of(args),
            args.pot,
            args.bet,
            call=args.call,
            raise_by=args.raise_by,
            continues=args.continues,
            progress=progress,
            **counting_of(args),
        )
    if out.json:
        out.data(check.to_dict())
        return
    out.line(check.deal)
    out.prose(check.advice)
    out.line()
    out.table(["Figure", "Value"], figures(check))
    out.line()
    for line in working(check):
        out.line(f"{line.name} = {line.figures} = {line.result}".replace("×", "x"))
    out.line()
    out.prose(f"{basis(check)} {ASSUMPTION}")
    out.notes(check.notes)
