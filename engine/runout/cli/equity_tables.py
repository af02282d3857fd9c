"""A result and its pots, as tables for people."""

from runout.cli.output import Output, figure, percent
from runout.counting.tally import Result
from runout.hands import Category
from runout.money.settlement import Settlement, shown_expected

_LONGEST_HAND = 40
_LONGEST_HEADER = 12


def show_result(result: Result, out: Output, *, all_known: bool) -> None:
    simulated = result.method == "simulated"
    out.line(result.deal)
    out.table(
        ["Seat", "Hand", "Equity", "Win", "Tie", *["Std. error"] * simulated],
        [
            [
                str(seat),
                _short(player.hand),
                *map(percent, [player.equity, player.win, player.tie, *[player.standard_error] * simulated]),
            ]
            for seat, player in enumerate(result.players, 1)
        ],
        text=(0, 1),
    )
    out.line(_method(result, all_known))
    if result.players[0].wins_by_hand is not None:
        _show_breakdown(result, out)


def show_pots(settlement: Settlement, out: Output) -> None:
    from runout.amounts import amount_text

    seats = range(len(settlement.stakes))
    rows = [["Stake", "", *map(amount_text, settlement.stakes)]]
    for pot in settlement.pots:
        shares = dict(zip(pot.seats, map(percent, pot.equity), strict=True))
        rows.append([pot.name, amount_text(pot.amount), *[shares.get(seat, "-") for seat in seats]])
    if any(settlement.returned):
        rows.append(["Uncalled", "", *[amount_text(chips) if chips else "-" for chips in settlement.returned]])
    rows.append(["Expected chips", "", *shown_expected(settlement)])
    out.line()
    out.table(["", "Amount", *_seat_headers(settlement.result)], rows)
    for pot in settlement.pots:
        if pot.award:
            out.prose(pot.award.sentence)


def _show_breakdown(result: Result, out: Output) -> None:
    rows = []
    for category in reversed(Category):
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
        return f"Exact: every deal, with a total weight of {figure(result.deals)}"
    if result.deals == 1:
        return "Exact: no cards to come" if all_known else "Exact: the only deal"
    return f"Exact: all {figure(result.deals)} {'run-outs' if all_known else 'deals'}"


def _seat_headers(result: Result) -> list[str]:
    hands = [player.hand for player in result.players]
    if len(set(hands)) == len(hands) and max(map(len, hands)) <= _LONGEST_HEADER:
        return hands
    return [f"Seat {seat}" for seat in range(1, len(hands) + 1)]


def _short(hand: str) -> str:
    """The line above the table has every range in full."""
    return hand if len(hand) <= _LONGEST_HAND else hand[: hand.rfind(",", 0, _LONGEST_HAND - 3)] + ",..."
