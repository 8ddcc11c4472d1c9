"""From a tap to the frames that show the press and its outcome, with the page slowed four times.

The outcome follows once Python has answered and the action is stored. Its only target is to be no
slower than in the site in TRUHLA_EARLIER_SITE, where each game is then played too, in turn.
People play every game, without motion, so each frame has all its new art to draw.
Tasks over 50 ms are counted too. --games takes only so many.
"""

from argparse import Namespace
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from math import ceil, exp, log
from pathlib import Path
from statistics import fmean, median

from benchmark.browser import (
    earlier_site,
    in_page,
    open_table,
    profile,
    saved_game,
    served,
    site,
    slow_down,
    spread,
    visit_with,
)
from benchmark.figures import Figure, exactly
from benchmark.rows.motion import long_tasks
from truhla.cli.arena.intervals import Estimate, mean
from truhla.registry import TILES

TAPS = 20
MOST_MS = 50
FORM = "{:.0f} ms"

Times = dict[str, list[float]]
"""Milliseconds, by game."""


def measure(asked: Namespace) -> Iterator[Figure]:
    tiles = spread(list(TILES), asked)
    ours, *earlier = _play(tiles, [site(), *filter(None, [earlier_site()])])
    yield from _presses(ours["first"])
    yield _over_all("the outcome", ours["outcome"], most=None)
    for theirs in earlier:
        yield _compared(ours["outcome"], theirs["outcome"])
    long = [(ms, tile) for tile, found in ours["long"].items() for ms in found]
    yield long_tasks(long, f"in {len({tile for _, tile in long})} of {len(tiles)} games")


def _play(tiles: Sequence[str], sites: Sequence[Path]) -> list[dict[str, Times]]:
    """For each site, each kind of time that probes.js takes."""
    found: list[dict[str, Times]] = [defaultdict(dict) for _ in sites]
    with ExitStack() as stack:
        context = stack.enter_context(profile())
        urls = [stack.enter_context(served(it)) for it in sites]
        pages = [visit_with(context, f"{it}?speed=instant", map(saved_game, tiles)) for it in urls]
        for page in pages:
            slow_down(page)
        turns = list(zip(pages, found, strict=True))
        for tile in tiles:
            turns.reverse()  # Neither always follows the other.
            for page, times in turns:
                page.bring_to_front()  # A tab behind another gets few frames.
                open_table(page, tile)
                for kind, each in in_page(page, "taps", TAPS).items():
                    times[kind][tile] = each
    return found


def _over_all(what: str, times: Times, most: float | None) -> Figure:
    every = [it for each in times.values() for it in each]
    note = f"{len(every)} taps, with a median of {median(every):.0f} ms"
    return Figure(f"{what}, 95th percentile", exactly(_high(every)), None, most, FORM, note)


def _presses(times: Times) -> Iterator[Figure]:
    yield _over_all("the press", times, MOST_MS)
    highs = {tile: _high(each) for tile, each in times.items() if each}
    worst = sorted(highs, key=lambda it: -highs[it])
    over = sum(it > MOST_MS for it in highs.values())
    note = f"{over} of {len(highs)} are over, led by {', '.join(worst[:4])}"
    high = exactly(highs[worst[0]])
    yield Figure("the press, in the worst game", high, None, MOST_MS, FORM, note)


def _compared(ours: Times, theirs: Times) -> Figure:
    """The geometric mean of the games' ratios. It misses if its whole interval is over 1."""
    ratios = {it: fmean(ours[it]) / fmean(theirs[it]) for it in ours if ours[it] and theirs[it]}
    ratio = Estimate(*map(exp, mean([log(it) for it in ratios.values()])))
    worst = ", ".join(sorted(ratios, key=lambda it: -ratios[it])[:4])
    note = f"target no slower; {len(ratios)} games, the highest in {worst}"
    what = "the outcome, against the earlier site"
    return Figure(what, ratio, form="{:.2f}×", note=note, failed=ratio.low > 1)


def _high(times: Sequence[float]) -> float:
    return sorted(times)[ceil(0.95 * len(times)) - 1]
