"""A beginner who takes what it can and never defends, against easy, in draughts and Mill.

It takes a win or the most pieces that are on offer, and otherwise moves at random.
"""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

from benchmark.figures import Figure, share_of, tally
from benchmark.rows.child import play


def measure(asked: Namespace) -> Iterator[Figure]:
    seeds = range(asked.seed, asked.seed + (asked.games or 200))
    for game in ("draughts", "mill"):
        results = Counter(play(game, seed, moods=("hasty",)) for seed in seeds)
        what = f"{game}: the beginner's points"
        yield Figure(what, share_of(results), at_least=0.4, at_most=0.6, note=tally(results))
