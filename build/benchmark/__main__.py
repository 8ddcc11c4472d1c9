"""How strong and how fast the bots are. Each figure comes with its 95% interval.

  ROW ... | all        measure rows against their targets
  ladder [GAME ...]    each level against the one below, and master against easy
  GAME ...             one level against another, random play or a peer

Peers from PyPI are installed into .cache/peers on first use, and never ship.
"""

import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections import Counter
from collections.abc import Iterator
from importlib import import_module

from benchmark import ladder, rows
from benchmark.figures import tally
from benchmark.playing import Allowance, contest, play
from truhla.bots.bot import DEFAULT_SECONDS, LEVELS
from truhla.cli.arena.playing import RANDOM, verdict
from truhla.registry import find

PEERS = {"banker": "ones-and-fives", "gnubg": "backgammon"}
"""Opponents in peers/, and the game that each plays, by its own rules and by the clock."""


def arguments() -> ArgumentParser:
    parser = ArgumentParser(
        prog="python dev.py benchmark",
        description=__doc__,
        epilog="rows:\n" + "\n".join(f"  {it:<20} {rows.title(it)}" for it in rows.names()),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("names", nargs="+", metavar="ROW|GAME")
    parser.add_argument("--level", choices=LEVELS, default="hard", help="for GAME (default: hard)")
    parser.add_argument("--against", choices=(RANDOM, *LEVELS, *PEERS), default=RANDOM)
    parser.add_argument("--preset", default="book")
    parser.add_argument("--players", type=int, help="default: the fewest that make a contest")
    parser.add_argument("--games", type=int, help="of each (default: 20, or the row's own)")
    parser.add_argument("--nodes", type=int, help="a move (default: 1000, or the row's own)")
    parser.add_argument("--seconds", type=float, help="a move, instead of nodes")
    parser.add_argument("--seed", type=int, default=0, help="of the first game (default: 0)")
    parser.add_argument(
        "--rung", choices=ladder.RUNGS, action="append", help="only this part of the ladder"
    )
    return parser


def tallies(asked: Namespace) -> Iterator[tuple[str, Counter[str]]]:
    """The level takes each seat in turn."""
    games = asked.games or 20
    if asked.against in PEERS:
        if asked.names != [PEERS[asked.against]]:
            raise ValueError(f"{asked.against} plays only {PEERS[asked.against]}")
        duel = import_module(f"peers.{asked.against}").duel
        yield asked.names[0], duel(games, asked.level, asked.seconds or DEFAULT_SECONDS)
        return
    for entry in [find(game) for game in asked.names]:
        results = Counter[str]()
        for seed in range(asked.seed, asked.seed + games):
            match = contest(entry, asked, seed)
            seat = seed % match.players
            play(match, seat, asked.level, asked.against, Allowance.of(asked))
            results[verdict(match, seat)] += 1
        yield entry.id, results


def run(asked: Namespace) -> bool:
    """Prints what was asked for, and tells whether every target was met."""
    first, *rest = asked.names
    if first == ladder.NAME:
        figures = ladder.climb(rest, asked)
    elif asked.names == ["all"]:
        figures = rows.measure(rows.names(), asked)
    elif first in rows.names():
        figures = rows.measure(asked.names, asked)
    else:
        for game, results in tallies(asked):
            print(f"{game:<20} {tally(results)}", flush=True)
        return True
    met = True
    for figure in figures:
        print(figure, flush=True)
        met &= figure.met
    return met


def main() -> int:
    parser = arguments()
    asked = parser.parse_args()
    if asked.games is not None and asked.games < 1:
        parser.error("--games must be 1 or more")
    try:
        return 0 if run(asked) else 1
    except ValueError as error:
        parser.error(str(error))


if __name__ == "__main__":
    sys.exit(main())
