"""The `runout` command.

Each command is a module of this package with `add_arguments(parser)` and `run(args, out)`, which returns the exit
status or None for success. Only the module of the command that was asked for is imported.
"""

import io
import os
import sys
from collections.abc import Sequence

COMMANDS = {
    "equity": "each seat's wins, ties and equity, and side pots",
    "range": "a range in tidy text, with its number of combos",
    "spot": "the price of a call, and the EV of folding, calling and raising",
    "next": "each seat's equity after every card that can come next",
    "five": "the best five cards of a hand, and its name",
    "outs": "the chance of hitting an out, beside the rules of 2 and 4",
    "census": "how often each made hand comes, in five cards and in seven",
    "review": "the pots, equities and all-in expectation of each hand in a hand history",
}

BAD_INPUT = 2
_FAILED = 1
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    try:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        from runout.cli.dispatch import dispatch

        status = dispatch(sys.argv[1:] if arguments is None else arguments)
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
