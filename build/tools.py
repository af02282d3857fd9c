"""Installs the pinned tools inside the checkout: Python's in .venv, and Node's in site/node_modules."""

import json
import os
import sys
import tomllib
from pathlib import Path

from workspace import NODE_MODULES, ROOT, SITE, BuildError, fingerprint, lock, run, say

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PIP = (PYTHON, "-m", "pip", "--disable-pip-version-check")
IMPORTED = ("engine", "build", "tests", "tests/site")
"""The folders that the .venv imports from, so that any benchmark runs as a plain script."""


def requirements(group: str) -> list[str]:
    """The pins of a dependency group in pyproject.toml, with those of the groups that it includes."""
    groups = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["dependency-groups"]
    nested = [[entry] if isinstance(entry, str) else requirements(entry["include-group"]) for entry in groups[group]]
    return [pin for pins in nested for pin in pins]


def install_python_tools(group: str) -> None:
    pins = requirements(group)
    # One for each pin, so that a group inside an installed one leaves .venv alone while other tools run from it.
    receipts = [VENV / f"installed-{fingerprint([pin, str(ROOT)])}" for pin in pins]
    with lock("venv"):
        if all(receipt.exists() for receipt in receipts) and PYTHON.exists():
            return
        say(f"Installing the Python tools of the {group} group")
        if not PYTHON.exists() or not any(VENV.glob("installed-*")):
            try:
                run(sys.executable, "-m", "venv", VENV)
            except BuildError as error:
                raise BuildError(f"{error}\nOn Debian and Ubuntu, venv is in the package python3-venv.") from error
        run(*PIP, "install", *pins)
        for packages in VENV.glob("[lL]ib/**/site-packages"):
            # Relative, since Python 3.11 reads this file in the system's code page, which may lack the checkout's name.
            paths = [os.path.relpath(ROOT / path, packages) for path in IMPORTED]
            (packages / "runout-checkout.pth").write_text("\n".join(paths), encoding="ascii")
        for receipt in receipts:
            receipt.touch()


def install_node_tools() -> None:
    wanted = json.loads((SITE / "package.json").read_text(encoding="utf-8"))
    pins = wanted["dependencies"] | wanted["devDependencies"]
    with lock("npm"):
        finished = (NODE_MODULES / ".package-lock.json").exists()
        if not finished or any(node_version_of(name) != version for name, version in pins.items()):
            say("Installing the Node tools")
            run("npm", "ci", "--include=dev", cwd=SITE)


def node_version_of(package: str) -> str | None:
    """The installed version of an npm package."""
    file = NODE_MODULES / package / "package.json"
    return json.loads(file.read_text(encoding="utf-8"))["version"] if file.exists() else None


def node_tool(name: str) -> Path:
    return NODE_MODULES / ".bin" / (f"{name}.cmd" if sys.platform == "win32" else name)
