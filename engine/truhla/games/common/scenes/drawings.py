"""Drawings of animals and things that a small child knows.

`drawings.txt` has a paragraph for each: its English word, and then its parts from the back to the
front, between semicolons. They fill a square from -50 to 50. A part is a colour, with a circle's
three numbers, an ellipse's four, a rounded box's five, or an SVG path. `red~3` is a line of that
width, `red!` has no outline, and `both` mirrors the part. `eye x y r` and `face fox` are
ready-made.
"""

from functools import cache

from truhla.core.resources import read_resource
from truhla.scenes.geometry import Box
from truhla.scenes.palette import INK, darker
from truhla.scenes.props.animals import ANIMALS, face
from truhla.scenes.shapes import Shape, circle, ellipse, group, outline, path

_COLOURS = {
    "red": "#dd4433",
    "orange": "#f28c28",
    "yellow": "#ffd23f",
    "gold": "#e6ae35",
    "green": "#4fab4f",
    "lime": "#a5d467",
    "blue": "#3680d0",
    "sky": "#a9dcf5",
    "violet": "#9a62c4",
    "pink": "#f59db5",
    "brown": "#99602f",
    "tan": "#dca868",
    "skin": "#fbd5b0",
    "grey": "#a6b0bb",
    "slate": "#505865",
    "white": "#ffffff",
    "ink": INK,
}


@cache
def drawings() -> dict[str, str]:
    """Each picture's parts, by its English word."""
    text = read_resource(__package__, "drawings.txt").decode().replace("\r\n", "\n")
    paragraphs = (it.partition("\n") for it in text.split("\n\n"))
    return {word: parts for word, _break, parts in paragraphs}


def drawing(word: str) -> list[Shape]:
    """Any of the players' animals may be named too."""
    parts = f"face {word}" if word in ANIMALS and word not in drawings() else drawings()[word]
    return [_part(it.strip()) for it in parts.replace("\n", ";").split(";") if it]


def _part(part: str) -> Shape:
    paint, form = part.split(" ", 1)
    if paint == "both":
        return group([_part(form), group([_part(form)], mirror=True)])
    if paint == "face":
        return group([face(form)], scale=2.4)
    if paint == "eye":
        x, y, radius = map(float, form.split())
        glint = circle((x + radius / 3, y - radius / 3), radius / 3, "#fff")
        return group([circle((x, y), radius, INK), glint])
    name, _tilde, width = paint.rstrip("!").partition("~")
    colour, d = _COLOURS[name], _path(form)
    if width:
        return path(d, stroke=colour, width=float(width))
    if paint.endswith("!"):
        return path(d, colour)
    return path(d, colour, stroke=darker(colour, 0.5), width=1.5)


def _path(form: str) -> str:
    if form.startswith("M"):
        return form
    x, y, *sizes = map(float, form.split())
    if len(sizes) == 3:
        return outline(Box(x, y, sizes[0], sizes[1]), sizes[2])
    return str(ellipse((x, y), sizes[0], sizes[-1])["d"])
