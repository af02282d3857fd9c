"""The best five cards of a hand, every five that ties with it, and how many hole cards it needs."""

from argparse import ArgumentParser, Namespace

import runout
from runout.cli.arguments import add_text, text_of
from runout.cli.output import Output


def add_arguments(parser: ArgumentParser) -> None:
    add_text(parser, "CARDS", 'two hole cards on a board of three to five, such as "Kh9d on 9sThJdQc3s"')


def run(args: Namespace, out: Output) -> None:
    best = runout.five(text_of(args))
    if out.json:
        out.data(best.to_dict())
        return
    first, *tying = best.laid_out
    out.line(best.cards)
    out.line(f"{best.name}: {first}")
    if tying:
        out.prose(f"Ties with: {', '.join(tying)}")
    out.prose(best.why)
    out.notes(best.notes)
