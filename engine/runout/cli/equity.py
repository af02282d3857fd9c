"""`runout equity`: one deal or a file of them, and the tables of a result and its pots."""

import re
from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from runout.cli.commands import counting_of, text_of
from runout.cli.files import name_of, read_lines
from runout.cli.output import BAD_INPUT, Output, figure, message_of, percent
from runout.counting import Options, count, result_of
from runout.counting.tally import Result
from runout.deal import Deal
from runout.errors import DealError
from runout.games import GAMES
from runout.notation import read_deal
from runout.notation.characters import plain
from runout.notation.grammar import NAMING, SEPARATORS
from runout.notation.source import MOST_CHARACTERS
from runout.steps import finish

# Money is imported only with --stakes, since it would add 15 ms to every command.
if TYPE_CHECKING:
    from runout.money.settlement import Settlement


_LONGEST_HAND = 40
_LONGEST_HEADER = 12

_COLUMNS = r'(?:"[^"]*+"(?=[,;])|[^\t]++(?=\t))(?=.*\w)'
"""A first cell, in quotes or ended by a tab, that has more text after it."""
_NO_KEYWORD = r"(?!.*\b(?:vs?|versus|on|board|dead)\b).*"
_CARD_LISTS = ("board", "dead")
_ONE_COLUMN = "If the file has other columns, save only the column of deals."


def run(args: Namespace, out: Output) -> int | None:
    """Each seat's wins, ties and equity. With --stakes, also the side pots and each seat's expected chips."""
    options = Options(breakdown=args.breakdown, **counting_of(args))
    if args.stakes is None and (args.folded, args.pot) != (None, None):
        raise DealError("--folded and --pot need --stakes: each seat's chips in, as in --stakes 40,100,100.")
    if args.file is None:
        _answer(read_deal(text_of(args)), options, args, out)
        return None
    if args.words:
        raise DealError("Give a deal or --file, not both.")
    return _answer_file(options, args, out)


def _answer_file(options: Options, args: Namespace, out: Output) -> int | None:
    status = None
    answered = False
    for number, line in enumerate(read_lines(args.file, MOST_CHARACTERS), 1):
        if _holds_no_deal(line):
            continue
        try:
            _answer(_read_line(line), options, args, out, spaced=answered)
            answered = True
        except DealError as error:
            status = BAD_INPUT
            if out.json:
                out.data({"line": number, "error": str(error)})
            out.error(f"Line {number}: {message_of(error)}")
    if not (answered or status):
        out.error(f"{name_of(args.file)} has no deals in it.")
    return status


def _holds_no_deal(line: str) -> bool:
    """Whether the line is blank, a comment, or the `sep=;` that tells Excel its separator. A name in quotes may
    start with #."""
    text = plain(line).strip(SEPARATORS)
    naming = re.match(NAMING, line.lstrip())
    comment = text.startswith("#") and not (naming and not naming["word"])
    return (text in ("", "sep=") or comment) and len(line) <= MOST_CHARACTERS


def _read_line(line: str) -> Deal:
    """The deal on a line. A spreadsheet's next column would be read as more of it, so a note or the error says so."""
    columns = re.match(_COLUMNS, line)
    try:
        deal = read_deal(line)
    except DealError as error:
        before = line[: error.span[0]].rstrip(' "') if error.span else ""
        # In a seat, a comma is far likelier to be part of a range.
        if (columns and len(before) >= columns.end()) or (before.endswith((",", ";")) and error.where in _CARD_LISTS):
            raise DealError(f"{error} {_ONE_COLUMN}", where=error.where) from None
        raise
    if columns and re.search(r"\bvs?\b", plain(columns[0])) and re.fullmatch(_NO_KEYWORD, plain(line[columns.end() :])):
        return replace(deal, notes=(*deal.notes, f"The whole line was read as one deal. {_ONE_COLUMN}"))
    return deal


def _answer(deal: Deal, options: Options, args: Namespace, out: Output, *, spaced: bool = False) -> None:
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
    _show_result(result, out, all_known=all(seat.known for seat in deal.seats))
    if settlement:
        _show_pots(settlement, out)
    out.notes(result.notes)


def _show_result(result: Result, out: Output, *, all_known: bool) -> None:
    simulated = result.method == "simulated"
    out.line(result.deal)
    named = any(player.name for player in result.players)
    out.table(
        ["Seat", *["Name"] * named, "Hand", "Equity", "Win", "Tie", *["Std. error"] * simulated],
        [
            [
                str(seat),
                *[player.name or ""] * named,
                _short(player.hand),
                *map(percent, [player.equity, player.win, player.tie, *[player.standard_error] * simulated]),
            ]
            for seat, player in enumerate(result.players, 1)
        ],
        text=range(2 + named),
    )
    out.line(_method(result, all_known))
    if GAMES[result.game].low_half:
        _show_halves(result, out)
    if result.players[0].wins_by_hand is not None:
        _show_breakdown(result, out)


def _show_pots(settlement: "Settlement", out: Output) -> None:
    from runout.amounts import amount_text
    from runout.money.settlement import shown_expected

    seats = range(len(settlement.stakes))
    rows = [["Chips in", "", *map(amount_text, settlement.stakes)]]
    for pot in settlement.pots:
        shares = dict(zip(pot.seats, map(percent, pot.equity), strict=True))
        rows.append([pot.name, amount_text(pot.amount), *[shares.get(seat, "-") for seat in seats]])
    if any(settlement.returned):
        returned = [amount_text(chips) if chips else "-" for chips in settlement.returned]
        rows.append(["Uncalled bet returned", "", *returned])
    rows.append(["Expected chips", "", *shown_expected(settlement)])
    out.line()
    out.table(["", "Amount", *_seat_headers(settlement.result)], rows)
    for pot in settlement.pots:
        if pot.award:
            out.prose(pot.award.sentence)


def _show_halves(result: Result, out: Output) -> None:
    names = ["Scoops", "High, alone", "High, shared", "Low, alone", "Low, shared"]
    counts = [(it.wins, it.high_wins, it.high_ties, it.low_wins, it.low_ties) for it in result.players]
    rows = [
        [name, *[percent(won / result.deals) if won else "-" for won in by_seat]]
        for name, by_seat in zip(names, zip(*counts, strict=True), strict=True)
    ]
    out.line()
    out.table(["Hi-lo", *_seat_headers(result)], rows)


def _show_breakdown(result: Result, out: Output) -> None:
    rows = []
    for category in reversed(GAMES[result.game].categories):
        wins = [(player.wins_by_hand or {}).get(category.label, 0) for player in result.players]
        if any(wins):
            rows.append([category.label.capitalize(), *[percent(won / result.deals) if won else "-" for won in wins]])
    rows.append(["All wins", *[percent(player.win) for player in result.players]])
    out.line()
    out.table(["Wins with", *_seat_headers(result)], rows)


def _method(result: Result, all_known: bool) -> str:
    if result.method == "simulated":
        return f"Simulated: {figure(result.deals)} deals, seed {result.seed}"
    if isinstance(result.deals, float):
        return "Exact"
    if result.deals == 1:
        return "Exact: no cards to come" if all_known else "Exact: the only deal"
    return f"Exact: all {figure(result.deals)} {'run-outs' if all_known else 'deals'}"


def _seat_headers(result: Result) -> list[str]:
    """Each seat's name, or else its hand if those are short, or else its number. No two are the same."""
    numbers = [f"Seat {seat}" for seat in range(1, len(result.players) + 1)]
    short = all(player.name or len(player.hand) <= _LONGEST_HEADER for player in result.players)
    by_hand = [player.name or player.hand for player in result.players]
    by_number = [player.name or number for player, number in zip(result.players, numbers, strict=True)]
    return next(each for each in [*[by_hand] * short, by_number, numbers] if len(set(each)) == len(each))


def _short(hand: str) -> str:
    """The line above the table has every range in full."""
    if len(hand) <= _LONGEST_HAND:
        return hand
    cut = hand.rfind(",", 0, _LONGEST_HAND - 3)
    return hand[: cut + 1 if cut > 0 else _LONGEST_HAND - 3] + "..."
