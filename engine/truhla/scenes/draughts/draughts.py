"""The draughts table."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from truhla.rules.draughts.draughts import Draughts, Moved, State
from truhla.rules.draughts.moves import BLACK, HUFF, WHITE, victims
from truhla.rules.squares import NAMES, SQUARES, between, members, named, route_of
from truhla.scenes.art import art
from truhla.scenes.draughts.layout import lay_out, nameplate, nearest_seat
from truhla.scenes.draughts.pieces import Pieces
from truhla.scenes.draughts.routes import Route, Routes, answer_taps, offer
from truhla.scenes.draughts.words import DraughtsWords
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, WOOD, faded
from truhla.scenes.props.checkerboard import LAST_MOVE, Checkerboard
from truhla.scenes.props.prompt import prompt, whose_turn
from truhla.scenes.props.stones import king, man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path, rect
from truhla.scenes.table import Table
from truhla.scenes.taps import Does, Play, Say
from truhla.text import Texts

_ = Texts("draughts")

_DANGER = "#e0432f"
_GUST = "M-9-2H3.5a3.2 3.2 0 1 0-3-4.2M-9 2.5H6a3.2 3.2 0 1 1-3 4.2M-6.5 7H-2"
_OVERLOOKED_LINGER_MS = 900


@art(34, 34)
def _gust() -> Iterator[Shape]:
    """The sign on a piece that may be huffed."""
    yield circle(ORIGIN, 15, ACCENT, stroke=CARD, width=2, shadow=2)
    yield path(_GUST, stroke=CARD, width=2)


@art(30, 30)
def _loss() -> Iterator[Shape]:
    """Where a piece was taken."""
    yield path("M-10-10 10 10M10-10-10 10", stroke=faded(CARD, 0.6), width=5)


class DraughtsTable(Table[Draughts, State]):
    words: ClassVar[type[DraughtsWords]] = DraughtsWords

    def draw(self, scene: Scene, at: Moment[State]) -> None:
        words, layout, near = self.words(self.game), lay_out(scene), nearest_seat(at)
        board = Checkerboard(layout.board, flipped=near == BLACK)
        board.lay(scene)
        sides = [layout.near if seat == near else layout.far for seat in (WHITE, BLACK)]
        pieces = Pieces(scene, at, board, [side.tray for side in sides])
        pieces.act_out()
        routes = Routes(at.legal, at.draft)
        if not routes.drafted:
            self._mark_last_move(scene, at, board)
            self._mark_huffable(scene, at, board)
        if at.legal:
            offer(scene, board, routes, pieces.standing)
            self._mark_victims(scene, at.state, board, routes)
            answer_taps(scene, board, routes, partial(self._wrong_tap, at.state, routes))
        for seat, side in enumerate(sides):
            nameplate(scene, at, seat, side.plate, words.standing(at, seat))
            scene.describe(words.whereabouts(at.state, seat))
        prompt(scene, at, layout.prompt, whose_turn(at), words.advice(at, routes))

    def _mark_last_move(self, scene: Scene, at: Moment[State], board: Checkerboard) -> None:
        if last := at.latest(Moved):
            for square in set(last.route):
                board.tint(scene, f"last-{square}", square, LAST_MOVE)
            if last.victims or between(*last.route[:2]):
                board.trail(scene, "last", last.route, faded(CARD, 0.6))
            for square in last.victims:
                scene.put(f"loss-{square}", _loss(), board.centre(square), board.scale, layer=1.15)

    def _mark_huffable(self, scene: Scene, at: Moment[State], board: Checkerboard) -> None:
        for square in () if at.over else members(at.state.huffable):
            action, box = HUFF + NAMES[square], board.square(square)
            offered = action in at.legal
            board.ring(scene, f"{action} ring", square, _DANGER).glow = offered
            scene.put(action, _gust(), box.at(0.8, 0.2), board.scale * 1.15, layer=3)
            scene.linger = _OVERLOOKED_LINGER_MS
            if offered:
                label = _("Huff the piece on {square}", square=NAMES[square])
                scene.target(action, box, label, Play(action))

    def _mark_victims(
        self, scene: Scene, state: State, board: Checkerboard, routes: Routes
    ) -> None:
        """What the piece in hand could take, or has jumped so far."""
        if routes.drafted:
            for square in _jumped(state, routes.drafted):
                board.ring(scene, f"jumped-{square}", square, _DANGER)
            return
        for start in routes.starts:
            for square in {it for route in routes.onward((start,)) for it in _jumped(state, route)}:
                board.ring(scene, f"prey-{start}-{square}", square, _DANGER, when=NAMES[start])

    def _wrong_tap(self, state: State, routes: Routes, route: Route) -> Does:
        """Mostly plays what was tapped, so that the rules say what is wrong with it."""
        begun, square = route[:-1], route[-1]
        if state.pieces(state.turn) >> square & 1 and not routes.drafted:
            return Play(NAMES[square])
        if not begun:
            if state.pieces(1 - state.turn) >> square & 1:
                return Play(NAMES[square])
            return Say(_("First tap one of the pieces that glow"))
        if any(square in _jumped(state, it[len(begun) - 1 :]) for it in routes.onward(begun)):
            return Say(_("Jump over it: tap the free square behind it"))
        return Play(("x" if _jumped(state, route) else "-").join(NAMES[it] for it in route))

    def picture(self, scene: Scene) -> None:
        board = Checkerboard(Box(-55, -130, 350, 350))
        board.lay(scene)
        _arrange(scene, board, ("c3 Kd4 e3 b4", "c5 e5 f4"))

    def diagram(self, scene: Scene) -> None:
        """White jumps twice and is about to be crowned."""
        scene.draw("ground", scene.box, [rect(scene.box, WOOD)])
        board = Checkerboard(Box(15, 8, 390, 390))
        board.lay(scene)
        route, black = route_of("d4xf6xd8"), "e5 e7 b6 a7 h8 h6"
        board.trail(scene, "route", route)
        for square in route[1:]:
            board.beckon(scene, f"landing-{square}", square)
        for square in victims(route, named(black)):
            board.ring(scene, f"prey-{square}", square, _DANGER)
        _arrange(scene, board, ("d4 h4 Kb8", black))


def _jumped(state: State, route: Route) -> tuple[int, ...]:
    return victims(route, state.pieces(1 - state.turn))


def _arrange(scene: Scene, board: Checkerboard, sides: tuple[str, str]) -> None:
    """Stand White's and Black's pieces, written as "c3 Kd4", for a picture."""
    for seat, names in enumerate(sides):
        for name in names.split():
            piece = (king if name.startswith("K") else man)(seat)
            scene.put(name, piece, board.centre(SQUARES[name[-2:]]), board.stone_scale, layer=2)
