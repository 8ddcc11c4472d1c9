"""The longest task in the first 40 seconds of a visit, from a trace, with the page slowed.

The Long Tasks API leaves out the browser's own work, such as the compaction of its heap half a
minute after any page opens. A first visit scrolls through the catalogue and starts Ludo against
bots, and a return visit opens that game. The bare Pyodide page does nothing.
--games sets the rounds.
"""

import json
from argparse import Namespace
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from benchmark.browser import bare_site, in_page, profile, served, site, slow_down, visit
from benchmark.figures import Figure, exactly

ROUNDS = 5
TAPS = 4
UNTIL_MS = 40_000
MOST_MS = 50
BARE, FIRST, RETURN = "a bare Pyodide page", "a first visit", "a return visit"


def measure(asked: Namespace) -> Iterator[Figure]:
    longest: dict[str, list[float]] = {BARE: [], FIRST: [], RETURN: []}
    with served(site()) as url, served(bare_site()) as bare:
        for _ in range(asked.games or ROUNDS):
            with profile() as context:
                with visit(context, bare) as page:
                    longest[BARE].append(_longest_task(page, taps=0))
                with visit(context, url) as page:
                    _browse_and_start(page)
                    longest[FIRST].append(_longest_task(page, TAPS))
                with visit(context, f"{url}#/play/ludo") as page:
                    longest[RETURN].append(_longest_task(page, TAPS))
    for what, each in longest.items():
        ratio = median(each) / median(longest[BARE])
        note = ", ".join(f"{it:.0f}" for it in sorted(each)) + f"; the medians' ratio {ratio:.2f}×"
        target = None if what == BARE else MOST_MS
        yield Figure(f"longest task, {what}", exactly(max(each)), None, target, "{:.0f} ms", note)


def _browse_and_start(page: Page) -> None:
    for _ in range(20):
        page.mouse.wheel(0, 700)
        page.wait_for_timeout(200)
    page.evaluate("location.hash = '#/game/ludo'")
    page.get_by_test_id("start").click()
    page.locator("[data-actions]").wait_for()


def _longest_task(page: Page, taps: int) -> float:
    browser = page.context.browser
    assert browser
    page.keyboard.press("Shift")  # A first gesture, so that there is sound too.
    slow_down(page)
    browser.start_tracing(page=page, categories=["-*", "toplevel", "blink.user_timing"])
    page.evaluate("void performance.mark('began')")
    if taps:
        in_page(page, "motion", taps)
    page.wait_for_timeout(max(0, UNTIL_MS - page.evaluate("performance.now()")))
    events = json.loads(browser.stop_tracing())["traceEvents"]
    mark = next(it for it in events if it["name"] == "began")
    ours = (it for it in events if (it["pid"], it["tid"]) == (mark["pid"], mark["tid"]))
    microseconds: float = max(it.get("dur", 0) for it in ours if it["ts"] > mark["ts"])
    return microseconds / 1000
