"""Who sits where: a seat's mark, and its name plate."""

from collections.abc import Iterator
from typing import Any

from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, PAPER, PENCIL, SEATS, SHADE, faded, lighter
from truhla.scenes.props import animals, opponents
from truhla.scenes.props.features import ball, cheeks, eyes, stroke
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import XY, Shape, circle, group, path, rect, text

PLATE_HEIGHT = 46
_SEAL = (16.5, 16.5)
_SMUDGED = "~"
_PEG, _SOOT = "#f0cf9a", "#17120f"


def mark(look: int, at: XY, radius: float, fill: str | None = None) -> Shape:
    """The seat's shape, in its own colour unless another is given."""
    colour, shape = SEATS[look]
    return group([path(shape, fill or colour)], at, radius / 10)


def badge(look: int, at: XY, radius: float) -> Shape:
    """The seat's shape on a disc of its colour."""
    return group([circle(at, radius, SEATS[look].colour), mark(look, at, radius * 0.52, CARD)])


def face(picture: str) -> Shape:
    """An animal or an opponent, within a circle of radius 20. Whoever has neither is a peg."""
    if picture.startswith(_SMUDGED):
        return group([face(picture.removeprefix(_SMUDGED)), _smudge()])
    if not picture:
        smile = stroke("M-5 7Q0 12.5 5 7", "#7a1f18", 1.3)
        return group([ball(0, 2, 15, 15, _PEG), eyes(5.5, 0.5), cheeks(9, 6), smile])
    return animals.face(picture) if picture in animals.ANIMALS else opponents.face(picture)


def smudged(picture: str) -> str:
    """The picture with soot on its nose."""
    return _SMUDGED + picture


def _smudge() -> Shape:
    blot = "M-5 5Q-5 1.5-1 2Q2 0.5 4.5 2.5Q8 2.5 6 6Q6.5 9.5 2 9.5Q-1 11.5-3.5 9Q-7 8.5-5 5Z"
    smear = "M2 5 10.5 3M2 7 11.5 6.5M1 8.5 8.5 9.5"
    return group([path(smear, stroke=_SOOT, width=1.7, alpha=0.55), path(blot, _SOOT, alpha=0.92)])


def medallion(look: int, picture: str) -> Shape:
    """A face on a disc of radius 24, with the seat's colour round it and its shape below."""
    colour = SEATS[look].colour
    disc = circle(ORIGIN, 22.5, lighter(colour, 0.6), stroke=colour, width=3)
    seal = [circle(_SEAL, 7.5, CARD), badge(look, _SEAL, 6.5)]
    return group([disc, group([face(picture)], scale=1.05), *seal])


def likeness(
    player: Player, at: XY, radius: float, *, grow: float = 0, bare: bool = False
) -> Shape:
    """A player's picture, larger by `grow`, or else the seat's badge or `bare` mark."""
    if player.picture:
        return group([medallion(player.look, player.picture)], at, round((radius + grow) / 24, 3))
    return (mark if bare else badge)(player.look, at, radius)


def plate(scene: Scene, at: Moment[Any], seat: int, box: Box, detail: str = "") -> None:
    """A name with a line under it, lit while it is that seat's turn or once it has won."""
    player = at.players[seat]
    lit = seat in at.winners if at.over else seat == at.turn
    radius = min(box.height * 0.3, box.width * 0.1)
    pad = min(box.height * 0.2, box.width * 0.05)
    left = box.x + 2 * (pad + radius) - 1
    room = box.right - left - pad
    size = min(15, box.height * (0.36 if detail else 0.5))

    def shapes() -> Iterator[Shape]:
        if lit:
            yield rect(box.inset(1), PAPER, 11, stroke=HIGHLIGHT, width=2.5, shadow=2)
        else:
            yield rect(box, SHADE, 12)
        spot = (box.x + pad + radius, box.centre.y)
        yield likeness(player, spot, radius, grow=pad * 0.55)
        name_at = Point(left, box.at(0, 0.35 if detail else 0.5).y)
        ink = INK if lit else PAPER
        wraps = not detail and " " in player.name and len(player.name) * size * 0.45 > room
        tall, lines = (11.5, 2) if wraps else (size, 1)
        yield text(
            player.name, name_at, tall, ink, font="display", align="left", fit=room, lines=lines
        )
        if detail:
            soft = PENCIL if lit else faded(PAPER, 0.85)
            yield text(detail, (left, box.at(0, 0.71).y), size * 0.76, soft, align="left", fit=room)

    scene.draw(f"plate-{seat}", box, shapes())
    scene.describe(f"{player.name}: {detail}" if detail else player.name)
