"""Choosing among the known players, a tap for each."""

from collections.abc import Container, Iterable, Sequence

from truhla.app.storage.records import Participant
from truhla.app.storage.roster import Profile
from truhla.app.ui.elements import Child, Node, do, el
from truhla.app.ui.portraits import portrait
from truhla.text import Texts

_ = Texts(__name__)


def toggled(
    participants: Sequence[Participant], player: Participant, *, room: bool
) -> list[Participant]:
    """The party without the player or, if they were not in it, with them.

    They take a nameless person's place, or a new one, or at a full table a bot's or the last.
    """
    if any(
        it.level and it.player == player.player for it in participants
    ):  # a bot stands in for them
        return [player if it.player == player.player else it for it in participants]
    party = [it for it in participants if it.player != player.player]
    if len(party) < len(participants):
        return party
    people = [place for place, it in enumerate(party) if not it.level]
    bots = [place for place, it in enumerate(party) if it.level]
    if nameless := [place for place in people if not party[place].player]:
        party[nameless[0]] = player
    elif room:
        party.insert(people[-1] + 1 if people else 0, player)
    else:
        party[(bots or people)[-1]] = player
    return party


def faces(players: Iterable[Profile], chosen: Container[str], *more: Child) -> Node | None:
    """Each sends `["player", id]`."""
    buttons = [
        el(
            "button.who",
            portrait(it.look, it.picture),
            el("span", it.name),
            aria_pressed=it.id in chosen,
            onClick=do("player", it.id),
            key=it.id,
        )
        for it in players
    ]
    if not (buttons or more):
        return None
    return el("div.roll-call", *buttons, *more, role="group", aria_label=_("Players"))
