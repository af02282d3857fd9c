"""Arguments that several commands share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from typing import Any

from runout.errors import DealError
from runout.notation import read_whole


def add_text(parser: ArgumentParser, metavar: str, help: str) -> None:
    """The command's main text. It may come as several words, so a plain deal needs no quotes."""
    parser.add_argument("words", metavar=metavar, nargs="*", help=help.replace("%", "%%"))


def text_of(args: Namespace) -> str:
    return " ".join(args.words)


def add_counting(parser: ArgumentParser) -> None:
    parser.add_argument("--method", metavar="M", help="auto (the default), exact or simulate")
    parser.add_argument("--deals", metavar="N", type=whole_number, help="deals to simulate (default: 200,000)")
    parser.add_argument("--seed", metavar="S", type=whole_number, help="the simulation's seed (default: 1)")


def counting_of(args: Namespace) -> dict[str, Any]:
    """The counting options that were given, as keyword arguments."""
    return {name: value for name in ("method", "deals", "seed") if (value := getattr(args, name)) is not None}


def whole_number(text: str) -> int:
    """An argparse type."""
    try:
        return read_whole(text, "number")
    except DealError as error:
        raise ArgumentTypeError(str(error).removesuffix(".")) from None
