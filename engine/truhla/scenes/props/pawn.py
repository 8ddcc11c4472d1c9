"""The turned wooden pawn of the track games, and its hop."""

from collections.abc import Iterator, Sequence

from truhla.scenes.art import art
from truhla.scenes.geometry import Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, SEATS, darker, faded, lighter
from truhla.scenes.props.seats import mark
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, linear, path, radial

HOP_MS = 170


@art(42, 64, centre=(0, -15))
def pawn(look: int) -> Iterator[Shape]:
    """A pawn that stands on a field of radius 24 round the origin."""
    colour = SEATS[look].colour
    edge = faded(darker(colour, 0.55), 0.55)
    body = "M-6-24C-7-12-18-4-18.5 7C-18.5 18 18.5 18 18.5 7C18-4 7-12 6-24Z"
    tones = (lighter(colour, 0.05), lighter(colour, 0.3), colour, darker(colour, 0.35))
    yield ellipse((2, 11), 20, 9, radial((2, 11), 22, "#00000066", "#00000011"))
    yield path(body, linear((-18, 0), (18, 0), *tones), stroke=edge, width=0.9)
    yield ellipse((0, -22), 8.5, 3, darker(colour, 0.3))
    head = radial((-4, -37), 19, lighter(colour, 0.55), colour, darker(colour, 0.35))
    yield circle((0, -33), 12.5, head, stroke=edge, width=0.9)
    yield mark(look, (0, 4), 6, faded(CARD, 0.92))


def hop(scene: Scene, sprite: Sprite, fields: Sequence[Point]) -> None:
    """Hop from the first field over each of the others, and move the clock past it."""
    track = sprite.starts(scene.clock, at=fields[0])
    for field in fields[1:]:
        scene.sound("hop", track.to(HOP_MS, arc=18 * sprite.scale, at=field).time)
    scene.clock = track.time
