"""Long tasks and needless frames in every game, with the page slowed four times.

A person plays against bots where there are any, with motion and sound. --games takes only so many.
"""

from argparse import Namespace
from collections.abc import Iterator

from benchmark.browser import (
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
from planting import paint_worker
from truhla.registry import TILES

TAPS = 3

_TELL_OF_FRAMES = """() => {
  const [ask, channel] = [requestAnimationFrame, new BroadcastChannel("paints")];
  self.requestAnimationFrame = (paint) => ask(() => [paint(), channel.postMessage(null)]);
}"""


def measure(asked: Namespace) -> Iterator[Figure]:
    tiles, seen = spread(list(TILES), asked), {}
    with profile() as context, served(site()) as url:
        games = (saved_game(it, "medium" if TILES[it][0].table.has_bots else "") for it in tiles)
        page = visit_with(context, url, games)
        page.keyboard.press("Shift")  # A first gesture, so that there is sound too.
        paint_worker(page).evaluate(_TELL_OF_FRAMES)
        slow_down(page)
        for tile in tiles:
            open_table(page, tile)
            seen[tile] = in_page(page, "motion", TAPS)
    long = [(ms, tile) for tile, it in seen.items() for ms in it["long"]]
    yield long_tasks(long, f"in {sum(it['frames'] for it in seen.values())} frames")
    idle = {tile: it["idle"] for tile, it in seen.items() if it["idle"]}
    yield Figure("frames at rest", exactly(sum(idle.values())), None, 0, "{:.0f}", ", ".join(idle))


def long_tasks(long: list[tuple[float, str]], sample: str) -> Figure:
    """From each one's length and game."""
    worst = "; the longest took {:.0f} ms, in {}".format(*max(long)) if long else ""
    return Figure("tasks over 50 ms", exactly(len(long)), None, 0, "{:.0f}", sample + worst)
