"""Many hands: which count, how they are chosen and sorted, and what they add up to."""

import random
from decimal import Decimal

import pytest

from dealer import play
from runout import DealError, equity, review
from scribes import pokernow_log, pokerstars
from small_histories import (
    EUROS,
    GG,
    IGNITION,
    NEVER_SHOWN,
    OHH,
    OMAHA_HILO,
    PARTY,
    PHH,
    SIDE_POT,
    STARS,
    WINAMAX,
    edited,
    in_tournament,
    numbered,
    pokernow_hand,
)

_rng = random.Random(15)
PLAYED = [play(_rng, number, seats=6, shove=0.03, fold=0.6) for number in range(1, 121)]
SESSION = "\n\n".join(map(pokerstars, reversed(PLAYED)))
OBSERVED = edited(STARS, ("Dealt to Hero [Ah Kh]\n", ""))


def seat(hand, name="Hero"):
    return next((player for player in hand.players if player.name == name), None)


def net(hand, name="Hero"):
    return Decimal(seat(hand, name).won - seat(hand, name).put_in) / 100


def position(hand):
    return hand.positions[hand.players.index(seat(hand))]


def choices(hand, name="Hero"):
    """What the player did by choice before the flop."""
    verbs = [act.verb for act in hand.streets[0] if act.player.name == name]
    return [verb for verb in verbs if verb in ("fold", "check", "call", "raise")]


def at_showdown(hand):
    return len(hand.live) > 1 and seat(hand) in hand.live


def played_with(hand, name):
    return seat(hand, name) and ["fold"] not in (choices(hand)[:1], choices(hand, name)[:1])


def numbers(reviewed):
    return [int(hand.number) for hand in reviewed.hands]


@pytest.fixture(scope="module")
def session():
    return review(SESSION)


def test_a_hand_with_no_time_leaves_the_others_in_their_order_of_play():
    untimed = edited(numbered(STARS, 2), (" - 2024/05/06 7:08:09 ET", ""))
    reviewed = review(SIDE_POT.replace("2024", "2025") + untimed + STARS, sort="time")
    assert [hand.number for hand in reviewed.hands] == ["2", "7", "8"]
    assert reviewed.winnings[0].net == (-50, -100, -200)


WITH_BALANCES = (
    PARTY.partition("Villain wins")[0]
    + "** Summary **\nMain Pot: $97 Rake: $3\nVillain balance $127, bet $50, collected $97\n"
)


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        (WITH_BALANCES, [("Villain", "Player2"), ("Third", "Player3")]),
        (OHH, [('"currency"', '"flags": ["Anonymous"], "currency"')]),
    ],
    ids=["PartyPoker", "Open Hand History"],
)
def test_names_that_only_stand_in_for_players_are_not_added_up(text, changes):
    assert [player.net for player in review(text).players] == [47, 0, -50]
    hidden = review(edited(text, *changes))
    assert (hidden.players, hidden.winnings[0].net) == ([], (-50,))


@pytest.mark.parametrize(
    ("text", "changes", "hero"),
    [
        (STARS, [("Third: folds", "Dealt to Villain [Js Tc]\nThird: folds")], "Hero"),
        (STARS, [("Third: folds", "Dealt to Villain [Js Tc]\nThird: folds"), ("Hero", "Ann")], None),
        (OHH, [(', "hero_player_id": 0', ""), ("Hero", "Ann")], "Ann"),
        (OHH, [('"hero_player_id": 0', '"hero_player_id": 1')], "Villain"),
    ],
    ids=["everyone's cards", "and no Hero", "no id", "an id"],
)
def test_who_the_hero_is(text, changes, hero):
    assert [hand.hero for hand in review(edited(text, *changes)).hands] == [hero]


def test_winnings_run_in_the_order_of_play_and_units_stay_apart():
    winnings = review("\n".join([SIDE_POT, in_tournament(1), EUROS, GG, in_tournament(2)])).winnings
    assert [(each.unit, each.net, each.all_ins) for each in winnings] == [
        ("USD", (-50, -150), 2),
        ("chips in PokerStars tournament 1", (-50,), 1),
        ("EUR", (-50,), 1),
        ("chips in PokerStars tournament 2", (-50,), 1),
    ]
    assert float(winnings[2].expected[0]) == pytest.approx(
        97 * equity("AhKh vs JsTc").players[0].equity - 50, abs=0.005
    )


def test_an_all_in_against_unseen_cards_counts_as_it_fell_in_the_hand_and_in_the_totals():
    reviewed = review(NEVER_SHOWN)
    [winnings] = reviewed.winnings
    assert (winnings.net, winnings.expected, winnings.all_ins) == ((47,), (47,), 0)
    assert {player.expected for player in reviewed.hands[0].players} == {None}


def test_the_all_in_ev_of_the_totals_is_that_of_the_hands(session):
    heroes = [seat(hand) for hand in session.hands]
    [winnings] = session.winnings
    assert winnings.expected[-1] == sum(p.net if p.expected is None else p.expected - p.stake for p in heroes)
    assert winnings.all_ins == sum(player.expected is not None for player in heroes) > 3


def test_showdown_and_non_showdown_winnings_split_the_net(session):
    [winnings] = session.winnings
    assert winnings.showdown[-1] == sum(net(hand) for hand in PLAYED if at_showdown(hand))
    assert winnings.non_showdown[-1] == sum(net(hand) for hand in PLAYED if not at_showdown(hand))
    assert winnings.net[:2] == (net(PLAYED[0]), net(PLAYED[0]) + net(PLAYED[1]))


def test_each_position_has_its_rates_and_the_hands_behind_them(session):
    assert [each.position for each in session.positions] == ["LJ", "HJ", "CO", "BTN", "SB", "BB", "All"]
    for each in session.positions:
        hands = [hand for hand in PLAYED if each.position in (position(hand), "All")]
        turns = [set(choices(hand)) for hand in hands if choices(hand)]
        assert (each.hands, each.rated_hands, each.preflop_hands) == (len(hands), len(hands), len(turns))
        assert each.bb_per_100 == pytest.approx(sum(float(net(h)) * 10_000 / h.big_blind for h in hands) / len(hands))
        assert each.vpip == sum(bool(turn & {"call", "raise"}) for turn in turns) / len(turns)
        assert each.pfr == sum("raise" in turn for turn in turns) / len(turns)
    # An all-in EV of $13.10, at a big blind of $2.
    assert review(STARS).positions[0].ev_bb_per_100 == 655


def test_every_player_has_a_net_but_where_the_site_hides_the_names(session):
    names = {player.name for hand in PLAYED for player in hand.players}
    nets = {name: [net(hand, name) for hand in PLAYED if seat(hand, name)] for name in names}
    assert [(each.name, each.hands, each.net) for each in session.players] == sorted(
        [(name, len(own), sum(own)) for name, own in nets.items()], key=lambda each: -each[2]
    )
    assert review(IGNITION).players == []


@pytest.mark.parametrize(
    ("sort", "key"),
    [
        ("time", lambda hand: hand.number),
        ("newest", lambda hand: -hand.number),
        ("loss", net),
        ("Win", lambda hand: -net(hand)),
        ("pot", lambda hand: -hand.pot),
    ],
)
def test_hands_are_sorted_and_ties_stay_in_the_order_of_play(sort, key):
    assert numbers(review(SESSION, sort=sort)) == [hand.number for hand in sorted(PLAYED, key=key)]


def test_luck_is_the_net_less_the_all_in_ev_and_a_hand_with_no_hero_comes_last():
    lucky = edited(numbered(STARS, 1), ("9d]", "9h]"), ("Villain collected", "Hero collected"))
    history = numbered(OBSERVED, 2) + STARS + lucky + SIDE_POT
    assert numbers(review(history, sort="luck")) == [8, 7, 1, 2]
    assert numbers(review(history, sort="good-luck")) == [1, 7, 8, 2]


def test_amounts_in_several_currencies_are_compared_in_big_blinds():
    small_stakes = edited(EUROS, ("blind €1", "blind €0.25"), ("blind €2", "blind €0.50"), ("s €48\n", "s €49.50\n"))
    assert numbers(review(SIDE_POT + small_stakes, sort="loss")) == [9, 8]


@pytest.mark.parametrize(
    ("filters", "keeps"),
    [
        ({"position": "btn"}, lambda hand: position(hand) == "BTN"),
        ({"only": "showdowns"}, at_showdown),
        ({"only": "all-ins"}, lambda hand: at_showdown(hand) and any(not player.left for player in hand.live)),
        ({"against": "Villain"}, lambda hand: played_with(hand, "Villain")),
        ({"position": "BB", "only": "showdowns"}, lambda hand: position(hand) == "BB" and at_showdown(hand)),
    ],
)
def test_the_hands_and_the_totals_follow_a_filter(filters, keeps):
    kept = [hand for hand in PLAYED if keeps(hand)]
    reviewed = review(SESSION, sort="time", **filters)
    assert numbers(reviewed) == [hand.number for hand in kept]
    assert (reviewed.winnings[0].net[-1], reviewed.positions[-1].hands) == (sum(map(net, kept)), len(kept))


@pytest.mark.parametrize(
    ("filters", "kept"),
    [
        ({"game": "plo8"}, [3]),
        ({"currency": "eur"}, [9]),
        ({"currency": "tournaments"}, [1, 2]),
        ({"currency": "2"}, [2]),
        ({"game": "omaha"}, []),
    ],
    ids=str,
)
def test_a_game_a_currency_or_a_tournament_can_be_chosen(filters, kept):
    reviewed = review(STARS + EUROS + in_tournament(1) + in_tournament(2) + numbered(OMAHA_HILO, 3), **filters)
    assert (numbers(reviewed), reviewed.notes) == (kept, [] if kept else ["No hand passes the filters."])


@pytest.mark.parametrize(
    ("filters", "says"),
    [
        ({"sort": "biggest"}, 'sort cannot be "biggest". Choose from loss, win, pot, luck'),
        ({"position": "MP"}, "Choose from UTG, UTG.1, LJ"),
        ({"currency": "GBP"}, 'No hand is in "GBP". Some are in USD'),
        ({"against": "Nobody"}, 'called "Nobody". Among the players: Hero, Villain, Third'),
        ({"hero": "Nobody"}, 'called "Nobody". Among the players: Hero, Villain, Third'),
    ],
    ids=str,
)
def test_a_filter_that_cannot_be_meant_is_refused_with_what_could(filters, says):
    with pytest.raises(DealError, match=says):
        review(STARS, **filters)


def test_any_player_can_be_the_hero():
    assert review(STARS + WINAMAX, hero="Third").winnings[1].net == (3,)


def test_overlapping_exports_count_each_hand_once(session):
    reviewed = review("\n\n".join([SESSION, *map(pokerstars, PLAYED[:30])]))
    assert (reviewed.winnings, reviewed.hands, reviewed.copies) == (session.winnings, session.hands, 30)
    assert reviewed.notes == ["30 copies of hands were left out, so that each hand counts once."]


@pytest.mark.parametrize(
    ("one", "other", "copies"),
    [
        (STARS, edited(STARS, ("Third: folds", 'Third said, "hi"\nThird: folds')), 1),
        (STARS, numbered(STARS, 8), 0),
        (STARS, edited(STARS, ("7:08:09", "8:08:09")), 0),
        (STARS, edited(STARS, ("Third", "Fourth")), 0),
        (STARS, edited(STARS, ("PokerStars Hand", "Poker Hand")), 0),
        (f"[1]\n{PHH}", f"[1]\n{PHH}", 1),
        (f"[1]\n{PHH}", "[1]\n" + edited(PHH, ("200", "300")), 0),
    ],
    ids=["chat", "number", "time", "players", "site", "same text", "other text"],
)
def test_a_copy_has_the_same_site_number_time_and_players_or_with_no_number_the_same_text(one, other, copies):
    reviewed = review(one + other)
    assert (len(reviewed.hands), reviewed.copies) == (2 - copies, copies)


@pytest.mark.parametrize("between", [0, 150])
def test_the_heros_own_copy_is_kept_over_an_observers(between):
    others = "".join(numbered(WINAMAX, number) for number in range(between))
    for history in OBSERVED + others + STARS, STARS + others + OBSERVED:
        assert [each.net for each in review(history).winnings] == [(-50,)]


def test_hands_with_no_hero_are_counted_and_kept_out_of_the_totals():
    reviewed = review(SIDE_POT + OBSERVED + WINAMAX)
    assert (reviewed.without_hero, [each.net for each in reviewed.winnings]) == (2, [(-100,)])
    assert reviewed.notes == ["2 hands have no hero, and so are not in the totals."]


def test_a_hand_that_cannot_be_read_is_said_to_be_out_of_the_totals():
    reviewed = review(SIDE_POT + STARS.replace("Hold'em", "Razz"))
    assert reviewed.notes == ["1 hand could not be read, and so is left out of the totals."]


VILLAINS_COPY = edited(STARS, ("Dealt to Hero [Ah Kh]", "Dealt to Villain [Js Tc]"))


def test_two_heroes_at_one_site_are_kept_apart_and_a_hand_that_both_saved_counts_for_each():
    reviewed = review(STARS + SIDE_POT + VILLAINS_COPY)
    assert [(each.hero, each.net) for each in reviewed.winnings] == [("Hero", (-50, -150)), ("Villain", (47,))]
    totals = [(each.hero, each.hands) for each in reviewed.positions if each.position == "All"]
    assert (totals, len(reviewed.hands)) == ([("Hero", 2), ("Villain", 1)], 2)
    assert reviewed.notes[-1] == "These hands were saved by Hero and Villain, whose totals are kept apart."
    assert [each.hero for each in review(STARS + SIDE_POT + VILLAINS_COPY, position="SB").winnings] == ["Hero"]
    assert [(each.hero, each.net) for each in review(STARS + VILLAINS_COPY, hero="Third").winnings] == [(None, (0,))]


def test_a_name_at_each_site_is_one_player_and_is_said_to_be():
    reviewed = review(STARS.replace("Hero", "Ann") + GG)
    assert [(each.hero, each.net) for each in reviewed.winnings] == [(None, (-50, -100))]
    assert reviewed.notes == ["The totals count Ann at PokerStars and Hero at GGPoker as one player."]


@pytest.mark.parametrize(
    "history",
    [
        IGNITION + edited(numbered(IGNITION, 8), ("  [ME]", ""), (" [ME]", ""), ("Big Blind", "Big Blind [ME]")),
        f"[1]\n{PHH}[2]\n" + edited(PHH, ("p1 AhKh", "p1 ????"), ("p2 ????", "p2 JsTc"), ("sm -", "sm AhKh")),
    ],
    ids=["Ignition", "PHH"],
)
def test_a_hero_who_goes_by_their_place_at_the_table_is_one_hero(history):
    reviewed = review(history)
    assert len({hand.hero for hand in reviewed.hands}) == 2
    assert ([(each.hero, len(each.net)) for each in reviewed.winnings], reviewed.notes) == ([(None, 2)], [])


def home_game(*tables):
    """A hand for each three players, given as `name @ id`. The first is the hero and loses 50 to the second."""
    entries = []
    for number, players in enumerate(tables, 1):
        seated = zip(["Hero @ a", "Villain @ b", "Third @ c"], players, strict=True)
        entries += pokernow_hand(("hand #7", f"hand #{number}"), *seated)
    return pokernow_log(entries)


RENAMED = home_game(["Ann @ x", "Bo @ y", "Cy @ z"], ["Annie @ x", "Bob @ y", "Cy @ z"])
TWO_SAMS = home_game(
    ["Sam @ x", "Bo @ y", "Cy @ z"], ["Sam @ x", "Sam @ w", "Cy @ z"], ["Sam @ x", "Bo @ y", "Sam @ w"]
)


def test_a_pokernow_player_who_changes_their_nickname_has_one_row_under_the_last():
    reviewed = review(RENAMED)
    assert [(each.name, each.net) for each in reviewed.players] == [("Bob", 100), ("Cy", 0), ("Annie", -100)]
    assert [(each.hero, each.net) for each in reviewed.winnings] == [(None, (-50, -100))]


@pytest.mark.parametrize("name", ["Bo", "Bob", "y", "Bo @ y"])
def test_a_pokernow_player_is_followed_by_any_of_their_names(name):
    reviewed = review(RENAMED, hero=name, calls=True)
    assert reviewed.winnings[0].net == (50, 100)
    assert [(hand.hero, hand.calls[0].player) for hand in reviewed.hands] == [("Bo", "Bo"), ("Bob", "Bob")]
    assert numbers(review(RENAMED, against=name)) == [1, 2]


def test_two_pokernow_players_with_one_nickname_are_told_apart_in_every_hand():
    reviewed = review(TWO_SAMS)
    rows = [(each.name, each.hands, each.net) for each in reviewed.players]
    assert rows == [("Bo", 2, 100), ("Sam @ w", 2, 50), ("Cy", 2, 0), ("Sam @ x", 3, -150)]
    assert [each.net for each in reviewed.winnings] == [(-50, -100, -150)]
    assert review(TWO_SAMS, hero="Sam @ w").winnings[0].net == (50, 50)
    with pytest.raises(DealError, match=r'2 players are called "Sam"\. Choose among "Sam @ x" and "Sam @ w"'):
        review(TWO_SAMS, hero="Sam")


def test_two_heroes_with_one_nickname_are_kept_apart():
    logs = [home_game([f"Sam @ {id}", "Bo @ y", other]) for id, other in [("x", "Cy @ z"), ("w", "Di @ v")]]
    winnings = review(f"{logs[0]}\n{WINAMAX}{logs[1]}").winnings
    assert [(each.hero, each.net) for each in winnings] == [("Sam @ x", (-50,)), ("Sam @ w", (-50,))]
