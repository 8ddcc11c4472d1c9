"""Choosing which of a game's people play on this device."""

from collections.abc import Sequence

from truhla.app.session.seated_match import SeatedMatch
from truhla.app.setup.faces import face, roll_call
from truhla.app.ui.elements import Node, do
from truhla.app.ui.portraits import likeness
from truhla.text import Texts

_ = Texts(__name__)

People = dict[int, tuple[str, Node]]
"""Each person's name and picture, by place."""


def people_of(seated: SeatedMatch) -> People:
    players = sorted(seated.players, key=lambda it: it.place)
    return {it.place: (it.name, likeness(it)) for it in players if not it.bot}


def toggled(people: People, here: Sequence[int], place: int) -> tuple[int, ...]:
    """Someone always stays on each side, so of two people a tap picks one."""
    if place not in people:
        return tuple(here)
    chosen = set(here) ^ {place}
    return tuple(sorted(chosen)) if chosen and chosen != set(people) else (place,)


def faces(people: People, here: Sequence[int]) -> Node:
    """Each sends `["here", place]`."""
    return roll_call(
        question(),
        *(
            face(
                "button",
                picture,
                name,
                _("here") if place in here else _("far away"),
                aria_pressed=place in here,
                onClick=do("here", place),
                data_here=name,
                key=place,
            )
            for place, (name, picture) in people.items()
        ),
    )


def question() -> str:
    return _("Who plays on this device?")
