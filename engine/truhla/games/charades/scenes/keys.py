"""The buttons of the charades table."""

from truhla.scenes.geometry import Box
from truhla.scenes.palette import CARD, PAPER, SHADE, darker
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect, text
from truhla.scenes.taps import Does

GREEN = "#2f9160"


def big_key(
    scene: Scene, key: str, box: Box, label: str, colour: str, does: Does, name: str = ""
) -> None:
    """A button to hit without looking."""
    top = box.cut_top(box.height - 6)[0]
    spot, room = top.at(0.5, 0.38 if name else 0.5), top.width - 20
    shapes = [
        rect(top.shifted(dy=6), darker(colour, 0.4), 24, shadow=3),
        rect(top, colour, 24),
        text(label, spot, 23 if name else 36, CARD, font="display", fit=room),
        text(name, top.at(0.5, 0.66), 20, CARD, font="bold", fit=room),
    ]
    scene.draw(key, box, shapes, layer=5)
    scene.target(key, box, f"{label} {name}".strip(), does)


def small_key(scene: Scene, key: str, box: Box, label: str, does: Does) -> None:
    """A button that does not move the game on."""
    caption = text(label, box.centre, 14, PAPER, font="bold", fit=box.width - 10)
    scene.draw(key, box, [rect(box, SHADE, 12), caption])
    scene.target(key, box, label, does, aside=True)
