"""A range in tidy text, with its number of combos and notes on how it was read."""

from argparse import ArgumentParser, Namespace

from runout.cards import ANY_TWO
from runout.cli.arguments import add_text, text_of
from runout.cli.output import Output, figure, percent
from runout.notation.description import describe_range


def add_arguments(parser: ArgumentParser) -> None:
    add_text(parser, "TEXT", 'a range, such as "QQ+,AKs:0.5" or "15%"')


def run(args: Namespace, out: Output) -> None:
    described = describe_range(text_of(args))
    if out.json:
        out.data(described.to_dict())
        return
    size = f"{described.combos:,} combo{'' if described.combos == 1 else 's'}"
    if described.weight != described.combos:
        size += f" with a weight of {figure(described.weight)}"
    out.line(described.range)
    out.line(f"{size}, {percent(described.weight / len(ANY_TWO))} of all hands")
    out.notes(described.notes)
