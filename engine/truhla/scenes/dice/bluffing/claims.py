"""The ladder of claims, which climbs from the bottom left to the top right."""

from collections.abc import Iterator
from functools import lru_cache
from math import ceil

from truhla.core.events import Faces
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.dice.cloth import printed
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, darker, faded
from truhla.scenes.shapes import Shape, rect, text

KEY = 44
_WOOD = "#c8955a"
_RAIL = 5
_RUNG = 4


def cells(box: Box, claims: int, abreast: int) -> list[Box]:
    """From the lowest claim up."""
    rows = box.inset(_RAIL, 0).rows(ceil(claims / abreast))
    return [cell for row in reversed(rows) for cell in row.columns(abreast)][:claims]


def key_in(cell: Box) -> Box:
    """A key stands on its rung."""
    return cell.cut_bottom(_RUNG)[1].inset(1).fit()


@lru_cache(maxsize=8)
def woodwork(box: Box, rungs: int) -> Art:
    rails = (box.cut_left(_RAIL)[0], box.cut_right(_RAIL)[0])
    return sketch(
        box.inset(0, -4),
        [
            *(
                rect(it.cut_bottom(_RUNG)[0], darker(_WOOD, 0.15), 2, shadow=2)
                for it in box.rows(rungs)
            ),
            *(rect(rail.inset(0, -4), _WOOD, 3, shadow=2) for rail in rails),
        ],
    )


@art(KEY, KEY)
def key(claim: int, faces: Faces, look: str) -> Iterator[Shape]:
    """Its look is `open`, `standing` for the claim to beat, or `passed`."""
    top = ORIGIN.box(KEY - 1, KEY - 3).shifted(dy=-1)
    face, ink = {"open": (CARD, INK), "standing": (ACCENT, CARD)}.get(look, ("", faded(PAPER, 0.6)))
    if face:
        yield rect(top.shifted(dy=2), darker(face, 0.35), 8)
    yield rect(top, face or "#00000040", 8)
    if look == "standing":
        yield rect(top, radius=8, stroke=HIGHLIGHT, width=1.5)
    yield text(
        str(claim), top.at(0.5, 0.31 if faces else 0.5), 18, ink, font="display", fit=KEY - 4
    )
    if faces:
        yield printed(faces).placed(top.at(0.5, 0.73), 0.7) | {"alpha": 1 if face else 0.4}
