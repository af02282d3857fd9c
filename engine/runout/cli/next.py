"""Each seat's equity after every card that can come next, on a flop or a turn, and the outs of known hands."""

from argparse import ArgumentParser, Namespace

from runout.analysis.next_card import NextCards, SeatOuts, next_cards
from runout.cards import RANK_LETTERS, SUIT_LETTERS
from runout.cli.arguments import add_counting, add_text, counting_of, text_of
from runout.cli.output import Output, percent


def add_arguments(parser: ArgumentParser) -> None:
    add_text(parser, "DEAL", 'a deal with a flop or a turn, as in "AhKh vs JsTc on Jh8h2c"')
    add_counting(parser)


def run(args: Namespace, out: Output) -> None:
    with out.progress("Counting") as progress:
        answer = next_cards(text_of(args), progress=progress, **counting_of(args))
    if out.json:
        out.data(answer.to_dict())
        return
    out.line(answer.deal)
    out.line(f"{answer.method.capitalize()} equity after each next card")
    for seat in range(len(next(iter(answer.cards.values())))):
        out.line()
        out.table([f"Seat {seat + 1}", *reversed(SUIT_LETTERS)], _rows(answer, seat))
    if answer.outs:
        out.line()
    for outs in answer.outs:
        out.prose(_sentence(outs))
    out.notes(answer.notes)


def _rows(answer: NextCards, seat: int) -> list[list[str]]:
    def cell(card: str) -> str:
        return percent(answer.cards[card][seat]) if card in answer.cards else "-"

    return [[rank, *[cell(rank + suit) for suit in reversed(SUIT_LETTERS)]] for rank in reversed(RANK_LETTERS)]


def _sentence(outs: SeatOuts) -> str:
    has = f"{len(outs.wins)} out{'s' * (len(outs.wins) > 1)}: {' '.join(outs.wins)}" if outs.wins else "no outs"
    ties = f" It only ties with {' '.join(outs.ties)}." if outs.ties else ""
    return f"Seat {outs.seat + 1} is behind, with {has}.{ties}"
