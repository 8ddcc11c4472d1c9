"""All Nines: a skittle alley, with one skittle standing for each match in the middle."""

from collections.abc import Iterator

from truhla.core.events import Event
from truhla.games.dice.common.rules.paying import Paid
from truhla.games.dice.common.scenes.matchsticks import counted, matchstick
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.purses import MATCHES
from truhla.games.dice.common.scenes.paying.sums import added_up
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import MatchWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.matches.rules.all_nines import NINE, AllNines, AllTaken
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, WOOD
from truhla.scenes.shapes import Shape, circle, ellipse, linear, path, radial, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_DIAMOND = ((0, -2), (-1, -1), (1, -1), (-2, 0), (2, 0), (0, 0), (-1, 1), (1, 1), (0, 2))
"""The skittles' places, from the back. The front ones fall first."""
_KING = _DIAMOND.index((0, 0))
_MATCHES = Point(130, -52)
_BALL = Point(-44, 94)
_FALLEN = 0.7
_BOWL_MS = 420


class AllNinesWords(MatchWords[AllNines]):
    def progress(self, at: Now) -> str:
        return _("Giving back") if at.state.shared.returning else _("Taking")

    def hint(self, at: Now) -> str:
        if at.state.shared.returning:
            return _("What is over 9 goes back. The first with no matches wins")
        return _("What is over 9 takes matches. You need at least one to stay in")

    def tell(self, event: Event, at: Now) -> str | None:
        if isinstance(event, AllTaken):
            return _("All nine are down, and now they go back")
        return super().tell(event, at)

    def outcome(self, at: Now) -> str:
        if at.state.shared.returning:
            return _("The first to give every match back.")
        return _("All nine, single-handed!")

    def standing(self, at: Now, seat: int) -> str:
        return _("out") if self.game.is_out(at.state, seat) else super().standing(at, seat)

    def summary(self) -> str:
        return _("Eleven is two over nine, so it moves two matches")


class AllNinesTable(PayingTable[AllNines]):
    words = AllNinesWords
    colour = "#27384a"
    example = added_up((5, 6), 2)
    token = MATCHES

    def holding(self, at: Now, seat: int, room: Box, held: int) -> Art:
        return counted(held, room.width, room.height, room_for=4)

    def perform(self, board: PayingBoard) -> None:
        at, stage, scene = board.at, board.stage, board.scene
        skittles = _set_up(stage, at.state.shared.pot)
        ball = stage.put("ball", _ball(), _BALL)
        board.lay_throw(added_up(last_faces(at), 2))
        if board.thrown and not at.before.shared.returning:
            aim = Point(0, 22) if at.happened(Paid) else Point(-92, -10)
            track = ball.starts(scene.clock).to(
                _BOWL_MS, at=stage.at(aim), scale=ball.scale * 0.6, turn=300, ease="out"
            )
            scene.clock = track.time
            track.to(120, alpha=0).to(1, at=ball.at, scale=ball.scale, turn=0).lands(160)
        if at.happened(Paid):
            scene.sound("capture")
            for nth, skittle in enumerate(reversed(skittles)):
                skittle.starts(scene.clock + 25 * nth).lands(300)
        board.pay(_MATCHES)
        board.pot(_MATCHES, 1, _MATCHES.shifted(dy=72), _in_the_middle)

    def illustrate(self, stage: Stage) -> None:
        _set_up(stage, 7)
        stage.put("ball", _ball(), _BALL)
        stage.put("matches", _in_the_middle(7), _MATCHES)


def _in_the_middle(count: int) -> Art:
    return counted(count, 62, 104, room_for=NINE)


def _set_up(stage: Stage, standing: int) -> list[Sprite]:
    stage.put("alley", _alley())
    skittles = []
    for nth, (across, forward) in enumerate(_DIAMOND):
        spot, size = Point(across * (31 + forward), -8 + forward * 23), 1 + forward * 0.05
        up, side = nth < standing, -1 if across > 0 or nth % 2 == across == 0 else 1
        skittle, turn = _skittle(king=nth == _KING), 0 if up else side * (84 + 5 * forward)
        alpha, size = (1, size) if up else (_FALLEN, size * 0.8)
        skittles.append(stage.put(f"skittle-{nth}", skittle, spot, size, turn, alpha=alpha))
    return skittles


@art(*PROP_SIZE)
def _alley() -> Iterator[Shape]:
    yield rect(Box(-84, -118, 168, 50), "#23140a", 8, stroke=WOOD, width=3, shadow=2)
    lane = "M-80-72H80L122 118H-122Z"
    yield path(lane, linear((0, -72), (0, 118), "#b98443", "#e3bd7d"), shadow=3)
    for plank in range(-3, 4):
        yield path(f"M{plank * 20}-72L{plank * 30.5} 118", stroke="#8a5c2a55", width=1)
    yield path("M-82-72-124 116M82-72 124 116", stroke="#3f2410", width=6)
    yield path("M0-62 78-8 0 50-78-8Z", "#ffffff22", stroke=ACCENT, width=1.5)
    yield rect(_MATCHES.box(70, 112), "#00000038", 10)
    board = Point(-131, -54).box(72, 108)
    yield rect(board, CARD, 6, stroke=WOOD, width=2.5, shadow=2)
    for over, row in enumerate(board.inset(4).rows(3), 1):
        yield text(str(NINE + over), row.at(0.24, 0.5), 19, INK, font="display")
        for nth in range(over):
            yield matchstick().placed(row.at(0.6, 0.52).shifted(8 * nth), 0.56)


@art(28, 76, centre=(0, -32))
def _skittle(*, king: bool) -> Iterator[Shape]:
    wood = linear((-12, 0), (12, 0), "#e6d3a8", CARD, "#f1e0b8", "#b99b64")
    body = "M-7 0C-17-20-8-32-4-42A8 8 0 1 1 4-42C8-32 17-20 7 0Q0 3-7 0Z"
    yield path(body, wood, stroke="#7a5a2e", width=0.8, shadow=2)
    yield path("M-5-37H5M-8-30H8", stroke=ACCENT, width=2.6)
    if king:
        yield path("M-7-55-9-67-4-62 0-69 4-62 9-67 7-55Z", GOLD, stroke="#7a5a2e", width=0.8)


@art(44, 44)
def _ball() -> Iterator[Shape]:
    yield circle(ORIGIN, 20, radial((-7, -8), 30, "#c9604a", "#8c2418", "#45100a"), shadow=3)
    yield ellipse((-7, -9), 5, 3, "#ffffff55")
