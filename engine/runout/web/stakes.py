"""The calculator's pots. Kept apart, since a deal without stakes should not wait for `decimal` to load."""

from runout.amounts import amount_text
from runout.errors import DealError
from runout.money.settlement import Settlement, shown_expected
from runout.web.calculator import Chips, SeatChips, SidePot


def stakes_of_players(stakes: list[str], rows: list[int], all_rows: int) -> list[str]:
    """The stakes of the seats that are dealt in, which are in `rows`. The page has a field in every row.

    An empty seat is in the way if it has a stake, or if the pots would number the seats below it differently.
    """
    if len(stakes) < len(rows) and all(stake.strip() for stake in stakes):
        message = f"There are {len(rows)} seats, and stakes for only {len(stakes)}. Give one stake for each seat."
        raise DealError(message, where="stakes")
    padded = stakes + [""] * (all_rows - len(stakes))
    for row in range(all_rows):
        if row not in rows and (row < rows[-1] or padded[row].strip()):
            message = f"Seat {row + 1} is empty. Give it a hand, fold it or remove it to see the pots."
            raise DealError(message, where="stakes", unfinished=True)
    return [stake for row, stake in enumerate(padded) if row in rows or stake.strip()]


def chips_of(settlement: Settlement) -> Chips:
    pots: list[SidePot] = [
        {
            "name": pot.name,
            "amount": amount_text(pot.amount),
            "seats": pot.seats,
            "equity": pot.equity,
            "award": {"sentence": pot.award.sentence, "fives": pot.award.fives} if pot.award else None,
        }
        for pot in settlement.pots
    ]
    amounts = zip(settlement.stakes, settlement.returned, shown_expected(settlement), strict=True)
    players: list[SeatChips] = [
        {"stake": amount_text(stake), "returned": amount_text(back) if back else None, "expected": expected}
        for stake, back, expected in amounts
    ]
    return {"pots": pots, "players": players}
