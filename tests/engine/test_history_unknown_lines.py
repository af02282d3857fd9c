"""No reader passes over a line that names a player and an amount, unless it is known to be no play."""

import json
import random

import pytest

from dealer import play
from runout import BadHand
from runout.histories.formats import read_again, read_hands
from scribes import pokernow_json, pokernow_log
from small_histories import (
    EIGHTS,
    GG,
    IGNITION,
    IPOKER,
    OLD_WPN,
    PARTY,
    POKERNOW,
    STARS,
    WINAMAX,
    WPN,
    edited,
    pokernow_hand,
)


def with_line(text, line, at):
    lines = text.rstrip().split("\n")
    return "\n".join([*lines[:at], line, *lines[at:]])


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (STARS, "Villain: SHOVES $4.10"),
        (STARS, "Villain: ALLIN 4"),
        (STARS, "Villain: SHOVES $4m"),
        (STARS, "$4 goes back to Villain"),
        (STARS, "Villain is paid 4.50 for insurance"),
        (GG, "Villain: Side Bet ($1,200)"),
        (GG.replace("$", ""), "Villain: jams 400 into the pot"),
        (WINAMAX, "Villain tips 2€"),
        (EIGHTS, "Villain straddles [$4]"),
        (PARTY, "Villain antes up [4 USD]"),
        (IGNITION, "Big Blind : Insurance $4"),
        (WPN, "Villain shoves $4.00"),
        (OLD_WPN, "Villain shoves (4)"),
    ],
    ids=lambda value: value[:22],
)
def test_an_unknown_line_refuses_its_hand_wherever_it_stands(text, line):
    for at in range(8, len(text.rstrip().split("\n")) + 1):
        bad, good = read_hands(f"{with_line(text, line, at)}\n\n{STARS}")
        assert f'not understood: "{line}" (line {at + 1})' in bad.error
        assert good.hand.pot == 100


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (STARS, 'Villain said, "I would call $50"'),
        (STARS, 'Rail [observer] said, "Villain owes me $50"'),
        (STARS, "Villain re-buys and receives 1500 chips for $5.00"),
        (STARS, "Villain takes the add-on and receives 2000 chips for $5.00"),
        (STARS, "Hero finished the tournament in 2nd place and received $7.20."),
        (STARS, "Villain, Third split the $50 bounty for eliminating Hero"),
        (STARS, "Villain, Third split the bounty for eliminating Hero ($50)"),
        (STARS, "Villain wins $1.25 for splitting the elimination of Hero"),
        (STARS, "Villain wins 2 bounties worth $10"),
        (STARS, "Villain re-entered and receives 3000 chips for $5.00"),
        (PARTY, "Villain has been awarded a bounty of $5 USD"),
        (PARTY, "Villain has re-bought 1,500 chips"),
        (PARTY, "Villain has bought 1,500 chips"),
        (STARS, "Third joins the table at seat #3"),
        (STARS, "Villain: nice 2 outer"),
        (GG, "Hero: get an all-in insurance (premium ($1/$0/$0) for ($3/$0/$0) - (Mandatory/Main/Sub))"),
        (EIGHTS, "Villain: give me $5"),
        (PARTY, "Rail: Villain had $5"),
        (PARTY, "Third has been reconnected and has 20 seconds to act."),
        (PARTY, "Player Hero finished in 3."),
        (IGNITION, "Dealer : Table deposit $20"),
        (WPN, "Third adds $20.00"),
    ],
    ids=lambda value: value[:22],
)
def test_chat_top_ups_and_prizes_are_no_play(text, line):
    assert read_again(with_line(text, line, 12)) == read_again(text)


@pytest.mark.parametrize("text", [STARS, EIGHTS, PARTY, IGNITION], ids=lambda text: text[:12])
def test_a_comment_under_a_hand_is_no_part_of_it(text):
    assert read_again(f"{text}\nShould Villain or the Dealer call $48?") == read_again(text)


@pytest.mark.parametrize("line", ["Uncalled bet ($5) returned to Nobody", "Nobody: bets $5"])
def test_play_by_someone_who_has_no_seat_is_refused(line):
    [bad] = read_hands(with_line(STARS, line, 12))
    assert f'"{line}"' in bad.error


@pytest.mark.parametrize(
    "entry", ['"Third @ c" tips 5', '"Third @ c" paid 5 for a rabbit', '"Third @ c" collected 5 from the jackpot']
)
def test_an_unknown_entry_in_a_pokernow_log(entry):
    [bad] = read_hands(pokernow_log([*pokernow_hand(), entry]))
    assert f'not understood: "{entry}"' in bad.error


def test_a_pokernow_stack_that_changes_between_hands_is_no_play():
    entries = [
        'The admin updated the player "Third @ c" stack from 200 to 300.',
        'The player "Third @ c" quits the game with a stack of 300.',
        'The player "Third @ c" added 100 to their stack.',
        'The player "Third @ c" was kicked with a stack of 300.',
        '"Third @ c" used 10 seconds of the time bank',
        '"Third @ c" chooses to  run it twice.',
    ]
    assert read_again(pokernow_log(pokernow_hand() + entries)) == read_again(POKERNOW)


@pytest.mark.parametrize(("value", "refused"), [({"value": 5}, True), ({}, False)])
def test_an_unknown_event_in_pokernow_json_matters_if_it_has_an_amount(value, refused):
    document = json.loads(pokernow_json(play(random.Random(1), raked=False)))
    document["hands"][0]["events"].append({"payload": {"type": 99, "seat": 1, **value}})
    [found] = read_hands(json.dumps(document))
    assert isinstance(found, BadHand) == refused
    assert not refused or '{"type": 99, "seat": 1, "value": 5}' in found.error


@pytest.mark.parametrize(
    "element", ['<action no="90" player="Third" sum="5" type="9"', '<insurance player="Third" amount="5"']
)
def test_an_unknown_element_of_ipoker(element):
    [bad] = read_hands(edited(IPOKER, ("</game>", f'<round no="5">{element}/></round></game>')))
    assert element in bad.error
