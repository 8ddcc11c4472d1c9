"""Which family a game belongs to, and where that family's tests are."""

from pathlib import Path

import pytest

import truhla
from truhla.registry import TILES

GAMES = Path(__file__).parents[1] / "games"


def family_of(entry):
    """The family's folder under `games/`, such as `track` or `dice/daring`."""
    return entry.package.removeprefix("truhla.games.").replace(".", "/")


def folder_of(family):
    return GAMES / family


def families_named(name):
    """`dice/daring` and `daring` name one family, and `dice` all that lie in that folder."""
    known = sorted({family_of(entry) for entry in truhla.catalog()})
    found = [it for it in known if f"/{name.strip('/')}/" in f"/{it}/"]
    if not found:
        raise pytest.UsageError(f"There is no family {name!r}. Choose from: {', '.join(known)}")
    return found


def tiles_of(families):
    return [tile for tile, (entry, _) in TILES.items() if family_of(entry) in families]
