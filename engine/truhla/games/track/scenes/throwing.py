"""The one die of the track games."""

from functools import lru_cache
from typing import Any

from truhla.core.events import Rolled
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import BOARD, SEATS, darker, faded
from truhla.scenes.props.dice import DIE, die, toss
from truhla.scenes.props.seats import mark
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import radial, rect
from truhla.scenes.taps import THROW, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

_LARGEST = 84


def lay_die(scene: Scene, at: Moment[Any], box: Box) -> None:
    """Draw the die.

    It tumbles if just thrown, and otherwise moves here when the clock is reached.
    """
    last = at.latest(Rolled)
    tilt = (at.throws * 37) % 25 - 12
    scale = min(box.height * 0.7, _LARGEST) / DIE
    if box.width > 2 * box.height:
        tray = _tray(round(box.width), round(box.height), at.players[at.turn].look)
        scene.put("tray", tray, box.centre)
    face = last.faces[0] if last else 6
    sprite = scene.put("die", die(face), box.centre, scale, tilt, layer=3, glow=at.may_throw)
    sprite.shaken_by = "throw"
    if at.happened(Rolled):
        toss(scene, sprite, at.throws)
    elif at.events:
        sprite.starts(scene.clock).lands(300)
    if at.may_throw:
        scene.target("throw", box, _("Throw the die"), Play(THROW))
        scene.zone(scene.box, Say(_("Tap the die first")))


@lru_cache(maxsize=8)
def _tray(width: int, height: int, look: int) -> Art:
    """The die's tray, lined in the colour of whoever is to play, with their sign at each end."""
    box, colour = ORIGIN.box(width, height), SEATS[look].colour
    lining = radial(ORIGIN, width / 2, darker(colour, 0.2), darker(colour, 0.5))
    shapes = [
        rect(box, BOARD, 22, shadow=3),
        rect(box.inset(7), lining, 16, stroke=darker(colour, 0.6), width=2),
        rect(box.inset(14), radius=11, stroke=faded(BOARD, 0.5), width=1.2, dash=(5, 5)),
        *(mark(look, box.at(it, 0.5), 20, faded(BOARD, 0.5)) for it in (0.17, 0.83)),
    ]
    return sketch(box, shapes)


def tap_the_die(at: Moment[Any]) -> str:
    return _("Tap the die") if at.may_throw else ""
