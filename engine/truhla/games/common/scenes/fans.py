"""How cards lie: fanned in a hand, squared in a stock, tossed on a pile."""

from collections.abc import Iterator
from math import ceil, radians
from typing import NamedTuple
from zlib import crc32

from truhla.games.common.scenes.card import EDGE, HEIGHT, OUTLINE, RADIUS, WIDTH, back
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, PAPER, SHADE, faded
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, rect

RAISE = 16
"""How far a card that can be played stands out of a hand, at scale 1."""

_LEAST_STEP = 30
"""A hand whose cards would lie closer than this is held in two rows."""
_ROW_DROP = 0.5
_CARDS_A_LAYER = 5


class Spot(NamedTuple):
    at: Point
    scale: float
    turn: float = 0

    @property
    def box(self) -> Box:
        return self.at.box(WIDTH * self.scale, HEIGHT * self.scale)

    def raised(self) -> "Spot":
        return self._replace(at=self.at.shifted(*Point(0, -RAISE * self.scale).turned(self.turn)))

    def lay(self, scene: Scene, key: str, card: Art, layer: float, *, glow: bool = False) -> Sprite:
        return scene.put(key, card, self.at, self.scale, self.turn, layer=layer, glow=glow)


def fan(box: Box, count: int) -> list[Spot]:
    """A hand as it is seen across the table."""
    return _arc(box, box.centre.y, count, box.height / (HEIGHT + 28), spread=0.3, lean=14)


def laid_open(box: Box, count: int) -> list[Spot]:
    """Small cards in a row, smaller still if their corners would not show."""
    corners = box.width / (WIDTH * (0.8 + 0.28 * min(count, 6)))
    return _arc(box, box.centre.y, count, min(corners, box.height / (HEIGHT + 8)), 0.8, 2)


def hand(box: Box, count: int) -> list[Spot]:
    """Cards as their owner holds them: large, with every corner in sight and room to raise one."""
    scale = min(1.15, box.height / (HEIGHT + RAISE + 12))
    if (count - 1) * _LEAST_STEP <= box.width - (WIDTH + 16) * scale:
        return _arc(box, box.bottom - (HEIGHT / 2 + 8) * scale, count, scale, 0.88, 6)
    scale = box.height / (HEIGHT * (1 + _ROW_DROP) + RAISE)
    front, behind = box.bottom - HEIGHT / 2 * scale, ceil(count / 2)
    return [
        *_arc(box, front - HEIGHT * _ROW_DROP * scale, behind, scale, 0.74, 0),
        *_arc(box, front, count - behind, scale, 0.74, 0),
    ]


def in_sight(spots: list[Spot]) -> list[Box]:
    """The part of each card of a hand that the others leave uncovered."""
    boxes = []
    for spot, following in zip(spots, [*spots[1:], None], strict=False):
        box = spot.box._replace(y=spot.raised().box.y, height=(HEIGHT + RAISE) * spot.scale)
        if following and following.at.x > spot.at.x:
            box = box._replace(width=following.at.x - spot.at.x)
        if spots[-1].at.y - spot.at.y > box.height / 4:
            box = box._replace(height=spots[-1].at.y - spot.at.y)
        boxes.append(box)
    return boxes


def tossed(pile: Spot, card: str) -> Spot:
    """Where a card lands on a pile. It depends on the card alone, so a reload changes nothing."""
    luck = crc32(card.encode())
    dx, dy, turn = luck % 13 - 6, luck // 13 % 9 - 4, luck // 117 % 25 - 12
    return Spot(pile.at.shifted(dx * pile.scale, dy * pile.scale), pile.scale, turn)


def stock(count: int) -> Art:
    return _stock(ceil(count / _CARDS_A_LAYER))


@art(WIDTH + 6, HEIGHT + 10, centre=(3, 5))
def _stock(layers: int) -> Iterator[Shape]:
    if not layers:
        yield rect(OUTLINE, SHADE, RADIUS, stroke=faded(PAPER, 0.5), width=2, dash=(7, 6))
        return
    for depth in range(layers - 1, 0, -1):
        yield rect(OUTLINE.shifted(depth, depth * 1.5), CARD, RADIUS, stroke=EDGE, width=0.8)
    yield back().placed(ORIGIN)


def _arc(box: Box, y: float, count: int, scale: float, spread: float, lean: float) -> list[Spot]:
    """Neighbours are at most `spread` of a card apart, and the outer ones turn by up to `lean`."""
    gaps = max(1, count - 1)
    lean = min(lean, lean * gaps / 3)
    room = box.width - (WIDTH + HEIGHT * radians(lean)) * scale
    half = min(room, WIDTH * scale * spread * gaps) / 2
    sag = min(half * radians(lean) / 2, 8 * scale)
    sides = ((2 * i - count + 1) / gaps for i in range(count))
    return [
        Spot(Point(box.centre.x + half * side, y + sag * (side * side - 0.5)), scale, lean * side)
        for side in sides
    ]
