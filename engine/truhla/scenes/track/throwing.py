"""The one die of the track games."""

from typing import Any

from truhla.core.events import Rolled
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.props.dice import DIE, die, tumble
from truhla.scenes.scene import Scene
from truhla.scenes.taps import THROW, Play, Say
from truhla.text import Texts

_ = Texts("ludo")


def lay_die(scene: Scene, at: Moment[Any], box: Box) -> None:
    """It tumbles if it has just been thrown, and otherwise moves here once the clock is reached."""
    last = at.latest(Rolled)
    tilt = (at.throws * 37) % 25 - 12
    scale = box.height * 0.7 / DIE
    face = last.faces[0] if last else 6
    sprite = scene.put("die", die(face), box.centre, scale, tilt, layer=3, glow=at.may_throw)
    if at.happened(Rolled):
        tumble(scene, [sprite], box.at(0.1, 1.1), at.throws)
    elif at.events:
        sprite.starts(scene.clock).lands(300)
    if at.may_throw:
        scene.target("throw", box, _("Throw the die"), Play(THROW))
        scene.zone(scene.box, Say(_("Tap the die first")))


def tap_the_die(at: Moment[Any]) -> str:
    return _("Tap the die") if at.may_throw else ""
