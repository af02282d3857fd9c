import json
import sys
from types import ModuleType

import pytest

from runout.errors import DealError, SeatPlace
from runout.web import respond


@pytest.fixture
def offer(monkeypatch):
    """Makes a function callable as "sample.call"."""

    def install(function, listed=True):
        module = ModuleType("runout.web.sample")
        module.call = function
        module.__all__ = ["call"] if listed else []
        monkeypatch.setitem(sys.modules, module.__name__, module)

    return install


def replies(arguments="{}", files=None):
    steps = respond("sample.call", arguments, files)
    heard = []
    try:
        while True:
            heard.append(next(steps))
    except StopIteration as stop:
        return [tuple(json.loads(reply).values()) for reply in [*heard, stop.value]]


def test_arguments_come_as_json_and_files_as_bytes(offer):
    offer(lambda text, file: [text, file.decode()])
    assert replies('{"text": "\\u2660\\ud800"}', {"file": memoryview(b"abc")}) == [("answer", ["♠\ud800", "abc"])]


def test_a_generator_reports_progress_and_provisional_answers(offer):
    def count():
        yield 0
        yield {"equity": 0.5}
        yield 0.75
        return {"equity": 0.53}

    offer(count)
    assert replies() == [
        ("progress", 0),
        ("provisional", {"equity": 0.5}),
        ("progress", 0.75),
        ("answer", {"equity": 0.53}),
    ]


def test_bad_input_is_a_refusal_even_after_work_has_begun(offer):
    def count():
        yield 0.5
        raise DealError("No.", where=SeatPlace(2), span=(3, 5), unfinished=True)

    offer(count)
    assert replies()[-1] == ("refusal", {"message": "No.", "where": "seat", "row": 1, "unfinished": True})


def test_closing_a_request_closes_its_work(offer):
    work = (share for share in [0.1, 0.2])
    offer(lambda: work)
    steps = respond("sample.call", "{}")
    next(steps)
    steps.close()
    assert list(work) == []


def test_only_listed_functions_can_be_called(offer):
    offer(lambda: 1, listed=False)
    with pytest.raises(LookupError, match="__all__"):
        replies()


def test_an_answer_that_json_cannot_hold_is_a_fault_and_not_a_garbled_reply(offer):
    offer(lambda: float("nan"))
    with pytest.raises(ValueError, match="JSON"):
        replies()
