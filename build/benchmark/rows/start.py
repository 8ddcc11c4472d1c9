"""A return visit to a saved game, as a share of a bare Pyodide page's start.

Each time is from the opening of a new tab, and the two sides take turns. --games sets the rounds.
"""

from argparse import Namespace
from collections.abc import Iterator
from statistics import median
from time import sleep

from playwright.sync_api import BrowserContext

from benchmark.browser import (
    bare_site,
    open_table,
    profile,
    saved_game,
    served,
    site,
    visit,
    visit_with,
)
from benchmark.figures import Figure, mean
from tapping import TAP_ON

TILES = ["ludo", "draughts", "prsi", "yatzy"]
ROUNDS = 12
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
    with profile() as context, served(site()) as ours, served(bare_site()) as bare:
        context.add_init_script(_WATCH)
        _begin_games(context, ours)
        rounds = [
            (_return(context, f"{ours}#/play/{TILES[number % len(TILES)]}"), _start(context, bare))
            for number in range((asked.games or ROUNDS) + 2)
        ][2:]  # the first two warm both up
    for name, what, most in (
        ("tappable", "a saved game takes a tap", 0.55),
        ("painted", "its last position is painted", None),
    ):
        we, they = median(it[name] for it, _ in rounds), median(it for _, it in rounds)
        ratio = mean([seen[name] / started for seen, started in rounds])
        note = f"medians of {we:.0f} against {they:.0f} ms"
        yield Figure(what, ratio, at_most=most, form="{:.2f}×", note=note)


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
