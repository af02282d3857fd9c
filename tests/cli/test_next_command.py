def test_json_has_every_seats_equity_for_each_card(run):
    (answer,) = run("next", "AhKh vs JsTc on Jh8h2c3d", "--json").json
    assert len(answer["cards"]) == 44
    assert answer["cards"]["Qh"] == [1, 0]
    assert answer["cards"]["Qs"] == [0, 1]


def test_people_get_a_table_for_each_seat_and_the_outs(run):
    lines = [" ".join(line.split()) for line in run("next", "AhKd vs AsQc on Ac7d7h2s").out.splitlines()]
    second = lines.index("Seat 2 s h d c")
    assert lines[second + 1] == "A - - 50.00% -"
    assert lines[second + 3] == "Q 100.00% 100.00% 100.00% -"
    assert lines[-1] == "Seat 2 is behind, with 3 outs: Qs Qh Qd. It only ties with Ad 7s 7c."


def test_a_deal_before_the_flop_is_refused(run):
    ran = run("next", "AhKh vs JsTc")
    assert (ran.status, ran.out) == (2, "")
    assert "flop or a turn" in ran.err


def test_a_draw_with_the_most_equity_is_called_the_favourite(run):
    assert "Seat 1 is behind now, but the favourite, with 15 outs" in run("next", "AhKh vs JsTc on Jh8h2c").out
