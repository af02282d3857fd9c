"""A bet that is more than the first seat can call, cut down to the part that is in play.

The library and the command take only that part. The page takes the whole bet, as a player sees it on the table.
"""

from dataclasses import replace

from runout.errors import DealError
from runout.money.price import Price
from runout.money.spot import SpotAmounts
from runout.wording import number


def may_be_unmatched(amounts: SpotAmounts) -> bool:
    """Whether the price turns on how much of the pot the first seat has put in towards the bet."""
    price = amounts.price
    if amounts.stacks:
        return amounts.stacks[0] <= price.call <= price.bet and amounts.stacks[0] < price.bet
    return price.bet - price.call > price.pot


def matched(amounts: SpotAmounts) -> SpotAmounts:
    """`posted` is what the first seat has in towards the bet. Left out, it is the bet less the call, if it can be."""
    price, stacks, posted = amounts.price, amounts.stacks, amounts.posted
    assumed = posted is None
    if posted is None:
        if not (stacks and may_be_unmatched(amounts)):
            return amounts
        posted = price.bet - price.call
        # A call of the whole bet tells nothing: it is what the field holds until the player changes it.
        if posted > price.pot or (price.pot and not posted):
            raise DealError(
                f"Their bet of {number(price.bet)} is more than you can call. To find the part that you can match, "
                "give the blind or bet that you have in already, or 0.",
                where="posted",
            )
    if posted > min(price.pot, price.bet):
        whole = f"the pot of {number(price.pot)}, which holds it" if posted > price.pot else "their bet"
        raise DealError(f"What you have in already, {number(posted)}, is more than {whole}.", where="posted")
    call = min(price.bet - posted, stacks[0] if stacks else price.call)
    if price.call < call:
        raise DealError(
            f"With {number(posted)} in already and a stack of {number(stacks[0])} behind, the call is {number(call)}, "
            f"not {number(price.call)}. Change one of them, or leave the call empty.",
            where="call",
        )
    back = price.bet - posted - call
    notes = []
    if back:
        stack = f", which leaves them {number(stacks[1] + back)} behind" if stacks else ""
        notes.append(
            f"With {number(posted)} in already and {number(call)} to call, you match {number(posted + call)} of their "
            f"{number(price.bet)}. The other {number(back)} goes back{stack}."
        )
    elif call != price.call:
        notes.append(f"With {number(posted)} in already, the call is {number(call)}.")
    elif assumed:
        notes.append(
            f"You match all of their {number(price.bet)} only if you have {number(posted)} in already. If you have "
            "less in, say how much."
        )
    return replace(
        amounts,
        price=Price(price.pot, posted + call, call),
        stacks=tuple([stack + back * (player == 1) for player, stack in enumerate(stacks)]),
        notes=(*amounts.notes, *notes),
    )
