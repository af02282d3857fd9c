"""`runout review`: one hand in full, or a list of many with the hero's winnings."""

import os
from argparse import Namespace
from collections.abc import Sequence
from decimal import Decimal

from runout.amounts import amount_text
from runout.cli.files import paths_in, read_bytes
from runout.cli.output import BAD_INPUT, Output, percent
from runout.errors import DealError
from runout.histories.files import LARGEST_FILE, File, check_size, is_clutter
from runout.histories.formats import read_again
from runout.histories.hand import BadHand
from runout.histories.review import HandSummary, Tracker, in_full, summarise, with_hero
from runout.histories.review.equities import EquityCache
from runout.histories.review.hand_review import HandReview, all_in_ev, review_hand
from runout.histories.review.winnings import Winnings, add_up
from runout.steps import finish


def run(args: Namespace, out: Output) -> int | None:
    files = _read_files(args.files)
    bad = _print_all(files, args, out) if out.json and args.line is None else _show(files, args, out)
    for hand in bad:
        out.error(_reason(hand, with_file=[file.name for file in files] != [hand.file]))
    return BAD_INPUT if bad else None


def _read_files(paths: Sequence[str]) -> list[File]:
    """Reading stops at the limit."""
    files, size = [], 0
    for path in paths:
        for name in _histories_in(path) if path != "-" and os.path.isdir(path) else [path]:
            files.append(File(name, read_bytes(name, LARGEST_FILE - size)))
            check_size(size := size + len(files[-1].content))
    return files


def _histories_in(folder: str) -> list[str]:
    names = [str(path) for path in paths_in(folder) if not is_clutter(path.relative_to(folder).as_posix())]
    if not names:
        raise DealError(f'The folder "{folder}" has no files in it.', where="file")
    return names


def _reason(hand: BadHand, *, with_file: bool) -> str:
    place = [hand.file * with_file, hand.line and f"line {hand.line}", hand.hand_number and f"hand {hand.hand_number}"]
    return f"{', '.join([str(part) for part in place if part])}: {hand.error}"


def _print_all(files: list[File], args: Namespace, out: Output) -> list[BadHand]:
    tracker = Tracker(in_full(calls=args.calls), args.hero)
    with out.progress("Reviewing") as progress:
        finish(tracker.take_in(files), progress)
    tracker.notes()  # Refuses a hero who is in none of the hands.
    for hand in tracker.entries:
        out.data(hand.to_dict())
    return tracker.bad_hands


def _show(files: list[File], args: Namespace, out: Output) -> list[BadHand]:
    tracker = Tracker(summarise, args.hero)
    with out.progress("Reading") as progress:
        finish(tracker.take_in(files), progress)
    notes = tracker.notes()
    if args.line is not None:
        chosen = _at_line(args.line, tracker.entries)
        if isinstance(chosen, BadHand):
            raise DealError(_reason(chosen, with_file=False), where="line")
        _show_in_full(chosen, args, out)
        return []
    if len(tracker.hands) == 1:
        _show_in_full(tracker.hands[0], args, out)
    elif tracker.hands:
        _show_list(tracker.hands, out)
        _show_winnings(add_up(tracker.results), out)
        out.notes(notes)
    return tracker.bad_hands


def _at_line(line: int, hands: list[HandSummary | BadHand]) -> HandSummary | BadHand:
    if len({hand.file for hand in hands}) > 1:
        raise DealError("--line counts in one file, and here are several. Give only the hand's own.", where="line")
    holding = [hand for hand in hands if isinstance(hand, HandSummary) and line in hand.lines]
    earlier = [hand for hand in hands if hand.line <= line]
    chosen = max(earlier, key=lambda hand: hand.line, default=None)
    if holding and not (chosen and chosen.line == line):
        return holding[-1]
    if chosen is None or (isinstance(chosen, HandSummary) and chosen.line != line):
        raise DealError(f"No hand holds line {line}. Run without --line to list the hands.", where="line")
    return chosen


def _show_in_full(summary: HandSummary, args: Namespace, out: Output) -> None:
    hand = with_hero(read_again(summary.text), args.hero)
    steps = review_hand(hand, EquityCache(), calls=True, line=summary.line, file=summary.file)
    with out.progress("Counting") as progress:
        reviewed = finish(steps, progress)
    if out.json:
        out.data(reviewed.to_dict())
    else:
        _show_hand(reviewed, out)


def _show_hand(hand: HandReview, out: Output) -> None:
    out.line(", ".join(filter(None, [f"{hand.site} hand {hand.number}".rstrip(), hand.time, hand.unit])))
    out.line(hand.deal or "No showdown")
    out.line(f"Pot {amount_text(hand.pot)}, rake {amount_text(hand.rake)}")
    out.line()
    _show_players(hand, out)
    if hand.deal:
        _show_showdown(hand, out)
    if hand.calls:
        out.line()
        rows = [
            [
                *(call.player, call.deal, amount_text(call.amount), amount_text(call.pot)),
                *(percent(call.needed), percent(call.equity) + "*" * (not call.exact), f"{call.ev:+,.2f}"),
            ]
            for call in hand.calls
        ]
        out.table(["Call by", "Deal", "Call", "For a pot of", "Needed", "Equity", "EV"], rows, text=(0, 1))
    if hand.simulated or not all(call.exact for call in hand.calls or ()):
        out.line("* Simulated")
    out.notes(hand.notes)


def _show_list(summaries: Sequence[HandSummary], out: Output) -> None:
    """Plain lines, since a table of thousands of rows takes rich longer than the review does."""
    rows = [("Line", "Time", "Hero", "Board", "End", "Pot", "Net", "All-in EV", "Unit")]
    for summary in summaries:
        end = "all-in" if summary.all_in else "showdown" if summary.showdown else "fold"
        amounts = (amount_text(summary.pot), _signed(summary.net), _signed(summary.all_in_ev))
        rows.append((str(summary.line), summary.time, summary.cards, summary.board, end, *amounts, summary.unit))
    several_files = len({summary.file for summary in summaries}) > 1
    files = ["File", *[summary.file for summary in summaries]] if several_files else [""] * len(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row, file in zip(rows, files, strict=True):
        cells = [f"{cell:{side}{width}}" for cell, side, width in zip(row, "><<<<>>><", widths, strict=True)]
        out.line("  ".join([*cells, file]).rstrip())
    how = "give its file alone, with --line and its line" if several_files else "add --line and its line"
    out.line(f"{len(summaries):,} hands. For one of them in full, {how}.")


def _show_winnings(winnings: Sequence[Winnings], out: Output) -> None:
    out.line()
    if not winnings:
        out.prose("These hands have no hero. To add up a player's winnings, add --hero and their name.")
        return
    rows = [
        [each.unit, f"{len(each.net):,}", f"{each.all_ins:,}", _signed(each.net[-1]), _signed(each.expected[-1])]
        for each in winnings
    ]
    out.table(["Hero's winnings in", "Hands", "All-ins", "Net", "All-in EV"], rows)


def _show_players(hand: HandReview, out: Output) -> None:
    all_in = any(player.expected is not None for player in hand.players)
    rows = [
        [
            player.name + " (hero)" * (player.name == hand.hero != "Hero"),
            f"{player.cards.strip('?')} folded".lstrip() if player.folded else player.cards,
            amount_text(player.stake),
            amount_text(player.won),
            _signed(player.net),
            *[_signed(all_in_ev(player)) or "-"] * all_in,
        ]
        for player in hand.players
    ]
    out.table(["Player", "Cards", "Chips in", "Won", "Net", *["All-in EV"] * all_in], rows, text=(0, 1))


def _show_showdown(hand: HandReview, out: Output) -> None:
    seats = [player.cards for player in hand.players if not player.folded]
    rows = [
        [street.capitalize() + "*" * (street in hand.simulated), "", *map(percent, equities)]
        for street, equities in hand.streets.items()
    ]
    for pot in hand.pots:
        shares = dict(zip(pot.seats, map(percent, pot.equity) if pot.equity else ["in"] * len(pot.seats), strict=True))
        name = f"{pot.name} ({pot.street})" if pot.street else pot.name
        rows.append([name, amount_text(pot.amount), *[shares.get(seat, "-") for seat in range(len(seats))]])
    out.line()
    out.table(["Equity", "Amount", *seats], rows)


def _signed(amount: Decimal | None) -> str:
    return "" if amount is None else "+" * (amount > 0) + amount_text(amount)
