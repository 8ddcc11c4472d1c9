"""Robber Draughts: two masked bands in a wood at night, each after the other's den."""

from collections.abc import Iterator

from truhla.games.board.common.scenes.board_table import UPPER_HALF, illustrate
from truhla.games.board.common.scenes.finishes import Finish
from truhla.games.board.races.scenes.race import RaceTable, gold_star
from truhla.games.board.races.scenes.words import RobberWords
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import Point
from truhla.scenes.palette import CARD, INK
from truhla.scenes.props.stones import STONE, painted
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, rect
from truhla.text import Texts

_ = Texts(__name__)

_FIR = "M0-11 5-4H2.5L7.5 2H4L9 8H1.5V11H-1.5V8H-9L-4 2H-7.5L-2.5-4H-5Z"
_MASK = "M-27-9Q-12-15 0-10 12-15 27-9L26 1Q12 7 0 0-12 7-26 1Z"
_MOUSTACHE = "M0 8Q-6 5-10 9T-17 8Q-14 17 0 12 14 17 17 8 14 13 10 9T0 8Z"


@art(STONE + 2, STONE + 6)
def _robber(colour: int) -> Iterator[Shape]:
    cloth, whiskers = ("#c9a45c", "#b9a58a") if colour else ("#3a2c40", "#6b4423")
    face = [path(_MASK, cloth), path(_MOUSTACHE, whiskers)]
    for side in (-1, 1):
        face += [ellipse((side * 11, -4.5), 5.4, 4, CARD), circle((side * 11 + 2, -4.5), 2.5, INK)]
    yield from painted(colour, face)


@art(STONE + 10, STONE + 14, centre=(2, -3))
def _rich_robber(colour: int) -> Iterator[Shape]:
    yield _robber(colour).placed()
    yield group([gold_star(15)], (20, -23), turn=15)


class RobberTable(RaceTable):
    words = RobberWords
    finish = Finish(
        ("#d5d3b4", "#c6c5a2"),
        ("#6b7f62", "#5a6e53"),
        ("#2e2a45", "#1b1830", "#27233c"),
        motif=_FIR,
        last_move="#b7e0c0",
    )

    def aim(self) -> str:
        return _("Take over the squares with your sign. Hop only over your opponent.")

    def runner(self, seat: int) -> Art:
        return _robber(seat)

    def arrival(self, seat: int) -> Art:
        return _rich_robber(seat)

    def picture(self, scene: Scene) -> None:
        firs = ((14, 78, 4), (48, 90, 2.8), (150, 88, 3), (186, 74, 4.4), (104, 96, 2.2))
        night = [
            rect(scene.box, linear((0, 0), (0, 130), "#262050", "#6a5a9c")),
            circle((150, 28), 16, "#fbeeb8"),
            *(group([path(_FIR, "#16262a")], (x, y), scale) for x, y, scale in firs),
            path("M0 112Q100 100 200 112V130H0Z", "#40563f"),
            path(
                "M26 108Q34 70 50 56M104 44Q150 52 168 108",
                stroke="#ffd45c",
                width=3,
                dash=(0.1, 7),
            ),
        ]
        scene.draw("night", scene.box, night)
        scene.put("lurking", _robber(1), Point(106, 99), 0.85)
        scene.put("leaping", _robber(0), Point(76, 40), 0.95, turn=-12)

    def diagram(self, scene: Scene) -> None:
        """White zigzags over two black men into their den."""
        board = self.stage(scene, UPPER_HALF, "d4 b4 h4", "e5 e7 b8 h8 a7 c5")
        self.mark_targets(scene, board)
        illustrate(scene, board, "d4-f6-d8")
