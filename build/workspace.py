"""Where things are, and the means that every step shares: running a program and caching its output."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
SITE = ROOT / "site"
NODE_MODULES = SITE / "node_modules"
CACHE = ROOT / ".cache"
OUTPUTS_KEPT = 8


class BuildError(Exception):
    """A failure that is reported in a sentence, with no traceback."""


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None, quiet: bool = True) -> None:
    """Run a program to its end. If `quiet`, its output is shown only when it fails."""
    program = shutil.which(command[0])
    if program is None:
        raise BuildError(f"{command[0]} was not found. The build needs Python 3.11 or later and Node 20 or later.")
    done = subprocess.run(
        [program, *command[1:]],
        cwd=cwd,
        env={**os.environ, **(env or {})},
        stdout=subprocess.PIPE if quiet else None,
        stderr=subprocess.STDOUT if quiet else None,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise BuildError(f"{done.stdout or ''}`{' '.join(map(str, command))}` ended with status {done.returncode}.")


def say(doing: str) -> None:
    print(doing + "\n", end="", file=sys.stderr, flush=True)  # One write, since two threads may speak at once.


def fingerprint(parts: Iterable[str | bytes | Path]) -> str:
    """A short name for the content of the parts. A path stands for the bytes of its file."""
    whole = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part.encode() if isinstance(part, str) else part
        whole.update(hashlib.sha256(content).digest())
    return whole.hexdigest()[:12]


@contextmanager
def lock(name: str) -> Iterator[None]:
    """Keep builds that run at once from doing the same step twice."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("a") as file:
        _wait_for_lock(file.fileno())
        yield


if sys.platform == "win32":
    import errno
    import msvcrt

    def _wait_for_lock(descriptor: int) -> None:
        while True:
            try:
                return msvcrt.locking(descriptor, msvcrt.LK_LOCK, 1)
            except OSError as error:
                if error.errno != errno.EDEADLOCK:  # Each call gives up so after ten seconds.
                    raise

else:
    import fcntl

    def _wait_for_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX)


def cached(name: str, inputs: Iterable[str | bytes | Path], make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills from these inputs. It appears whole or not at all, and is never changed."""
    folder = CACHE / name / fingerprint(inputs)
    with lock(name):
        if not folder.exists():
            folder.parent.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
                draft = Path(scratch, name)
                draft.mkdir()
                make(draft)
                draft.rename(folder)
        folder.touch()
        for old in sorted(folder.parent.iterdir(), key=lambda path: path.stat().st_mtime)[:-OUTPUTS_KEPT]:
            shutil.rmtree(old)
    return folder
