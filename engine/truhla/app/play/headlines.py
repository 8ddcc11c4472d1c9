"""The headings of the cover and of the result, which are both shown and read aloud."""

from typing import Any

from truhla.scenes.moment import Moment, Player
from truhla.text import Texts, all_of

_ = Texts(__name__)

_MOST_NAMED = 3


def hand_over(player: Player) -> str:
    return _("Over to {name}", name=player.name)


def is_a_triumph(at: Moment[Any]) -> bool:
    """Whether a person has won, and so there is something to cheer."""
    return any(not at.players[it].bot for it in at.winners)


def headline(at: Moment[Any]) -> str:
    winners = all_of([at.name(seat) for seat in at.winners])
    if len(at.players) == 1:
        return _("Well played!") if at.winners else _("The end")
    if not at.winners:
        return _("A draw")
    many = len(at.winners) > _MOST_NAMED
    if not is_a_triumph(at) and not all(it.bot for it in at.players):
        if len(at.winners) == 1:
            return _("{name} wins this time", name=winners)
        return _("The robots win this time") if many else _("{names} win this time", names=winners)
    if many:
        return _("So many winners!")
    if len(at.winners) == 1:
        return _("{name} wins!", name=winners)
    return _("{names} win!", names=winners)


def score_of(*wins: int) -> str:
    return "\N{NO-BREAK SPACE}:\N{NO-BREAK SPACE}".join(map(str, wins))
