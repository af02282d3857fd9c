"""Seeded hands from an independent dealer, in every format: whole, joined, re-encoded, cut and mangled."""

import random
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealer import play
from runout import BadHand, DealError
from runout.histories.formats import read_again, read_hands
from scribes import (
    GAME_NAMES,
    SCRIBES,
    coinpoker,
    ignition,
    ignition_names,
    ipoker,
    partypoker,
    phh,
    poker888,
    pokernow,
    pokernow_json,
)

every_format = pytest.mark.parametrize("scribe", SCRIBES, ids=lambda scribe: scribe.__name__)


def read(history):
    return [found if isinstance(found, BadHand) else found.hand for found in read_hands(history)]


def dealt_for(scribe, seed, *, raked=True, **options):
    return play(random.Random(seed), seed, raked=raked and scribe not in (pokernow, pokernow_json), **options)


def truth(played, scribe):
    seen = played.players if scribe is ignition else played.live if len(played.live) > 1 else []
    names = ignition_names(played) if scribe is ignition else [player.name for player in played.players]
    hero = next(name for name, player in zip(names, played.players, strict=True) if player.name == "Hero")
    players = [
        (name, p.put_in, p.won, p.folded, "".join(p.cards) if p in seen or name == hero else "?", p.stack, position)
        for name, p, position in zip(names, played.players, played.positions, strict=True)
    ]
    return played.pot, played.rake, len(played.dealt), hero, played.game, played.big_blind, players


def reading(hand):
    assert not isinstance(hand, BadHand), hand
    players = [
        (p.name, 100 * p.stake, 100 * p.won, p.folded, p.seat_text, 100 * p.stack, p.position) for p in hand.players
    ]
    return 100 * hand.pot, 100 * hand.rake, len(hand.board), hand.hero, hand.game.name, 100 * hand.big_blind, players


def has_an_odd_cent(played):
    return any(player.won != player.share for player in played.players)


@pytest.mark.parametrize(
    ("scribe", "game"),
    [(scribe, game) for scribe in SCRIBES for game in GAME_NAMES[scribe.__name__]],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_a_hand_reads_as_it_was_played(scribe, game):
    for seed in range(120 if game == "holdem" else 15):
        played = dealt_for(scribe, seed, raked=seed % 3 > 0, game=game)
        [hand] = read(scribe(played))
        if not (scribe is phh and not played.rake and has_an_odd_cent(played)):
            assert reading(hand) == truth(played, scribe), seed
        assert sum(pot.amount for pot in hand.pots) == hand.pot
        assert sum(player.net for player in hand.players) == -hand.rake
        assert hand.players[-1].position == "BTN"


@every_format
def test_the_betting_is_kept_street_by_street(scribe):
    for seed in range(20):
        played = dealt_for(scribe, seed, names=["Hero", *"ABCDEFG"])
        [hand] = read(scribe(played))
        seats = [player.name for player in hand.players]
        assert [
            (a.street, seats.index(a.name), a.verb, 100 * a.chips) for a in hand.actions if a.street > 0 <= a.chips
        ] == [
            (street, played.players.index(act.player), act.verb, act.chips)
            for street, acts in enumerate(played.streets[1:], 3)
            for act in acts
        ]


@pytest.mark.parametrize("scribe", [scribe for scribe in SCRIBES if scribe is not phh])
def test_a_copy_is_known_by_its_heading_and_players_however_it_is_spaced(scribe):
    first, second = (scribe(dealt_for(scribe, seed)) for seed in (3671, 3672))
    found = list(read_hands("\n\n".join([first, second, first.replace("\n", "\n\n")])))
    assert found[0].identity == found[2].identity != found[1].identity
    assert [each.hand.heading.time for each in found[:2]] == ["2024-05-06 01:01:11", "2024-05-06 01:01:12"]
    assert "3671" in found[0].hand.heading.number


def test_phh_with_no_winnings_gives_each_winner_their_share_to_within_the_odd_cent():
    hands = [play(random.Random(seed), raked=False, shove=0.3, fold=0) for seed in range(150)]
    split = [*filter(has_an_odd_cent, hands)]
    assert len(split) > 3
    for played in split:
        [hand] = read(phh(played))
        *sums, players = reading(hand)
        *true_sums, true_players = truth(played, phh)
        assert sums == true_sums
        assert [(*p[:2], *p[3:]) for p in players] == [(*p[:2], *p[3:]) for p in true_players]
        assert all(abs(int(p[2]) - true.share) < 1 for p, true in zip(players, played.players, strict=True))
        assert sum(p[2] for p in players) == played.pot


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_sites_mix_in_one_file_in_any_encoding(encoding, line_end):
    rng = random.Random(encoding + line_end)
    # Windows-1252 has no suit symbols and no ₮.
    scribes = [scribe for scribe in SCRIBES * 2 if encoding != "cp1252" or scribe not in (pokernow, coinpoker)]
    hands = [(dealt_for(scribe, rng.randrange(1000)), scribe) for scribe in rng.sample(scribes, len(scribes))]
    texts = [scribe(played) for played, scribe in hands]
    found = list(read_hands("\n\n\n".join(texts).replace("\n", line_end).encode(encoding)))
    assert [reading(getattr(each, "hand", each)) for each in found] == [truth(*hand) for hand in hands]
    assert [read_again(each.text) for each in found] == [each.hand for each in found]
    start = 1
    for each, text in zip(found, texts, strict=True):
        lines = text.split("\n")
        heads = [
            n for n, line in enumerate(lines) if any(mark in line for mark in ("Hand History", "<game ", "-- start"))
        ]
        heads = heads or [n + 1 for n, line in enumerate(lines) if line == ' "hands": [']
        assert each.line == start + (heads[0] if heads else 0)
        assert each.line in each.lines
        start += len(lines) + 2


@every_format
@pytest.mark.parametrize("change", [("\n", "\n\n"), ("\n", " \t\n  ")], ids=["double-spaced", "indented"])
def test_spacing_from_a_paste_changes_nothing(scribe, change):
    played = dealt_for(scribe, 4)
    text = scribe(played)
    [hand] = read("\n " + text.replace(*change))
    assert [hand] == read(text)
    assert reading(hand) == truth(played, scribe)


@every_format
def test_a_hand_cut_at_any_line_is_refused_or_reads_as_it_was_played(scribe):
    for seed in range(0, 12, 2):
        played = dealt_for(scribe, seed, raked=scribe is not phh)
        lines = scribe(played).split("\n")
        for end in range(8, len(lines), 1 + len(lines) // 100):
            [hand] = read("\n".join(lines[:end]))
            assert isinstance(hand, BadHand) or reading(hand)[:3] == truth(played, scribe)[:3], (seed, end)


@pytest.mark.parametrize("scribe", [scribe for scribe in SCRIBES if scribe is not phh])
@pytest.mark.parametrize("change", [1, -1], ids=["more", "less"])
def test_a_changed_call_is_noticed_and_the_next_hand_still_loads(scribe, change):
    checked = 0
    for seed in range(30):
        played = dealt_for(scribe, seed, names=["Hero", *"ABCDEFG"])
        calls = [act for acts in played.streets[1:] for act in acts if act.verb == "call" and not act.all_in]
        if call := next((act for act in calls if not act.player.folded), None):
            text = scribe(played)
            call.chips, call.to = call.chips + change, call.to + change
            bad, good = read(f"{scribe(played)}\n\n{text}")
            assert isinstance(bad, BadHand), seed
            assert reading(good) == truth(played, scribe)
            checked += 1
    assert checked > 8


@pytest.mark.parametrize("scribe", [poker888, partypoker, ignition, ipoker])
def test_an_unstated_rake_is_what_is_not_paid_out(scribe):
    rakes = [(read(scribe(played))[0].rake, played.rake) for played in (play(random.Random(n)) for n in range(20))]
    assert [ours for ours, _ in rakes] == [Decimal(cents) / 100 for _, cents in rakes]
    assert any(cents for _, cents in rakes)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(SCRIBES), st.integers(0, 20), st.integers(0, 2**32), st.lists(st.text(max_size=6), max_size=3))
def test_a_mangled_hand_is_refused_or_adds_up(scribe, seed, mangling, insertions):
    rng = random.Random(mangling)
    lines = scribe(dealt_for(scribe, seed)).split("\n")
    lines.insert(rng.randrange(len(lines)), lines.pop(rng.randrange(len(lines))) if mangling % 2 else rng.choice(lines))
    text = "\n".join(lines)
    for insertion in insertions:
        at = rng.randrange(len(text))
        text = text[:at] + insertion + text[at + rng.randrange(4) :]
    try:
        hands = read(text)
    except DealError:
        return
    for hand in hands:
        if isinstance(hand, BadHand):
            assert hand.error.isprintable()
        else:
            assert sum(p.won for p in hand.players) + hand.rake == hand.pot == sum(p.stake for p in hand.players)
