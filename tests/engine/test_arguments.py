"""Numbers work as arguments in any type or spelling, and results hold Python's own."""

import json
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

import runout
from runout.notation import read_whole
from runout.plain_data import PlainData

FLOP = "AhKh vs JsTc on Jh8h2c"
WIDE = [np.int16, np.uint16, np.int64, np.uint64, np.float16, np.float32, np.float64, np.longdouble, np.array]
NUMBERS = [*WIDE, float, Fraction, Decimal]


def same(result, expected):
    """Equal, and of the same types all the way down, which a repr shows and == does not."""
    assert repr(result) == repr(expected)
    assert json.dumps(result.to_dict()) == json.dumps(expected.to_dict())


@pytest.mark.parametrize("number", NUMBERS)
def test_whole_numbers_of_any_type_are_options(number):
    theirs = {"method": np.str_("simulate"), "deals": number(1000), "seed": number(7)}
    plain = {"method": "simulate", "deals": 1000, "seed": 7}
    same(runout.equity(FLOP, breakdown=np.True_, **theirs), runout.equity(FLOP, breakdown=True, **plain))
    same(runout.side_pots(FLOP, [1, 2], **theirs), runout.side_pots(FLOP, [1, 2], **plain))
    same(runout.spot_check(FLOP, 10, 5, **theirs), runout.spot_check(FLOP, 10, 5, **plain))
    turn = FLOP + "3d"
    same(runout.next_cards(turn, **theirs), runout.next_cards(turn, **plain))
    same(runout.range_equities(turn, number(1)), runout.range_equities(turn, 1))


@pytest.mark.parametrize("number", [np.int8, np.uint8, *NUMBERS])
def test_outs_of_a_narrow_type_do_not_overflow(number):
    same(runout.outs(number(40), unseen=number(47)), runout.Outs(40, 47, 40 / 47, 1060 / 1081, 0.8, 1.0))


@pytest.mark.parametrize(
    "bad",
    [
        *(True, np.True_, "1", b"1", None, [1], np.array([1]), np.array([1, 1]), np.ma.masked, 1j, np.complex64(1)),
        *(1.5, np.float32(1.5), Fraction(3, 2), Decimal("1.0000000000000000000001"), float("nan"), float("inf")),
        *(Decimal("sNaN"), Decimal("1e999999999"), Fraction(10**5000, 3)),
    ],
    ids=lambda bad: type(bad).__name__,
)
def test_what_is_no_whole_number_is_refused_by_the_name_of_its_argument(bad):
    for where, call in {
        "deals": lambda: runout.equity(FLOP, deals=bad),
        "seed": lambda: runout.equity(FLOP, seed=bad),
        "method": lambda: runout.equity(FLOP, method=bad),
        "seat": lambda: runout.range_equities(FLOP, bad),
        "outs": lambda: runout.outs(bad),
        "unseen": lambda: runout.outs(1, unseen=bad),
    }.items():
        with pytest.raises(runout.DealError) as refusal:
            call()
        assert refusal.value.where == where


@pytest.mark.parametrize("typed", ["1000", " +1,000 ", "1 000", "1_000", "1\u202f000", "１，０００"])
def test_a_typed_whole_number_may_be_grouped_in_thousands(typed):
    assert read_whole(typed, "seed") == 1000


@pytest.mark.parametrize("typed", ["1,2,3 4", "1,5", "0,500", "1000,", "1.000", "1e3", "10²", "①", "9" * 5000])
def test_other_text_is_no_whole_number(typed):
    with pytest.raises(runout.DealError, match="not a whole number"):
        read_whole(typed, "seed")


def test_every_result_becomes_plain_data_in_one_way():
    results = [kind for name in runout.__all__ if hasattr(kind := getattr(runout, name), "to_dict")]
    assert runout.Settlement in results
    assert [kind for kind in results if not issubclass(kind, PlainData)] == []
    settled = runout.side_pots(FLOP + "3d4s", ["7.50", 40]).to_dict()
    assert repr([(each["stake"], each["returned"]) for each in settled["players"]]) == "[(7.5, 0), (40, 32.5)]"
    assert json.loads(json.dumps(settled)) == settled
