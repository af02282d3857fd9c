"""What the page is given of many hands."""

import itertools
import random

import pytest

from dealer import play
from runout import DealError, review
from runout.plain_data import all_fields
from runout.steps import finish
from runout.web.review import LARGEST_DROP, export, keep, read, show
from scribes import pokerstars
from small_histories import EUROS, NEVER_SHOWN, SIDE_POT, STARS, WINAMAX, edited, numbered

RAZZ = STARS.replace("Hold'em", "Razz")
_keys = itertools.count(1)


@pytest.fixture(autouse=True)
def forget():
    yield
    keep([])


def given(files):
    """The keys under which the page has these files read."""
    entries = [{"key": next(_keys), "name": name, "size": len(text.encode())} for name, text in files.items()]
    return [source["key"] for source in finish(read(data="".join(files.values()).encode(), files=entries))]


def look(keys, sort="time", **filters):
    return {"keys": keys, "filters": filters, "sort": sort}


def shown(keys, place=None, **options):
    return all_fields(show(look(keys, **options), place or {"page": 0}))


def net(listing):
    return listing["totals"]["winnings"]["net"][-1][1]


@pytest.mark.parametrize("filters", [{}, {"position": "BB"}, {"against": "Villain"}, {"hero": "Villain"}], ids=str)
def test_the_rows_and_the_totals_are_the_librarys(filters):
    rng = random.Random(20)
    history = "\n\n".join(pokerstars(play(rng, number, seats=6, shove=0, fold=0.8)) for number in range(45))
    reviewed, keys = review(history, sort="loss", **filters), given({"a": history})
    numbers = [hand.number for hand in reviewed.hands if hand.hero]
    pages = [shown(keys, {"page": page}, sort="loss", **filters) for page in range((len(numbers) + 19) // 20)]
    assert [row["heading"]["number"] for page in pages for row in page["rows"]] == numbers
    assert net(pages[0]) == float(reviewed.winnings[0].net[-1])
    assert pages[0]["totals"]["positions"] == all_fields(reviewed.positions)
    nets = {each["name"]: each["net"] for each in pages[0]["players"]["shown"]}
    assert nets == {each.name: float(each.net) for each in reviewed.players}


def test_a_bad_hand_is_found_by_its_file_and_is_said_to_be_out_of_the_totals():
    keys = given({"may/a.txt": SIDE_POT + RAZZ, "may/.DS_Store": "\0\0\0\1", "may/b.txt": STARS, "may/c.txt": "Notes"})
    listing = shown(keys)
    bad = [(each["file"], each["hand_number"], each["first_line"]) for each in listing["loaded"]["bad"]]
    assert (len(keys), bad) == (3, [("may/a.txt", "7", RAZZ.partition("\n")[0]), ("may/c.txt", "", "")])
    note = "1 hand and 1 file could not be read, and so are left out of the totals."
    assert listing["totals"]["left_out"] == listing["players"]["left_out"] == [note]
    header, row, *_ = export(look(keys), "player").splitlines()
    assert (header.split(",")[-2:], row.split(",")[-2:]) == (["hands_left_out", "files_left_out"], ["1", "1"])


def test_each_player_who_saved_a_hand_is_shown_with_their_own_cards():
    keys = given({"a": STARS + SIDE_POT}) + given({"b": edited(STARS, ("to Hero [Ah Kh]", "to Third [7c 3d]"))})
    assert [row["hero"]["cards"] for row in shown(keys)["rows"]] == ["AhKh", "AhKh"]
    for filters in {"hero": "Third"}, {"saved_by": "Third"}:
        listing = all_fields(show(look(keys, **filters), {"page": 0}, open_one=True))
        assert [row["hero"]["cards"] for row in listing["rows"]] == ["7c3d"]
        assert (listing["open"]["hero"], "[7c 3d]" in listing["open"]["text"]) == ("Third", True)


def test_a_file_that_is_taken_out_gives_way_to_the_copies_in_the_others():
    first, second = given({"a": STARS + SIDE_POT, "b": STARS + numbered(STARS, 1)})
    assert net(shown([first, second])) == -200
    assert keep([second]) == 1
    assert (net(shown([second])), shown([second])["loaded"]["notes"]) == (-100, [])
    assert (shown([first, second]), export(look([first]), "hand")) == (None, None)


def test_several_currencies_are_charted_in_big_blinds():
    winnings = shown(given({"a": STARS + SIDE_POT + EUROS}))["totals"]["winnings"]
    assert (winnings["unit"], winnings["net"]) == (None, [(0, 0), (1, -25), (2, -50), (3, -100)])
    assert winnings["units"] == [["USD", 2, -150], ["EUR", 1, -50]]


def test_a_point_of_the_graph_opens_the_hand_near_it_that_moved_the_line_most_on_its_own_page():
    big = edited(SIDE_POT, ("7:10:00", "7:08:09"))
    keys = given({"a": "".join(numbered(big if number == 24 else STARS, number) for number in range(1, 31))})
    listing = shown(keys, {"page": 0, "near": (22.4, 2)})
    assert (listing["page"], listing["open"]["mark"]) == (1, (24, -1250))
    assert shown(keys, {"page": 0, "near": (22.4, 0.4)})["open"]["mark"] == (22, -1100)
    assert shown(keys, {"page": 9})["page"] == 1


def test_filters_that_no_hand_passes_leave_an_empty_list():
    listing = shown(given({"a": STARS + SIDE_POT + NEVER_SHOWN}), {"page": 3, "near": (1, 1)}, hero="Gone")
    assert (listing["rows"], listing["page"], listing["open"], listing["totals"]["winnings"]) == ([], 0, None, None)


def test_the_export_has_a_row_for_each_hand_and_a_name_stays_text():
    keys = given({"": (STARS + WINAMAX).replace("Hero", "=1+1")})
    assert export(look(keys), "hand").split("\r\n")[1:] == [
        ",1,PokerStars,7,2024-05-06 07:08:09,holdem,USD,2,Jh8h2c4s9d,100,all-in,'=1+1,SB,AhKh,raise,-50,13.1,-25,6.55",
        ",23,Winamax,1-7-1,2024-05-06 07:08:09,holdem,EUR,2,,5,fold,,,,,,,,",
        "",
    ]


def test_a_drop_past_the_pages_limit_is_refused_by_its_size_alone():
    with pytest.raises(DealError, match="limit of 50 MB"):
        finish(read(files=[{"key": 1, "name": "a", "size": LARGEST_DROP + 1}]))
