"""The tiles and the diagrams."""

from collections.abc import Iterator
from typing import NamedTuple

from truhla.core.events import Faces
from truhla.games.backgammon.rules.board import MARKER, Side
from truhla.games.backgammon.scenes.accessories import marker
from truhla.games.backgammon.scenes.board import LANE, Board
from truhla.games.backgammon.scenes.board_art import rim_spot, route, wedge
from truhla.games.backgammon.scenes.looks import Look, medallion
from truhla.games.backgammon.scenes.men import stand
from truhla.scenes.geometry import Point
from truhla.scenes.palette import WOOD, darker, lighter
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.stones import STONE, man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, radial, rect

_TILE_POINTS = 6
_TILE_RIM = 9


class TilePicture(NamedTuple):
    """A game's tile, which shows one quarter of the board close up."""

    piles: str
    """For each of six points, its men: `w` and `b`, or a dot for none."""
    dice: Faces
    dice_at: Point
    emblem_at: Point
    hanging: bool = False
    """Whether the points hang from the top."""


def vignette(scene: Scene, look: Look, shown: TilePicture) -> None:
    scene.draw("tile", scene.box, _vignette(scene, look, shown))


def _vignette(scene: Scene, look: Look, shown: TilePicture) -> Iterator[Shape]:
    box, pitch = scene.box, scene.box.width / _TILE_POINTS
    rim = (box.cut_top if shown.hanging else box.cut_bottom)(_TILE_RIM)[0]
    base, up = (rim.bottom, 1) if shown.hanging else (rim.y, -1)
    light = radial(box.centre, box.width * 0.7, lighter(look.field, 0.12), darker(look.field, 0.1))
    yield rect(box, light)
    yield rect(rim, look.frame)
    for nth, pile in enumerate(shown.piles.split()):
        x = pitch * (nth + 0.5)
        point = wedge(look, nth % 2, pitch, box.height * 0.8)
        yield group(point, (x, base), turn=180 * shown.hanging)
        step = min(pitch * 0.88, box.height * 0.62 / len(pile))
        for height, colour in enumerate(pile.strip(".")):
            spot = (x, base + up * (pitch * 0.47 + step * height))
            yield man("wb".index(colour)).placed(spot, pitch * 0.93 / STONE)
    yield medallion(look, shown.emblem_at, 31)
    for nth, face in enumerate(shown.dice):
        yield die(face).placed(shown.dice_at.shifted(36 * nth, 5 * nth), 28 / DIE, 26 * nth - 12)


def diagram_board(scene: Scene, *, same_way: bool) -> Board:
    scene.draw("ground", scene.box, [rect(scene.box, WOOD)], layer=-2)
    return Board(scene.box.inset(3), 0, same_way)


def diagram(scene: Scene, board: Board, sides: tuple[Side, Side], *, pegs: bool) -> None:
    """Draw a position, and the way that each seat goes."""
    for seat, men in enumerate(sides):
        scene.put(f"route-{seat}", route(board, seat, LANE - 11 * seat), Point(0, 0))
        for place, count in enumerate(men[:MARKER]):
            stand(scene, board, sides, seat, place, [f"{seat}-{place}-{n}" for n in range(count)])
        if pegs:
            spot = rim_spot(board, seat, men[MARKER])
            scene.put(f"marker-{seat}", marker(seat, men[MARKER]), spot, 0.9, layer=4)
