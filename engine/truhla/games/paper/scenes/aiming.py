"""Choosing a square. Where squares are smaller than a finger, the first tap only aims."""

from collections.abc import Iterator
from typing import Any

from truhla.games.paper.scenes.pencil import SQUARE
from truhla.games.paper.scenes.sheet import Sheet
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN
from truhla.scenes.moment import Moment
from truhla.scenes.palette import HIGHLIGHT, INK, faded
from truhla.scenes.shapes import Shape, path, rect
from truhla.scenes.taps import Draft, Play

_FINGER = 44


@art(SQUARE + 12, SQUARE + 12)
def _sights() -> Iterator[Shape]:
    corners = "M-14-7V-14H-7M7-14H14V-7M14 7V14H7M-7 14H-14V7"
    yield rect(ORIGIN.box(SQUARE), HIGHLIGHT)
    yield path(corners, stroke=INK, width=2.2)


def offer_squares(sheet: Sheet, at: Moment[Any], verb: str, ghost: Art) -> str:
    """Offer the squares that are legal after the verb. Returns the name of the one aimed at.

    A square's id and label stay the same once it is aimed at, so that the tap guard lets a quick
    second tap through. The prompt says what that tap will do.
    """
    scene, legal = sheet.scene, set(at.legal)
    aims = scene.on_a_phone and sheet.pitch < _FINGER
    aimed = at.draft[0] if aims and at.draft and at.draft[0] in legal else ""
    for square, name in sheet.grid.names.items() if legal else ():
        action, box = verb + name, sheet.square(square)
        if action not in legal:
            scene.zone(box, Play(action))  # for the rules to say why not
        elif action == aimed or not aims:
            scene.target(name, box, name, Play(action))
        else:
            scene.target(name, box, name, Draft((action,)), aside=bool(aimed))
    if aimed:
        _show_aim(sheet, sheet.grid.squares[aimed.removeprefix(verb)], ghost)
    return aimed.removeprefix(verb)


def _show_aim(sheet: Sheet, square: int, ghost: Art) -> None:
    """The square's row and column light up, since the finger hides the square itself."""
    scene, box, ruled = sheet.scene, sheet.square(square), sheet.ruled
    bands = {
        "row": ruled._replace(y=box.y, height=box.height),
        "column": ruled._replace(x=box.x, width=box.width),
    }
    for name, band in bands.items():
        shape = ORIGIN.box(band.width, band.height)
        shapes = [rect(shape, faded(HIGHLIGHT, 0.3))]
        scene.draw(f"aim-{name}", shape, shapes, layer=0.5).at = band.centre
    sheet.put("sights", _sights(), 1 << square, layer=5)
    sheet.put("aim", ghost, 1 << square, layer=5).alpha = 0.6
