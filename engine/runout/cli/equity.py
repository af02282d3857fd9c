"""Each seat's wins, ties and equity. With stakes, also the pots and each seat's expected chips."""

from argparse import ArgumentParser, Namespace

from runout.cli import BAD_INPUT
from runout.cli.arguments import add_counting, add_text, counting_of, text_of
from runout.cli.equity_tables import show_pots, show_result
from runout.cli.files import name_of, read_lines
from runout.cli.output import Output
from runout.counting import Options, count, result_of
from runout.errors import DealError
from runout.notation import read_deal
from runout.notation.characters import plain
from runout.notation.grammar import SEPARATORS
from runout.notation.source import MOST_CHARACTERS
from runout.steps import finish


def add_arguments(parser: ArgumentParser) -> None:
    add_text(parser, "DEAL", 'a deal, such as "AhKh vs JsTc on Jh8h2c" or "AsAh vs QQ+,AK vs ?"')
    parser.add_argument("--file", metavar="F", help="a file with a deal on each line, or - for standard input")
    add_counting(parser)
    parser.add_argument("--breakdown", action="store_true", help="add each seat's wins by made hand")
    parser.add_argument("--stakes", metavar="A,B", help="what each seat put in, such as 40,100,100")
    parser.add_argument("--folded", metavar="A,B", help="what each folded player put in")
    parser.add_argument("--pot", metavar="P", help="chips that were in the middle already")


def run(args: Namespace, out: Output) -> int | None:
    options = Options(breakdown=args.breakdown, **counting_of(args))
    if args.stakes is None and (args.folded, args.pot) != (None, None):
        raise DealError("--folded and --pot need --stakes: what each seat put in, as in --stakes 40,100,100.")
    if args.file is None:
        _answer(text_of(args), options, args, out)
        return None
    if args.words:
        raise DealError("Give a deal or --file, not both.")
    return _answer_file(options, args, out)


def _answer_file(options: Options, args: Namespace, out: Output) -> int | None:
    status = None
    answered = False
    for number, line in enumerate(read_lines(args.file, MOST_CHARACTERS), 1):
        if plain(line).lstrip(SEPARATORS)[:1] in ("", "#") and len(line) <= MOST_CHARACTERS:
            continue
        try:
            _answer(line, options, args, out, spaced=answered)
            answered = True
        except DealError as error:
            status = BAD_INPUT
            if out.json:
                out.data({"line": number, "error": str(error)})
            out.error(f"Line {number}: {error}")
    if not (answered or status):
        out.error(f"{name_of(args.file)} has no deals in it.")
    return status


def _answer(text: str, options: Options, args: Namespace, out: Output, *, spaced: bool = False) -> None:
    deal = read_deal(text)
    settlement = None
    with out.progress("Counting") as progress:
        if args.stakes is None:
            result = result_of(deal, options, finish(count(deal, options), progress))
        else:
            from runout.money.settlement import settle

            settlement = finish(settle(deal, options, args.stakes, args.folded or (), args.pot or 0), progress)
            result = settlement.result
    if out.json:
        out.data((settlement or result).to_dict())
        return
    if spaced:
        out.line()
    show_result(result, out, all_known=all(seat.known for seat in deal.seats))
    if settlement:
        show_pots(settlement, out)
    out.notes(result.notes)
