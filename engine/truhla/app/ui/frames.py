"""Wrapping a scene as the frame that a reply carries."""

from itertools import count
from typing import cast

from truhla.app.ui.messages import Frame
from truhla.scenes.frame import Framer
from truhla.scenes.scene import Scene

_serials = count(1)


def new_serial() -> int:
    """A number that no other frame or board has had since Python started."""
    return next(_serials)


def table_frame(
    framer: Framer,
    scene: Scene,
    room: tuple[float, float],
    *,
    serial: int,
    actions: int,
    cut: bool,
    pause: float | None = None,
    alarm: float | None = None,
) -> Frame:
    timing = {"serial": serial, "actions": actions, "cut": cut, "pause": pause, "alarm": alarm}
    return cast(Frame, {**framer.frame(scene), "room": room, **timing})
