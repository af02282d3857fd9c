"""Seeded hands from an independent dealer, in every format: whole, joined, re-encoded, cut and mangled."""

import random
import re
from decimal import Decimal
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dealer import play
from runout import BadHand, DealError
from runout.histories.formats import read_hands
from scribes import SCRIBES, partypoker, phh, poker888

every_format = pytest.mark.parametrize("scribe", SCRIBES, ids=lambda scribe: scribe.__name__)


def read(history):
    return [found if isinstance(found, BadHand) else found.hand for found in read_hands(history)]


def truth(played):
    shown = played.live if len(played.live) > 1 else []
    players = [
        (p.name, p.put_in, p.won, p.folded, "".join(p.cards) if p in shown or p.name == "Hero" else "?")
        for p in played.players
    ]
    return played.pot, played.rake, len(played.dealt), "Hero", players


def reading(hand):
    assert not isinstance(hand, BadHand), hand
    players = [(p.name, 100 * p.stake, 100 * p.won, p.folded, p.seat_text) for p in hand.players]
    return 100 * hand.pot, 100 * hand.rake, len(hand.board), hand.hero, players


def has_an_odd_cent(played):
    return any(player.won != player.share for player in played.players)


@every_format
def test_a_hand_reads_as_it_was_played(scribe):
    for seed in range(120):
        played = play(random.Random(seed), raked=seed % 3 > 0)
        [hand] = read(scribe(played))
        if not (scribe is phh and not played.rake and has_an_odd_cent(played)):
            assert reading(hand) == truth(played), seed
        assert sum(pot.amount for pot in hand.pots) == hand.pot
        assert sum(player.net for player in hand.players) == -hand.rake


def test_phh_with_no_winnings_gives_each_winner_their_share_to_within_the_odd_cent():
    hands = [play(random.Random(seed), raked=False, shove=0.3, fold=0) for seed in range(150)]
    split = [*filter(has_an_odd_cent, hands)]
    assert len(split) > 3
    for played in split:
        [hand] = read(phh(played))
        *sums, players = reading(hand)
        *true_sums, true_players = truth(played)
        assert sums == true_sums
        assert [(*p[:2], *p[3:]) for p in players] == [(*p[:2], *p[3:]) for p in true_players]
        assert all(abs(int(p[2]) - true.share) < 1 for p, true in zip(players, played.players, strict=True))
        assert sum(p[2] for p in players) == played.pot


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_sites_mix_in_one_file_in_any_encoding(encoding, line_end):
    rng = random.Random(encoding + line_end)
    hands = [play(rng, number) for number in range(14)]
    texts = [scribe(played) for scribe, played in zip(rng.sample(SCRIBES * 2, 14), hands, strict=True)]
    data = "\n\n\n".join(texts).replace("\n", line_end).encode(encoding)
    assert [reading(hand) for hand in read(data)] == [truth(played) for played in hands]
    starts = accumulate([text.count("\n") + 3 for text in texts], initial=1)
    headers = [start + ("Hand History" in text.split("\n")[1]) for text, start in zip(texts, starts, strict=False)]
    assert [found.line for found in read_hands(data)] == headers


@every_format
@pytest.mark.parametrize("change", [("\n", "\n\n"), ("\n", " \t\n  ")], ids=["double-spaced", "indented"])
def test_spacing_from_a_paste_changes_nothing(scribe, change):
    played = play(random.Random(5))
    text = scribe(played)
    [hand] = read("\n " + text.replace(*change))
    assert [hand] == read(text)
    assert reading(hand) == truth(played)


@every_format
def test_a_hand_cut_at_any_line_is_refused_or_has_the_same_sums(scribe):
    for seed in range(6):
        played = play(random.Random(seed), raked=scribe is not phh)
        lines = scribe(played).split("\n")
        for end in range(2, len(lines)):
            [hand] = read("\n".join(lines[:end]))
            assert isinstance(hand, BadHand) or reading(hand)[:3] == truth(played)[:3], (seed, end)


@pytest.mark.parametrize("scribe", [scribe for scribe in SCRIBES if scribe is not phh])
def test_a_changed_call_is_noticed_and_the_next_hand_still_loads(scribe):
    checked = 0
    for seed in range(30):
        played = play(random.Random(seed), names=["Hero", *"ABCDEFG"])
        callers = [act.player for acts in played.streets for act in acts if act.verb == "call" and not act.all_in]
        if caller := next((player for player in callers if not player.folded), None):
            text = scribe(played)
            changed = re.sub(rf"(?m)^({caller.name}:? calls [\[(]?\$?)(?!9\])(?=\d)", r"\g<1>1", text, count=1)
            bad, good = read(f"{changed}\n\n{text}")
            assert isinstance(bad, BadHand), seed
            assert reading(good) == truth(played)
            checked += 1
    assert checked > 15


@pytest.mark.parametrize("scribe", [poker888, partypoker])
def test_an_unstated_rake_is_what_is_not_paid_out(scribe):
    rakes = [(read(scribe(played))[0].rake, played.rake) for played in (play(random.Random(n)) for n in range(20))]
    assert [ours for ours, _ in rakes] == [Decimal(cents) / 100 for _, cents in rakes]
    assert any(cents for _, cents in rakes)


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.sampled_from(SCRIBES), st.integers(0, 20), st.integers(0, 2**32), st.lists(st.text(max_size=6), max_size=3))
def test_a_mangled_hand_is_refused_or_adds_up(scribe, seed, mangling, insertions):
    rng = random.Random(mangling)
    lines = scribe(play(random.Random(seed))).split("\n")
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
