"""The examples in the README and the docs are true, and their links lead somewhere.

A `pycon` block is a doctest, and one page's blocks share their names. In a `console` block each `$` line is run, and
must print the lines under it, with any spacing; `...` stands for anything. No shell runs it: a line is `runout` or
`python` with its arguments and perhaps `2>/dev/null`, or `cat NAME`, which makes the file that it shows. A block that
is not to be run is marked `sh`.
"""

import doctest
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
PROGRAMS = {"runout": ["-m", "runout"], "python": [], "python3": []}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


def pages_with(language):
    return pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, language)], ids=lambda p: p.name)


@pages_with("pycon")
def test_python_examples_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(examples)
    assert attempted > 0
    assert failed == 0


def run_line(command, shown, folder):
    program, *arguments = shlex.split(command.replace("\\\n", ""))
    if program == "cat":
        (file,) = (folder / name for name in arguments)
        if not file.exists():
            file.write_text(shown, encoding="utf-8")
        return file.read_text(encoding="utf-8")
    quiet = arguments[-1:] == ["2>/dev/null"]
    return subprocess.run(
        [sys.executable, *PROGRAMS[program], *(arguments[:-1] if quiet else arguments)],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT / "engine"), "PYTHONUTF8": "1", "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL if quiet else subprocess.STDOUT,
        encoding="utf-8",
        timeout=120,
    ).stdout


@pages_with("console")
def test_commands_print_what_they_show(page, tmp_path):
    for block in blocks(page, "console"):
        assert block.startswith("$ "), f"A console block starts with a command:\n{block}"
        for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            printed = run_line(command, shown, tmp_path)
            assert doctest.OutputChecker().check_output(shown, printed, FLAGS), f"$ {command}\nprinted:\n{printed}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings_that_exist(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, heading in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists()
        if heading:
            titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
