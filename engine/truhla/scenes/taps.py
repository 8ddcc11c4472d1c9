"""What can be tapped, and what a tap does."""

from collections.abc import Callable
from dataclasses import dataclass

from truhla.scenes.geometry import Box

THROW = "throw"
"""In a `Play`, lets chance act."""


@dataclass(frozen=True, slots=True, init=False)
class Play:
    """Play these actions as one. If one is refused, none is played and the table says why."""

    actions: tuple[str, ...]

    def __init__(self, *actions: str) -> None:
        object.__setattr__(self, "actions", actions)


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


Does = Play | Draft | Say | PickUp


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


@dataclass(frozen=True, slots=True)
class Zone:
    """A place that is no button, but answers a tap: mostly with the reason why not."""

    box: Box
    does: Callable[[str | None], Does | None]
