"""The `truhla` command: reads its arguments, and serves the site, writes it or runs the arena."""

import argparse
import sys
import warnings
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from truhla.cli.arena import arguments as arena_arguments
from truhla.cli.building.copying import copy_site
from truhla.cli.errors import CommandError
from truhla.registry import BrokenPackage, installed, left_out

SITE = Path(__file__).parent.with_name("site")

# Browsers keep saved games for each address, port included, so the port must not wander.
DEFAULT_PORT = 8110
INTERRUPTED = 130


def built_site() -> AbstractContextManager[Path]:
    """The site that came with Truhla, or a temporary copy that also has the installed games."""
    if not (SITE / "index.html").is_file():
        raise CommandError("the site has not been built; in a checkout, run: python dev.py serve")
    if not installed().games:
        return nullcontext(SITE)
    from truhla.cli.building.added_games import with_added_games

    return with_added_games(SITE)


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
    arena = commands.add_parser("arena", help="play bots against each other")
    arena_arguments.add_to(arena, f"http://127.0.0.1:{DEFAULT_PORT}/")
    return parser


def run(given: argparse.Namespace) -> None:
    if given.command == "arena":
        from truhla.cli.arena.command import run_arena

        run_arena(given)
        return
    with built_site() as site:
        if given.command == "serve":
            from truhla.cli.server import serve

            serve(site, given.port, open_browser=not given.no_open)
        else:
            copy_site(site, given.folder)
            print(f"The site is in {given.folder}")


def main(arguments: Sequence[str] | None = None) -> None:
    given = make_parser().parse_args(arguments)
    try:
        for source, cause in installed().broken.items():
            print(f"truhla: {left_out(source, cause)}", file=sys.stderr)
        warnings.simplefilter("ignore", BrokenPackage)
        run(given)
    except CommandError as error:
        sys.exit(f"truhla: {error}")
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
