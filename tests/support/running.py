"""A pytest plugin with the options of a run: which tests, and at what length."""

import gc
import os

from support.families import families_named, folder_of, tiles_of

FULL = bool(os.environ.get("TRUHLA_FULL"))
"""Whether to play everything at full length, and in every browser."""


def pytest_addoption(parser):
    parser.addoption("--record", action="store_true", help="write the recorded playthroughs anew")
    parser.addoption("--family", help="test only one family of games, such as dice/daring")


def chosen_families(config):
    """Those that `--family` names, or none if it is not given."""
    name = config.getoption("family")
    return families_named(name) if name else []


def pytest_configure(config):
    chosen_families(config)  # A wrong name is reported before any worker starts.
    # Scenes and searches make millions of short-lived objects, and hardly any cycles.
    gc.set_threshold(100_000, 20, 20)


def pytest_collection_modifyitems(config, items):
    if families := chosen_families(config):
        folders, tiles = [folder_of(it) for it in families], set(tiles_of(families))
        items[:] = [
            item
            for item in items
            if any(map(item.path.is_relative_to, folders)) or tiles & _games_of(item)
        ]


def pytest_collection_finish():
    gc.freeze()  # The collected tests last to the end, so the collector need not go through them.


def _games_of(item):
    """The ids in a test's `game` mark and among its parameters: tiles, entries or set-ups."""
    named = [name for mark in item.iter_markers("game") for name in mark.args]
    values = item.callspec.params.values() if hasattr(item, "callspec") else ()
    named += [it[0] if isinstance(it, tuple) and it else getattr(it, "id", it) for it in values]
    return {it for it in named if isinstance(it, str)}
