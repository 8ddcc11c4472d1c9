"""The scene in which a position is set up: the game's own board, and the pieces to put on it."""

from collections.abc import Iterator
from typing import Any

from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, SHADE, faded
from truhla.scenes.props.stones import STONE
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, path, rect
from truhla.scenes.study import ERASER, Arrangement, Piece, Study
from truhla.scenes.taps import Draft
from truhla.text import Texts

_ = Texts(__name__)

PUT, TAKE = "put", "take"
"""The first part of a target's `Draft`: put a piece on a spot, or take a kind in hand."""

_CELL, _GAP = 76, 8


@art(STONE, STONE)
def _eraser() -> Iterator[Shape]:
    rubber = [
        rect(ORIGIN.box(50, 26), CARD, 5, stroke=INK, width=2, shadow=2),
        path("M-4-13H20Q25-13 25-8V8Q25 13 20 13H-4Z", ACCENT, stroke=INK, width=2),
    ]
    yield group(rubber, turn=-40)


def draw(scene: Scene, study: Study[Any, Any], arrangement: Arrangement, in_hand: str) -> None:
    room = scene.box.inset(_GAP)
    tools = {**study.pieces, ERASER: Piece(_("eraser"), _eraser())}
    length = len(tools) * _CELL
    if scene.upright:
        strip, board = room.cut_bottom(_CELL, _GAP)
        strip = strip.centre.box(min(length, strip.width), _CELL)
        cells = strip.columns(len(tools))
    else:
        strip, board = room.cut_right(_CELL, _GAP)
        strip = strip.centre.box(_CELL, min(length, strip.height))
        cells = strip.rows(len(tools))
    scene.draw("palette", strip, [rect(strip, SHADE, 16)])
    for (letter, piece), cell in zip(tools.items(), cells, strict=True):
        _tool(scene, letter, piece, cell, chosen=letter == in_hand)
    for spot, box in study.draw(scene, board, arrangement).items():
        pile = arrangement.pieces.get(spot, "")
        scene.target(f"{PUT} {spot}", box, study.target_label(spot, pile), Draft((PUT, spot)))
        if pile:
            scene.describe(study.contents(spot, pile))


def _tool(scene: Scene, letter: str, piece: Piece, cell: Box, *, chosen: bool) -> None:
    if chosen:
        lit = rect(cell.inset(4), faded(HIGHLIGHT, 0.5), 13, stroke=HIGHLIGHT, width=3)
        scene.draw(f"chosen {letter}", cell, [lit], layer=1)
    scene.put(f"tool {letter}", piece.art, cell.centre, 0.72 * _CELL / STONE, layer=2)
    label = _("In hand: {piece}", piece=piece.name) if chosen else piece.name
    scene.target(f"{TAKE} {letter}", cell, label, Draft((TAKE, letter)), aside=True)
