"""The Mill table."""

from collections.abc import Iterator, Mapping, Sequence

from truhla.core.events import Event
from truhla.games.board.common.rules.pieces import Moved, Route
from truhla.games.board.common.rules.squares import NAMES, SQUARES, named
from truhla.games.board.common.scenes.board_table import BoardTable, illustrate, loss
from truhla.games.board.common.scenes.checkerboard import DANGER, Checkerboard
from truhla.games.board.common.scenes.finishes import WALNUT
from truhla.games.board.common.scenes.reminder import Reminder
from truhla.games.board.common.scenes.routes import Routes
from truhla.games.board.mill.rules.mill import TAKE, Closed, Mill, Placed, Removed, State
from truhla.games.board.mill.rules.points import MILLS
from truhla.games.board.mill.scenes.board import MillBoard, sails, tower
from truhla.games.board.mill.scenes.men import Men
from truhla.games.board.mill.scenes.words import MillWords
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, HIGHLIGHT, faded
from truhla.scenes.props.stones import STONE, man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, linear, path, rect
from truhla.scenes.taps import Does, Play
from truhla.text import Texts

_ = Texts(__name__)


@art(40, 40)
def _free_point() -> Iterator[Shape]:
    yield circle(ORIGIN, 12, HIGHLIGHT)


@art(STONE, STONE)
def _three_in_a_line(seat: int) -> Iterator[Shape]:
    yield rect(ORIGIN.box(76, 34), "#f0b52b", 17, stroke="#9a5c0a", width=1.5)
    yield from (man(seat).placed((along, 0), 0.37) for along in (-23, 0, 23))


class MillTable(BoardTable[Mill, State]):
    words = MillWords
    board_type = MillBoard
    finish = WALNUT._replace(last_move="#3f8f4a")

    def set_out(
        self, scene: Scene, at: Moment[State], board: Checkerboard, trays: Sequence[Box]
    ) -> Mapping[int, Sprite]:
        men = Men(scene, at, board, trays)
        men.act_out()
        return men.standing

    def routes(self, at: Moment[State]) -> Routes:
        return Routes(at.legal, ())

    def mark_last_move(self, scene: Scene, at: Moment[State], board: Checkerboard) -> None:
        for event in _last_turn(at):
            if isinstance(event, Removed):
                scene.put("loss", loss(), board.centre(event.point), board.scale, layer=1.15)
            elif isinstance(event, Placed):
                board.ring(scene, f"last-{event.point}", event.point, self.finish.last_move)
            elif isinstance(event, Moved):
                start, end = event.route
                board.tint(scene, f"left-{start}", start, self.finish.last_move).scale *= 0.6
                board.ring(scene, f"last-{end}", end, self.finish.last_move)
                board.trail(scene, "last", event.route, faded(CARD, 0.8))

    def mark(self, scene: Scene, at: Moment[State], board: Checkerboard, routes: Routes) -> None:
        assert isinstance(board, MillBoard)
        fresh = [mill for it in _last_turn(at) if isinstance(it, Closed) for mill in it.mills]
        for mill in MILLS:
            if any(side & mill == mill for side in at.state.sides):
                board.light(scene, mill, bright=mill in fresh)
        for action in at.legal:
            name = action.removeprefix(TAKE)
            if name not in SQUARES:
                continue
            point = SQUARES[name]
            if at.state.taking:
                board.ring(scene, action, point, DANGER).glow = True
                label = _("Take the man on {point}", point=name)
            else:
                scene.put(
                    action, _free_point(), board.centre(point), board.scale, layer=1.1, glow=True
                )
                label = _("Place a man on {point}", point=name)
            scene.target(action, board.square(point), label, Play(action))

    def wrong_tap(self, at: Moment[State], routes: Routes, route: Route) -> Does:
        name = NAMES[route[-1]]
        if at.state.taking:
            return Play(TAKE + name)
        return Play(name) if at.state.hands[at.turn] else super().wrong_tap(at, routes, route)

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        words = _("Three in a line are a mill, and a mill takes one of your opponent’s men.")
        return Reminder(words, _three_in_a_line(at.turn))

    def trophies(self, at: Moment[State], seat: int) -> list[Art]:
        return [man(seat)]

    def picture(self, scene: Scene) -> None:
        squares = (
            "M14 24h96v86h-96ZM30 38h64v58h-64ZM46 53h32v28h-32ZM62 24v29m0 28v29M14 67h32m32 0h32"
        )
        land = [
            rect(scene.box, linear((0, 0), (0, 130), "#f7e3a6", "#e3b968")),
            path("M104 130Q140 100 200 106V130Z", "#7aa84c"),
            path(squares, stroke="#5d3718", width=3),
            path("M14 110h96", stroke="#fff3bd", width=13),
            group(tower(), (158, 52), 0.98),
            sails().placed((158, 52), 0.82, 14),
        ]
        scene.draw("land", scene.box, land)
        men = ((0, 16, 110), (0, 62, 110), (0, 108, 110), (1, 30, 38), (1, 62, 24), (1, 94, 67))
        for index, (seat, x, y) in enumerate(men):
            scene.put(f"man-{index}", man(seat), Point(x, y), 0.42)

    def diagram(self, scene: Scene) -> None:
        """White slides down to close a mill, and may take any black man outside Black's own."""
        board = self.stage(scene, scene.box.inset(3).fit(), "a1 g1 d2 c4", "a7 d7 g7 f4 b4")
        assert isinstance(board, MillBoard)
        board.light(scene, named("a7 d7 g7"), bright=False)
        board.light(scene, named("a1 d1 g1"), bright=True)
        illustrate(scene, board, "d2-d1", prey="f4 b4")


def _last_turn(at: Moment[State]) -> Iterator[Event]:
    """What has happened since the last man was placed or moved, that included."""
    for event in reversed(at.log):
        yield event
        if isinstance(event, Placed | Moved):
            return
