"""The examples in the README and the docs are true, and their links lead somewhere.

A `pycon` block is a doctest, and one page's blocks share their names. In a `console` block each `$` line is run, and
must print the lines under it, with any spacing; `...` stands for anything. There, `$ cat NAME` makes the file that it
shows. A block that is not to be run is marked `sh`.
"""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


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


@pages_with("console")
def test_commands_print_what_they_show(page, tmp_path):
    env = {**os.environ, "PYTHONPATH": str(ROOT / "engine"), "PYTHONUTF8": "1", "COLUMNS": "100", "PY": sys.executable}
    programs = 'python() { "$PY" "$@"; }; python3() { python "$@"; }; runout() { python -m runout "$@"; }; '
    for block in blocks(page, "console"):
        assert block.startswith("$ "), f"A console block starts with a command:\n{block}"
        for command, shown in re.findall(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            file = re.fullmatch(r"cat ([\w.-]+)", command)
            if file and not (tmp_path / file[1]).exists():
                (tmp_path / file[1]).write_text(shown, encoding="utf-8")
            printed = subprocess.run(
                ["sh", "-c", f"exec 2>&1; {programs}{command}"],
                cwd=tmp_path,
                env=env,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                encoding="utf-8",
                timeout=120,
            ).stdout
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
