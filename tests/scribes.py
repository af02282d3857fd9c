"""The dealer's hands, written down as each site would write them."""

import json

STREETS = [("flop", 0, 3), ("turn", 3, 4), ("river", 4, 5)]
POSTS = {"ante": "ante", "small": "small blind", "big": "big blind", "straddle": "straddle"}


def dollars(cents):
    return f"${cents // 100:,}" + (f".{cents % 100:02}" if cents % 100 else "")


def euros(cents):
    return f"{cents // 100}" + (f".{cents % 100:02}" if cents % 100 else "") + "€"


def spaced(cents):
    return dollars(cents)[1:].replace(",", "\xa0").replace(".", ",") + " $"


def _clock(hand):
    return f"{hand.number // 3600 % 24:02}:{hand.number // 60 % 60:02}:{hand.number % 60:02}"


def _hero(hand):
    return next(player for player in hand.players if player.name == "Hero")


def _shown(hand):
    return hand.live if len(hand.live) > 1 else []


def _paid(hand, *, with_uncalled):
    paid = {player: player.won + hand.uncalled * (with_uncalled and player is hand.bettor) for player in hand.players}
    return [(player, chips) for player, chips in paid.items() if chips]


def _play(hand, say, deal_hole, deal_street):
    """The lines from the first ante to the last act."""
    lines = [say(act) for act in hand.streets[0] if act.verb in POSTS] + deal_hole
    lines += [say(act) for act in hand.streets[0] if act.verb not in POSTS]
    for acts, (name, start, end) in zip(hand.streets[1:], STREETS, strict=False):
        lines += [deal_street(name, hand.board[:start], hand.board[start:end]), *map(say, acts)]
    return lines


def _stars_act(act, money):
    if act.verb in ("fold", "check"):
        return f"{act.verb}s"
    words = f"posts {POSTS[act.verb]}" if act.verb in POSTS else f"{act.verb}s"
    amount = f"{money(act.by)} to {money(act.to)}" if act.verb == "raise" else money(act.chips)
    return f"{words} {amount}{' and is all-in' * act.all_in}"


def _stars_street(name, old, new):
    return f"*** {name.upper()} *** " + " ".join(f"[{' '.join(cards)}]" for cards in (old, new) if cards)


def pokerstars(hand, brand="PokerStars Hand #"):
    """Losing hands are mucked, and seen only in the summary."""
    blinds = f"{dollars(hand.big_blind // 2)}/{dollars(hand.big_blind)}"
    lines = [
        f"{brand}{hand.number}:  Hold'em No Limit ({blinds} USD) - 2024/05/06 {_clock(hand)} ET",
        f"Table 'Test' 9-max Seat #{len(hand.players)} is the button",
        *[f"Seat {n}: {p.name} ({dollars(p.stack)} in chips) " for n, p in enumerate(hand.players, 1)],
        *_play(
            hand,
            lambda act: f"{act.player.name}: {_stars_act(act, dollars)}".replace("posts ante", "posts the ante"),
            ["*** HOLE CARDS ***", f"Dealt to Hero [{' '.join(_hero(hand).cards)}]", 'Hero said, "Hero: bets $9"'],
            _stars_street,
        ),
        *[f"Uncalled bet ({dollars(hand.uncalled)}) returned to {hand.bettor.name}"] * bool(hand.uncalled),
        *["*** SHOW DOWN ***"] * bool(_shown(hand)),
        *[
            f"{p.name}: shows [{' '.join(p.cards)}] (a hand)" if p.won else f"{p.name}: mucks hand"
            for p in _shown(hand)
        ],
        *[f"{p.name} collected {dollars(chips)} from pot" for p, chips in _paid(hand, with_uncalled=False)],
        "*** SUMMARY ***",
        f"Total pot {dollars(hand.pot)} | Rake {dollars(hand.rake)}",
        *[f"Board [{' '.join(hand.dealt)}]"] * bool(hand.dealt),
    ]
    for n, p in enumerate(hand.players, 1):
        fate = f"{'showed' if p.won else 'mucked'} [{' '.join(p.cards)}]" if p in _shown(hand) else "folded"
        lines.append(f"Seat {n}: {p.name}{' (button)' * (n == len(hand.players))} {fate}")
    return "\n".join(lines)


def ggpoker(hand):
    fees = f"Rake {dollars(hand.rake - hand.rake // 3)} | Jackpot {dollars(hand.rake // 3)} | Bingo $0"
    text = pokerstars(hand, "Poker Hand #HD").replace(": posts straddle", ": straddle")
    return text.replace(f"| Rake {dollars(hand.rake)}", f"| {fees}").replace("SHOW DOWN", "SHOWDOWN")


def winamax(hand):
    blinds = f"{euros(hand.big_blind // 2)}/{euros(hand.big_blind)}"
    lines = [
        f"Winamax Poker - CashGame - HandId: #1-{hand.number}-1 - Holdem no limit ({blinds}) - 2024/05/06 0:00:00 UTC",
        f"Table: 'Test' 9-max (real money) Seat #{len(hand.players)} is the button",
        *[f"Seat {n}: {p.name} ({euros(p.stack)})" for n, p in enumerate(hand.players, 1)],
        "*** ANTE/BLINDS ***",
        *_play(
            hand,
            lambda act: f"{act.player.name} {_stars_act(act, euros)}",
            [f"Dealt to Hero [{' '.join(_hero(hand).cards)}]", "*** PRE-FLOP *** "],
            _stars_street,
        ),
        *[f"{p.name} shows [{' '.join(p.cards)}] (One pair : Twos)" for p in _shown(hand)],
        *[f"{p.name} collected {euros(chips)} from pot" for p, chips in _paid(hand, with_uncalled=True)],
        "*** SUMMARY ***",
        f"Total pot {euros(hand.pot + hand.uncalled - hand.rake)} | "
        + (f"Rake {euros(hand.rake)}" if hand.rake else "No rake"),
    ]
    return "\n".join(lines)


def _bracket_play(hand, say):
    return _play(
        hand,
        say,
        ["** Dealing down cards **", f"Dealt to Hero [ {', '.join(_hero(hand).cards)} ]", "Hero: calls [$9]"],
        lambda name, _, new: f"** Dealing {name} ** [ {', '.join(new)} ]",
    )


def _bracket_act(act, amount):
    words = f"posts {POSTS[act.verb]}" if act.verb in POSTS else f"{act.verb}s"
    return f"{act.player.name} {words}" + (f" {amount}" if act.chips else "")


def poker888(hand):
    """As a client set to a European number format writes it."""
    lines = [
        f"#Game No : {hand.number}",
        f"***** 888poker Hand History for Game {hand.number} *****",
        f"{spaced(hand.big_blind // 2)}/{spaced(hand.big_blind)} Blinds No Limit Holdem - *** 06 05 2024 0:00:00",
        "Table Test 9 Max (Real Money)",
        *[f"Seat {n}: {p.name} ( {spaced(p.stack)} )" for n, p in enumerate(hand.players, 1)],
        *_bracket_play(hand, lambda act: _bracket_act(act, f"[{spaced(act.chips)}]")),
        "** Summary **",
        *[f"{p.name} {'shows' if p.won else 'mucks'} [ {', '.join(p.cards)} ]" for p in _shown(hand)],
        *[f"{p.name} collected [ {spaced(chips)} ]" for p, chips in _paid(hand, with_uncalled=False)],
    ]
    return "\n".join(lines)


def partypoker(hand):
    def say(act):
        amount = f"[{dollars(act.chips)} USD]"
        return f"{act.player.name} is all-In  {amount}" if act.all_in else _bracket_act(act, amount)

    lines = [
        f"***** Hand History for Game {hand.number} *****",
        f"$100 USD NL Texas Hold'em - Monday, May 06, {_clock(hand)} CET 2024",
        "Table Test (Real Money)",
        *reversed([f"Seat {n}: {p.name} ( {dollars(p.stack)} USD )" for n, p in enumerate(hand.players, 1)]),
        *_bracket_play(hand, say),
        *[f"{p.name} " + ("shows" if p.won else "doesn't show") + f" [ {', '.join(p.cards)} ]" for p in _shown(hand)],
        *[f"{p.name} wins {dollars(chips)} USD from the main pot." for p, chips in _paid(hand, with_uncalled=True)],
    ]
    return "\n".join(lines)


def partypoker_with_balances(hand):
    def say(act):
        amount = f"{act.chips / 100:.2f} to {act.to / 100:.2f}" if act.verb == "raise" else f"({act.chips / 100:.2f})"
        return _bracket_act(act, amount) + f"\n{act.player.name} is all-In." * act.all_in

    lines = [
        f"***** Hand History For Game {hand.number}abc *****",
        f"1/2 Texas Holdem Game Table (NL) - Mon May 06 {_clock(hand)} EDT 2024",
        "Table Test (Real Money) -- Seat 1 is the button",
        *[f"Seat {n}: {p.name} ({dollars(p.stack)})" for n, p in enumerate(hand.players, 1)],
        *_bracket_play(hand, say),
        "** Summary **",
        f"Main Pot: {dollars(hand.pot - hand.rake)} Rake: {dollars(hand.rake)}",
    ]
    paid = dict(_paid(hand, with_uncalled=True))
    for p in hand.players:
        fate = f"bet {dollars(p.put_in)}, collected {dollars(paid[p])}" if p in paid else f"lost {dollars(p.put_in)}"
        cards = f"[ {', '.join(p.cards)} ] [ a pair -- 2c,2d ]" * (p in _shown(hand))
        lines.append(f"{p.name} balance {dollars(p.left + p.won)}, {fate}{cards}")
    return "\n".join(lines)


def phh(hand):
    """A hand with no rake leaves the reader to work out who won."""
    number = {player: f"p{n}" for n, player in enumerate(hand.players, 1)}

    def say(act):
        move = {"fold": "f", "check": "cc", "call": "cc"}.get(act.verb, f"cbr {act.to / 100}")
        return "" if act.verb in POSTS else f"{number[act.player]} {move}"

    def posted(*verbs):
        amounts = [act.chips / 100 for act in hand.streets[0] if act.verb in verbs]
        return amounts + [0] * (len(hand.players) - len(amounts))

    holes = [f"d dh {number[p]} {''.join(p.cards) if p.name == 'Hero' else '????'}" for p in hand.players]
    actions = _play(hand, say, holes, lambda _, __, new: f"d db {''.join(new)}")
    fields = {
        "variant": "NT",
        "antes": posted("ante"),
        "blinds_or_straddles": posted("small", "big", "straddle"),
        "starting_stacks": [player.stack / 100 for player in hand.players],
        "actions": actions + [f"{number[p]} sm {''.join(p.cards)}" for p in _shown(hand)],
        "players": [player.name for player in hand.players],
        "currency": "USD",
    }
    if hand.rake:
        fields["finishing_stacks"] = [(player.left + player.won) / 100 for player in hand.players]
    return "\n".join(f"{name} = {json.dumps(value, ensure_ascii=False)}" for name, value in fields.items())


SCRIBES = [pokerstars, ggpoker, winamax, poker888, partypoker, partypoker_with_balances, phh]
