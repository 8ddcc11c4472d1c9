"""A die's face, for the screens round the board."""

from truhla.app.ui.elements import Node, el
from truhla.scenes.props.dice import PIPS


def die_face(face: int) -> Node:
    pips = (el("circle", cx=15 * x, cy=15 * y, r=7.5 if face == 1 else 5.6) for x, y in PIPS[face])
    return el(f"svg.face.of-{face}", *pips, viewBox="-30 -30 60 60", aria_hidden="true")
