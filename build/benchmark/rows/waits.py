"""How long a person waits for their turn among three robots, in every game, at normal speed.

No browser is needed: the frames say how long they move and pause. A wait runs from the end of the
person's own motion until their next turn begins, and counts if a robot has played in it. A game
with fewer seats has fewer robots. The robots are medium, and their thinking is left out. A game's
typical wait is the median of eight. --games takes only so many games.
"""

from argparse import Namespace
from collections.abc import Iterator
from importlib import import_module
from statistics import median

from benchmark.figures import Figure, exactly
from truhla.registry import TILES

ROUNDS = 8
WORST = 5
MOST_SECONDS = 6.5


def measure(asked: Namespace) -> Iterator[Figure]:
    waiting = import_module(
        "support.waiting"
    )  # the tests' stand-in for the page, which has no types
    typical: dict[str, float] = {}
    for tile in list(TILES)[: asked.games]:
        browser = waiting.among_robots(tile, asked.seed)
        if browser and (seconds := waiting.waits(browser, ROUNDS)):
            typical[tile] = median(seconds)
    middle, note = exactly(median(typical.values())), f"of {len(typical)} games"
    yield Figure("the median game's typical wait", middle, None, MOST_SECONDS, "{:.1f} s", note)
    for tile in sorted(typical, key=typical.__getitem__, reverse=True)[:WORST]:
        yield Figure(tile, exactly(typical[tile]), None, MOST_SECONDS, "{:.1f} s")
