"""How `master` fares against random play at draughts, and how fast it searches."""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from time import perf_counter

import truhla
from truhla.bots.bot import Effort, finish
from truhla.match import think


def duel(preset: str, games: int, seconds: float) -> str:
    """Play the games, with `master` taking each seat in turn, and sum them up in a line."""
    results: Counter[str] = Counter()
    nodes, thought = 0, 0.0
    for number in range(games):
        match, random, master = truhla.Match("draughts", preset=preset), Random(number), number % 2
        while match.actor is not None:
            if match.actor == master:
                effort, began = Effort("master", seconds, seed=number), perf_counter()
                match.play(finish(think(match, effort)))
                nodes += effort.nodes
                thought += perf_counter() - began
            else:
                match.play(random.choice(match.legal()))
        results["won" if master in match.winners else "lost" if match.winners else "drawn"] += 1
    tally = ", ".join(f"{results[result]} {result}" for result in ("won", "drawn", "lost"))
    return f"{preset:<10} {tally}; {nodes / thought:,.0f} positions a second"


def main() -> None:
    presets = next(entry.presets for entry in truhla.catalog() if entry.id == "draughts")
    parser = ArgumentParser(prog="python dev.py benchmark", description=__doc__)
    parser.add_argument("--games", type=int, default=20, help="for each preset (default: 20)")
    parser.add_argument("--seconds", type=float, default=0.02, help="a move (default: 0.02)")
    parser.add_argument("--preset", choices=presets, help="only this one")
    arguments = parser.parse_args()
    if arguments.games < 1 or not 0 <= arguments.seconds < float("inf"):
        parser.error("--games must be 1 or more, and --seconds a number from 0 up")
    for preset in [arguments.preset] if arguments.preset else presets:
        print(duel(preset, arguments.games, arguments.seconds), flush=True)


if __name__ == "__main__":
    main()
