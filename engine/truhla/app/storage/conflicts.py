"""Two copies of one game, from a backup, a link or another tab, and how to lose neither."""

from dataclasses import replace
from hashlib import sha256

from truhla.app.storage.records import SavedGame
from truhla.core.save import Save

BRANCH = "~"


def holds(game: SavedGame, other: SavedGame) -> bool:
    """Whether a game is the other one, as it stands or played further.

    The seeds may differ, as a game that arrives in a link is given a new one.
    """
    if game.save == other.save:
        return True
    try:
        whole, start = Save.loads(game.save), Save.loads(other.save)
    except ValueError:
        return False
    same = (whole.game, whole.preset, whole.players) == (start.game, start.preset, start.players)
    same = same and whole.position == start.position
    return same and whole.actions[: len(start.actions)] == start.actions


def branch(game: SavedGame) -> SavedGame:
    """The game under an id of its own, the same each time, and marked as a branch."""
    mark = sha256(ascii(game.save).encode()).hexdigest()[:8]
    return replace(game, id=f"{root_id(game.id)}{BRANCH}{mark}")


def root_id(game_id: str) -> str:
    """The id that a game shares with all its branches."""
    return game_id.partition(BRANCH)[0]
