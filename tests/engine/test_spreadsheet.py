"""CSV reads back as it was given, but for text that a spreadsheet would run."""

import csv
from decimal import Decimal
from itertools import count, islice

import pytest

from runout.spreadsheet import csv_lines


def cells(*row):
    return list(csv.reader(csv_lines(["a"] * len(row), [row])))[1]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "  =1+1", "\tx", "\rx", "\n=1", "＝1+1", "-5"])
def test_text_that_would_run_as_a_formula_stays_text(text):
    assert cells(text, "next") == [f"'{text}", "next"]
    assert next(csv.reader(csv_lines([text], []))) == [f"'{text}"]


def test_numbers_stay_numbers_even_if_they_are_negative():
    assert cells(-5, -0.25, Decimal("-1.50"), 0, None) == ["-5", "-0.25", "-1.50", "0", ""]


def test_other_text_reads_back_unchanged():
    row = ["QQ+,AK", 'say "when"', "two\r\nlines", "a=b", "Żółć ♠", ""]
    assert cells(*row) == row


def test_a_row_is_written_before_the_next_is_asked_for():
    assert list(islice(csv_lines(["n"], ([number] for number in count())), 3)) == ["n", "0", "1"]
