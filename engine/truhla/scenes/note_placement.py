"""Finding room for a note beside something on the table, where it hides the least."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import NamedTuple

from truhla.scenes.geometry import Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.scene import Scene

_GAP = 12
_SMALL = 0.06
"""A sprite that covers more than this share of the table is taken for a board, not a piece."""
_FAR = 45
"""Being one unit further from the subject is as bad as hiding so many square units."""
_STEPS = (4, 14)


class Spot(NamedTuple):
    """Where a note goes."""

    box: Box
    hangs: bool
    """Whether it is fixed by its top edge, or else by its bottom. The height is only a guess."""
    button: Box | None
    """The corner for the note's button, or None if a tap there might mean a game's target."""


def small_sprites(scene: Scene) -> list[Sprite]:
    """The pieces, dice and cards, without the boards that they lie on."""
    return [it for it in scene.sprites.values() if _is_small(scene, it)]


def subject(scene: Scene, near: str) -> list[str]:
    """The ids of the sprites or targets that a note is about: `moved`, `dice` or `choices`.

    `choices <id>` prefers the target of that name, and `choices` prefers the dice.
    """
    if near.startswith("choices"):
        choices = [key for key, it in scene.targets.items() if not (it.aside or it.when)]
        named = [key for key in choices if key == near.removeprefix("choices ")]
        return named or [key for key in choices if key.startswith("die")] or choices
    moved = sorted(
        (it for it in small_sprites(scene) if it.keys and it.id != "cup"),
        key=lambda it: it.keys[-1]["t"],
    )
    dice = [it.id for it in moved if "die" in it.id]
    if near == "dice" and dice:
        return dice
    return [it.id for it in moved[-1:]] if near else []


def extent(scene: Scene, ids: Sequence[str]) -> Box | None:
    """The box round them all or, if they are far apart, round the first."""
    boxes = [it.box for key in ids if (it := scene.targets.get(key) or scene.sprites.get(key))]
    if not boxes:
        return None
    x, y = min(it.x for it in boxes), min(it.y for it in boxes)
    whole = Box(x, y, max(it.right for it in boxes) - x, max(it.bottom for it in boxes) - y)
    return whole if _area(whole) < _area(scene.box) / 4 else boxes[0]


def find_spot(scene: Scene, thing: Box | None, width: float, height: float, finger: float) -> Spot:
    """The place for a note of that size that is near the thing and hides the least."""
    targets = [it.box for it in scene.targets.values()]
    precious = [(it, 3.0) for it in targets] + [(thing, 12.0)] * bool(thing)
    precious += [
        (it.box, worth) for it in scene.sprites.values() if (worth := _cost_of_hiding(scene, it))
    ]
    room = scene.box.inset(4)
    lefts = [room.x + (room.width - width) * it / _STEPS[0] for it in range(_STEPS[0] + 1)]
    tops = [room.y + (room.height - height) * it / _STEPS[1] for it in range(_STEPS[1] + 1)]
    if thing:
        tops += [thing.y - _GAP - height, thing.bottom + _GAP]

    def spots() -> Iterable[tuple[float, Spot]]:
        for top in (it for it in tops if room.y <= it <= room.bottom - height + 0.01):
            row = Box(room.x, top, room.width, height)
            level = [(it, worth) for it, worth in precious if it and _overlap(it, row)]
            for left in lefts:
                box = Box(left, top, width, height)
                hangs = box.centre.y > thing.centre.y if thing else top < room.centre.y
                hangs = top < room.y + finger or (hangs and box.bottom < room.bottom - finger)
                corner = Box(
                    box.right - finger, top if hangs else box.bottom - finger, finger, finger
                )
                free = not any(_overlap(corner.inset(-finger / 2), it) for it in targets)
                cost = sum(worth * _overlap(box, it) for it, worth in level)
                cost += _FAR * _distance(box, thing) if thing else 0
                yield cost + (0 if free else _area(box)), Spot(box, hangs, corner if free else None)

    fallback = (0, Spot(Box(room.x, room.y, width, height), hangs=True, button=None))
    return min(spots(), key=lambda it: it[0], default=fallback)[1]


def tail(spot: Spot, thing: Box, depth: float) -> list[Point]:
    """The triangle that points from the note to its subject.

    It starts under the note's fixed edge, of which the note is sure to cover `depth`.
    """
    edge = spot.box.cut_top(depth)[0] if spot.hangs else spot.box.cut_bottom(depth)[0]
    root = _nearest(edge.inset(depth / 2), thing.centre)
    tip = _nearest(thing, root)
    spread = depth / 4 / (hypot(tip.x - root.x, tip.y - root.y) or 1)
    across, down = (tip.y - root.y) * spread, (root.x - tip.x) * spread
    return [root.shifted(across, down), tip, root.shifted(-across, -down)]


def _is_small(scene: Scene, sprite: Sprite) -> bool:
    shown = sprite.alpha > 0 and not sprite.when
    return shown and _area(sprite.box) < _area(scene.box) * _SMALL


def _cost_of_hiding(scene: Scene, sprite: Sprite) -> float:
    if sprite.id == "prompt":
        return 6
    if not _is_small(scene, sprite):
        return 0.5 if sprite.alpha and not sprite.when else 0
    return 5 if sprite.keys or sprite.glow or "die" in sprite.id else 1.5


def _area(box: Box) -> float:
    return box.width * box.height


def _overlap(one: Box, other: Box) -> float:
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across * down if across > 0 and down > 0 else 0


def _nearest(box: Box, point: Point) -> Point:
    return Point(min(max(point.x, box.x), box.right), min(max(point.y, box.y), box.bottom))


def _distance(box: Box, thing: Box) -> float:
    one = _nearest(box, thing.centre)
    other = _nearest(thing, one)
    return hypot(one.x - other.x, one.y - other.y)
