"""The card beside the board that says what this game is about, and how its pieces go."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from truhla.scenes.art import Art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import ACCENT, BOARD, CARD, GOLD, INK, darker
from truhla.scenes.props.stones import STONE
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, path, rect, text


class Reminder(NamedTuple):
    words: str
    piece: Art
    bearings: tuple[int, ...] = ()
    """The directions of the arrows round the piece, in degrees from straight up."""
    urgent: bool = False


def arrows(bearings: Iterable[int], start: float, end: float, colour: str) -> Iterator[Shape]:
    """Arrows that point away from the origin, between those distances from it."""
    head = min((end - start) * 0.62, end * 0.24)
    shaft = head * 0.26
    arrow = (
        f"M0 {-end:.1f}l{head * 0.8:.1f} {head:.1f}H{shaft:.1f}V{-start:.1f}H{-shaft:.1f}"
        f"V{head - end:.1f}H{-head * 0.8:.1f}Z"
    )
    for bearing in bearings:
        yield group(
            [path(arrow, colour, stroke=darker(colour, 0.45), width=head / 12)], turn=bearing
        )


def remind(scene: Scene, box: Box, reminder: Reminder) -> None:
    words, piece, bearings, urgent = reminder
    paper, ink = (ACCENT, CARD) if urgent else (BOARD, INK)
    sign, rest = box.inset(6, 2).cut_left(box.height - 4, 6)
    radius = sign.width / 2 - 1
    width = radius * (1.05 if bearings else 1.6)
    picture = [*arrows(bearings, width * 0.55, radius, ACCENT), piece.placed(ORIGIN, width / STONE)]
    lines = 3 if box.height > 56 else 2
    shapes = [
        rect(box.inset(1), paper, 9, stroke=CARD if urgent else GOLD, width=1.5, shadow=2),
        group(picture, sign.centre),
        text(
            words,
            rest.at(0, 0.5),
            13,
            ink,
            font="bold",
            align="left",
            fit=rest.width - 5,
            lines=lines,
        ),
    ]
    scene.draw("reminder", box, shapes)
    scene.describe(words)
