"""The files that run Python in the browser: Pyodide, a trimmed standard library, micropip and the engine's wheel."""

import io
import json
import re
import zipfile
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from tools import PIP, PYTHON, requirements
from workspace import BUILD, NODE_MODULES, cached, run, say

PYODIDE = NODE_MODULES / "pyodide"
STDLIB = "python_stdlib.zip"
MICROPIP_STDLIB = "stdlib_for_micropip.zip"
SOLID = "solid.zip"
"""The one member of a solid archive, which `site/src/engine/python.ts` knows by this name."""
PRECOMPILE = BUILD / "precompile.mjs"
NOT_FOR_THE_PAGE = ("runout/cli/*", "runout/__main__.pyc", "*.dist-info/entry_points.txt", "*.dist-info/RECORD")
"""Left out of the site's wheel: the command, and the hashes of source files that bytecode has replaced."""


@dataclass(frozen=True)
class Runtime:
    stdlib: Path
    """With the libraries that the engine depends on."""
    libraries: list[Path]
    """Their wheels, which are not shipped as such."""
    micropip: Path
    micropip_stdlib: Path
    """The modules that only micropip needs, which no first answer waits for."""
    engine: Path
    """The wheel, within a zip file of its name."""


def build_runtime(root: Path) -> Runtime:
    compiler = _compiler()
    shared = _standard_library_and_micropip(compiler)
    engine = _engine(root, compiler)
    return Runtime(
        stdlib=shared / STDLIB,
        libraries=sorted(_libraries().glob("*.whl")),
        micropip=next(shared.glob("*.whl")),
        micropip_stdlib=shared / MICROPIP_STDLIB,
        engine=next(engine.glob("*.whl.zip")),
    )


def pyodide_info() -> dict[str, str]:
    """The runtime's Python version and platform, from its lock file."""
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def _for_the_runtime(group: str) -> list[str]:
    """pip's arguments for wheels that will run in Pyodide, whatever Python runs pip."""
    only = ["--no-deps", "--only-binary=:all:", "--ignore-requires-python"]
    return [*only, "--python-version", pyodide_info()["python"], *requirements(group)]


def _compiler() -> Path:
    def install(folder: Path) -> None:
        say("Fetching pyodide-build")
        run(*PIP, "install", "--no-compile", "--target", folder, *_for_the_runtime("precompile"))

    return cached("compiler", _for_the_runtime("precompile"), install)


def _libraries() -> Path:
    def download(folder: Path) -> None:
        run(*PIP, "download", "--dest", folder, "--platform", "any", *_for_the_runtime("libraries"))

    return cached("libraries", _for_the_runtime("libraries"), download)


def _compiled_by(compiler: Path) -> list[str | Path]:
    """All that decides the bytecode, apart from its source."""
    return [compiler.name, PRECOMPILE, PYODIDE / STDLIB]


def _standard_library_and_micropip(compiler: Path) -> Path:
    libraries = sorted(_libraries().glob("*.whl"))

    def make(folder: Path) -> None:
        say("Precompiling the standard library")
        for name, patterns in _stdlib_patterns().items():
            for source in (PYODIDE / STDLIB, *libraries):
                _copy_modules(source, folder / name, patterns)
        run(*PIP, "download", "--dest", folder, *_for_the_runtime("runtime"))
        run("node", PRECOMPILE, compiler, folder)
        _make_solid(folder / STDLIB)

    inputs = [*_compiled_by(compiler), SOLID, json.dumps(_stdlib_patterns()), *requirements("runtime"), *libraries]
    return cached("stdlib", inputs, make)


def _stdlib_patterns() -> dict[str, list[str]]:
    """By the archive that they fill."""
    text = re.sub(r"#.*", "", (BUILD / "stdlib.txt").read_text(encoding="utf-8"))
    return {name: patterns.split() for name, patterns in re.findall(r"\[(.+)\]([^[]*)", text)}


def _copy_modules(whole: Path, trimmed: Path, patterns: list[str]) -> None:
    kept = [pattern for pattern in patterns if not pattern.startswith("-")]
    left_out = [pattern[1:] for pattern in patterns if pattern.startswith("-")]
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(trimmed, "a") as target:
        for name in source.namelist():
            if _matches(name, kept) and not _matches(name, left_out):
                target.writestr(name, source.read(name))


def _make_solid(archive: Path, left_out: tuple[str, ...] = ()) -> None:
    """Compress the files as one and not each alone, which takes a tenth off."""
    plain = io.BytesIO()
    with zipfile.ZipFile(archive) as source, zipfile.ZipFile(plain, "w") as target:
        for name in source.namelist():
            if not any(fnmatchcase(name, pattern) for pattern in left_out):
                target.writestr(zipfile.ZipInfo(name), source.read(name))
    with zipfile.ZipFile(archive, "w") as target:
        target.writestr(zipfile.ZipInfo(SOLID), plain.getvalue(), zipfile.ZIP_DEFLATED, 9)


def unwrapped(archive: Path) -> zipfile.ZipFile:
    """The modules of a shipped archive, solid or not."""
    with zipfile.ZipFile(archive) as outer:
        return zipfile.ZipFile(io.BytesIO(outer.read(SOLID)) if SOLID in outer.namelist() else archive)


def _matches(file: str, patterns: list[str]) -> bool:
    return any(fnmatchcase(file, pattern + end) for pattern in patterns for end in (".py", "/*.py"))


def _engine(root: Path, compiler: Path) -> Path:
    def make(folder: Path) -> None:
        say("Building and precompiling the engine's wheel")
        run(PYTHON, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=root)
        run("node", PRECOMPILE, compiler, folder)
        wheel = next(folder.glob("*.whl"))
        _make_solid(wheel.rename(f"{wheel}.zip"), NOT_FOR_THE_PAGE)

    files = sorted(path for path in (root / "engine").rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    names = [path.relative_to(root).as_posix() for path in files]
    metadata = [root / "pyproject.toml", root / "README.md"]
    return cached("engine", [*_compiled_by(compiler), SOLID, *NOT_FOR_THE_PAGE, *metadata, *names, *files], make)
