"""What a lesson is about on the table, and the ring that marks it."""

from collections.abc import Sequence

from truhla.scenes.geometry import Box
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, faded
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect

_ORANGE = "#f2701d"
"""The style sheet edges the lesson's words with it too."""
_LAYER = 19
_SMALL = 0.06
"""A sprite that covers more than this share of the table is taken for a board, not a piece."""
_PIECE = 64
"""A thing up to this size gets a round ring."""


def small_sprites(scene: Scene) -> list[Sprite]:
    """The pieces, dice and cards, without the boards that they lie on."""
    return [it for it in scene.sprites.values() if _is_small(scene, it)]


def subject(scene: Scene, near: str) -> list[str]:
    """The ids of the sprites or targets that a lesson is about: `moved`, `dice` or `choices`.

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


def ring(scene: Scene, ids: Sequence[str]) -> None:
    """Mark those of the sprites or targets that are on the table."""
    if not (box := _extent(scene, ids)):
        return
    room = scene.box.inset(4)
    left, top = max(box.x - 5, room.x), max(box.y - 5, room.y)
    right, bottom = min(box.right + 5, room.right), min(box.bottom + 5, room.bottom)
    edge = Box(left, top, right - left, bottom - top)
    radius = _PIECE if max(box.width, box.height) <= _PIECE else 18
    strokes = ((faded(_ORANGE, 0.3), 12), (CARD, 6.5), (_ORANGE, 4))
    shapes = [rect(edge, radius=radius, stroke=colour, width=width) for colour, width in strokes]
    scene.draw("lesson-ring", edge.inset(-7), shapes, layer=_LAYER)


def _extent(scene: Scene, ids: Sequence[str]) -> Box | None:
    """The box round them all or, if they are far apart, round the first."""
    boxes = [it.box for key in ids if (it := scene.targets.get(key) or scene.sprites.get(key))]
    if not boxes:
        return None
    x, y = min(it.x for it in boxes), min(it.y for it in boxes)
    whole = Box(x, y, max(it.right for it in boxes) - x, max(it.bottom for it in boxes) - y)
    return whole if _area(whole) < _area(scene.box) / 4 else boxes[0]


def _is_small(scene: Scene, sprite: Sprite) -> bool:
    shown = sprite.alpha > 0 and not sprite.when
    return shown and _area(sprite.box) < _area(scene.box) * _SMALL


def _area(box: Box) -> float:
    return box.width * box.height
