"""The cloths that some games spread over the whole table, each with its own centrepiece."""

from collections.abc import Iterator

from truhla.games.common.scenes.tablecloth import Tablecloth
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, FELT, GOLD, PAPER, faded
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, path, radial, text

_CENTREPIECE = -1
"""The layer of its sprite."""
_HEART = "M0 92C-60 52-104 14-100-36C-96-92-24-104 0-52C24-104 96-92 100-36C104 14 60 52 0 92Z"
_HOURS = 8


BAIZE = Tablecloth(FELT, "l5 7-5 7-5-7Z")
RAIN = Tablecloth("#1f4266", "q6 9 0 12q-6-3 0-12")
STARS = Tablecloth("#46295f", "q1 6 6 7q-5 1-6 7q-1-6-6-7q5-1 6-7")
HEARTS = Tablecloth("#5e1628", "c4-7 13 1 0 9c-13-8-4-16 0-9")


def centrepiece(scene: Scene, key: str, piece: Art, middle: Box, turn: float = 0) -> None:
    """Draw the centrepiece as large as the middle of the table lets it be."""
    scale = min(1.2, middle.width / piece.bounds.width, middle.height / piece.bounds.height)
    scene.put(key, piece, middle.centre, scale, turn, layer=_CENTREPIECE)


@art(400, 200)
def puddle() -> Iterator[Shape]:
    """A puddle with rings of rain, and a paper boat that sails by the cards."""
    shore = (
        "M-190 8C-200-48-140-70-92-80S20-84 70-88 202-62 194-4"
        " 150 74 84 84-30 84-84 86-180 62-190 8Z"
    )
    yield path(shore, radial(ORIGIN, 200, "#4f93c4", "#336c9f"), stroke="#8fc3e6", width=2.5)
    for spot in ((-158, -16), (-140, 44), (150, -40), (0, 70), (0, -68)):
        for radius, alpha in ((5, 0.8), (13, 0.5), (22, 0.25)):
            yield ellipse(spot, radius, radius * 0.42, stroke=faded(PAPER, alpha), width=1.4)
    boat = [
        path("M-12 0 0-22 12 0Z", "#e2d6bc"),
        path("M-25-6 0 0 25-6 14 10H-14Z", PAPER, shadow=1),
        path("M0-22v-9l10 4-10 4", ACCENT, stroke=ACCENT),
    ]
    yield group(boat, (160, 24), 0.95, -6)


@art(212, 200)
def gingerbread() -> Iterator[Shape]:
    """A heart from the fair, iced with the two cards that belong together."""
    yield group([path(_HEART, "#5c2f12", shadow=3)], (0, 5))
    yield path(_HEART, radial((-20, -30), 130, "#c4803c", "#96531f"))
    yield group([path(_HEART, stroke=PAPER, width=6, dash=(0.1, 10))], ORIGIN, 0.91)
    yield group([path(_HEART, stroke="#f2a3b0", width=3)], ORIGIN, 0.8)
    yield text("A", (-40, -30), 46, PAPER, font="display")
    yield text("10", (40, -30), 46, PAPER, font="display")
    yield flower((0, 26), 25, PAPER, "#f2a3b0")


@art(204, 204)
def dial() -> Iterator[Shape]:
    """A clock with an hour for each trick. It strikes on the last."""
    yield circle(ORIGIN, 98, radial((-30, -40), 150, "#ffe9a6", GOLD, "#8a5a12"), shadow=3)
    yield circle(ORIGIN, 89, radial(ORIGIN, 89, "#3d2356", "#24133a"), stroke="#6e4410", width=2)
    yield circle(ORIGIN, 46, stroke=faded(GOLD, 0.5), width=2, dash=(0.1, 6))
    yield circle((0, -67), 19, ACCENT, stroke=PAPER, width=2)
    for hour in range(1, _HOURS + 1):
        yield text(str(hour), Point(0, -67).turned(360 * hour / _HOURS), 27, PAPER, font="display")


@art(204, 204)
def clock_hand() -> Iterator[Shape]:
    yield path("M0-50 9-30 3-32 4 16H-4L-3-32-9-30Z", GOLD, stroke="#6e4410", shadow=1.5)
    yield circle(ORIGIN, 7, ACCENT, stroke=GOLD, width=2.5)
