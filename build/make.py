"""Build, serve, test and benchmark Runout. Each command installs the tools that it needs inside the checkout."""

import argparse
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 - the message is for those with an older Python.
    sys.exit("Runout needs Python 3.11 or later.")

from bundle import build_site
from checks import bench, test, write_types
from serve import serve
from workspace import ROOT, BuildError, say

DIST = ROOT / "dist"
INTERRUPTED = 130


def command_line() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="build the site and serve it on localhost")
    serving.add_argument("--port", type=int, default=8000, help="the default is 8000")
    testing = commands.add_parser("test", help="lint, types, and all tests; other arguments go to pytest")
    testing.add_argument("--all-browsers", action="store_true", help="also try the site in Firefox and WebKit")
    building = commands.add_parser("site", help="only build the site")
    building.add_argument("--out", type=Path, default=DIST, metavar="DIR", help="the default is dist/")
    building.add_argument("--url", default="", help="where the site will be, so that chat apps find its picture")
    commands.add_parser("types", help="write the page's types from those of runout.web")
    commands.add_parser("bench", help="time the engine and the page beside their rivals")
    return parser


def main() -> None:
    parser = command_line()
    args, others = parser.parse_known_args()
    if args.command == "test":
        test(others, args.all_browsers)
    elif args.command == "bench":
        bench(others)
    elif others:
        parser.error(f"unrecognized arguments: {' '.join(others)}")
    elif args.command == "types":
        write_types()
    elif args.command == "site":
        build_site(args.out.resolve(), url=args.url)
        say(f"The site is in {args.out}")
    else:
        build_site(DIST)
        serve(DIST, args.port)


if __name__ == "__main__":
    try:
        main()
    except (BuildError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
