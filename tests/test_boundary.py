"""The page's types are those of the Python that answers it."""

import json
import pickle
import subprocess
import sys
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

import pytest

import runout
from boundary import COMMAND, TYPES, schema_of
from runout.counting.tally import Result
from runout.plain_data import all_fields
from runout.web import refusal_of
from workspace import BUILD


def test_the_pages_types_are_up_to_date(tmp_path):
    fresh = tmp_path / "calls.ts"
    subprocess.run([sys.executable, BUILD / "boundary.py", fresh], check=True)
    assert TYPES.read_text(encoding="utf-8") == fresh.read_text(encoding="utf-8"), f"Run `{COMMAND}`."


class Bet(NamedTuple):
    amount: Decimal
    share: Fraction = Fraction(1, 4)


@dataclass(frozen=True)
class Betting:
    bets: tuple[Bet, ...]
    winner: str | None = None
    _cache: int = 0


def test_named_tuples_and_dataclasses_cross_as_objects_and_amounts_as_numbers():
    betting = Betting((Bet(Decimal("40.0")), Bet(Decimal("2.5"))))
    bets = '[{"amount": 40, "share": 0.25}, {"amount": 2.5, "share": 0.25}]'
    assert json.dumps(all_fields(betting)) == f'{{"bets": {bets}, "winner": null}}'
    nested = {"rows": [[{"bet": Bet(Decimal(1))}], [{"bet": None}]], "plain": [(1, "a")]}
    assert all_fields(nested) == {**nested, "rows": [[{"bet": {"amount": 1, "share": 0.25}}], [{"bet": None}]]}
    schema = schema_of(Betting)
    assert schema["required"] == [*schema["properties"]] == ["bets", "winner"]
    assert schema["$defs"]["Bet"]["properties"] == {"amount": {"type": "number"}, "share": {"type": "number"}}
    assert schema["$defs"]["Bet"]["required"] == ["amount", "share"]


def test_the_page_gets_the_fields_that_its_type_has_even_where_to_dict_drops_them():
    result = runout.equity("AhKh vs JsTc on Jh8h2c")
    assert "low_wins" not in result.to_dict()["players"][0]
    player = all_fields(result)["players"][0]
    assert player["low_wins"] is None
    assert [*player] == schema_of(Result)["$defs"]["Player"]["required"]


def test_a_refusal_has_the_seat_as_a_row_and_the_error_has_it_in_words():
    with pytest.raises(runout.DealError) as refused:
        runout.equity("AhKh vs Zz")
    error = pickle.loads(pickle.dumps(refused.value))
    assert error.where == "seat 2"
    assert (refusal_of(error)["where"], refusal_of(error)["row"]) == ("seat", 1)
