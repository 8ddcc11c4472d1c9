"""Playing on from the middle of a finished game."""

from dataclasses import replace

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.storage.ids import new_id
from truhla.app.storage.records import SavedGame
from truhla.core.save import Save


def practice_from(session: SeatedMatch, index: int, now: int) -> SavedGame:
    """The same dice will fall."""
    saved, match, save = session.saved, session.match, Save.loads(session.saved.save)
    typed = frozenset(it for it in save.typed if it < index)
    return SavedGame(
        id=new_id(),
        tile=saved.tile,
        participants=saved.participants,
        starter=saved.starter,
        save=replace(save, actions=save.actions[:index], typed=typed).dumps(),
        turn=session.place(match.game.turn(match.state_after(index))),
        over=False,
        time=now,
        real_dice=saved.real_dice,
        practice=True,
    )
