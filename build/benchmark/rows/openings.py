"""How often master plays its favourite first move, in draughts and Mill."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

import truhla
from benchmark.figures import Figure
from benchmark.playing import Allowance
from truhla.cli.arena.intervals import share

GAMES = {"draughts": ("book", "czech", "american", "russian"), "mill": ("standard",)}


def measure(asked: Namespace) -> Iterator[Figure]:
    seeds = range(asked.seed, asked.seed + (asked.games or 100))
    allowance = Allowance.of(asked, nodes=5000)
    for game, presets in GAMES.items():
        for preset in presets:
            match = truhla.Match(game, preset=preset)
            firsts = Counter(truhla.choose(match, "master", *allowance, seed) for seed in seeds)
            action, times = firsts.most_common(1)[0]
            what, note = f"{preset} {game}: {action}", f"{len(firsts)} first moves, {allowance}"
            yield Figure(what, share(times, len(seeds)), at_most=0.5, note=note)
