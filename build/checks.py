"""The commands that run the tools in .venv: test, bench and types."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TypeAlias

from bundle import build_site
from tools import PYTHON, install_node_tools, install_python_tools, node_tool
from workspace import BUILD, ROOT, SITE, BuildError, run, say

Check: TypeAlias = tuple[Path, list[str | Path]]
"""A folder, and the command to run in it."""

MOST_WORKERS = 4
CHECKS: dict[str, Check] = {
    "ruff": (ROOT, [PYTHON, "-m", "ruff", "check"]),
    "ruff format": (ROOT, [PYTHON, "-m", "ruff", "format", "--check"]),
    "mypy": (ROOT, [PYTHON, "-m", "mypy"]),
    "import-linter": (ROOT, [PYTHON.with_stem("lint-imports"), "--no-cache"]),
    "mypy, for Windows": (ROOT, [PYTHON, "-m", "mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32"]),
    "tsc": (SITE, [node_tool("tsc")]),
    "tsc, service worker": (SITE, [node_tool("tsc"), "--project", "tsconfig.service-worker.json"]),
    "Biome": (SITE, [node_tool("biome"), "ci", "--error-on-warnings"]),
    "npm test": (SITE, ["npm", "test"]),
}


def test(pytest_arguments: Sequence[str], all_browsers: bool) -> None:
    """Run every check, side by side, and then name those that failed. With arguments for pytest, run only pytest."""
    # Where Python is told to keep no bytecode, every worker and every program under test would compile the engine anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with tempfile.TemporaryDirectory() as site, ThreadPoolExecutor() as meanwhile:
        node_tools = meanwhile.submit(install_node_tools)
        install_python_tools("test")
        if all_browsers:
            install_python_tools("browsers")
        node_tools.result()

        built = meanwhile.submit(build_site, Path(site))
        checked = meanwhile.submit(_failures, {} if pytest_arguments else CHECKS)
        run(PYTHON, BUILD / "browser.py", quiet=False)
        built.result()
        passed = _run_pytest([*pytest_arguments, *(["--all-browsers"] if all_browsers else [])], site)
        failures = checked.result()
    for name, output in failures.items():
        say(f"\n== {name}\n{output}")
    if failed := [*failures, *([] if passed else ["pytest"])]:
        raise BuildError(f"Failed: {'; '.join(failed)}.")
    say("All checks passed.")


def bench(arguments: Sequence[str]) -> None:
    install_python_tools("bench")
    run(PYTHON, BUILD / "browser.py", quiet=False)
    with tempfile.TemporaryDirectory() as site:
        build_site(Path(site))
        run(PYTHON, ROOT / "tests/benchmarks/run.py", *arguments, env={"RUNOUT_SITE": site}, quiet=False)


def write_types() -> None:
    install_python_tools("test")
    install_node_tools()
    run(PYTHON, BUILD / "boundary.py")


def _failures(checks: Mapping[str, Check]) -> dict[str, str]:
    """What each check that fails has printed, by its name."""
    failures = {}
    for name, (cwd, command) in checks.items():
        try:
            run(*command, cwd=cwd)
        except BuildError as error:
            failures[name] = str(error)
    return failures


def _run_pytest(arguments: Sequence[str], site: str) -> bool:
    """Whether the tests passed."""
    # One more than the cores, since a worker often only waits for its browser.
    workers = min((os.cpu_count() or 1) + 1, MOST_WORKERS)
    # A file's tests share a worker, and with it their pages. tests/conftest.py puts the files in order.
    sharing = [f"--numprocesses={workers}", "--dist=loadfile", "--no-loadscope-reorder"]
    try:
        run(PYTHON, "-m", "pytest", *sharing, *arguments, env={"RUNOUT_SITE": site}, quiet=False)
    except BuildError as error:
        say(str(error))
        return False
    return True
