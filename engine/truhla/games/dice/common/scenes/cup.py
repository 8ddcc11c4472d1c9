"""What every dice table has: felt to throw on, the cup, and the dice that tumble out of it."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import Any

from truhla.core.events import Faces, Rolled
from truhla.games.dice.common.scenes.tray import GAP, RIM, felt, offer_cup, put_cup
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.props.dice import DIE, die, scatter, shake, tumble
from truhla.scenes.scene import Scene
from truhla.scenes.taps import THROW, Does, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

LARGEST_DIE = 74


def lay_felt(scene: Scene, box: Box) -> Box:
    """An empty tray. Returns the room inside its rim."""
    scene.put("felt", _felt(box), ORIGIN, layer=-1)
    return box.inset(RIM + GAP)


@lru_cache(maxsize=8)
def _felt(box: Box) -> Art:
    return sketch(box, felt(box))


def beside_the_cup(box: Box) -> tuple[Box, Box]:
    """Shares a box between the dice and the cup with its caption."""
    beside, field = box.cut_right(min(124, box.width * 0.28))
    return field, beside.centre.box(beside.width, min(beside.height, beside.width * 1.25 + 36))


class Cup:
    """The dice cup. A person who is to throw taps it.

    `does` replaces the plain throw, where a tap is also a choice: `Play("again", THROW)`.
    """

    def __init__(
        self, scene: Scene, at: Moment[Any], box: Box, dice: int, does: Does | None = None
    ) -> None:
        self._scene, self._at = scene, at
        does = does or (Play(THROW) if at.may_throw else None)
        self.sprite = put_cup(scene, box, glow=does is not None)
        if does:
            offer_cup(scene, box, dice, does, at.throws)
        if at.may_throw:
            scene.zone(scene.box, Say(_("Tap the cup to throw")))

    def spill(
        self, faces: Faces, field: Box, size: float = 0, spots: Sequence[Point] = ()
    ) -> list[Sprite]:
        """Lay the last throw in the field, scattered unless given spots. It tumbles if it is new.

        To send a die on from there, use its `moves`.
        """
        scene, throw = self._scene, self._at.throws
        size = size or die_size(field, len(faces))
        places = [(it, 0.0) for it in spots] or scatter(field, len(faces), size, throw)
        dice = [
            scene.put(die_id(throw, nth), die(face), spot, size / DIE, turn, layer=2)
            for nth, (face, (spot, turn)) in enumerate(zip(faces, places, strict=True))
        ]
        if dice and self._at.happened(Rolled):
            tumble(scene, dice, shake(scene, self.sprite, field.centre), throw)
        if dice:
            scene.describe(_("Thrown: {dice}", dice=", ".join(map(str, faces))))
        return dice


def die_id(throw: int, nth: int) -> str:
    """A die keeps its id for as long as it lies on the table, so that it glides when moved."""
    return f"die-{throw}-{nth}"


def die_size(field: Box, count: int) -> float:
    """The largest size at which so many dice can lie scattered in the field."""
    share = sqrt(field.width * field.height / max(1, count)) / 1.75
    return min(LARGEST_DIE, share, field.height / 1.35)
