"""Runs a request of the page, and writes its progress, its answer or its refusal as JSON."""

import json
from collections.abc import Callable, Generator, Mapping
from importlib import import_module
from types import GeneratorType
from typing import Any, NotRequired, TypeAlias, TypedDict

from runout.errors import DealError, SeatPlace
from runout.plain_data import all_fields
from runout.steps import T

Answering: TypeAlias = Generator[float | T, None, T]
"""Steps that may also yield a provisional answer."""


class Refusal(TypedDict):
    """Why there is no answer."""

    message: str
    where: str | None
    """What is at fault: "seat", "board", "dead" or an option's name. None for the whole input."""
    row: int | None
    """The seat whose hand or chips are at fault, from 0, with empty seats counted."""
    unfinished: bool
    """Typing more could still make the input good."""
    others: NotRequired[list["Refusal"]]
    """The faults in further fields."""


def refusal_of(error: DealError) -> Refusal:
    """A deal must have been read `by_row`, so that its seats' numbers are those on the page."""
    place = error.where
    where, row = (place.part, place.number - 1) if isinstance(place, SeatPlace) else (place, None)
    refusal: Refusal = {"message": str(error), "where": where, "row": row, "unfinished": error.unfinished}
    return {**refusal, "others": [*map(refusal_of, error.others)]} if error.others else refusal


def respond(
    call: str, arguments: str, files: Mapping[str, bytes | memoryview] | None = None
) -> Generator[str, None, str]:
    """Run a request in short steps, each of which gives one reply as JSON. Closing the generator drops the work.

    `arguments` is a JSON object of keyword arguments, and `files` holds those that are bytes. The replies are typed as
    `Reply` in site/src/engine/messages.ts.
    """
    try:
        answer = _find(call)(**json.loads(arguments), **{name: bytes(file) for name, file in (files or {}).items()})
        if isinstance(answer, GeneratorType):
            answer = yield from _relay(answer)
    except DealError as error:
        return _reply("refusal", refusal_of(error))
    return _reply("answer", answer)


def _find(call: str) -> Callable[..., object]:
    module_name, _, name = call.partition(".")
    module = import_module(f"{__package__}.{module_name}")
    if name not in getattr(module, "__all__", ()):
        raise LookupError(f"{name!r} is not in the __all__ of {module.__name__}")
    function: Callable[..., object] = getattr(module, name)
    return function


def _relay(steps: Generator[Any, None, object]) -> Generator[str, None, object]:
    try:
        while True:
            step = next(steps)
            yield _reply("progress" if isinstance(step, int | float) else "provisional", step)
    except StopIteration as stop:
        return stop.value
    finally:
        steps.close()


def _reply(kind: str, value: object) -> str:
    reply = {"kind": kind, "value": all_fields(value)}
    return json.dumps(reply, allow_nan=False, check_circular=False, separators=(",", ":"))
