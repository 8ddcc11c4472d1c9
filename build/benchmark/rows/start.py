"""A return visit to a saved game, as a share of a bare Pyodide page's start.

Each time is from the opening of a new tab, and the pages take turns. --games sets the rounds.
The site in TRUHLA_EARLIER_SITE, if any, is measured too.
"""

from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median
from time import sleep

from playwright.sync_api import BrowserContext

from benchmark.browser import (
    bare_site,
    earlier_site,
    open_table,
    profile,
    saved_game,
    served,
    site,
    visit,
    visit_with,
)
from benchmark.figures import Figure
from tapping import TAP_ON
from truhla.cli.arena.intervals import mean

TILES = ["ludo", "draughts", "prsi", "yatzy"]
MOST = 0.55
ROUNDS = 12
WARMING = 2
"""Rounds that come first, and are not counted."""
ACTIONS = 30
PREVIEW_MS = 700
REST_SECONDS = 1
"""Before each visit, so that neither side pays for closing the other."""
SIGNS = {"painted": "[data-testid=preview] [data-painted], .target", "tappable": "button.target"}

_WATCH = f"""window.seen = {{}};
new MutationObserver(() => {{
  for (const [name, selector] of Object.entries({SIGNS})) {{
    if (document.querySelector(selector)) seen[name] ??= performance.now();
  }}
}}).observe(document, {{ subtree: true, childList: true, attributes: true }});"""


def measure(asked: Namespace) -> Iterator[Figure]:
    with ExitStack() as stack:
        context = stack.enter_context(profile())
        context.add_init_script(_WATCH)
        bare = stack.enter_context(served(bare_site()))
        urls = [stack.enter_context(served(it)) for it in (site(), earlier_site()) if it]
        for url in urls:
            _begin_games(context, url)
        visits, starts = [], []
        for number in range(WARMING + (asked.games or ROUNDS)):
            tile = TILES[number % len(TILES)]
            visits.append([_return(context, f"{url}#/play/{tile}") for url in urls])
            starts.append(_start(context, bare))
    ours, *earlier = zip(*visits[WARMING:], strict=True)
    starts = starts[WARMING:]
    yield _share("a saved game takes a tap", [it["tappable"] for it in ours], starts, MOST)
    yield _share("its last position is painted", [it["painted"] for it in ours], starts)
    for theirs in earlier:
        yield _share("the earlier site takes a tap", [it["tappable"] for it in theirs], starts)


def _share(what: str, times: list[float], bare: list[float], most: float | None = None) -> Figure:
    ratio = mean([ours / theirs for ours, theirs in zip(times, bare, strict=True)])
    note = f"medians of {median(times):.0f} against {median(bare):.0f} ms"
    return Figure(what, ratio, at_most=most, form="{:.2f}×", note=note)


def _begin_games(context: BrowserContext, url: str) -> None:
    with visit_with(
        context, f"{url}?speed=instant", (saved_game(it, "easy") for it in TILES)
    ) as page:
        for tile in TILES:
            open_table(page, tile)
            page.evaluate(TAP_ON, [1, ACTIONS // 3 if tile == "prsi" else ACTIONS, 30_000])
            page.wait_for_timeout(PREVIEW_MS)


def _return(context: BrowserContext, url: str) -> dict[str, float]:
    sleep(REST_SECONDS)
    with visit(context, url) as page:
        page.wait_for_selector(SIGNS["tappable"])
        seen: dict[str, float] = page.evaluate("seen")
        return seen


def _start(context: BrowserContext, url: str) -> float:
    sleep(REST_SECONDS)
    with visit(context, url) as page:
        return float(page.evaluate("document.documentElement.dataset.ready"))
