"""Odd or Even's two windows: one looks out on the night, and the other on the day."""

from collections.abc import Iterator

from truhla.games.dice.calling.scenes.table import TOKEN
from truhla.games.dice.calling.scenes.words import parity_name
from truhla.games.dice.common.scenes.cloth import printed
from truhla.games.dice.common.scenes.outdoors import cloud, spruce
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, darker
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, linear, path, rect, star, text

NIGHT = "#23356b"
WINDOW = (168, 164)

_ARCH = "M-76 42V-20C-76-98 76-98 76-20V42Z"
_SILL = Box(-82, 38, 164, 40)
_RISEN, _SET = Point(0, -30), Point(0, 20)
_STARS = ((-56, -26), (-44, -52), (-50, -2), (46, -50), (58, -22), (42, -4))


def put_window(scene: Scene, parity: str, box: Box, *, glow: bool = False, up: bool = True) -> None:
    """Draw one window. The sun or the moon that was not called sets behind the hills."""
    odd, scale = parity == "odd", min(box.width / WINDOW[0], box.height / WINDOW[1])
    scene.put(f"sky-{parity}", _sky(odd=odd), box.centre, scale, glow=glow)
    spot = box.centre.shifted(dy=(_RISEN if up else _SET).y * scale)
    scene.put(f"light-{parity}", moon() if odd else sun(), spot, scale * (1.9 if up else 1.2))
    scene.put(f"sill-{parity}", _hills_and_sill(parity_name(parity), odd=odd), box.centre, scale)
    scene.put(f"dusk-{parity}", _dusk(), box.centre, scale, alpha=0 if up else 0.55)


@art(TOKEN, TOKEN)
def sun() -> Iterator[Shape]:
    yield star((0, 0), 20, "#e8781e", points=12)
    yield circle((0, 0), 12.5, HIGHLIGHT, stroke="#e8781e", width=1)
    yield path("M-4.5-3v1M4.5-3v1M-5 4q5 4.5 10 0", stroke=INK, width=1.6)


@art(TOKEN, TOKEN)
def moon() -> Iterator[Shape]:
    yield circle((0, 0), 19, NIGHT)
    crescent = "M4-15A15.3 15.3 0 1 0 12 10C5 11 0 8-1 4L2 2-2-1C-3-7-1-12 4-15Z"
    yield path(crescent, "#fff0b8", stroke=darker(GOLD, 0.1), width=0.6)
    yield path("M-9-3q2 2 4 0M-7 6q2 2 4.5 1", stroke=INK, width=1.1)
    yield star((9, -4), 4, HIGHLIGHT)


@art(*WINDOW)
def _sky(*, odd: bool) -> Iterator[Shape]:
    yield rect(_SILL.shifted(dy=4), darker(PAPER, 0.4), 10, shadow=3)
    if odd:
        yield path(_ARCH, linear((0, -20), (0, 40), NIGHT, "#5566ad"), shadow=3)
        yield from (star(it, 3 + nth % 3, "#fff0b8", 4) for nth, it in enumerate(_STARS))
    else:
        yield path(_ARCH, linear((0, -78), (0, 40), "#6fb7ea", "#cfeaf6", "#ffe9b0"), shadow=3)
        yield from (cloud((-50, -8), 0.5), cloud((50, -36), 0.42))


@art(*WINDOW)
def _hills_and_sill(word: str, *, odd: bool) -> Iterator[Shape]:
    far, near = ("#1d3a4a", "#142a38") if odd else ("#8cc068", "#5fa055")
    land = [
        path("M-80 12Q-40 4 0 20T80 10V44H-80Z", far),
        spruce((-56, 22), 0.55, darker(near, 0.15)),
        rect(Box(40, 10, 22, 16), "#8790b8" if odd else CARD),
        path("M36 11 51-2 66 11Z", darker(ACCENT, 0.45 * odd)),
        rect(Box(47, 14, 8, 7), HIGHLIGHT if odd else "#6d9cc0", 1),
        path("M-80 30Q-20 20 20 28T80 24V44H-80Z", near),
    ]
    yield group(land, clip=_ARCH)
    yield path(_ARCH, stroke=CARD, width=6)
    yield path(_ARCH, stroke=ACCENT, width=2, dash=(0.1, 8))
    yield rect(_SILL, CARD, 10)
    name, faces = _SILL.inset(6, 0).columns(2)
    yield text(word, name.centre, 23, INK, font="display", fit=name.width - 4)
    yield printed((1, 3, 5) if odd else (2, 4, 6)).placed(faces.centre, 1.22)


@art(*WINDOW)
def _dusk() -> Iterator[Shape]:
    yield path("M-79 38V-20C-79-102 79-102 79-20V38Z", NIGHT)
    yield rect(_SILL.cut_top(_SILL.height + 4)[0], NIGHT, 10)
