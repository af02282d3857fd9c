"""Where the command starts, and where Ctrl-C ends it."""

import sys
from collections.abc import Sequence

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    try:
        # Imports are most of a short run, so Ctrl-C must find them inside this block.
        from runout.cli.parser import run

        return run(sys.argv[1:] if arguments is None else arguments)
    except KeyboardInterrupt:
        return _INTERRUPTED
