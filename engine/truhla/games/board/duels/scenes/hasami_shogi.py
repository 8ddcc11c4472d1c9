"""Hasami Shogi, on a lined board of golden wood with five-sided pawns."""

from collections.abc import Iterator, Mapping
from random import Random

from truhla.games.board.common.rules.pieces import End, State
from truhla.games.board.common.rules.squares import SIZE, STRAIGHTS, route_of
from truhla.games.board.common.scenes.board_table import UPPER_HALF, illustrate
from truhla.games.board.common.scenes.board_words import (
    BoardWords,
    moves_left,
    on_repetition,
    repeated,
    stuck,
)
from truhla.games.board.common.scenes.checkerboard import (
    FRAME,
    SIDE,
    SQUARE,
    Checkerboard,
    lettering,
)
from truhla.games.board.common.scenes.finishes import grain
from truhla.games.board.common.scenes.reminder import Reminder
from truhla.games.board.common.scenes.routes import Routes
from truhla.games.board.duels.rules.hasami_shogi import CAPTURES_TO_WIN, TURN_LIMIT, HasamiShogi
from truhla.games.board.duels.scenes.capturing import CapturingTable
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, INK, darker, faded
from truhla.scenes.props.stones import STONE
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, linear, outline, path, rect
from truhla.scenes.words import Label, by_the_book
from truhla.text import Texts

_ = Texts(__name__)

_KAYA = ("#e2b46c", "#d39c50", "#dcab60")
_PAWN = "M0-29 19-21 25 27H-25L-19-21Z"
_FOOT_SOLDIER = (
    "M0-17V-4M1-11H9M-8-13V-4M-14-3.5H14M0-3V7Q0 9-3 8M-6 1Q-8 5-12 8M6 0Q10 3 12 7M8 8Q3 18-11 20"
)
"""The sign 歩, stroke by stroke, since the app's fonts have no Japanese."""
_LACQUERS = (("#fffaea", "#efdcae", INK), ("#54403a", "#1d1210", "#f2c45a"))
"""For each side: the light and the shade of a pawn, and its ink."""


@art(STONE, STONE + 8, centre=(0, 1))
def _pawn(seat: int, turn: int) -> Iterator[Shape]:
    """A five-sided pawn, which points at the opponent."""
    light, shade, ink = _LACQUERS[seat]
    lit = linear(Point(-20, -28).turned(turn), Point(20, 28).turned(turn), light, shade)
    edge = darker(shade, 0.4)
    yield group([path(_PAWN, edge, stroke=edge, width=2.5, shadow=3)], (0, 3.5), turn=turn)
    face = [
        path(_PAWN, lit, stroke=darker(shade, 0.3), width=1.2),
        path(_FOOT_SOLDIER, stroke=ink, width=2.7),
    ]
    yield group(face, turn=turn)


@art(SIDE, SIDE + 10, centre=(0, 5))
def _shogi_board(*, flipped: bool) -> Iterator[Shape]:
    whole = ORIGIN.box(SIDE)
    field = whole.inset(FRAME)
    yield rect(whole.shifted(dy=10), darker(_KAYA[1], 0.45), 7, shadow=7)
    yield rect(whole, linear((whole.x, 0), (whole.right, 0), *_KAYA), 7)
    yield group(grain(SIDE / 2, _KAYA[1], Random(2), 0.9), turn=90, clip=outline(whole, 7))
    for home in (field.cut_top(SQUARE)[0], field.cut_bottom(SQUARE)[0]):
        yield rect(home, faded("#8a3b1a", 0.26))
    across = (field.x + index * SQUARE for index in range(1, SIZE))
    lines = "".join(f"M{at} {field.y}v{field.height}M{field.x} {at}h{field.width}" for at in across)
    yield path(lines, stroke=faded(INK, 0.85), width=2)
    yield rect(field, stroke=INK, width=4)
    for turn in range(0, 360, 90):
        yield circle(Point(2 * SQUARE, 2 * SQUARE).turned(turn), 6, INK)
    yield from lettering(INK, flipped=flipped)


class ShogiBoard(Checkerboard):
    def drawing(self) -> Art:
        return _shogi_board(flipped=self.flipped)


class HasamiShogiWords(BoardWords[HasamiShogi, State]):
    usual = "five"

    def presets(self) -> Mapping[str, Label]:
        return {
            "five": Label(_("Five in a row"), _("A fairer game, which takes longer to win.")),
            "book": by_the_book(_("Four in a row, which gives White a great advantage.")),
        }

    def house_rules(self) -> Mapping[str, Label]:
        return {
            "row": Label(_("Pieces in a row"), _("How long a row wins.")),
            "capture": Label(
                _("Capturing"),
                _("In Japan it is enough to close a line of pieces in at both ends."),
                values={"four": _("From four sides"), "two": _("From two sides")},
            ),
        }

    def outcome(self, at: Moment[State]) -> str:
        end, winners = at.state.result or (End.LIMIT, ())
        if end is End.GOAL:
            name = at.name(winners[0])
            return _.plural(
                "{name} has {n} piece in a row.",
                "{name} has {n} pieces in a row.",
                self.game.row,
                name=name,
            )
        if end is End.CAPTURES:
            return _("{name} has lost five pieces.", name=at.name(at.state.turn))
        if end is End.NO_MOVE:
            return stuck(at.name(at.state.turn))
        return repeated() if end is End.REPETITION else _("Nobody has won in 100 moves each.")

    def advice(self, at: Moment[State], routes: Routes) -> str:
        if left := moves_left(TURN_LIMIT - at.state.turns):
            return _.plural("A draw in {n} move", "A draw in {n} moves", left)
        return on_repetition(at.state.occurrences) or (self.how_to_move() if at.legal else "")

    def aim(self) -> str:
        return _.plural(
            "Make a row of {n} piece off your home row, or close in five of your opponent’s.",
            "Make a row of {n} pieces off your home row, or close in five of your opponent’s.",
            self.game.row,
        )


class HasamiShogiTable(CapturingTable[HasamiShogi]):
    words = HasamiShogiWords
    board_type = ShogiBoard
    tray_places = CAPTURES_TO_WIN
    surface = "felt"

    def figure(self, board: Checkerboard, state: State, seat: int, square: int | None) -> Art:
        return _pawn(seat, 180 if square is not None and seat != board.flipped else 0)

    def mark(self, scene: Scene, at: Moment[State], board: Checkerboard, routes: Routes) -> None:
        for seat in at.winners:
            _light_up(scene, board, self.game.winning_row(at.state, seat))

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        aim = HasamiShogiWords(self.game).aim()
        return Reminder(aim, _pawn(at.turn, 0), tuple(map(board.bearing, STRAIGHTS)))

    def picture(self, scene: Scene) -> None:
        bands = "".join(f"M0 {y}H200" for y in range(13, 130, 26))
        paper = [
            rect(scene.box, linear((0, 0), (200, 130), *_KAYA)),
            path(bands, stroke=faded(darker(_KAYA[1], 0.4), 0.16), width=9),
            circle((100, 62), 54, ACCENT),
        ]
        scene.draw("paper", scene.box, paper)
        for index, (seat, tilt) in enumerate(((0, -8), (1, 0), (0, 8))):
            scene.put(
                f"pawn-{index}", _pawn(seat, 180 * seat), Point(38 + 62 * index, 65), 1.08, tilt
            )

    def diagram(self, scene: Scene) -> None:
        """White slides into the gap and makes a row."""
        board = self.stage(scene, UPPER_HALF, "b5 c5 e5 f5 d4", "a8 b8 g8 h8 c7 e6 g5")
        _light_up(scene, board, route_of("b5-c5-d5-e5-f5"))
        illustrate(scene, board, "d4-d5")


def _light_up(scene: Scene, board: Checkerboard, row: tuple[int, ...]) -> None:
    for square in row:
        board.ring(scene, f"row-{square}", square, ACCENT).glow = True
