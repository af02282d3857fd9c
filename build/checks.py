"""The commands that run the tools in .venv: test, bench and types."""

import tempfile
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bundle import build_site
from tools import PYTHON, install_node_tools, install_python_tools, node_tool
from workspace import BUILD, ROOT, SITE, BuildError, run, say

LINTS: dict[str, tuple[Path, list[str | Path]]] = {
    "ruff": (ROOT, [PYTHON, "-m", "ruff", "check"]),
    "ruff format": (ROOT, [PYTHON, "-m", "ruff", "format", "--check"]),
    "mypy": (ROOT, [PYTHON, "-m", "mypy"]),
    "import-linter": (ROOT, [PYTHON.with_stem("lint-imports"), "--no-cache"]),
    "mypy, for Windows": (ROOT, [PYTHON, "-m", "mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32"]),
    "tsc": (SITE, [node_tool("tsc")]),
    "tsc, service worker": (SITE, [node_tool("tsc"), "--project", "tsconfig.service-worker.json"]),
    "Biome": (SITE, [node_tool("biome"), "ci", "--error-on-warnings"]),
}


def test(pytest_arguments: Sequence[str], all_browsers: bool) -> None:
    """Run every check, and then name those that failed. With arguments for pytest, run only pytest."""
    with tempfile.TemporaryDirectory() as site, ThreadPoolExecutor() as meanwhile:
        node_tools = meanwhile.submit(install_node_tools)
        install_python_tools("test")
        if all_browsers:
            install_python_tools("browsers")
        node_tools.result()

        built = meanwhile.submit(build_site, Path(site))
        run(PYTHON, BUILD / "browser.py", quiet=False)
        failed = [] if pytest_arguments else [name for name in LINTS if not _passes(name, *LINTS[name])]
        built.result()

        # A file's tests share a worker, and with it the pages that they have booted.
        pytest: list[str | Path] = [
            PYTHON,
            "-m",
            "pytest",
            "--numprocesses=auto",
            "--maxprocesses=4",
            "--dist=loadfile",
            "--no-loadscope-reorder",
        ]
        pytest += [*pytest_arguments, *(["--all-browsers"] if all_browsers else [])]
        if not _passes("pytest", ROOT, pytest, {"RUNOUT_SITE": site}):
            failed.append("pytest")
    if failed:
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


def _passes(name: str, cwd: Path, command: list[str | Path], env: dict[str, str] | None = None) -> bool:
    say(f"\n== {name}")
    try:
        run(*command, cwd=cwd, env=env, quiet=False)
    except BuildError as error:
        say(str(error))
        return False
    return True
