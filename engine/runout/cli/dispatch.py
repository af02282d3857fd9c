"""From the command line to the module of one command."""

import re
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from typing import NoReturn

from runout.cli import BAD_INPUT, COMMANDS
from runout.cli.output import Output
from runout.errors import DealError

_EXAMPLES = """\
examples:
  runout equity "AhKh vs JsTc on Jh8h2c"
  runout equity "AsAh vs QQ+,AK:0.5 vs ?" --json
  runout range "15%"

"runout COMMAND --help" lists a command's options."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise DealError(f'{message[:1].upper()}{message[1:]}. See "{self.prog} --help".')


def dispatch(arguments: Sequence[str]) -> int:
    try:
        return _run(list(arguments))
    except DealError as error:
        Output(json=False).error(str(error))
        return BAD_INPUT
    except SystemExit as stop:  # How argparse ends after --help.
        return int(stop.code or 0)


def _run(arguments: list[str]) -> int:
    name = next((word for word in arguments if not word.startswith("-")), None)
    if "--version" in arguments:
        print("runout", _version())
        return 0
    if name is None or name == "help":
        asked = name is not None or not {"-h", "--help"}.isdisjoint(arguments)
        if not asked:
            raise DealError(f'Name a command: {", ".join(COMMANDS)}. See "runout --help".')
        if topic := next((word for word in arguments if word in COMMANDS), None):
            return _run([topic, "--help"])
        print(_overview())
        return 0
    if name not in COMMANDS:
        raise DealError(_no_such_command(name))
    command = import_module(f"runout.cli.{name}")
    parser = _Parser(
        f"runout {name}", description=command.__doc__, formatter_class=RawDescriptionHelpFormatter, allow_abbrev=False
    )
    command.add_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    arguments.remove(name)
    args = parser.parse_intermixed_args(_with_negative_values_attached(arguments))
    status: int | None = command.run(args, Output(json=args.json))
    return status or 0


def _with_negative_values_attached(arguments: list[str]) -> list[str]:
    """argparse takes the -5,10 of `--stakes -5,10` for an option, and would hide what is really wrong with it."""
    attached: list[str] = []
    for word in arguments:
        if attached and re.match(r"-[0-9.,$]", word) and re.fullmatch(r"--[a-z-]+", attached[-1]):
            attached[-1] += f"={word}"
        else:
            attached.append(word)
    return attached


def _version() -> str:
    """The installed version, or that of the source tree from which the command is run."""
    import tomllib
    from importlib.metadata import PackageNotFoundError, version
    from pathlib import Path

    try:
        return version("runout")
    except PackageNotFoundError:
        project = Path(__file__).parents[3] / "pyproject.toml"
        return str(tomllib.loads(project.read_text("utf-8"))["project"]["version"]) if project.exists() else "unknown"


def _overview() -> str:
    commands = "\n".join(f"  {name:<8}{summary}" for name, summary in COMMANDS.items())
    return (
        "usage: runout COMMAND ... [--json]\n       runout --version\n\n"
        f"Exact Texas Hold'em equity.\n\ncommands:\n{commands}\n\n{_EXAMPLES}"
    )


def _no_such_command(name: str) -> str:
    close = get_close_matches(name[:20].lower(), COMMANDS, n=1)
    fix = f'Did you mean "runout {close[0]}"?' if close else 'For a deal, write runout equity "AhKh vs JsTc".'
    return f'"{name[:60]}" is not a command. {fix} The commands are {", ".join(COMMANDS)}.'
