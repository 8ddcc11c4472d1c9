"""Pyramid Draughts, on sandstone."""

from truhla.games.board.common.scenes.board_table import UPPER_HALF, illustrate
from truhla.games.board.common.scenes.finishes import Finish
from truhla.games.board.races.scenes.race import RaceTable
from truhla.scenes.geometry import Point
from truhla.scenes.props.stones import man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import circle, linear, path, rect
from truhla.text import Texts

_ = Texts(__name__)


class PyramidTable(RaceTable):
    seat_on_rank_one = 1
    finish = Finish(
        ("#f7e6b5", "#efd99f"),
        ("#cf9f58", "#c08c44"),
        ("#1d6670", "#12454d", "#195962"),
        "stone",
        "M0-9 11 8H-11Z",
        last_move="#2f9c8c",
    )

    def aim(self) -> str:
        return _("Rebuild your pyramid on the squares with your sign. Hop over any piece.")

    def picture(self, scene: Scene) -> None:
        desert = [
            rect(scene.box, linear((0, 0), (0, 100), "#f29a45", "#fbd889")),
            circle((36, 34), 17, "#fff4cf"),
            path("M140 100 174 52 212 100Z", "#d98f3e"),
            path("M174 52 212 100H184Z", "#b06c2a"),
            path("M-8 102 18 70 48 102Z", "#d98f3e"),
            path("M0 98Q50 88 100 98T200 96V130H0Z", "#eec274"),
        ]
        scene.draw("desert", scene.box, desert)
        for row in range(4):
            for index in range(4 - row):
                spot = Point(100 + (index - (3 - row) / 2) * 31, 107 - row * 26)
                scene.put(f"stone-{row}-{index}", man(1 - row % 2), spot, 0.52)

    def diagram(self, scene: Scene) -> None:
        """White hops over its own man, and then over Black's."""
        board = self.stage(scene, UPPER_HALF, "b8 d8 f8 h8 c7 e7 g7 d6", "e5 b4 h4")
        self.mark_targets(scene, board)
        illustrate(scene, board, "d8-f6-d4")
