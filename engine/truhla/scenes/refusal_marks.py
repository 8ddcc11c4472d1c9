"""Shows a refusal without words: what was tapped shakes, and the choices light up."""

from collections.abc import Iterator

from truhla.scenes.art import art, sketch
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, faded
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path, rect
from truhla.scenes.subject import small_sprites

_SHAKE = (-7, 7, -5, 5)
_LAYER = 30


def show_refusal(scene: Scene, tapped: Point, picked: str | None) -> None:
    """Mark a refused tap. With motion switched off, the cross and the rings still show."""
    under = [it for it in small_sprites(scene) if it.box.holds(tapped) and not it.keys]
    if thing := max(reversed(under), key=lambda it: it.layer, default=None):
        track = thing.starts()
        for across in _SHAKE:
            track.to(70, at=thing.at.shifted(across))
        track.lands(70)
    scene.put(f"refused-{tapped}", _cross(), tapped, layer=_LAYER).starts(scale=0.3).lands(160)
    scene.sound("bad")
    for key, target in scene.targets.items():
        if target.aside or target.when not in (None, picked):
            continue
        box = ORIGIN.box(target.box.width + 2, target.box.height + 2)
        shapes = [
            rect(box, radius=16, stroke=faded(INK, 0.6), width=7),
            rect(box, faded(HIGHLIGHT, 0.16), 16, stroke=HIGHLIGHT, width=4),
        ]
        spot, drawing = target.box.centre, sketch(box.inset(-4), shapes)
        ring = scene.put(f"allowed-{key}", drawing, spot, layer=_LAYER - 1, when=target.when)
        ring.unless = None if target.when else picked
        track = ring.starts(300, alpha=0)
        for _pulse in range(2):
            track.to(220, alpha=1, scale=1.12).lands(220)


@art(34, 34)
def _cross() -> Iterator[Shape]:
    yield circle(ORIGIN, 15, ACCENT, stroke=CARD, width=2.5, shadow=2)
    yield path("M-6-6 6 6M6-6-6 6", stroke=CARD, width=4)
