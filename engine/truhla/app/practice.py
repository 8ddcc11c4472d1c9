"""Playing on from the middle of a finished game."""

from dataclasses import replace

from truhla.app.ids import new_id
from truhla.app.records import KeptGame
from truhla.app.sitting import Sitting
from truhla.core.save import Save


def practice_from(sitting: Sitting, index: int, now: int) -> KeptGame:
    """The same dice will fall."""
    kept, match, save = sitting.kept, sitting.match, Save.loads(sitting.kept.save)
    typed = frozenset(it for it in save.typed if it < index)
    return KeptGame(
        id=new_id(),
        tile=kept.tile,
        sitters=kept.sitters,
        starter=kept.starter,
        save=replace(save, actions=save.actions[:index], typed=typed).dumps(),
        turn=sitting.place(match.game.turn(match.state_after(index))),
        over=False,
        time=now,
        real_dice=kept.real_dice,
        practice=True,
    )
