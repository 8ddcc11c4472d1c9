"""How long a master bot takes in the browser, and how soon it stops.

Undo and leaving wait for the slice of thought under way, so the longest slice bounds them both.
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
    spread,
    visit_with,
)
from benchmark.figures import Figure, exactly

TILES = (
    *("draughts", "mill", "backgammon", "robber-draughts", "yatzy", "prsi", "ludo"),
    *("wolf-and-sheep", "hasami-shogi", "thousand", "five-in-a-row"),
)
THOUGHTS = 2
PATIENCE_MS = 12_000
ROWS = {
    "thoughts": ("the longest answer", 2000),
    "slices": ("the longest slice", 100),
    "undoing": ("from undo until the search has stopped", 100),
    "leaving": ("from leaving until the search has stopped", 100),
}


def measure(asked: Namespace) -> Iterator[Figure]:
    tiles, seen = spread(TILES, asked), {}
    with profile() as context, served(site()) as url:
        page = visit_with(context, url, (saved_game(it, "master") for it in tiles))
        page.emulate_media(reduced_motion="reduce")
        for tile in tiles:
            open_table(page, tile)
            seen[tile] = in_page(page, "thinking", [THOUGHTS, PATIENCE_MS])
    for name, (what, most) in ROWS.items():
        if times := [(ms, tile) for tile, it in seen.items() for ms in it[name]]:
            longest, tile = max(times)
            note = f"of {len(times)}, in {tile}"
            yield Figure(what, exactly(longest), None, most, "{:.0f} ms", note)
        else:
            yield Figure(what, exactly(0), form="-", note="it never came to that", failed=True)
