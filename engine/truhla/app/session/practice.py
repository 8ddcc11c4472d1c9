"""Playing on from the middle of a finished game."""

from dataclasses import replace

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.storage.ids import new_id
from truhla.app.storage.records import SavedGame
from truhla.core.save import Save


def practice_from(seated: SeatedMatch, index: int, now: int) -> SavedGame:
    """A practice game from the first so many actions. It keeps the seed, and so the dice."""
    saved, match, save = seated.saved, seated.match, Save.loads(seated.saved.save)
    typed = frozenset(it for it in save.typed if it < index)
    return SavedGame(
        id=new_id(),
        tile=saved.tile,
        participants=saved.participants,
        starter=saved.starter,
        save=replace(save, actions=save.actions[:index], typed=typed, names=(), tags={}).dumps(),
        turn=seated.place(match.game.turn(match.state_after(index))),
        over=False,
        time=now,
        real_dice=saved.real_dice,
        practice=True,
    )
