"""The `runout` command."""

import io
import os
import sys
from collections.abc import Sequence

_FAILED = 1
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    try:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        # Imports are most of a short run, so Ctrl-C must find them inside this block.
        from runout.cli.parser import run

        status = run(sys.argv[1:] if arguments is None else arguments)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _discard_output()
        return _PIPE_CLOSED
    except OSError as error:
        _discard_output()
        print(f"runout: {error.strerror or error}.", file=sys.stderr)
        return _FAILED
    return status


def _discard_output() -> None:
    """Python flushes once more as it exits, and would report the same fault again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
