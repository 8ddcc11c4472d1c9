"""Five in a Row, master against hard."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

import truhla
from benchmark.figures import Figure, tally
from benchmark.playing import Allowance, play
from truhla.cli.arena.intervals import share

NODES = 15_000
"""As many as a hint gets."""


def measure(asked: Namespace) -> Iterator[Figure]:
    """The master begins every other game. A draw counts for nothing."""
    games, allowance = asked.games or 100, Allowance.of(asked, NODES)
    results: Counter[str] = Counter()
    for seed in range(asked.seed, asked.seed + games):
        match, seat = truhla.Match("five-in-a-row", seed=seed), seed % 2
        play(match, seat, "master", "hard", allowance)
        results["won" if seat in match.winners else "lost" if match.winners else "drawn"] += 1
    note = f"{tally(results)}, {allowance}"
    yield Figure("five-in-a-row: master beats hard", share(results["won"], games), 0.75, note=note)
