"""The cloth under a whole table, or under a tile’s picture."""

from functools import lru_cache
from typing import NamedTuple

from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import GOLD, PAPER, darker, faded, lighter
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import path, radial, rect

_CLOTH = -2
"""The layer of its sprite."""
_REPEAT = 46


class Tablecloth(NamedTuple):
    colour: str
    """The cloth's colour, which must be dark, as words are written on it."""
    motif: str
    """A relative path that is woven all over it."""


def spread_cloth(scene: Scene, cloth: Tablecloth) -> None:
    scene.put("tablecloth", _woven(cloth, scene.box), ORIGIN, layer=_CLOTH)


@lru_cache(maxsize=4)
def _woven(cloth: Tablecloth, box: Box) -> Art:
    colour, hem = cloth.colour, box.inset(1)
    light = radial(box.centre, max(box[2:]) * 0.6, lighter(colour, 0.1), darker(colour, 0.2))
    motifs = "".join(
        f"M{x} {y}{cloth.motif}"
        for row, y in enumerate(range(14, int(box.height) - 20, _REPEAT))
        for x in range(18 + row % 2 * _REPEAT // 2, int(box.width) - 12, _REPEAT)
    )
    stitches = rect(hem.inset(1), radius=13, stroke=faded(GOLD, 0.45), width=1.2, dash=(5, 4))
    return sketch(box, [rect(hem, light, 14), path(motifs, faded(PAPER, 0.07)), stitches])


def cloth(scene: Scene, colour: str, radius: float = 0) -> None:
    """The ground of a tile or a diagram."""
    box = scene.box
    light = radial(box.centre, box.width * 0.6, lighter(colour, 0.12), darker(colour, 0.15))
    scene.draw("cloth", box, [rect(box, light, radius)])
