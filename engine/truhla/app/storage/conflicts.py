"""Two copies of one game, from a backup, a link or another tab, and how to lose neither."""

from contextlib import suppress
from dataclasses import replace
from hashlib import sha256

from truhla.app.storage.ids import derived_seed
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
    """The game under an id of its own, the same each time, and marked as a branch.

    A game by post goes on and counts only once, so its branch is practice, with other dice.
    """
    mark = sha256(ascii(game.save).encode()).hexdigest()[:8]
    if game.post:
        game = replace(game, post=None, practice=True)
        with suppress(ValueError):
            save = replace(Save.loads(game.save), seed=derived_seed(game.save))
            game = replace(game, save=save.dumps())
    return replace(game, id=f"{root_id(game.id)}{BRANCH}{mark}")


def carried_on(behind: SavedGame, further: SavedGame) -> SavedGame:
    """A copy that has got further, to take the place of the one here.

    In a game by post it may be another device's, and this one keeps its own seats and dice.
    """
    game, ours, theirs = replace(further, id=behind.id), behind.post, further.post
    if not (ours or theirs) or (ours and theirs and ours.here == theirs.here):
        return game
    before, save = Save.loads(behind.save), Save.loads(further.save)
    if ours:
        length = len(save.actions)
        unseen = ours.unseen + length - len(before.actions)
        ours = replace(theirs or ours, here=ours.here, fixed=length, unseen=unseen, unsent=False)
    text = replace(save, seed=before.seed).dumps()
    return replace(behind, save=text, post=ours, turn=game.turn, over=game.over, time=game.time)


def root_id(game_id: str) -> str:
    """The id that a game shares with all its branches."""
    return game_id.partition(BRANCH)[0]
