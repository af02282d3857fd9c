"""What a program sees of the library and the command, as plain data. It uses public names only.

The files in `pinned/` are what release 1.0.0 gave. To pin another case, add it to `uses.py` and run the release on it:

    git worktree add ../release f2dae58
    PYTHONPATH=../release/engine:tests python -m release.recording

Never record from later code: the tests would then hold it to itself.
"""

import dataclasses
import inspect
import io
import json
import re
import runpy
import shlex
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from decimal import Decimal
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import runout
from release.uses import CALLS, COMMAND_LINES, FILES, HISTORIES

PINNED = Path(__file__).with_name("pinned")
TEXT = "<text>"
"""Stands for any English, which may be reworded."""
_SENTENCES = {"advice", "error", "notes", "sentence", "why"}


def plain(value, key=None):
    """JSON that keeps the Python types: `{"<tuple>": [...]}`, `{"<Decimal>": "1.5"}`, `{"<Pot>": {...}}`."""
    if dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        return {f"<{_public_name(type(value)) or 'object'}>": plain(fields)}
    if type(value) is dict:
        assert all(type(name) is str for name in value)
        return {name: plain(item, name) for name, item in value.items()}
    if type(value) is list:
        return [plain(item, key) for item in value]
    if type(value) is tuple:
        return {"<tuple>": plain(list(value), key)}
    if type(value) is Decimal:
        return {"<Decimal>": f"{value.normalize():f}"}
    if isinstance(value, str):
        return TEXT if key in _SENTENCES and value.strip() else str(value)
    assert value is None or type(value) in (bool, int, float), f"{key} is a {type(value)}"
    return value


def _public_name(kind):
    return next((name for name in _released_names() if getattr(runout, name) is kind), None)


@cache
def _released_names():
    """A class that the release left unnamed stays `<object>`, even once it is exported."""
    return list(runout.__all__) if __name__ == "__main__" else list(read("names"))


@cache
def outcome(call):
    names = {name: getattr(runout, name) for name in runout.__all__}
    try:
        return eval(call, {**names, **HISTORIES, "Decimal": Decimal})
    except runout.DealError as error:
        return error


def see_call(call):
    value = outcome(call)
    if isinstance(value, runout.DealError):
        return plain({"error": str(value), "where": value.where, "span": value.span, "unfinished": value.unfinished})
    parts = [*value.hands, *value.bad_hands] if isinstance(value, runout.Review) else [value]
    return {"value": plain(value), "to_dict": [plain(part.to_dict()) for part in parts if hasattr(part, "to_dict")]}


def see_command(line):
    """Run `python -m runout` in this process, in a folder that holds `FILES`. A line may end in `< FILE`."""
    words, _, piped = line.partition(" < ")
    arguments = shlex.split(words)[1:]
    out, err = io.StringIO(), io.StringIO()
    with (
        TemporaryDirectory() as folder,
        chdir(folder),
        patch.object(sys, "argv", ["runout", *arguments]),
        patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(FILES[piped] if piped else b""))),
        redirect_stdout(out),
        redirect_stderr(err),
    ):
        for name, data in FILES.items():
            Path(name).write_bytes(data)
        try:
            runpy.run_module("runout", run_name="__main__")
            status = 0
        except SystemExit as stop:
            status = stop.code or 0
    return {"status": status, "stderr": TEXT if err.getvalue() else "", **_printed(arguments, out.getvalue())}


def _printed(arguments, out):
    if "--version" in arguments:
        return {"version": re.sub(r"\d+\.\d+\.\d+\S*", "N.N.N", out)}
    if {"help", "--help", "-h"} & set(arguments):
        flags = re.findall(r"(?<![\w-])--?[a-z][a-z-]*", out)
        commands = re.findall(r"^ +([a-z]+)  ", out, re.MULTILINE)
        return {"offers": sorted({*flags, *commands} - {"--help"})}
    if "--json" in arguments:
        assert out.isascii()
        return {"json": [plain(json.loads(line)) for line in out.splitlines()]}
    return {"stdout": TEXT if out else ""}


def see_name(name):
    """The parameters of a public function, or of each of a class's own methods. No program builds a result itself."""
    thing = getattr(runout, name)
    members = inspect.getmembers(thing, inspect.isfunction) if inspect.isclass(thing) else [(name, thing)]
    return {name: _parameters(function) for name, function in members if not name.startswith("_")}


def _parameters(function):
    """As they are written in a `def`, with no annotations: `["deal", "*", "seed=1"]`."""
    written = []
    for parameter in inspect.signature(function).parameters.values():
        if parameter.kind is parameter.KEYWORD_ONLY and "*" not in written:
            written.append("*")
        written.append(str(parameter.replace(annotation=parameter.empty)))
        if parameter.kind is parameter.POSITIONAL_ONLY:
            written[-1] += "/"
    return written


def read(name):
    return dict(json.loads(line) for line in (PINNED / f"{name}.jsonl").read_text("utf-8").splitlines())


def _write(name, seen):
    lines = "".join(json.dumps(pair, ensure_ascii=False) + "\n" for pair in seen.items())
    (PINNED / f"{name}.jsonl").write_text(lines, "utf-8", newline="\n")


if __name__ == "__main__":
    _write("names", {name: see_name(name) for name in runout.__all__})
    _write("calls", {call: see_call(call) for call in CALLS})
    _write("commands", {line: see_command(line) for line in COMMAND_LINES})
