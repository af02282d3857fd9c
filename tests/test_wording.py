"""Figures and the method in words, and that the page writes a figure as the engine does."""

import json
import subprocess
from random import Random

import pytest

from runout.wording import basis_of, counted, fixed, percent, rare_share, signed
from tools import node_tool
from workspace import SITE

HALVES = [0.5, 1.5, 2.5, 0.125, 0.375, 0.83125, 83.125, 2.675, 1.005, 999.995, 1234.5, 0.004, 0.005, 0.001, 0.0001]


def on_the_page(calls):
    """What lib/format.ts gives for each (function, arguments)."""
    bundle = [node_tool("esbuild"), SITE / "src/lib/format.ts", "--bundle", "--global-name=format"]
    program = subprocess.run(bundle, capture_output=True, check=True).stdout.decode()
    program += f"console.log(JSON.stringify({json.dumps(calls)}.map(([name, args]) => format[name](...args))))"
    return json.loads(subprocess.run(["node"], input=program.encode(), capture_output=True, check=True).stdout)


def test_the_page_rounds_groups_and_signs_as_the_engine_does():
    random = Random(1)
    sizes = [0, 1, *HALVES, *[round(10 ** random.uniform(-9, 9), random.choice([1, 3, 12])) for _ in range(400)]]
    amounts = [[sign * size, decimals] for size in sizes for sign in (1, -1) for decimals in (0, 1, 2, 4)]
    written = [
        *[(write.__name__, args, write(*args)) for write in (fixed, signed, percent) for args in amounts],
        *[("rareShare", [size], rare_share(size)) for size in sizes if size <= 1],
        *[("counted", [size, "combo"], counted(size, "combo", 2)) for size in (0, 0.5, 0.0056, 1.001, 1000, 83.125)],
    ]
    page = on_the_page([(name, args) for name, args, _ in written])
    assert [(*call, text) for call, text in zip(written, page, strict=True) if call[-1] != text] == []


@pytest.mark.parametrize(
    ("method", "deals", "facts", "says"),
    [
        ("exact", 1_712_304, {"all_known": True}, "Exact: all 1,712,304 run-outs"),
        ("exact", 8, {"standard_error": 0.0}, "Exact: all 8 deals"),
        ("exact", 1, {"all_known": True}, "Exact: the board is complete"),
        ("exact", 1, {}, "Exact: one deal"),
        ("exact", 990.0, {}, "Exact"),
        ("simulated", 10_000, {"all_known": True, "seed": 0}, "Simulated: 10,000 deals, seed 0"),
        ("simulated", 4_000, {"standard_error": 0.0079}, "Simulated: 4,000 deals, standard error ±0.79%"),
    ],
)
def test_the_method_in_words(method, deals, facts, says):
    assert str(basis_of(method, deals, **facts)) == says
