"""`runout flops` and `runout combos`: a deal of two seats, flop by flop and combo by combo."""

from argparse import Namespace
from collections.abc import Sequence
from operator import attrgetter

import runout
from runout.cards import RANK_LETTERS
from runout.cli.commands import text_of
from runout.cli.output import Output, seat_headers
from runout.errors import DealError
from runout.notation import read_deal
from runout.wording import percent, rare_share

_SHOWN_FLOPS = 10
_TEXTURES = [
    *[(name.capitalize(), "pairing", name) for name in ("unpaired", "paired", "trips")],
    *[(name.capitalize(), "suits", name) for name in ("rainbow", "two-tone", "monotone")],
    ("Connected", "connected", True),
    ("Not connected", "connected", False),
    *[(f"{rank} high", "high", rank) for rank in reversed(RANK_LETTERS)],
]
"""A row's label, and the field and value of the flops in it."""


def run_flops(args: Namespace, out: Output) -> None:
    """Each seat's exact equity on every flop, for two seats and no board. People get it by texture, with the best and
    the worst flops. --json and --csv give a line for each flop."""
    with out.progress("Counting") as progress:
        answer = runout.flop_equities(text_of(args), progress=progress)
    if out.json:
        for flop in answer.flops:
            out.data(flop.to_dict())
    elif out.csv:
        out.rows(
            ["flop", "share", "equity_1", "equity_2", "flops", "pairing", "suits", "connected", "high"],
            [
                [it.flop, it.share, *it.equity, it.flops, it.pairing, it.suits, it.connected, it.high]
                for it in answer.flops
            ],
        )
    else:
        _show_flops(answer, out)
    out.notes(answer.notes)


def _show_flops(answer: "runout.FlopEquities", out: Output) -> None:
    def row(label: str, flops: Sequence["runout.FlopEquity"]) -> list[str]:
        share = sum(flop.share for flop in flops)
        equities = [sum(flop.share * flop.equity[seat] for flop in flops) / share for seat in range(2)]
        return [label, rare_share(share), *map(percent, equities)]

    seats = seat_headers([(seat.name, seat.text) for seat in read_deal(answer.deal).seats])
    groups = {label: [it for it in answer.flops if attrgetter(field)(it) == value] for label, field, value in _TEXTURES}
    out.line(answer.deal)
    out.line(f"Exact equity on {len(answer.flops):,} different flops. For a line on each, add --csv or --json.")
    out.line()
    rows = [row(label, flops) for label, flops in {"All": answer.flops, **groups}.items() if flops]
    out.table(["Flops", "Share", *seats], rows)
    ranked = sorted(answer.flops, key=lambda flop: -flop.equity[0])
    for title, flops in ("Best", ranked[:_SHOWN_FLOPS]), ("Worst", ranked[::-1][:_SHOWN_FLOPS]):
        out.line()
        out.table([f"{title} for {seats[0]}", "Share", *seats], [row(flop.flop, [flop]) for flop in flops])


def run_combos(args: Namespace, out: Output) -> None:
    """The exact equity of each combo that a seat may hold, best first, in a deal of two seats."""
    if args.seat not in (1, 2):
        raise DealError("--seat is 1 for the first seat or 2 for the second.", where="seat")
    with out.progress("Counting") as progress:
        answer = runout.range_equities(text_of(args), args.seat - 1, progress=progress)
    header = ["combo", "share", "equity"]
    rows = [(combo, held.share, held.equity) for combo, held in answer.combos.items()]
    if out.json:
        for row in rows:
            out.data(dict(zip(header, row, strict=True)))
    elif out.csv:
        out.rows(header, rows)
    else:
        name = read_deal(answer.deal).seats[answer.seat].name or f"Seat {args.seat}"
        out.line(answer.deal)
        out.line(f"{name}: {percent(answer.equity)} equity, exact")
        out.table(["Combo", "% of range", "Equity"], [[combo, *map(percent, shares)] for combo, *shares in rows])
    out.notes(answer.notes)
