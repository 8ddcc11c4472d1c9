"""The ladder of claims, which climbs from the bottom left to the top right."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from truhla.core.events import Faces
from truhla.games.dice.common.scenes.cloth import printed
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, darker, faded
from truhla.scenes.shapes import Shape, path, rect, text

KEY = 44
_WOOD = "#c8955a"
_RUNG = 4


def cells(box: Box, claims: int, abreast: int) -> list[Box]:
    """The ladder's boxes, from the lowest claim up."""
    rows = box.rows(ceil(claims / abreast))
    return [cell for row in reversed(rows) for cell in row.columns(abreast)][:claims]


def key_in(cell: Box) -> Box:
    """The box of a claim's key, which stands on its rung."""
    return cell.cut_bottom(_RUNG)[1].inset(1).fit()


@lru_cache(maxsize=8)
def woodwork(box: Box, rungs: int) -> Art:
    """A dresser, with a shelf for each rung."""
    return sketch(
        box.inset(0, -4),
        [
            rect(box, "#14080488", 8),
            *(
                rect(it.cut_bottom(_RUNG)[0], darker(_WOOD, 0.15), 2, shadow=2)
                for it in box.rows(rungs)
            ),
        ],
    )


@art(KEY, KEY)
def tankard(claim: int, look: str) -> Iterator[Shape]:
    """A claim's key in Liar: a tankard, which is drunk dry once the claim has been passed."""
    beer, ink = {"open": ("#f7c548", INK), "standing": (ACCENT, CARD)}.get(
        look, ("#00000030", faded(PAPER, 0.7))
    )
    glass = faded(PAPER, 0.35 if look == "passed" else 1)
    yield path("M15-6h2q4 0 4 5v8q0 5-4 5h-2", stroke=glass, width=2.6)
    yield rect(Box(-21, -14, 36, 35), beer, 4, stroke=glass, width=1.4)
    if look != "passed":
        yield path("M-21-9c-4-6 0-11 6-9 2-5 10-5 12-1 4-4 10-3 11 1 7-2 10 5 7 9Z", CARD)
    yield text(str(claim), (-3, 6), 18, ink, font="display", fit=33)


@art(KEY, KEY)
def key(claim: int, faces: Faces, look: str) -> Iterator[Shape]:
    """A claim's key. Its look is `open`, `standing` for the claim to beat, or `passed`."""
    top = ORIGIN.box(KEY - 1, KEY - 3).shifted(dy=-1)
    face, ink = {"open": (CARD, INK), "standing": (ACCENT, CARD)}.get(look, ("", faded(PAPER, 0.6)))
    if face:
        yield rect(top.shifted(dy=2), darker(face, 0.35), 8)
    yield rect(top, face or "#00000040", 8)
    if look == "standing":
        yield rect(top, radius=8, stroke=HIGHLIGHT, width=1.5)
    yield text(str(claim), top.at(0.5, 0.31), 18, ink, font="display", fit=KEY - 4)
    yield printed(faces).placed(top.at(0.5, 0.73), 0.7) | {"alpha": 1 if face else 0.4}
