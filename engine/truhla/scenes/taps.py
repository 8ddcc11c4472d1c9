"""What can be tapped, and what a tap does."""

from collections.abc import Callable
from dataclasses import dataclass

from truhla.scenes.geometry import Box

THROW = "throw"
"""In a `Play`, this stands for letting chance act."""


@dataclass(frozen=True, slots=True, init=False)
class Play:
    """Play these actions as one. If one is refused, none is played and the table says why."""

    actions: tuple[str, ...]
    draft: tuple[str, ...]
    """What is left of the draft afterwards."""

    def __init__(self, *actions: str, draft: tuple[str, ...] = ()) -> None:
        object.__setattr__(self, "actions", actions)
        object.__setattr__(self, "draft", draft)


@dataclass(frozen=True, slots=True)
class Draft:
    """Draw the table again with a half-made choice, such as the dice picked so far."""

    parts: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Say:
    """Say why nothing happens."""

    words: str


@dataclass(frozen=True, slots=True)
class PickUp:
    """Show the sprites and targets whose `when` is this target's id. The painter does it alone."""


@dataclass(frozen=True, slots=True)
class Hold:
    """Like PickUp, but only while the finger stays down. It is how a secret is peeked at."""

    tells: str
    """What a screen reader hears meanwhile. It is not in the page before or after."""


@dataclass(frozen=True, slots=True)
class Confirm:
    """End the turn that `Table.confirms` has kept open."""


@dataclass(frozen=True, slots=True)
class Pause:
    """Stop the table's timer, or let it run on."""


@dataclass(frozen=True, slots=True)
class Hurry:
    """Switch on or off what `Table.hurry` offers."""


Does = Play | Draft | Say | PickUp | Hold | Confirm | Pause | Hurry


@dataclass(frozen=True, slots=True)
class Target:
    """A real button over the canvas."""

    id: str
    box: Box
    label: str
    does: Does
    when: str | None
    drags: str | None
    aside: bool
    buzzer: bool


@dataclass(frozen=True, slots=True)
class Zone:
    """An area that is no button, but answers a tap, mostly with the reason why nothing happens."""

    box: Box
    does: Callable[[str | None], Does | None]
