"""The headings of the cover and of the result, which are both shown and read aloud."""

from typing import Any

from truhla.scenes.moment import Moment, Player
from truhla.text import Texts, all_of

_ = Texts(__name__)


def hand_over(player: Player) -> str:
    return _("Over to {name}", name=player.name)


def headline(at: Moment[Any]) -> str:
    winners = all_of([at.name(seat) for seat in at.winners])
    if len(at.players) == 1:
        return _("Well played!") if at.winners else _("The end")
    if not at.winners:
        return _("A draw")
    losers = [it for seat, it in enumerate(at.players) if seat not in at.winners]
    if len(losers) == 1 and len(at.winners) > 2:
        return _("{name} loses", name=losers[0].name)
    if len(at.winners) == 1:
        return _("{name} wins!", name=winners)
    return _("{names} win!", names=winners)
