"""The dealer's hands, written down as each site would write them."""

import csv
import io
import json
from xml.sax.saxutils import quoteattr

STREETS = [("flop", 0, 3), ("turn", 3, 4), ("river", 4, 5)]
POSTS = {"ante": "ante", "small": "small blind", "big": "big blind", "straddle": "straddle"}
GAME_NAMES = {
    "pokerstars": {
        **{"holdem": "Hold'em", "shortdeck": "6+ Hold'em", "omaha": "Omaha", "omaha5": "5 Card Omaha"},
        **{"omaha6": "6 Card Omaha", "omaha-hilo": "Omaha Hi/Lo", "omaha5-hilo": "5 Card Omaha Hi/Lo"},
    },
    "ggpoker": {"holdem": "Hold'em", "shortdeck": "ShortDeck", "omaha": "PLO", "omaha5": "PLO-5", "omaha6": "PLO-6"},
    "coinpoker": {"holdem": "NLH", "omaha": "PLO 4", "omaha5": "PLO 5", "omaha6": "PLO 6"},
    "pokernow_json": {"holdem": "th", "omaha": "omaha", "omaha-hilo": "plo8"},
    "winamax": {"holdem": "Holdem", "omaha": "Omaha", "omaha5": "Omaha5", "omaha5-hilo": "5 Card Omaha Hi/Lo"},
    "poker888": {"holdem": "Holdem", "omaha": "Omaha", "omaha-hilo": "OmahaHL"},
    "partypoker": {"holdem": "Texas Hold'em", "shortdeck": "Short Deck", "omaha": "Omaha", "omaha-hilo": "Omaha Hi-Lo"},
    "partypoker_with_balances": {"holdem": "Texas Holdem", "omaha": "Omaha Hi"},
    "ignition": {"holdem": "HOLDEM", "omaha": "OMAHA", "omaha-hilo": "OMAHA HiLo"},
    "wpn": {"holdem": "Holdem", "omaha": "Omaha", "omaha5": "5Card Omaha", "omaha-hilo": "Omaha H/L"},
    "old_wpn": {"holdem": "Hold'em", "omaha": "Omaha", "omaha-hilo": "Omaha HiLow"},
    "ipoker": {"holdem": "Holdem NL", "omaha": "Omaha PL", "omaha5": "PL", "omaha-hilo": "Omaha HiLo PL"},
    "pokernow": {"holdem": "Texas Hold'em", "omaha": "Omaha Hi", "omaha-hilo": "Omaha Hi/Lo 8 or Better"},
    "open_hand_history": {"holdem": "Holdem", "omaha": "Omaha", "omaha5": "Omaha", "omaha-hilo": "OmahaHiLo"},
    "phh": {"holdem": "NT", "shortdeck": "NS", "omaha": "PO", "omaha-hilo": "FO/8"},
}
"""What each scribe calls the games that its site deals."""


def dollars(cents):
    return f"${cents // 100:,}" + (f".{cents % 100:02}" if cents % 100 else "")


def euros(cents):
    return f"{cents // 100}" + (f".{cents % 100:02}" if cents % 100 else "") + "€"


def spaced(cents):
    return dollars(cents)[1:].replace(",", "\xa0").replace(".", ",") + " $"


def bare(cents):
    return f"{cents / 100:.2f}"


def _game(scribe, hand):
    return GAME_NAMES[scribe.__name__][hand.game]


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


def pokerstars(hand, brand="PokerStars Hand #", game=None):
    """Losing hands are mucked, and seen only in the summary."""
    game = game or _game(pokerstars, hand)
    blinds = f"{dollars(hand.big_blind // 2)}/{dollars(hand.big_blind)}"
    lines = [
        f"{brand}{hand.number}:  {game} No Limit ({blinds} USD) - 2024/05/06 {_clock(hand)} ET",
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
    text = pokerstars(hand, "Poker Hand #HD", _game(ggpoker, hand)).replace(": posts straddle", ": straddle")
    return text.replace(f"| Rake {dollars(hand.rake)}", f"| {fees}").replace("SHOW DOWN", "SHOWDOWN")


def coinpoker(hand):
    """As the client of 2026 writes it."""

    def money(cents):
        return f"₮{dollars(cents)[1:]}"

    def say(act):
        if act.verb == "straddle" or (act.all_in and act.verb not in POSTS):
            return f"{act.player.name}: {'STRADDLE' if act.verb == 'straddle' else 'ALLIN'} {money(act.chips)}"
        return f"{act.player.name}: {_stars_act(act, money).removesuffix(' and is all-in')}"

    blinds = f"{money(hand.big_blind // 2)}/{money(hand.big_blind)}"
    holes = [f"Dealt to {p.name} " + (f"[{' '.join(p.cards)}]" if p.name == "Hero" else "") for p in hand.players]
    lines = [
        f"CoinPoker Hand #{hand.number}: {_game(coinpoker, hand)} ({blinds}) 2024/05/06 {_clock(hand)} CEST",
        f"Table '1' 9-max Seat #{len(hand.players)} is the button",
        *[f"Seat {n}: {p.name} ({money(p.stack)} in chips)" for n, p in enumerate(hand.players, 1)],
        *_play(hand, say, ["*** HOLE CARDS ***", *holes], _stars_street),
        *([f"{hand.bettor.name}: RETURN {money(hand.uncalled)}"] if hand.uncalled else []),
        "*** SHOWDOWN ***",
        *[f"{p.name}: shows [{' '.join(p.cards)}] (One Pair)" for p in _shown(hand)],
        *[f"{p.name} collected {money(chips)} from pot" for p, chips in _paid(hand, with_uncalled=False)],
        "*** SUMMARY ***",
        f"Total pot {money(hand.pot)} | Rake {money(hand.rake)}",
        "Hand was run once",
        f"Board [ {' '.join(hand.dealt)} ]",
    ]
    return "\n".join(lines)


def winamax(hand):
    blinds = f"{euros(hand.big_blind // 2)}/{euros(hand.big_blind)}"
    lines = [
        f"Winamax Poker - CashGame - HandId: #1-{hand.number}-1 - {_game(winamax, hand)} no limit ({blinds})"
        f" - 2024/05/06 {_clock(hand)} UTC",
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
        f"{spaced(hand.big_blind // 2)}/{spaced(hand.big_blind)} Blinds No Limit {_game(poker888, hand)}"
        f" - *** 06 05 2024 {_clock(hand)}",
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
        f"$100 USD NL {_game(partypoker, hand)} - Monday, May 06, {_clock(hand)} CET 2024",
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
        f"1/2 {_game(partypoker_with_balances, hand)} Game Table (NL) - Mon May 06 {_clock(hand)} EDT 2024",
        f"Table Test (Real Money) -- Seat {len(hand.players)} is the button",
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

    holes = [f"d dh {number[p]} {''.join(p.cards) if p.name == 'Hero' else '??' * len(p.cards)}" for p in hand.players]
    actions = _play(hand, say, holes, lambda _, __, new: f"d db {''.join(new)}")
    fields = {
        "variant": _game(phh, hand),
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


def ignition(hand):
    """Players go by their positions, and all their cards are given."""
    names = dict(zip(hand.players, ignition_names(hand), strict=True))

    def line(player, words):
        return f"{names[player]}{'  [ME]' * (player.name == 'Hero')} : {words} "

    def say(act):
        amount = dollars(act.chips)
        if act.verb == "raise":
            return line(act.player, f"{'All-in(raise)' if act.all_in else 'Raises'} {amount} to {dollars(act.to)}")
        forced = {"ante": "Ante chip", "small": "Small Blind", "big": "Big blind", "straddle": "Posts chip"}
        verb = "All-in" if act.all_in else forced.get(act.verb, f"{act.verb.capitalize()}s")
        return line(act.player, f"{verb} {amount}" if act.chips else verb)

    holes = [line(p, f"Card dealt to a spot [{' '.join(p.cards)}]") for p in hand.players]
    lines = [
        f"Ignition Hand #{hand.number} TBL#1 {_game(ignition, hand)} No Limit - 2024-05-06 {_clock(hand)}",
        *[
            f"Seat {n}: {names[p]}{' [ME]' * (p.name == 'Hero')} ({dollars(p.stack)} in chips)"
            for n, p in enumerate(hand.players, 1)
        ],
        line(hand.players[-1], f"Set dealer [{len(hand.players)}]"),
        *_play(hand, say, ["*** HOLE CARDS ***", *holes], _stars_street),
        *[line(hand.bettor, f"Return uncalled portion of bet {dollars(hand.uncalled)}")] * bool(hand.uncalled),
        *[line(p, f"Showdown [{' '.join(hand.board)}] (One pair)") for p in _shown(hand)],
        *[line(p, f"Hand result {dollars(chips)}") for p, chips in _paid(hand, with_uncalled=False)],
        "*** SUMMARY ***",
        f"Total Pot({dollars(hand.pot)})",
    ]
    return "\n".join(lines)


def ignition_names(hand):
    early = ["UTG", "UTG+1", "UTG+2", "UTG+3"][: max(len(hand.players) - 3, 0)]
    return ["Small Blind", "Big Blind", *early, "Dealer"][len(hand.players) == 2 :]


def wpn(hand):
    def say(act):
        words = _stars_act(act, dollars).replace("posts s", "posts the s").replace("posts b", "posts the b")
        return f"{act.player.name} {words.replace(f'{dollars(act.by)} to', f'{dollars(act.chips)} to')}"

    paid = dict(_paid(hand, with_uncalled=False))
    lines = [
        f"Hand #{hand.number} - {_game(wpn, hand)}(No Limit) - $1/$2 - 2024/05/06 {_clock(hand)} UTC",
        f"Test 9-max Seat #{len(hand.players)} is the button",
        *[f"Seat {n}: {p.name} ({dollars(p.stack)})" for n, p in enumerate(hand.players, 1)],
        *_play(
            hand,
            say,
            ["*** HOLE CARDS ***", f"Dealt to Hero [{' '.join(_hero(hand).cards)}]"],
            lambda *street: f"{_stars_street(*street)}\nMain pot $1.00 | Rake $0.05",
        ),
        *[f"Uncalled bet ({dollars(hand.uncalled)}) returned to {hand.bettor.name}"] * bool(hand.uncalled),
        *[f"{p.name} collected {dollars(paid[p])} from main pot" for p in _shown(hand) if p in paid],
        "*** SUMMARY ***",
        f"Total pot {dollars(hand.pot - hand.rake)}"
        + f" | Rake {dollars(hand.rake - hand.rake // 3)} | JP Fee {dollars(hand.rake // 3)}" * bool(hand.rake),
    ]
    for n, p in enumerate(hand.players, 1):
        unseen = "folded on the Flop" if p.folded else f"did not show and won {dollars(p.won)}"
        lines.append(f"Seat {n}: {p.name} " + (f"showed [{' '.join(p.cards)}]" if p in _shown(hand) else unseen))
    return "\n".join(lines)


def old_wpn(hand):
    def say(act):
        verb = {"ante": "ante", "small": "has small blind", "big": "has big blind", "straddle": "straddle"}.get(
            act.verb
        )
        words = "allin" if act.all_in else verb or f"{act.verb}s"
        return f"Player {act.player.name} {words}" + f" ({bare(act.chips)})" * bool(act.chips)

    holes = [f"Player Hero received card: [{card.replace('T', '10')}]" for card in _hero(hand).cards]
    lines = [
        f"Game started at: 2024/5/6 {_clock(hand).replace(':0', ':')}",
        f"Game ID: {hand.number} 1/2 Test ({_game(old_wpn, hand)})",
        f"Seat {len(hand.players)} is the button",
        *[f"Seat {n}: {p.name} ({bare(p.stack)})." for n, p in enumerate(hand.players, 1)],
        *_play(hand, say, holes, lambda *street: _stars_street(*street).replace("*** [", "***: [")),
        *[f"Uncalled bet ({bare(hand.uncalled)}) returned to {hand.bettor.name}"] * bool(hand.uncalled),
        "------ Summary ------",
        f"Pot: {bare(hand.pot - hand.rake)}. Rake {bare(hand.rake)}",
    ]
    for p in hand.players:
        cards = f"shows: One pair [{' '.join(p.cards)}]. " if p in _shown(hand) else "does not show cards."
        sums = f"Bets: {bare(p.put_in)}. Collects: {bare(p.won)}. Wins: {bare(abs(p.won - p.put_in))}."
        lines.append(f"{'*' * bool(p.won)}Player {p.name} {cards}{sums}")
    return "\n".join(lines)


def ipoker(hand):
    """A hand with an odd number is as old clients write it, with any uncalled bet in the winnings."""
    old = hand.number % 2
    types = {"fold": 0, "small": 1, "big": 2, "straddle": 5, "call": 3, "check": 4, "bet": 5, "ante": 15, "raise": 23}

    def money(cents):
        return spaced(cents).replace(" $", "€")

    def cards(cards):
        return " ".join(card[1].upper() + card[0].replace("T", "10") for card in cards)

    rounds = [[] for _ in range(len(hand.streets) + 1)]
    for p in hand.players:
        pocket = cards(p.cards) if p.name == "Hero" or p in _shown(hand) else " ".join("X" * len(p.cards))
        rounds[1].append(f'<cards player={quoteattr(p.name)} type="Pocket">{pocket}</cards>')
    acts = [(0 if act.verb in POSTS else n, act) for n, acts in enumerate(hand.streets, 1) for act in acts]
    for number, (n, act) in reversed([*enumerate(acts, 1)]):
        kind, chips = (7, act.chips) if act.all_in else (types[act.verb], act.to if act.verb == "raise" else act.chips)
        rounds[n].append(
            f'<action no="{number}" sum="{money(chips)}" type="{kind}" player={quoteattr(act.player.name)}/>'
        )
    for lines, (name, start, end) in zip(rounds[2:], STREETS, strict=False):
        lines.append(f'<cards type="{name.capitalize()}">{cards(hand.board[start:end])}</cards>')
    paid = dict(_paid(hand, with_uncalled=old))
    lines = [
        '<?xml version="1.0" encoding="utf-8"?>\n<session sessioncode="1">\n<general>',
        "<client_version>24.1</client_version>" * (not old) + f"<gametype>{_game(ipoker, hand)} 1€/2€</gametype>",
        "<mode>real</mode><tablecurrency>EUR</tablecurrency><nickname>Hero</nickname>\n</general>",
        f'<game gamecode="{hand.number}">\n<general><startdate>06-05-2024 {_clock(hand)}</startdate><players>',
        *[
            f'<player seat="{n}" name={quoteattr(p.name)} chips="{money(p.stack)}" win="{money(paid.get(p, 0))}" '
            f'bet="{money(p.put_in + hand.uncalled * (p is hand.bettor))}" dealer="{n // len(hand.players)}"/>'
            for n, p in enumerate(hand.players, 1)
        ],
        "</players></general>",
        *[line for n, lines in enumerate(rounds) for line in [f'<round no="{n}">', *lines, "</round>"]],
        "</game>\n</session>",
    ]
    return "\n".join(lines)


def pokernow(hand):
    """The hero shows their cards once the hand has ended, which is how the log tells who they are."""
    who = {p: f'"{p.name} @ id-{n}"' for n, p in enumerate(hand.players, 1)}

    def cards(cards):
        return ", ".join(card.replace("T", "10").translate(str.maketrans("cdhs", "♣♦♥♠")) for card in cards)

    def say(act):
        post = f"posts {'an' if act.verb == 'ante' else 'a'} {POSTS.get(act.verb)} of"
        verb = post if act.verb in POSTS else "raises to" if act.verb == "raise" else f"{act.verb}s"
        amount = f" {bare(act.to or act.chips)}" * bool(act.chips)
        return f"{who[act.player]} {verb}{amount}{' and go all in' * act.all_in}"

    entries = [
        f"-- starting hand #{hand.number} (id: hand{hand.number})  (No Limit {_game(pokernow, hand)})"
        f" (dealer: {who[hand.players[-1]]}) --",
        "Player stacks: " + " | ".join(f"#{n} {who[p]} ({bare(p.stack)})" for n, p in enumerate(hand.players, 1)),
        f"Your hand is {cards(_hero(hand).cards)}",
        *_play(hand, say, [], lambda name, old, new: f"{name.capitalize()}: {cards(old)} [{cards(new)}]"),
        *[f"Uncalled bet of {bare(hand.uncalled)} returned to {who[hand.bettor]}"] * bool(hand.uncalled),
        *[f"{who[p]} shows a {cards(p.cards)}." for p in _shown(hand)],
        *[f"{who[p]} collected {bare(chips)} from pot" for p, chips in _paid(hand, with_uncalled=False)],
        f"-- ending hand #{hand.number} --",
        f"{who[_hero(hand)]} shows a {cards(_hero(hand).cards[:1])}.",
    ]
    return pokernow_log(entries, f"2024-05-06T{_clock(hand)}.000Z")


def pokernow_log(entries, at="2024-05-06T07:08:09.000Z"):
    """The entries are given in the order of play."""
    text = io.StringIO()
    rows = [(entry, at, 171_000_000_000_000 + n) for n, entry in enumerate(entries)]
    csv.writer(text, lineterminator="\n").writerows([("entry", "at", "order"), *rows[::-1]])
    return text.getvalue().rstrip()


def pokernow_json(hand):
    """The same hand as `pokernow`, in a game that is set to cents. One with an odd number is on one line."""
    seat = {player: n for n, player in enumerate(hand.players, 1)}
    types = {"check": 0, "ante": 1, "big": 2, "small": 3, "straddle": 6, "call": 7, "bet": 8, "raise": 8, "fold": 11}

    def say(act):
        value = {"value": act.to or act.chips} if act.chips else {}
        return {"type": types[act.verb], "seat": seat[act.player], **value}

    events = [
        *_play(hand, say, [], lambda _, old, new: {"type": 9, "turn": len(old + new) - 2, "run": 1, "cards": new}),
        *([{"type": 16, "seat": seat[hand.bettor], "value": hand.uncalled}] if hand.uncalled else []),
        {"type": 15},
        *[{"type": 12, "seat": seat[p], "cards": p.cards} for p in _shown(hand)],
        *[{"type": 10, "seat": seat[p], "value": chips} for p, chips in _paid(hand, with_uncalled=False)],
    ]
    fields = {
        "id": f"hand{hand.number}",
        "handVersion": 2,
        "number": str(hand.number),
        "gameType": _game(pokernow_json, hand),
        "cents": True,
        "bigBlind": hand.big_blind,
        "dealerSeat": len(hand.players),
        "startedAt": (1_714_953_600 + hand.number % 86_400) * 1000,
        "players": [
            {
                "id": f"id-{n}",
                "seat": n,
                "name": p.name,
                "stack": p.stack,
                "hand": p.cards if p.name == "Hero" else None,
            }
            for p, n in seat.items()
        ],
        "events": [{"payload": event} for event in events],
    }
    return json.dumps({"playerId": f"id-{seat[_hero(hand)]}", "hands": [fields]}, indent=None if hand.number % 2 else 1)


def open_hand_history(hand):
    """A hand with an odd number is on one line."""
    ids = {player: n for n, player in enumerate(hand.players)}
    forced = {"ante": "Post Ante", "small": "Post SB", "big": "Post BB"}

    def action(act):
        verb = forced.get(act.verb, act.verb.capitalize())
        return {"player_id": ids[act.player], "action": verb, "amount": act.chips / 100, "is_allin": act.all_in}

    def cards(verb, players):
        return [{"player_id": ids[player], "action": verb, "cards": player.cards} for player in players]

    rounds = [
        {"street": name.capitalize(), "cards": hand.board[start:end] or "", "actions": [*map(action, acts)]}
        for acts, (name, start, end) in zip(hand.streets, [("preflop", 0, 0), *STREETS], strict=False)
    ]
    rounds[0]["actions"][:0] = cards("Dealt Cards", [_hero(hand)])
    wins = [{"player_id": ids[p], "win_amount": chips / 100} for p, chips in _paid(hand, with_uncalled=False)]
    fields = {
        "site_name": "Test",
        "game_type": _game(open_hand_history, hand),
        "game_number": str(hand.number),
        "start_date_utc": f"2024-05-06T{_clock(hand)}Z",
        "currency": "USD",
        "big_blind_amount": hand.big_blind / 100,
        "dealer_seat": len(hand.players),
        "hero_player_id": ids[_hero(hand)],
        "players": [{"id": n, "seat": n + 1, "name": p.name, "starting_stack": p.stack / 100} for p, n in ids.items()],
        "rounds": [*rounds, {"street": "Showdown", "actions": cards("Shows Cards", _shown(hand))}],
        "pots": [{"amount": hand.pot / 100, "rake": hand.rake / 100, "player_wins": wins}],
    }
    return json.dumps({"ohh": fields}, indent=None if hand.number % 2 else 1)


SCRIBES = [
    *[pokerstars, ggpoker, winamax, poker888, partypoker, partypoker_with_balances, ignition, wpn, old_wpn],
    *[coinpoker, ipoker, pokernow, pokernow_json, open_hand_history, phh],
]
