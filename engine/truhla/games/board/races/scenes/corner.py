"""Corner Draughts: buttons on a patchwork, which stands on its corner where there is room."""

from collections.abc import Iterator
from math import sqrt

from truhla.games.board.common.rules.pieces import Route, State
from truhla.games.board.common.scenes.board_table import illustrate
from truhla.games.board.common.scenes.checkerboard import SIDE, Checkerboard, chequers, lettering
from truhla.games.board.common.scenes.finishes import Finish
from truhla.games.board.races.rules.races import CornerDraughts
from truhla.games.board.races.scenes.race import RaceTable, gold_star
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import CARD, GOLD, darker, faded
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.stones import STONE
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, path, radial, rect
from truhla.text import Texts

_ = Texts(__name__)

_DIAGONAL = SIDE * sqrt(2) - 12
"""From tip to tip. The tips are rounded."""
_CLOTH = "#6d2f52"


@art(_DIAGONAL, _DIAGONAL + 8)
def _diamond(finish: Finish, *, flipped: bool) -> Iterator[Shape]:
    """The board on an embroidered cloth, which fills the corners that it leaves."""
    cloth = ORIGIN.box(_DIAGONAL - 30)
    yield rect(cloth, _CLOTH, 26, shadow=3)
    yield rect(cloth.inset(16), radius=16, stroke=faded(CARD, 0.55), width=4, dash=(12, 12))
    for turn in range(0, 360, 90):
        yield flower(Point(338, 338).turned(turn), 66, GOLD, "#e9a0a8")
        for spot in (Point(222, 388), Point(388, 222)):
            yield flower(spot.turned(turn), 28, "#e9a0a8", faded(CARD, 0.8))
    edge = rect(ORIGIN.box(SIDE), darker(finish.frame[1], 0.55), 16, shadow=7)
    yield group([edge], (0, 6), turn=CornerBoard.turn)
    yield group(chequers(finish), turn=CornerBoard.turn)
    yield from lettering(finish.lettering, flipped=flipped, turn=CornerBoard.turn, size=28)


@art(STONE + 2, STONE + 6)
def _button(colour: int, *, sewn: bool) -> Iterator[Shape]:
    """A button of pearl or of jet. One that has arrived is sewn on with a star."""
    gleam, face, edge = (
        ("#77707c", "#28232b", "#0b0808") if colour else (CARD, "#f1e6d2", "#7d6644")
    )
    yield circle((0, 2), 29, edge, shadow=2)
    yield circle((0, -1), 29, radial((-10, -14), 36, gleam, face), stroke=edge, width=1.2)
    yield circle((0, -1), 21, darker(face, 0.08), stroke=gleam if colour else "#c4b08c", width=2)
    if sewn:
        yield gold_star(20)
        return
    yield from (circle((x, y), 4.2, gleam if colour else edge) for x in (-8, 8) for y in (-9, 7))
    yield path("M-8-9 8 7M8-9-8 7", stroke="#e9a0a8" if colour else "#a8386e", width=3.4)


class CornerBoard(Checkerboard):
    turn = -45

    @property
    def scale(self) -> float:
        return self.box.width / _DIAGONAL

    def centre(self, square: int) -> Point:
        x, y = self.box.centre
        return super().centre(square).shifted(-x, -y).turned(self.turn).shifted(x, y)

    def drawing(self) -> Art:
        return _diamond(self.finish, flipped=self.flipped)


class CornerTable(RaceTable):
    game: CornerDraughts
    finish = Finish(
        ("#f8ecdc", "#f0dfca"),
        ("#c795ae", "#b9829e"),
        ("#52203d", "#3a142a", "#491b36"),
        "cloth",
        "M-7-4-4-7 0-3 4-7 7-4 3 0 7 4 4 7 0 3-4 7-7 4-3 0Z",
    )

    def lay(self, scene: Scene, box: Box, *, flipped: bool = False) -> Checkerboard:
        """Draw the board.

        On a phone it lies square, or its squares would be too small for a finger.
        """
        if scene.upright or scene.box.width > 2 * scene.box.height:
            board = Checkerboard(box.inset(-3), flipped, self.finish)
        else:
            board = CornerBoard(box, flipped, self.finish)
        board.lay(scene)
        return board

    def runner(self, seat: int) -> Art:
        return _button(seat, sewn=False)

    def arrival(self, seat: int) -> Art:
        return _button(seat, sewn=True)

    def aim(self) -> str:
        return _("Fill the far corner, which has your sign. Go towards it or sideways, never back.")

    def warning(self, state: State, route: Route) -> str:
        game, seat = self.game, state.turn
        before = state.sides[seat]
        after = before ^ 1 << route[0] ^ 1 << route[-1]
        if game.can_fill(before, seat) and not game.can_fill(after, seat):
            return _("You could then never fill all nine squares. Tap again if you mean it")
        return super().warning(state, route)

    def picture(self, scene: Scene) -> None:
        board = self.stage(scene, Box(-100, -4, 400, 400), "f6 g6 e7", "h8 g7 h6 f8", ground=_CLOTH)
        self.mark_targets(scene, board)

    def diagram(self, scene: Scene) -> None:
        """The five ways in which White's man may go, one of them by a hop."""
        board = self.stage(scene, Box(20, 4, 380, 380), "d5 g7", "e6 h4 g4 c8", ground=_CLOTH)
        self.mark_targets(scene, board)
        illustrate(scene, board, "d5-d6", "d5-e5", "d5-c6", "d5-e4", "d5-f7")
