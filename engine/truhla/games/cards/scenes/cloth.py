"""The cloth that cards are played on, at the table and in pictures."""

from functools import lru_cache
from math import cos, radians, sin

from truhla.games.cards.scenes.deck.faces import card_art
from truhla.games.common.scenes.fans import Spot
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import GOLD, PAPER, faded
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import ellipse, group, rect

_UNDER_ALL = -1


def wreath(scene: Scene, box: Box) -> None:
    """Embroidery round the middle of the table."""
    width = min(box.width - 12, box.height * 2.3)
    stitched = _wreath(round(width), round(min(width, box.height - 14)))
    scene.put("wreath", stitched, box.centre, layer=_UNDER_ALL)


def mat(scene: Scene, key: str, box: Box) -> None:
    """A darker patch with a stitched hem, where one hand is laid out."""
    scene.put(key, _mat(round(box.width), round(box.height)), box.centre, layer=_UNDER_ALL)


def spread(
    scene: Scene, cards: tuple[str, ...], centre: Point, *, german: bool, scale: float = 0.72
) -> None:
    """Draw a few cards fanned out, for a picture."""
    radius = 208 * scale
    for index, card in enumerate(cards):
        turn = (index - (len(cards) - 1) / 2) * 12
        at = Point(0, -radius).turned(turn).shifted(centre.x, centre.y + radius - 8)
        Spot(at, scale, turn).lay(scene, f"{card}-{index}", card_art(card, german), 0)


@lru_cache(maxsize=8)
def _wreath(width: int, height: int) -> Art:
    rx, ry = width / 2 - 7, height / 2 - 7
    angles = map(radians, range(0, 360, 30))
    stitches = [
        ellipse(ORIGIN, rx, ry, stroke=PAPER, width=1.2, dash=(1, 5)),
        *(flower((rx * cos(it), ry * sin(it)), 7, GOLD, PAPER) for it in angles),
    ]
    shapes = [ellipse(ORIGIN, rx - 10, ry - 10, "#0000001a"), group(stitches, alpha=0.3)]
    return sketch(ORIGIN.box(width, height), shapes)


@lru_cache(maxsize=8)
def _mat(width: int, height: int) -> Art:
    box = ORIGIN.box(width, height)
    hem = rect(box.inset(4), radius=11, stroke=faded(GOLD, 0.4), width=1, dash=(4, 4))
    middle = group([flower(ORIGIN, min(44, height / 4), GOLD, PAPER)], alpha=0.13)
    return sketch(box, [rect(box, "#00000026", 14), hem, middle])
