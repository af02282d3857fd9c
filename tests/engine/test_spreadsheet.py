"""CSV reads back as it was given, but for text that a spreadsheet would run."""

import csv
from decimal import Decimal
from itertools import count, islice

import pytest

from runout.spreadsheet import csv_lines


def cells(*row):
    return list(csv.reader(csv_lines(["a"] * len(row), [row])))[1]


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-A1", "@SUM(A1)", "  =1+1", "\tx", "\rx", "＝1+1", "-5"])
def test_text_that_would_run_as_a_formula_stays_text(text):
    assert cells(text, "next") == [f"'{text}", "next"]
    assert next(csv.reader(csv_lines([text], []))) == [f"'{text}"]


@pytest.mark.parametrize("separator", [";", "\t", "|", ","])
@pytest.mark.parametrize("name", ["x{}=1+1{}", "x{} @SUM(A1){}", 'x{}"=1"{}', "x{}{}-1", "a,b{}+1{}", "x\n=1{}{}"])
def test_no_formula_starts_where_a_spreadsheet_splits_on_another_separator(separator, name):
    [_, line] = csv_lines(["n", "name"], [[1, name.format(separator, separator)]])
    found = [cell for row in csv.reader(line.splitlines(keepends=True), delimiter=separator) for cell in row]
    assert [cell for cell in found if cell.lstrip().startswith(tuple("=+-@"))] == []


def test_numbers_stay_numbers_even_if_they_are_negative():
    assert cells(-5, -0.25, Decimal("-1.50"), 0, None) == ["-5", "-0.25", "-1.50", "0", ""]


def test_other_text_reads_back_unchanged():
    row = ["QQ+,AK", 'say "when"', "two\r\nlines", "a=b", "a;b", "Żółć ♠", ""]
    assert cells(*row) == row


def test_a_row_is_written_before_the_next_is_asked_for():
    assert list(islice(csv_lines(["n"], ([number] for number in count())), 3)) == ["n", "0", "1"]
