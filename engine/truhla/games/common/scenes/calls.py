"""Words over the cards: a short tag, and a call across the table."""

from collections.abc import Iterator

from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, darker
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, path, rect, text

CALL_MS = 1300


def tag(words: str, size: float, fill: str = ACCENT, ink: str = CARD) -> Art:
    box = ORIGIN.box(size * max(1.6, 0.9 + 0.6 * len(words)), size * 1.6)
    pill = rect(box, fill, size, stroke=ink, width=size / 12, shadow=2)
    return sketch(box, [pill, text(words, ORIGIN, size, ink, font="display", fit=box.width - 4)])


def call(scene: Scene, key: str, words: Art, at: Point) -> None:
    """Pop words up for a moment, as if called across the table."""
    sprite = scene.put(key, words, at, alpha=0, layer=8)
    track = sprite.starts(scene.clock, art=words, at=at, alpha=0, scale=0.4, turn=-14)
    track.to(170, ease="out", alpha=1, scale=1.1, turn=-4).to(110, scale=1)
    track.to(CALL_MS - 480, scale=1).to(200, alpha=0)


@art(300, 76, centre=(0, 6))
def banner(words: str) -> Iterator[Shape]:
    tails = "M-110-16H-150L-136 14L-150 44H-110ZM110-16H150L136 14L150 44H110Z"
    yield path(tails, darker(ACCENT, 0.3), shadow=3)
    yield rect(ORIGIN.box(250, 64), ACCENT, 6, shadow=4)
    yield rect(ORIGIN.box(240, 54), radius=3, stroke=HIGHLIGHT, width=1.2)
    yield from (flower((x, 0), 11, HIGHLIGHT, CARD) for x in (-103, 103))
    yield text(words, ORIGIN, 34, CARD, font="display", fit=176)
