"""The `truhla` command: reads its arguments, and serves the built site or copies it."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from truhla.cli.copying import copy_site
from truhla.cli.errors import CommandError
from truhla.cli.server import serve

SITE = Path(__file__).parent.with_name("site")

# Browsers keep saved games for each address, port included, so the port must not wander.
DEFAULT_PORT = 8110


def built_site() -> Path:
    if not (SITE / "index.html").is_file():
        raise CommandError("the site has not been built; in a checkout, run: python dev.py serve")
    return SITE


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="truhla", description="A chest of family games.")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="run the app on this computer")
    serving.add_argument(
        "--port",
        metavar="N",
        type=port_number,
        default=DEFAULT_PORT,
        help="%(default)s unless given, 0 for any free one; saved games belong to their port",
    )
    serving.add_argument("--no-open", action="store_true", help="do not open a browser")
    building = commands.add_parser("build", help="write the static site, for any web host")
    building.add_argument("folder", metavar="DIR", type=Path)
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    given = make_parser().parse_args(arguments)
    try:
        if given.command == "serve":
            serve(built_site(), given.port, open_browser=not given.no_open)
        else:
            copy_site(built_site(), given.folder)
            print(f"The site is in {given.folder}")
    except CommandError as error:
        sys.exit(f"truhla: {error}")
