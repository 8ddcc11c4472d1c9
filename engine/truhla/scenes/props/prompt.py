"""The line that says whose turn it is and what to do, and buttons such as "Bank"."""

from typing import Any

from truhla.core.game import TABLE
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import ACCENT, CARD, HIGHLIGHT, INK, PAPER, darker
from truhla.scenes.props.seats import likeness
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import group, rect, text
from truhla.scenes.taps import Does
from truhla.text import Texts

_ = Texts(__name__)

PROMPT_HEIGHT = 58
VERB_HEIGHT = 44
_NARROW = 240
_TWO_LINES = 32
_PICTURE = 56


def prompt(scene: Scene, at: Moment[Any], box: Box, headline: str, hint: str = "") -> None:
    """A headline with a hint under it. A refusal takes the hint's place.

    A wide box needs PROMPT_HEIGHT. In a narrow one the words wrap, and need twice that.
    """
    if at.over:
        headline, hint = _("Game over"), ""
    elif at.own_dice:  # there is no cup to tap, but the rest of the hint holds
        rest = [it for it in hint.split(". ") if not it.startswith(_.within("verb", "Tap"))]
        hint = ". ".join(rest) or _("Throw, and tap in what came up")
    narrow = box.width < _NARROW
    top, below = box.cut_top(box.height * (0.36 if narrow else 0.44))
    shapes = []
    if child := _called_by_picture(at, headline):
        side = min(top.height if narrow else box.height, _PICTURE)
        spot = (box.x + side / 2, top.centre.y if narrow else box.y + side / 2)
        shapes.append(likeness(child, spot, side / 2))
        top, below = top.cut_left(side, 4)[1], below if narrow else below.cut_left(side, 4)[1]
    size, lines = (17, 2 if top.height >= _TWO_LINES else 1) if narrow else (20, 1)
    shapes += [text(headline, top.centre, size, PAPER, font="display", fit=top.width, lines=lines)]
    small, lines = (13, 4) if narrow else (14, 2)
    if at.note:
        shapes += [
            rect(below, CARD, 10, stroke=ACCENT, width=1.5, shadow=2),
            text(at.note, below.centre, small, INK, font="bold", fit=below.width - 14, lines=lines),
        ]
    elif hint:
        spot = below.at(0.5, 0).shifted(dy=9)
        shapes.append(text(hint, spot, small, HIGHLIGHT, fit=below.width, lines=lines, hangs=True))
    if at.turned:
        shapes = [group(shapes, (2 * box.centre.x, 2 * box.centre.y), turn=180)]
    scene.draw("prompt", box, shapes, layer=5)
    scene.status = ". ".join(part.rstrip(".") for part in (headline, at.note or hint) if part)


def _called_by_picture(at: Moment[Any], headline: str) -> Player | None:
    """The player to act, if they cannot read and so are shown by their picture.

    Where anyone may act and the headline names nobody, it is None.
    """
    if at.actor is None:
        return None
    seat = at.actor if at.actor >= 0 else at.turn
    player = at.players[seat if at.unconfirmed is None else at.unconfirmed]
    return player if player.cannot_read and (at.actor != TABLE or player.name in headline) else None


def whose_turn(at: Moment[Any]) -> str:
    """The usual headline."""
    return _("{name} to play", name=at.name(at.turn))


def verb(scene: Scene, key: str, box: Box, label: str, does: Does, *, quiet: bool = False) -> None:
    """A button for something with nothing on the table to touch, such as "Bank 350"."""
    face, ink = (PAPER, INK) if quiet else (ACCENT, CARD)
    top = box.cut_top(box.height - 3)[0]
    shapes = [
        rect(top.shifted(dy=3), darker(face, 0.4), box.height, shadow=2),
        rect(top, face, box.height),
        text(label, top.centre, 17, ink, font="display", fit=box.width - 24),
    ]
    scene.draw(f"verb-{key}", box, shapes, layer=5)
    scene.target(key, box, label, does)
