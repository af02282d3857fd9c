"""The engine inside the very runtime that the site ships, with its trimmed standard library."""

import ast
import json
from pathlib import Path

import exercise
import pytest
from shipped import shipped_runtime

import cases
from small_histories import (
    EIGHTS,
    GG,
    IGNITION,
    IPOKER,
    OHH,
    OLD_WPN,
    OMAHA_HILO,
    PARTY,
    PHH,
    POKERNOW,
    SIDE_POT,
    STARS,
    WINAMAX,
    WPN,
)
from workspace import ROOT

ENGINE = ROOT / "engine"


@pytest.fixture(scope="module")
def in_runtime(browser, dist):
    """Calls a function of exercise.py there."""
    with shipped_runtime(browser, dist, Path(exercise.__file__).read_text(encoding="utf-8")) as page:
        yield lambda function, argument: json.loads(
            page.evaluate("([name, argument]) => call(name, argument)", [function.__name__, json.dumps(argument)])
        )


def test_every_module_is_there_with_all_that_it_imports_even_late(in_runtime):
    modules = set()
    for file in ENGINE.rglob("*.py"):
        path = file.relative_to(ENGINE).with_suffix("").parts
        if "cli" in path or "__main__" in path:
            continue
        modules.add(".".join(path).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    assert {"runout.histories.formats.phh", "tomllib"} <= modules
    assert in_runtime(exercise.missing, sorted(modules)) == []
    assert len(in_runtime(exercise.missing, ["unittest", "runout.cli"])) == 2


@pytest.mark.parametrize("name", ["hands", "ranges", "games"])
def test_the_exact_cases_hold_count_for_count(in_runtime, name):
    exact = cases.load(name)
    for case, result in zip(exact, in_runtime(exercise.counts, [case["deal"] for case in exact]), strict=True):
        assert [player["equity"] for player in result["players"]] == pytest.approx(case["equity"], abs=1e-9), case
        if "wins" in case:
            assert result["deals"] == case["deals"], case
            assert [player["wins"] for player in result["players"]] == case["wins"], case
            assert [player["ties"] for player in result["players"]] == case["ties"], case


def test_the_other_cases_read_and_simulate_as_in_cpython(in_runtime):
    names = ["spellings", "refusals", "simulated", "range-notation", "fives", "pots"]
    loaded = {name: cases.load(name) for name in names}
    assert in_runtime(exercise.readings, loaded) == exercise.readings(loaded)


def test_push_or_fold_has_the_grids_of_cpython_to_the_last_bit(in_runtime):
    tables = [
        {"stacks": [5, 9], "blinds": [0.5, 1], "ante": 0.125},
        {"stacks": [14, 20, 9, 8], "blinds": [0.5, 1], "big_blind_ante": 1, "payouts": [50, 30, 20]},
    ]
    assert in_runtime(exercise.grids, tables) == exercise.grids(tables)


def test_each_sites_history_reads_as_in_cpython_in_every_encoding(in_runtime):
    histories = [STARS.replace("$", "€").replace("USD", "EUR"), GG, WINAMAX, EIGHTS, PARTY, PHH, SIDE_POT]
    histories += [OMAHA_HILO, IGNITION, WPN, OLD_WPN, IPOKER, OHH, POKERNOW.translate(str.maketrans("♣♦♥♠", "cdhs"))]
    said = in_runtime(exercise.reviews, histories)
    assert said == exercise.reviews(histories)
    assert all("HandReview(" in review for review in said)
