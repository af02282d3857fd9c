import pytest

from small_histories import SIDE_POT, STARS, WINAMAX

OMAHA = STARS.replace("Hold'em", "Omaha")


def test_json_has_a_line_for_each_hand_good_or_bad(run, tmp_path):
    path = tmp_path / "hands.txt"
    path.write_text(STARS + OMAHA + WINAMAX, encoding="utf-16", newline="\r\n")
    ran = run("review", path, "--json")
    showdown, bad, folded = ran.json
    assert ran.status == 2
    assert [showdown[name] for name in ("deal", "stakes", "pot", "rake")] == [
        "AhKh vs JsTc on Jh8h2c4s9d",
        [50, 50],
        100,
        3,
    ]
    assert showdown["streets"]["flop"] == pytest.approx([529 / 990, 461 / 990])
    assert bad == {"line": 23, "error": "This is Omaha, not Texas Hold'em."}
    assert folded["deal"] is None


def test_calls_are_in_json_when_asked_for(run):
    assert "calls" not in run("review", "-", "--json", stdin=SIDE_POT.encode()).json[0]
    calls = run("review", "-", "--json", "--calls", stdin=SIDE_POT.encode()).json[0]["calls"]
    assert [(call["amount"], call["pot"]) for call in calls] == [(8, 32), (70, 216)]


def test_one_hand_is_shown_in_full(run):
    ran = run("review", "-", stdin=SIDE_POT.encode())
    rows = [line.split() for line in ran.out.splitlines()]
    assert ran.status == 0
    assert ["Flop", "4.76%", "53.49%", "41.75%"] in rows
    assert ["Hero", "AhKh", "vs", "9d9c", "8", "32", "25.00%"] in [row[:7] for row in rows]


def test_all_in_ev_stands_beside_the_net_that_it_compares_with(run):
    rows = [line.split() for line in run("review", "-", stdin=STARS.encode()).out.splitlines()]
    assert ["Player", "Cards", "Chips", "in", "Won", "Net", "All-in", "EV"] in rows
    # 65.05% of the 97 that the rake leaves, less the 50 put in.
    assert ["Hero", "AhKh", "50", "0", "-50", "+13.10"] in rows
    assert ["USD", "2", "2", "-100", "+26.20"] in map(
        str.split, run("review", "-", stdin=2 * STARS.encode()).out.split("\n")
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_lines_are_numbered_alike_with_any_line_end(run, line_end):
    ran = run("review", "-", "--json", stdin=(STARS + OMAHA).replace("\n", line_end).encode())
    assert [hand["line"] for hand in ran.json] == [1, 23]
    ran = run("equity", "--file", "-", stdin=line_end.join(["AhKh vs JsTc on Jh8h2c", "", "AhAh vs ?", ""]).encode())
    assert "Line 3: " in ran.err


def test_a_file_is_listed_and_a_line_picks_a_hand(run):
    data = (STARS + OMAHA + SIDE_POT).encode()
    ran = run("review", "-", stdin=data)
    assert ["USD", "2", "2", "-150"] in [line.split()[:4] for line in ran.out.splitlines()]
    assert ran.err == "runout: line 23: This is Omaha, not Texas Hold'em.\n"
    assert "Side pot (flop)" in run("review", "-", "--line", 50, stdin=data).out
    assert [hand["pot"] for hand in run("review", "-", "--line", 50, "--json", stdin=data).json] == [216]
    assert "Omaha" in run("review", "-", "--line", 23, stdin=data).err
    assert "No hand holds line 500" in run("review", "-", "--line", 500, stdin=data).err


def test_a_name_stays_text(run):
    ran = run("review", "-", stdin=STARS.replace("Villain", "[red]\x1b[2J").encode())
    assert r"[red]\x1b[2J" in ran.out
    assert "\x1b" not in ran.out


@pytest.mark.parametrize(("data", "says"), [(None, "cannot be read"), (b"PK\3\4..", "zip"), (b"notes", "No hand")])
def test_a_file_with_no_hands_gets_one_line(run, tmp_path, data, says):
    if data:
        (tmp_path / "file").write_bytes(data)
    ran = run("review", tmp_path / "file")
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert says in ran.err
