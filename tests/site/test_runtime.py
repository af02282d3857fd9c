"""The engine inside the very runtime that the site ships, with its trimmed standard library."""

import ast
import json
from pathlib import Path

import exercise
import pytest
from host import Host, answer, asset

import cases
from runtime import pyodide_info
from small_histories import EIGHTS, GG, PARTY, PHH, SIDE_POT, STARS, WINAMAX
from workspace import ROOT

ENGINE = ROOT / "engine"
START = """async ({ files, info, exercise }) => {
    const { loadPyodide } = await import(files.loader);
    const python = await loadPyodide({
        indexURL: new URL(".", files.wasm).href,
        stdLibURL: files.stdlib,
        createPyodideModule: (await import(files.glue)).default,
        lockFileContents: { info, packages: {} },
    });
    await python.loadPackage(files.micropip);
    await python.pyimport("micropip").install(files.engine);
    python.runPython(exercise);
    window.call = python.globals.get("call");
}"""
FILES = {
    "loader": "pyodide.js",
    "glue": "pyodide.asm.js",
    "wasm": "*.wasm",
    "stdlib": "python_stdlib.zip",
    "micropip": "micropip-*",
    "engine": "runout-*",
}


@pytest.fixture(scope="module")
def in_runtime(browser, dist):
    """Calls a function of exercise.py there."""
    with Host(dist) as host, browser.new_page() as page:
        host.faults["blank"] = answer(b"<!doctype html>", "text/html")
        page.goto(host.url + "blank")
        files = {role: host.url + asset(dist, name).relative_to(dist).as_posix() for role, name in FILES.items()}
        source = Path(exercise.__file__).read_text(encoding="utf-8")
        page.evaluate(START, {"files": files, "info": pyodide_info(), "exercise": source})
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
    assert {"runout.histories.phh", "tomllib"} <= modules
    assert in_runtime(exercise.missing, sorted(modules)) == []
    assert len(in_runtime(exercise.missing, ["unittest"])) == 1


@pytest.mark.parametrize("name", ["hands", "ranges"])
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


def test_each_sites_history_reads_as_in_cpython_in_every_encoding(in_runtime):
    histories = [STARS.replace("$", "€").replace("USD", "EUR"), GG, WINAMAX, EIGHTS, PARTY, PHH, SIDE_POT]
    said = in_runtime(exercise.reviews, histories)
    assert said == exercise.reviews(histories)
    assert all("HandReview(" in review for review in said)
