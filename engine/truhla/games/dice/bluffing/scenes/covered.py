"""The cup that stands upside down on its mat: shaken, peeked under, and lifted."""

from collections.abc import Iterator

from truhla.core.events import Faces
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, GOLD
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, ellipse, linear, path

PEEK = "peek"
STAND = (132, 140)
"""The room that the cup and its mat need at scale 1."""
_LIFT_MS = 480


@art(96, 108)
def upturned_cup() -> Iterator[Shape]:
    leather = linear((-44, 0), (44, 0), "#5a2f16", "#99572b", "#83481f", "#5a2f16", "#3c1d0c")
    yield path("M-33-43L-44 38C-40 55 40 55 44 38L33-43Z", leather, shadow=3)
    yield path("M-44 38C-40 55 40 55 44 38", stroke="#b8763c", width=4)
    for seam in ("M-35-28C-22-18 22-18 35-28", "M-42 27C-30 41 30 41 42 27"):
        yield path(seam, stroke="#ecc891", width=1.5, dash=(4, 4))
    yield flower((0, 8), 17, GOLD, "#f1d9a7")
    yield ellipse((0, -43), 33, 9, "#a5622f", stroke="#c98a4b", width=2)


@art(132, 60)
def _mat() -> Iterator[Shape]:
    yield ellipse((0, 3), 64, 26, "#b9a67c", shadow=2)
    yield ellipse((0, 0), 64, 26, "#f7ecd0")
    yield ellipse((0, 0), 57, 22, "#2c5a48", stroke=ACCENT, width=4)


class Covered:
    def __init__(self, scene: Scene, box: Box) -> None:
        self._scene = scene
        self.scale = min(box.width / STAND[0], box.height / STAND[1])
        self._centre = box.centre
        scene.put("mat", _mat(), self._at(0, 40), self.scale)

    def _at(self, x: float, y: float) -> Point:
        return self._centre.shifted(x * self.scale, y * self.scale)

    def _lifted(self, key: str, *, glow: bool = False, when: str | None = None) -> Sprite:
        spot, scale = self._at(6, -36), self.scale * 0.68
        return self._scene.put(key, upturned_cup(), spot, scale, 24, layer=3, glow=glow, when=when)

    def _dice(self, key: str, faces: Faces, when: str | None = None) -> list[Sprite]:
        pitch = 47 if len(faces) == 2 else 39
        return [
            self._scene.put(
                f"{key}-{nth}",
                die(face),
                self._at(pitch * (nth - (len(faces) - 1) / 2), 32),
                self.scale * pitch * 0.9 / DIE,
                (7, -6, 5)[nth],
                layer=2,
                when=when,
            )
            for nth, face in enumerate(faces)
        ]

    def down(self, *, glow: bool, shaken: bool) -> Sprite:
        scene = self._scene
        cup = scene.put("cup", upturned_cup(), self._at(0, 0), self.scale, layer=3, glow=glow)
        cup.shaken_by = "cup"
        if shaken:
            track = cup.starts(scene.clock).lands(120)
            scene.sound("rattle", track.time)
            for swing in (-1, 1, -1, 1, -1):
                track.to(85, at=self._at(12 * swing, -10), turn=9 * swing)
            scene.clock = scene.landed = track.lands(120, ease="in").time
            scene.sound("place")
        return cup

    def peek(self, cup: Sprite, faces: Faces) -> None:
        """Draw the dice that are seen only while the cup is held."""
        cup.unless = PEEK
        self._dice("secret", faces, PEEK)
        self._lifted("cup-held", when=PEEK)

    def lift(self, faces: Faces, throw: int, *, glow: bool, now: bool) -> None:
        """Draw the dice for all to see. If the cup is being lifted now, it first trembles."""
        scene = self._scene
        dice, cup = self._dice(f"shown-{throw}", faces), self._lifted("cup", glow=glow)
        cup.shaken_by = "cup"
        if now:
            track = cup.starts(scene.clock, at=self._at(0, 0), scale=self.scale, turn=0)
            for swing in (-3, 3, -3, 3, 0):
                track.to(90, turn=swing)
            scene.sound("whoosh", track.time)
            for sprite in dice:
                sprite.starts(track.time + _LIFT_MS * 0.3, alpha=0).to(80, alpha=1)
            scene.clock = track.lands(_LIFT_MS).time + 400
