"""The arguments of `truhla arena`."""

from argparse import ArgumentParser, ArgumentTypeError
from math import nan

LONGEST_SECONDS = 86_400


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = nan
    if not 0 < value <= LONGEST_SECONDS:
        raise ArgumentTypeError(f"{text!r} is not a number of seconds above 0, up to a day")
    return value


def add_to(parser: ArgumentParser, served_at: str) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="a game's or a tile's id, such as prsi")
    add(
        "players",
        metavar="PLAYER",
        nargs="+",
        help="easy, medium, hard, master, random, or a Python file with choose(view, legal)",
    )
    add("--games", metavar="N", type=count, default=100, help="%(default)s unless given")
    add("--preset", metavar="P", help="the rules, if not the usual ones")
    add("--seed", metavar="N", type=int, default=0, help="another seed gives other games")
    effort = parser.add_mutually_exclusive_group().add_argument
    effort("--nodes", metavar="N", type=count, help="a level's search for a move (default: 1000)")
    effort("--seconds", metavar="S", type=seconds, help="the same by the clock, as in the app")
    add(
        "--timeout",
        metavar="S",
        type=seconds,
        default=5.0,
        help="a file that takes longer over a move loses the game (default: 5)",
    )
    add("--jobs", metavar="N", type=count, help="games at once (default: one for each core)")
    add("--prints", action="store_true", help="show what the files print, on standard error")
    add(
        "--links",
        metavar="N",
        type=count,
        nargs="*",
        help="print links to these games, or to all of them",
    )
    add("--site", metavar="URL", default=served_at, help="where links lead (default: %(default)s)")
