"""The `runout` command."""

from runout.cli.program import main

__all__ = ["main"]
