"""Which method counts a job, and the budgets. They are held to the work that is planned, never to a clock."""

from functools import partial

import pytest

from runout import DealError, equity, next_cards, range_equities, side_pots, spot_check
from runout.analysis.next_card import count_next_cards
from runout.analysis.streets import count_earlier_streets
from runout.counting import Options, blocks, board_classes, plan, plan_deal, runouts, sweep
from runout.counting.board_classes.matchup import Matchup
from runout.counting.job import Job
from runout.counting.simulation import Simulation, cost_of_deal
from runout.counting.simulation.seatings import Sampler
from runout.notation import read_deal
from runout.steps import finish

BUDGET = plan.AUTO_SECONDS * 10**9


def seats(text, times):
    return " vs ".join([text] * times)


def planned(deal, contests=(), **options):
    return plan_deal(read_deal(deal), Options(**options), contests)


@pytest.fixture
def spent(monkeypatch):
    """The cost of each count that is begun, which is then skipped: the first seat wins every deal."""
    costs = []

    def skipped(method, job):
        costs.append(method.cost(job))
        yield 1.0
        return {(contest, contest & -contest, 0, None): getattr(method, "deals", 1) for contest in job.contests}

    for method in runouts, board_classes, blocks, sweep:
        monkeypatch.setattr(method, "count", lambda job, method=method: skipped(method, job))

    def skipped_by_card(simulation, job, cards, most):
        costs.append(simulation.deals * cost_of_deal(job, boards=len(cards)))
        yield 1.0
        return {card: {(job.contests[0], 1, 0, None): min(most, simulation.deals)} for card in cards}

    monkeypatch.setattr(Simulation, "count", skipped)
    monkeypatch.setattr(Simulation, "count_by_card", skipped_by_card)
    return costs


@pytest.mark.parametrize(
    ("deal", "method"),
    [
        ("AhKh vs JsTc on Jh8h2c", runouts),
        ("AhKh vs JsTc on Jh8h", runouts),
        ("AhKd vs QhQd", board_classes),
        ("AK vs QQ on Jh8h", board_classes),
        ("AK vs QQ on Jh8h2c", blocks),
        ("AK vs QQ vs 22+ on Jh8h2c", blocks),
        ("? vs ? on Jh8h2c", sweep),
        ("? vs ? vs ?", Simulation(200_000, 1)),
        ("? vs ? dead 2c", Simulation(200_000, 1)),
    ],
)
def test_each_kind_of_deal_has_its_method(deal, method):
    assert planned(deal).method == method


@pytest.mark.parametrize(
    "deal",
    [
        "55- vs 5c2d vs 55- vs 55- vs 55- vs 55- vs 55- dead 8cTs7h",
        "55- vs 55- vs 55- vs KK+,AKs vs 9hTs dead 5c4c7dQd",
        "20% vs 6h2h vs Jd2c vs AQ+ vs 8c9h vs 5h4c vs 6cKh",
    ],
)
def test_tight_ranges_and_known_hands_are_counted(deal):
    chosen = planned(deal, deals=1000)
    assert (chosen.exact, chosen.method) == (True, board_classes)


@pytest.mark.parametrize(
    "deal",
    ["QQ+ vs 55- vs QQ+ vs QQ+ dead Kh9cAc5c", "AQ+ vs 5sAs vs 7sJh vs 99 on 3h8d", "Ah? vs KQs vs 2c2d"],
)
def test_the_corrections_that_are_expected_are_about_those_that_are_made(deal, monkeypatch):
    made, real = [], Matchup._count_flushes
    monkeypatch.setattr(Matchup, "_count_flushes", lambda *arguments: made.append(1) or real(*arguments))
    equity(deal, method="exact")
    assert 0.6 < board_classes._corrections(Job.of(read_deal(deal))) / len(made) < 1.6


def test_past_the_budget_a_count_still_beats_a_dearer_simulation():
    deal = "JJ+ vs JJ+ vs JJ+ vs JJ+ vs JJ+ vs Ahxh on 4h4d9s"
    assert planned(deal).seconds > plan.AUTO_SECONDS
    assert (planned(deal, deals=5_000_000).exact, planned(deal, deals=1000).exact) == (True, False)


def test_auto_simulates_past_the_limit_however_dear_that_is(monkeypatch):
    monkeypatch.setattr(Simulation, "cost", lambda *_: 10**30)
    assert not planned(seats("?", 4)).exact


def test_side_pots_add_to_a_count_on_the_flop():
    deal = "AK vs 22+ vs KQs vs JTs on Jh8h2c"
    assert planned(deal, [(1, 2, 3), (2, 3)]).seconds > 1.1 * planned(deal).seconds


def test_jobs_that_overrun_a_budget_are_still_counted_where_that_is_the_cheapest():
    jobs = [Job.of(read_deal(deal)) for deal in (seats("40%", 10), "AhKh vs QQ vs JsTs on Jh8h2c3d")]
    assert finish(plan.share_budget(jobs, Options(), 0, simulated=False)) == [
        (Simulation(1000, 1), False),
        (blocks, True),
    ]


def test_side_pots_are_in_the_budget(spent):
    deal = "99-66 vs 77- vs AQ+ vs JJ+ on 3d"
    assert equity(deal).method == side_pots(deal, [5, 5, 5, 5]).result.method == "exact"
    assert side_pots(deal, [1, 2, 3, 3]).result.method == "simulated"
    assert planned(deal, [(1, 2, 3), (2, 3)]).seconds > 1.5 * planned(deal).seconds


def test_side_pots_are_in_the_limit(spent):
    deal = "22+ vs AJ+ vs KQ,QJ,JT vs 77- vs A2s+,KTs+"
    assert equity(deal, method="exact").method == "exact"
    with pytest.raises(DealError, match="limit of 10 minutes"):
        side_pots(deal, [5, 4, 3, 2, 1], method="exact")
    assert len(spent) == 1


@pytest.mark.parametrize("deal", [seats("30%", 3), seats("QQ+,AK", 6), seats("40%", 10), "AhKh vs 20% vs 20% vs ?"])
def test_all_the_next_cards_share_one_budget(deal, spent):
    answer = next_cards(f"{deal} on Jh8h2c")
    assert BUDGET / 2 < sum(spent) <= BUDGET
    assert answer.method == "simulated"
    assert answer.deals_each < 200_000
    assert f"{answer.deals_each:,} deals, and not 200,000" in answer.notes[-1]


def test_next_cards_that_are_simulated_on_request_get_every_deal(spent):
    assert next_cards("30% vs 30% vs 30% on Jh8h2c", method="simulate").deals_each == 200_000


@pytest.mark.parametrize("deal", ["? vs ? on Jh8h2c", "QQ+,AK vs 22+,AJs+,KQs vs JTs,T9s on Jh8h2c"])
def test_next_cards_that_fit_the_budget_are_counted(deal, spent):
    assert next_cards(deal).method == "exact"


def test_the_limit_is_for_all_the_next_cards_and_refuses_before_any_is_counted(spent):
    assert planned(f"{seats('30%', 4)} on Jh8h2c3d").countable
    with pytest.raises(DealError, match="limit of 10 minutes") as refusal:
        next_cards(f"{seats('30%', 4)} on Jh8h2c", method="exact")
    assert (refusal.value.where, spent) == ("method", [])


@pytest.mark.parametrize(
    ("deal", "simulated", "exact"),
    [
        ("AhKh vs JsTc", False, [True, True, True]),
        ("AhKh vs JsTc", True, [False, False, False]),
        ("? vs ?", False, [False, True, True]),
        (seats("10%", 3), False, [False, True, True]),
        (seats("40%", 10), True, [False, False, False]),
    ],
)
def test_the_earlier_streets_share_one_budget(deal, simulated, exact, spent):
    tallies = finish(count_earlier_streets(read_deal(f"{deal} on Jh8h2c3d4s"), simulated=simulated))
    assert [tally.exact for tally in tallies] == exact
    assert sum(spent) <= BUDGET


@pytest.mark.parametrize("ask", [count_earlier_streets, partial(count_next_cards, options=Options())])
def test_seatings_that_prove_rarer_than_expected_are_held_to_the_budget(ask, monkeypatch):
    """Only about one try in twenty seats nine of these ranges, which the estimate cannot see."""
    wanted = []

    def stop(sampler, deals):
        wanted.append(deals)
        raise InterruptedError

    monkeypatch.setattr(Sampler, "batch", stop)
    with pytest.raises(InterruptedError):
        finish(ask(read_deal(f"{seats('10%', 9)} on Jh8h2c3d"), simulated=True))
    assert 1000 <= wanted[0] <= 10_500


def test_equity_by_combo_is_held_to_the_limit(monkeypatch):
    monkeypatch.setattr(plan, "LIMIT_SECONDS", 3)
    assert range_equities("AA vs KK dead 2c").equity > 0.8
    with pytest.raises(DealError, match="would pass the limit"):
        range_equities("? vs ? dead 2c")


def test_the_calling_range_of_a_spot_needs_no_work_that_the_whole_range_did_not(monkeypatch):
    made, real = [], Matchup._count_flushes
    monkeypatch.setattr(Matchup, "_count_flushes", lambda *arguments: made.append(1) or real(*arguments))
    work = []
    spot_check("JJ+,AK vs TT+,AQ+ dead 2c", 10, 5)  # Which combos call is counted apart, and kept.
    for raising in {}, {"raise_by": 20, "continues": "QQ+,AhKh,AQs"}:
        board_classes.forget()
        made.clear()
        spot_check("JJ+,AK vs TT+,AQ+ dead 2c", 10, 5, **raising)
        work.append(len(made))
    assert work[0] == work[1] > 0
