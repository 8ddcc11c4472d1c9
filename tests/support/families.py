"""Which family a game belongs to, and where that family's tests are."""

from pathlib import Path

GAMES = Path(__file__).parents[1] / "games"


def family_of(entry):
    """The family's folder under `games/`, such as `track` or `dice/daring`."""
    return entry.package.removeprefix("truhla.games.").replace(".", "/")


def folder_of(family):
    return GAMES / family
