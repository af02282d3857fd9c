"""Review a hand history from PokerStars, GGPoker, Winamax, 888poker or PartyPoker, or in PHH.

One hand is shown in full. A longer file is listed, with the hero's winnings beside their all-in EV.
"""

from argparse import Namespace
from operator import attrgetter

from runout.cli.files import name_of, read_bytes
from runout.cli.output import BAD_INPUT, Output
from runout.cli.review_tables import show_hand, show_list, show_winnings
from runout.errors import DealError
from runout.histories.formats import LARGEST_FILE, check_size, read_again
from runout.histories.hand import BadHand
from runout.histories.review import HandSummary, Tracker, review, summarise, with_hero
from runout.histories.review.equities import EquityCache
from runout.histories.review.hand_review import HandReview, review_hand
from runout.histories.review.winnings import add_up
from runout.steps import finish
from runout.textfile import decode_text


def run(args: Namespace, out: Output) -> int | None:
    data = read_bytes(args.file, LARGEST_FILE)
    check_size(len(data))
    text = decode_text(data, name_of(args.file))
    bad = _print_all(text, args, out) if out.json and args.line is None else _show(text, args, out)
    for hand in bad:
        out.error(f"line {hand.line}: {hand.error}")
    return BAD_INPUT if bad else None


def _print_all(text: str, args: Namespace, out: Output) -> list[BadHand]:
    with out.progress("Reviewing") as progress:
        reviewed = review(text, hero=args.hero, calls=args.calls, progress=progress)
    hands: list[HandReview | BadHand] = [*reviewed.hands, *reviewed.bad_hands]
    for hand in sorted(hands, key=attrgetter("line")):
        out.data(hand.to_dict())
    return reviewed.bad_hands


def _show(text: str, args: Namespace, out: Output) -> list[BadHand]:
    tracker = Tracker(summarise, args.hero)
    with out.progress("Reading") as progress:
        bad = finish(tracker.take_in(text), progress)
    notes = tracker.notes()
    if args.line is not None:
        chosen = _at_line(args.line, [*tracker.hands, *bad])
        if isinstance(chosen, BadHand):
            raise DealError(f"line {chosen.line}: {chosen.error}", where="line")
        _show_in_full(chosen, args, out)
        return []
    if len(tracker.hands) == 1:
        _show_in_full(tracker.hands[0], args, out)
    elif tracker.hands:
        show_list(tracker.hands, out)
        show_winnings(add_up(tracker.results), out)
        out.notes(notes)
    return bad


def _at_line(line: int, hands: list[HandSummary | BadHand]) -> HandSummary | BadHand:
    earlier = [hand for hand in hands if hand.line <= line]
    chosen = max(earlier, key=attrgetter("line")) if earlier else None
    if chosen is None or (isinstance(chosen, HandSummary) and line > chosen.line + chosen.text.count("\n")):
        raise DealError(f"No hand holds line {line}. Run without --line to list the hands.", where="line")
    return chosen


def _show_in_full(summary: HandSummary, args: Namespace, out: Output) -> None:
    hand = with_hero(read_again(summary.text), args.hero)
    with out.progress("Counting") as progress:
        reviewed = finish(review_hand(hand, summary.line, EquityCache(), calls=True), progress)
    if out.json:
        out.data(reviewed.to_dict())
    else:
        show_hand(reviewed, out)
