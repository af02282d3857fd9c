"""`range --flops`, `flops`, `combos`, and `--csv`."""

import csv

import pytest

import runout


def rows(ran):
    assert ran.status == 0
    return list(csv.DictReader(ran.out.splitlines()))


def test_how_a_range_flops(run):
    [answer] = run("range", "22", "--flops", "--json").json
    assert answer["made"][0] == {"name": "four of a kind", "share": 48 / 19600, "or_better": 48 / 19600}
    assert answer["draws"][0] == {"name": "combo draw", "share": 14 / 19600}
    assert run("range", "AKs", "--flops").out.splitlines()[4].split()[2:] == [f"{1 / 19600:.4%}"] * 2


def test_flops_as_json_as_csv_and_for_people(run):
    deal = "6+ Ann = AA vs 3%"
    ran = run("flops", deal, "--json")
    assert ran.json == [flop.to_dict() for flop in runout.flop_equities(deal).flops]
    assert ran.err.startswith('runout: Note: "3%"')
    flat = [
        (row["flop"], [float(row["equity_1"]), float(row["equity_2"])]) for row in rows(run("flops", deal, "--csv"))
    ]
    assert flat == [(line["flop"], line["equity"]) for line in ran.json]
    table = [line.split() for line in run("flops", deal).out.splitlines()]
    assert ["All", "100.00%", *[f"{player.equity:.2%}" for player in runout.equity(deal).players]] in table
    assert ["Worst", "for", "Ann"] in [line[:3] for line in table]


def test_the_combos_of_either_seat(run):
    deal = "AhKh vs Bo = JsTc,QsQd:0.25,22 flop(!set) on Jh8h2c"
    assert run("combos", deal, "--seat", 2, "--json").json[0] == {"combo": "JsTc", "share": 0.8, "equity": 461 / 990}
    assert [(row["combo"], row["share"]) for row in rows(run("combos", deal, "--csv"))] == [("AhKh", "1.0")]
    lines = run("combos", deal, "--seat", 2).out.splitlines()
    assert (lines[1][:3], lines[3].split()) == ("Bo:", ["JsTc", "80.00%", "46.57%"])


def test_equity_as_csv_has_one_header_for_a_whole_file_and_runs_no_formula(run):
    deals = b'"=1+1" = AhKh vs JsTc on Jh8h2c\nnonsense\nplo8 AhAd2h3d vs JsTs9c8c on Qs7h4h5c6c\n'
    ran = run("equity", "--file", "-", "--csv", "--breakdown", "--stakes", "5,9", stdin=deals)
    table = list(csv.DictReader(ran.out.splitlines(), strict=True))
    assert (ran.status, ran.err[:15]) == (2, "runout: Line 2:")
    assert [
        (row["line"], row["seat"], row["name"], row["wins"], row["low_wins"], row["returned"]) for row in table
    ] == [
        ("1", "1", "'=1+1", "529", "", "0"),
        ("1", "2", "", "461", "", "4"),
        ("3", "1", "", "0", "1", "0"),
        ("3", "2", "", "0", "0", "4"),
    ]
    assert sum(int(wins) for name, wins in table[0].items() if name.startswith("wins_with_")) == 529


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["range", "22", "--flops", "--board", "Jh8h2c"], "Leave out --board"),
        (["range", "omaha AA", "--flops"], "this is Omaha"),
        (["combos", "AA vs KK", "--seat", 0], "--seat is 1 for the first seat"),
        (["flops", "AA vs KK", "--csv", "--json"], "Give one of them"),
    ],
)
def test_options_that_do_not_fit_are_refused(run, arguments, cause):
    ran = run(*arguments)
    assert (ran.status, ran.out) == (2, "")
    assert cause in ran.err
