"""The table of every game in which two sides move pieces from place to place on a board."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from math import atan2, degrees, dist
from typing import Any, ClassVar

from truhla.games.board.common.rules.pieces import Moved, Route
from truhla.games.board.common.rules.squares import NAMES, SQUARES, between, route_of
from truhla.games.board.common.scenes.board_words import BoardWords, G, S
from truhla.games.board.common.scenes.checkerboard import DANGER, Checkerboard
from truhla.games.board.common.scenes.finishes import WALNUT, Finish
from truhla.games.board.common.scenes.layout import Layout, lay_out, nameplate, nearest_seat
from truhla.games.board.common.scenes.pieces import Pieces
from truhla.games.board.common.scenes.reminder import Reminder, remind
from truhla.games.board.common.scenes.routes import Routes, answer_taps, offer
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, WOOD, faded
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.props.stones import king, man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Paint, Shape, group, path, rect
from truhla.scenes.table import Table
from truhla.scenes.taps import Does, Draft, Play, Say

UPPER_HALF = Box(20, 5, 380, 380)
"""The box of a board that shows only ranks 4 to 8 in a diagram."""
CLOSE_UP = Box(-55, -130, 350, 350)
"""The box of a board that shows only b3 to f5 on a tile."""


@art(30, 30)
def loss() -> Iterator[Shape]:
    """The cross that marks where a piece was taken."""
    cross = "M-10-10 10 10M10-10-10 10"
    yield path(cross, stroke="#2b211866", width=8)
    yield path(cross, stroke=faded(CARD, 0.8), width=5)


class BoardTable(Table[G, S]):
    words: ClassVar[type[BoardWords[Any, Any]]]
    board_type: ClassVar[type[Checkerboard]] = Checkerboard
    pieces_type: ClassVar[type[Pieces[Any]]] = Pieces
    finish: ClassVar[Finish] = WALNUT
    seat_on_rank_one: ClassVar[int] = 0
    tray_places: ClassVar[int] = 12
    """How many pieces a tray is laid out for. With 0 there are no trays."""

    def draw(self, scene: Scene, at: Moment[S]) -> None:
        words, layout, near = self.words(self.game), self.lay_out(scene), nearest_seat(at)
        board = self.lay(scene, layout.board, flipped=near != self.seat_on_rank_one)
        sides = [layout.near if seat == near else layout.far for seat in (0, 1)]
        pieces = self.set_out(scene, at, board, [side.tray for side in sides])
        routes = self.routes(at)
        if not routes.drafted:
            self.mark_last_move(scene, at, board)
        self.mark(scene, at, board, routes)
        if at.legal:
            offer(scene, board, routes, pieces)
            self._mark_victims(scene, at.state, board, routes)
            answer_taps(scene, board, routes, partial(self.wrong_tap, at, routes))
        for seat, side in enumerate(sides):
            piece = self.figure(board, at.state, seat, None)
            nameplate(scene, at, seat, side.plate, words.standing(at, seat), piece)
            scene.describe(words.whereabouts(at.state, seat))
        if reminder := self.reminder(at, board):
            remind(scene, layout.reminder, reminder)
        advice = routes.warnings.get(routes.drafted) or words.advice(at, routes)
        prompt(scene, at, whose_turn(at), advice)

    def lay_out(self, scene: Scene) -> Layout:
        return lay_out(scene, reminder=True, trays=self.tray_places > 0)

    def lay(self, scene: Scene, box: Box, *, flipped: bool = False) -> Checkerboard:
        board = self.board_type(box, flipped, self.finish)
        board.lay(scene)
        return board

    def figure(self, board: Checkerboard, state: S, seat: int, square: int | None) -> Art:
        """The look of the seat's piece on that square, or off the board."""
        return man(seat)

    def royal(self, seat: int) -> Art:
        """The look of the seat's king."""
        return king(seat)

    def set_out(
        self, scene: Scene, at: Moment[S], board: Checkerboard, trays: Sequence[Box]
    ) -> Mapping[int, Sprite]:
        """Put every piece and act out the events. Returns those on the board, by square."""
        pieces = self.pieces_type(scene, at, board, partial(self.figure, board))
        if self.tray_places:
            pieces.fill(trays, self.tray_places)
        pieces.act_out()
        return pieces.standing

    def routes(self, at: Moment[S]) -> Routes:
        return Routes(at.legal, at.draft)

    def victims(self, state: S, route: Route) -> Sequence[int]:
        """What the seat to move would take by that route."""
        return ()

    def mark(self, scene: Scene, at: Moment[S], board: Checkerboard, routes: Routes) -> None:
        """Lay the game's own marks and targets on the board."""

    @abstractmethod
    def reminder(self, at: Moment[S], board: Checkerboard) -> Reminder | None:
        """What to keep in mind in this game."""

    def mark_last_move(self, scene: Scene, at: Moment[S], board: Checkerboard) -> None:
        if last := at.latest(Moved):
            for square in set(last.route):
                board.tint(scene, f"last-{square}", square, self.finish.last_move)
            if between(*last.route[:2]):
                board.trail(scene, "last", last.route, faded(CARD, 0.7))
            for square in last.victims:
                scene.put(f"loss-{square}", loss(), board.centre(square), board.scale, layer=1.15)

    def wrong_tap(self, at: Moment[S], routes: Routes, route: Route) -> Does:
        """What a tap on a wrong square does.

        Mostly it plays the move, so that the rules refuse it.
        """
        square = route[-1]
        if at.state.pieces(at.turn) >> square & 1:
            return Draft(()) if routes.drafted else Play(NAMES[square])
        if len(route) > 1:
            return Play("-".join(NAMES[it] for it in route))
        if at.state.pieces(1 - at.turn) >> square & 1:
            return Play(NAMES[square])
        return Say(self.words(self.game).nothing_in_hand())

    def _mark_victims(self, scene: Scene, state: S, board: Checkerboard, routes: Routes) -> None:
        """What the piece in hand could take, or has jumped so far."""
        if routes.drafted:
            for square in self.victims(state, routes.drafted):
                board.ring(scene, f"jumped-{square}", square, DANGER)
            return
        for start in routes.starts:
            prey = {it for route in routes.onward((start,)) for it in self.victims(state, route)}
            for square in prey:
                board.ring(scene, f"prey-{start}-{square}", square, DANGER, when=NAMES[start])

    def stage(self, scene: Scene, box: Box, *sides: str, ground: Paint = WOOD) -> Checkerboard:
        """Set up the board for a picture, with each side's pieces written as "c3 Kd4"."""
        scene.draw("ground", scene.box, [rect(scene.box, ground)], layer=-1)
        board, state = self.lay(scene, box), self.game.start()
        for seat, names in enumerate(sides):
            for name in names.split():
                square = SQUARES[name[-2:]]
                piece = (
                    self.royal(seat) if name[0] == "K" else self.figure(board, state, seat, square)
                )
                scene.put(name, piece, board.centre(square), board.stone_scale, layer=2)
        return board


def illustrate(
    scene: Scene, board: Checkerboard, *moves: str, prey: str = "", colour: str = HIGHLIGHT
) -> None:
    """Draw arrows to where those moves lead, and mark what they take."""
    for start, end in (hop for move in moves for hop in pairwise(route_of(move))):
        tail, tip = board.centre(start), board.centre(end)
        length, width = dist(tail, tip), board.pitch
        arrow = path(
            f"M0 {-length:.1f}l{0.2 * width:.1f} {0.34 * width:.1f}h{-0.14 * width:.1f}"
            f"V{-0.4 * width:.1f}h{-0.12 * width:.1f}V{0.34 * width - length:.1f}"
            f"h{-0.14 * width:.1f}Z",
            colour,
            stroke=INK,
            width=1.2,
            shadow=1.5,
        )
        turn = degrees(atan2(tip.x - tail.x, tail.y - tip.y))
        scene.draw(f"arrow-{start}-{end}", scene.box, [group([arrow], tail, turn=turn)], layer=3)
    for name in prey.split():
        board.ring(scene, f"prey-{name}", SQUARES[name], DANGER)
