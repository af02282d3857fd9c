"""A program that follows the docs of release 1.0.0 keeps working. `recording.py` says how its answers were recorded."""

import pickle
import re

import pytest

import runout
from release.comparing import breaches, keys_by_place, takes_the_same_calls
from release.recording import outcome, read, see_call, see_command, see_name
from release.uses import CALLS, COMMAND_LINES

NAMES, ANSWERS, OUTPUTS = read("names"), read("calls"), read("commands")


@pytest.mark.parametrize("name", NAMES)
def test_a_function_keeps_its_parameters_and_a_class_its_methods(name):
    then, now = NAMES[name], see_name(name)
    for function, parameters in then.items():
        assert takes_the_same_calls(parameters, now[function])


def test_a_refusal_is_a_value_error():
    assert issubclass(runout.DealError, ValueError)


def keys_given_elsewhere(use, recorded):
    """The keys in all the answers of the same function or command."""

    def subject(text):
        return re.findall(r"(?<![\w-])(?!runout)\w+", text)[:1]

    return {key for other, seen in recorded.items() if subject(other) == subject(use) for key in keys_by_place(seen)}


@pytest.mark.parametrize("call", CALLS)
def test_a_call_gives_what_it_gave(call):
    known = keys_given_elsewhere(call, ANSWERS)
    assert breaches(ANSWERS[call], see_call(call), known=known, simulated="simulate" in call) == []


def test_every_answer_and_refusal_can_be_sent_to_another_process():
    for value in map(outcome, CALLS):
        copy = pickle.loads(pickle.dumps(value))
        if isinstance(value, runout.DealError):
            assert (copy.args, vars(copy)) == (value.args, vars(value))
        else:
            assert copy == value


@pytest.mark.parametrize("line", COMMAND_LINES)
def test_a_command_prints_what_it_printed(line):
    known = keys_given_elsewhere(line, OUTPUTS)
    assert breaches(OUTPUTS[line], see_command(line), known=known, simulated="simulate" in line) == []


@pytest.mark.parametrize(
    ("then", "now", "kept"),
    [
        ({"a": 1, "b": 2}, {"a": 1, "new": 0, "b": 2}, True),
        ({"a": 1, "b": 2}, {"a": 1}, False),
        ({"a": 1, "b": 2}, {"b": 2, "a": 1}, True),
        ({"a": 1}, {"a": 1, "left_out": None}, False),
        ({"a": 1}, {"a": 1.0}, False),
        ({"a": [1]}, {"a": {"<tuple>": [1]}}, False),
        ({"a": [1]}, {"a": [1, 1]}, False),
        ({"equity": 0.5}, {"equity": 0.500000001}, False),
        ({"cards": {"Ah": 1}}, {"cards": {"Ah": 1, "Kh": 1}}, False),
        ({"notes": []}, {"notes": ["<text>"]}, True),
        ({"notes": ["<text>"]}, {"notes": []}, False),
    ],
)
def test_an_answer_may_gain_but_not_lose(then, now, kept):
    assert (not breaches(then, now, known={("left_out",)})) == kept


@pytest.mark.parametrize(
    ("now", "kept"),
    [
        ("deal seat=0 new=1 * game=None seed=1", True),
        ("deal=None seat=0 * seed=1", True),
        ("deal seat * seed=1", False),
        ("deal new=1 seat=0 * seed=1", False),
        ("deal seat=0 * seed=1 game", False),
        ("deal * seat=0 seed=1", False),
        ("text seat=0 * seed=1", False),
        ("deal seat=0 * seed=2", False),
        ("deal seat=0", False),
    ],
)
def test_a_signature_may_gain_only_what_is_optional(now, kept):
    assert takes_the_same_calls(["deal", "seat=0", "*", "seed=1"], now.split()) == kept
