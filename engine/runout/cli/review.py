"""`runout review`: one hand in full, or a list of many with what they add up to."""

import os
from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from runout.amounts import amount_text
from runout.cli.files import paths_in, read_bytes
from runout.cli.output import BAD_INPUT, Output, percent
from runout.cli.review_hand import show_hand, signed
from runout.errors import DealError
from runout.histories.files import LARGEST_FILE, File, check_size, is_clutter
from runout.histories.formats import read_again
from runout.histories.hand import BadHand
from runout.histories.review import Tracker, rare_collections, with_hero
from runout.histories.review.hand_review import review_alone
from runout.histories.review.selection import Selection, read_selection
from runout.histories.review.summary import HandSummary
from runout.histories.review.tables import as_csv
from runout.histories.review.winnings import add_up, by_player, by_position
from runout.steps import finish


def run(args: Namespace, out: Output) -> int | None:
    selection = read_selection(args.position, args.game, args.currency, args.against, args.only, args.sort)
    if args.line is not None and (args.by or selection != Selection()):
        raise DealError("--line picks one hand, so there is nothing to filter, sort or add up.", where="line")
    files = _read_files(args.files)
    in_full = out.json and args.line is None and args.by in (None, "hand")
    tracker = Tracker(args.hero, selection, in_full=in_full, calls=args.calls, keep_copies=args.line is not None)
    with out.progress("Reviewing" if in_full else "Reading") as progress, rare_collections():
        finish(tracker.take_in(files), progress)
    hands = tracker.chosen()
    if args.line is not None:
        _show_in_full(_at_line(args.line, [*tracker.entries.values()]), args, out)
        return None
    if out.json or out.csv:
        _print_data(tracker, hands, args, out)
        out.notes(tracker.notes(hands, on_totals=args.by == "position"))
    elif len(tracker.hands) == 1 and hands and not args.by:
        _show_in_full(hands[0], args, out)
        out.notes(tracker.copy_notes())
    else:
        _show_many(selection.ordered(hands), args, out)
        out.notes(tracker.notes(hands, on_totals=args.by in (None, "position")))
    for bad in tracker.bad_hands:
        out.error(_reason(bad, with_file=[file.name for file in files] != [bad.file]))
    return BAD_INPUT if tracker.bad_hands else None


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
    start = f" It starts: {hand.first_line}" if hand.first_line else ""
    return f"{', '.join([str(part) for part in place if part])}: {hand.error}{start}"


def _print_data(tracker: Tracker, hands: list[HandSummary], args: Namespace, out: Output) -> None:
    """Unless they are sorted, the bad hands keep their places among the lines of JSON."""
    if out.csv:
        for line in as_csv(_followed(tracker.selection.ordered(hands), args), args.by or "hand"):
            out.line(line)
    elif not tracker.in_full:
        for row in by_position(hands) if args.by == "position" else by_player(hands):
            out.data(row.to_dict())
    else:
        chosen = set(hands)
        entries = [entry for entry in tracker.entries.values() if isinstance(entry, BadHand) or entry in chosen]
        if args.sort:
            entries = [*tracker.selection.ordered(hands), *tracker.bad_hands]
        for entry in entries:
            out.data((entry if isinstance(entry, BadHand) else tracker.reviews[entry]).to_dict())


def _followed(hands: list[HandSummary], args: Namespace) -> list[HandSummary]:
    """A list for a player who was named has only their hands. Everyone's net is still over all of them."""
    return hands if args.hero is None or args.by == "player" else [hand for hand in hands if hand.hero]


def _at_line(line: int, hands: list[HandSummary | BadHand]) -> HandSummary:
    if len({hand.file for hand in hands}) > 1:
        raise DealError("--line counts in one file, and here are several. Give only the hand's own.", where="line")
    holding = [hand for hand in hands if isinstance(hand, HandSummary) and line in hand.lines]
    earlier = [hand for hand in hands if hand.line <= line]
    chosen = max(earlier, key=lambda hand: hand.line, default=None)
    if holding and not (chosen and chosen.line == line):
        return holding[-1]
    if chosen is None or (isinstance(chosen, HandSummary) and chosen.line != line):
        raise DealError(f"No hand holds line {line}. Run without --line to list the hands.", where="line")
    if isinstance(chosen, BadHand):
        raise DealError(_reason(chosen, with_file=False), where="line")
    return chosen


def _show_in_full(summary: HandSummary, args: Namespace, out: Output) -> None:
    if out.csv:
        for line in as_csv([summary], "hand"):
            out.line(line)
        return
    hand = with_hero(read_again(summary.text), args.hero)
    with out.progress("Counting") as progress:
        reviewed = finish(review_alone(hand, summary.line, summary.file), progress)
    if out.json:
        out.data(reviewed.to_dict())
    else:
        show_hand(reviewed, out)


def _show_many(hands: list[HandSummary], args: Namespace, out: Output) -> None:
    if not hands:
        return
    if args.by in (None, "hand"):
        _show_list(_followed(hands, args), out)
    if args.by is None:
        out.line()
        _show_winnings(hands, out)
    if args.by in (None, "position"):
        _show_positions(hands, out)
    if args.by == "player":
        _show_players(hands, out)
    elif args.by is None and (home := [hand for hand in hands if hand.heading.home_game]):
        out.line()
        _show_players(home, out)


def _show_list(hands: Sequence[HandSummary], out: Output) -> None:
    """Plain lines, since a table of thousands of rows takes rich longer than the review does."""
    rows = [("Line", "Site", "Number", "Time", "Pos.", "Hero", "Board", "End", "Pot", "Net", "All-in EV", "Unit")]
    for hand in hands:
        heading, hero = hand.heading, hand.hero
        origin = (str(hand.line), heading.site, heading.number, heading.time)
        seat = (hero.position or "", hero.cards) if hero else ("", "")
        result = (signed(hero.net), signed(hero.all_in_ev)) if hero else ("", "")
        rows.append((*origin, *seat, hand.board, hand.ending, amount_text(hand.pot), *result, heading.unit))
    several_files = len({hand.file for hand in hands}) > 1
    files = ["File", *[hand.file for hand in hands]] if several_files else [""] * len(rows)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row, file in zip(rows, files, strict=True):
        cells = [f"{cell:{side}{width}}" for cell, side, width in zip(row, "><<<<<<<>>><", widths, strict=True)]
        out.line("  ".join([*cells, file]).rstrip())
    how = "give its file alone, with --line and its line" if several_files else "add --line and its line"
    out.line(f"{len(hands):,} hand{'s' * (len(hands) != 1)}. For one in full, {how}.")


def _show_winnings(hands: Sequence[HandSummary], out: Output) -> None:
    all_ins = Counter([hand.heading.unit for hand in hands if hand.hero and hand.ending == "all-in"])
    winnings = add_up(hands)
    rows = [
        [
            *(each.unit, f"{len(each.net):,}", f"{all_ins[each.unit]:,}"),
            *[signed(line[-1]) for line in (each.net, each.expected, each.showdown, each.non_showdown)],
        ]
        for each in winnings
    ]
    if rows:
        out.table(["Hero's winnings in", "Hands", "All-ins", "Net", "All-in EV", "Showdown", "Non-showdown"], rows)
        if (valued := sum(each.all_ins for each in winnings)) < all_ins.total():
            out.prose(f"All-in EV values {valued:,} of the all-ins: those before the river with every hand shown.")
        out.line()


def _show_positions(hands: Sequence[HandSummary], out: Output) -> None:
    """A figure says how many hands are behind it, where those are not all of them."""

    def over(figure: str, behind: int, all_hands: int) -> str:
        return figure if behind == all_hands else f"{figure} of {behind:,}"

    rows = []
    for each in by_position(hands):
        rates = ["-" if rate is None else f"{rate:+,.1f}" for rate in (each.bb_per_100, each.ev_bb_per_100)]
        shares = ["-" if share is None else percent(share, 1) for share in (each.vpip, each.pfr)]
        rows.append(
            [
                *(each.position, f"{each.hands:,}"),
                *[over(rate, each.rated_hands, each.hands) for rate in rates],
                *[over(share, each.preflop_hands, each.hands) for share in shares],
            ]
        )
    if rows:
        out.table(["Position", "Hands", "bb/100", "All-in EV bb/100", "VPIP", "PFR"], rows)
    else:
        out.prose("To add up a player's winnings, add --hero and their name. For everyone's net, add --by player.")


def _show_players(hands: Sequence[HandSummary], out: Output) -> None:
    rows = [
        [each.name, f"{each.hands:,}", signed(each.net), signed(each.all_in_ev), each.unit] for each in by_player(hands)
    ]
    if rows:
        out.table(["Player", "Hands", "Net", "All-in EV", "Unit"], rows, text=(0, 4))
    if hidden := sum(hand.heading.anonymous for hand in hands):
        out.notes([f"Hands whose site hides the names are in no player's net: {hidden:,} here."])
