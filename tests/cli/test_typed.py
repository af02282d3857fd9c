"""What a player types is what gets counted."""

import re

import pytest

import cases

SPELLING = ("notes", "deal", "hand", "names", "range")


def figures(data):
    if isinstance(data, dict):
        return {key: figures(value) for key, value in data.items() if key not in SPELLING}
    return [*map(figures, data)] if isinstance(data, list) else data


@pytest.mark.parametrize("case", cases.load("typed"), ids=lambda case: re.sub(r"\s", " ", " ".join(case["typed"])))
def test_typed_text_gives_the_figures_of_what_it_means(run, case):
    typed = run(*case["typed"], "--json")
    if typed.status and case.get("may_refuse"):
        assert (typed.status, typed.out) == (2, "")
        assert len(typed.err.splitlines()) == 1
    else:
        assert figures(typed.json) == figures(run(*case["means"], "--json").json)
        assert typed.status == 0
