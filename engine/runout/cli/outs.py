"""The exact chance of hitting an out on the next card and by the river, beside the rules of 2 and 4."""

from argparse import ArgumentParser, Namespace

import runout
from runout.cli.arguments import whole_number
from runout.cli.output import Output, percent
from runout.learn.outs import UNSEEN_ON_THE_FLOP, UNSEEN_ON_THE_TURN


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("outs", metavar="N", type=whole_number, help="the number of outs")
    parser.add_argument(
        "--unseen",
        metavar="U",
        type=whole_number,
        default=UNSEEN_ON_THE_FLOP,
        help=f"the cards that you have not seen (default: {UNSEEN_ON_THE_FLOP}, as on the flop)",
    )


def run(args: Namespace, out: Output) -> None:
    draw = runout.outs(args.outs, unseen=args.unseen)
    if out.json:
        out.data(draw.to_dict())
        return
    out.line(f"{draw.outs} out{'' if draw.outs == 1 else 's'} among {draw.unseen} unseen cards")
    out.table(
        ["", "Exact", "Rule of 2 or 4"],
        [
            ["Next card", percent(draw.next_card), percent(draw.rule_of_2, 0)],
            ["By the river (two cards)", percent(draw.by_river), percent(draw.rule_of_4, 0)],
        ],
    )
    if draw.unseen == UNSEEN_ON_THE_TURN:
        out.notes(["On the turn one card is to come, so the chance by the river is that of the next card."])
