"""From a tap to the first changed frame, with the page slowed four times.

That frame shows the press. The one with the outcome follows once Python has answered and the action
is stored. People play every game, without motion, so it has all the new art to draw.
Tasks over 50 ms are counted too.
--games takes only so many.
"""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from math import ceil
from statistics import median

from benchmark.browser import (
    in_page,
    kept,
    profile,
    served,
    sit_at,
    site,
    slow_down,
    some,
    visit_with,
)
from benchmark.figures import Figure, exactly
from benchmark.rows.motion import long_tasks
from truhla.registry import TILES

TAPS = 20
MOST_MS = 50
FORM = "{:.0f} ms"
FRAMES = {"first": "first changed frame", "outcome": "the outcome"}


def measure(asked: Namespace) -> Iterator[Figure]:
    tiles, times = some(list(TILES), asked), {}
    with profile() as context, served(site()) as url:
        page = visit_with(context, f"{url}?speed=instant", map(kept, tiles))
        slow_down(page)
        for tile in tiles:
            sit_at(page, tile)
            times[tile] = in_page(page, "taps", TAPS)
    for name, what in FRAMES.items():
        yield from _figures(what, {tile: found[name] for tile, found in times.items()})
    long = [(ms, tile) for tile, found in times.items() for ms in found["long"]]
    yield long_tasks(long, f"in {len({tile for _, tile in long})} of {len(times)} games")


def _figures(what: str, times: dict[str, list[float]]) -> Iterator[Figure]:
    every = [it for each in times.values() for it in each]
    note = f"{len(every)} taps, with a median of {median(every):.0f} ms"
    yield Figure(f"{what}, 95th percentile", exactly(_high(every)), None, MOST_MS, FORM, note)
    highs = {tile: _high(each) for tile, each in times.items() if each}
    worst = sorted(highs, key=lambda it: -highs[it])
    over = sum(it > MOST_MS for it in highs.values())
    note = f"{over} of {len(highs)} are over, led by {', '.join(worst[:4])}"
    yield Figure(f"{what}, in the worst game", exactly(highs[worst[0]]), None, MOST_MS, FORM, note)


def _high(times: Sequence[float]) -> float:
    return sorted(times)[ceil(0.95 * len(times)) - 1]
