"""Memory over 200 games in one page, and the cost of a game's 2,000th action.

Short games are played again and again, in turn. What is in use after all of them is set against
what was in use half way, by when the caches have filled. --games sets their number.
"""

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from statistics import median

from playwright.sync_api import Page

import truhla
from benchmark.browser import in_page, open_table, profile, saved_game, served, site, visit_with
from benchmark.figures import Figure, exactly
from planting import PLANT, PLANTER, python_worker
from tapping import TAP_ON
from truhla.app.storage.records import SavedGame
from truhla.cli.arena.intervals import mean

SHORT = ("august-and-augusta", "multiply", "emperor-nero", "evil-three")
LONG = {"ones-and-fives": {"target": 100_000}, "backgammon": {"match_to": 25}}
FLAT = 1.1
EARLY, LATE = 20, 2000
ROUNDS = 32

_CENSUS = """import gc, js, pyodide_js
def census():
    gc.collect()
    return f"{len(gc.get_objects())} {pyodide_js._module.HEAP8.length}"
js.census = census
"""


def measure(asked: Namespace) -> Iterator[Figure]:
    yield from _many_games(asked.games or 200)
    yield from _long_games(3 if asked.games else ROUNDS)


def _many_games(games: int) -> Iterator[Figure]:
    with profile() as context, served(site()) as url:
        context.add_init_script(f"({PLANT})({_CENSUS!r}); {PLANTER}")
        page, used = visit_with(context, f"{url}?speed=instant", ()), []
        for number in range(games):
            page.evaluate("(it) => { location.hash = `#/game/${it}`; }", SHORT[number % len(SHORT)])
            page.get_by_test_id("start").dispatch_event("click")
            page.locator("[data-actions]").wait_for()  # A handle would keep the table alive.
            page.evaluate(TAP_ON, [number + 1, None, 30_000])
            if number + 1 in (games // 2, games):
                used.append(_in_use(page))
    for name, last in used[-1].items():
        note = f"{used[0][name]:,.0f} after {games // 2} games, {last:,.0f} after {games}"
        yield Figure(name, exactly(last / used[0][name]), None, FLAT, "{:.2f}×", note)


def _in_use(page: Page) -> dict[str, float]:
    page.evaluate("location.hash = '#/settings'")
    page.locator("[data-testid=backup]").wait_for()
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    objects, heap = map(int, python_worker(page).evaluate("census()").split())
    return {
        "the page's heap, in bytes": tools.send("Runtime.getHeapUsage")["usedSize"],
        "DOM nodes": tools.send("Memory.getDOMCounters")["nodes"],
        "Python's objects": objects,
        "WebAssembly's memory, in bytes": heap,
    }


def _long_games(rounds: int) -> Iterator[Figure]:
    with profile() as context, served(site()) as one, served(site()) as other:
        pages = [
            visit_with(context, f"{url}?speed=instant", (_played(it, length) for it in LONG))
            for url, length in ((one, EARLY), (other, LATE))
        ]
        for tile in LONG:
            for page in pages:
                open_table(page, tile)
            times = [[_tap_time(it) for it in pages] for _ in range(rounds + 1)][1:]
            early, late = map(median, zip(*times, strict=True))
            ratio = mean([then / first for first, then in times])
            note = f"{late:.0f} against {early:.0f} ms from tap to frame"
            yield Figure(f"the 2,000th action of {tile}", ratio, None, FLAT, "{:.2f}×", note)


def _tap_time(page: Page) -> float:
    page.bring_to_front()  # A tab behind another gets few frames.
    return median(map(float, in_page(page, "taps", 8)["outcome"]))


def _played(tile: str, length: int) -> SavedGame:
    game, random = saved_game(tile, options=LONG[tile]), Random(0)
    match = truhla.Match.loads(game.save)
    while match.length < length:
        if match.actor == truhla.CHANCE:
            match.throw()
        else:
            match.play(random.choice([it for it in match.legal() if it != "double"]))
    return replace(game, save=match.dumps())
