"""Logs into the House: a timbered cottage, and signposts to the thrower's neighbours."""

from collections.abc import Iterator

from truhla.core.events import Event
from truhla.games.dice.common.rules.paying import POT, Paid, holders
from truhla.games.dice.common.scenes.matchsticks import counted, matchstick
from truhla.games.dice.common.scenes.outdoors import spruce
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.purses import MATCHES
from truhla.games.dice.common.scenes.paying.sums import Sum
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import MatchWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.matches.rules.logs_home import HOME, TO_THE_LEFT, TO_THE_RIGHT, LogsHome
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, BOARD, CARD, HIGHLIGHT, INK, WOOD
from truhla.scenes.props.dice import die
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_DOORWAY = Box(-36, 12, 72, 86)
_SIGNPOST = Point(128, 44)
_IDLE = 0.55


class LogsHomeWords(MatchWords[LogsHome]):
    def progress(self, at: Now) -> str:
        return _("Still outside: {n}", n=sum(at.state.scores))

    def hint(self, at: Now) -> str:
        return _("A 6 goes into the house, a 2 to your left, a 1 to your right")

    def tell(self, event: Event, at: Now) -> str | None:
        if not isinstance(event, Paid):
            return super().tell(event, at)
        if event.payee == POT:
            return _.plural("{n} log goes home", "{n} logs go home", event.chips)
        name = at.name(event.payee)
        return _.plural("{name} gets {n} log", "{name} gets {n} logs", event.chips, name=name)

    def outcome(self, at: Now) -> str:
        return _("Only {name} still has logs outside.", name=at.name(holders(at.state)[0]))

    def summary(self) -> str:
        return _("One log goes into the house, and one to your left neighbour")


class LogsHomeTable(PayingTable[LogsHome]):
    words = LogsHomeWords
    colour = "#24483a"
    example = Sum("# # #", (2, 4, 6))
    token = MATCHES

    def holding(self, at: Now, seat: int, room: Box, held: int) -> Art:
        return counted(held, room.width, room.height, room_for=5)

    def perform(self, board: PayingBoard) -> None:
        at, stage, faces = board.at, board.stage, last_faces(board.at)
        stage.put("cottage", _cottage())
        for side, face in ((-1, TO_THE_LEFT), (1, TO_THE_RIGHT)):
            neighbour = at.players[(at.turn - side) % len(at.players)]
            post = _signpost(side, face, neighbour.look, neighbour.name)
            stage.put(f"signpost{side}", post, (side * _SIGNPOST.x, _SIGNPOST.y))
        for sprite, face in zip(
            board.lay_throw(self.example._replace(faces=faces)), faces, strict=True
        ):
            if face not in (HOME, TO_THE_LEFT, TO_THE_RIGHT):
                sprite.alpha = _IDLE
                if board.thrown:
                    sprite.then(board.scene.clock - 200).lands(200)
        board.pay(_DOORWAY.centre)
        board.pot(_DOORWAY.centre, 1, (0, 107), _woodpile)

    def illustrate(self, stage: Stage) -> None:
        stage.put("cottage", _cottage())
        stage.put("logs", _woodpile(16), _DOORWAY.centre)
        for side, face in ((-1, TO_THE_LEFT), (1, TO_THE_RIGHT)):
            post = _signpost(side, face, face, "")
            stage.put(f"signpost{side}", post, (side * _SIGNPOST.x, _SIGNPOST.y))


@art(_DOORWAY.width, _DOORWAY.height)
def _woodpile(logs: int) -> Iterator[Shape]:
    for nth in range(logs):
        spot = ((nth * 7 % 5 - 2) * 2, 38 - nth * min(5.6, 76 / logs))
        yield matchstick().placed(spot, 1.2, 90 if nth % 2 else -90)


@art(*PROP_SIZE)
def _cottage() -> Iterator[Shape]:
    yield ellipse((0, 102), 168, 16, "#4f7d43")
    yield from (spruce((-126, -32), 1.5, "#3a8159"), spruce((132, -30), 1.25, "#3a8159"))
    yield rect(Box(38, -104, 18, 50), "#b5583c", 2, shadow=2)
    yield from (circle(it, r, "#ffffff55") for it, r in (((56, -110), 6), ((72, -111), 8)))
    yield rect(Box(-80, -14, 160, 116), "#efe6d2", shadow=3)
    for y in range(-12, 96, 16):
        log = linear((0, y), (0, y + 12), "#8a552b", "#4f2c13")
        yield rect(Box(-85, y, 170, 12), log, 5)
    yield path("M-84-10 0-104 84-10Z", "#b07a42")
    for x in range(-60, 61, 15):
        yield path(f"M{x}-11V{-102 + abs(x) * 1.12:.0f}", stroke="#7a4a26", width=1.2)
    yield path("M-96-4 0-110 96-4", stroke=ACCENT, width=13, shadow=3)
    yield path("M-96-4 0-110 96-4", stroke=CARD, width=2.5, dash=(0.1, 9))
    yield die(HOME).placed((0, -44), 0.62)
    yield rect(_DOORWAY.inset(-2), "#1c0f07", 5, stroke=BOARD, width=3)
    for x in (-61, 61):
        yield rect(Point(x, 38).box(22, 28), HIGHLIGHT, 2, stroke=CARD, width=2.5)
        yield path(f"M{x} 24v28M{x - 11} 36h22", stroke=CARD, width=2)


@art(86, 124)
def _signpost(side: int, face: int, look: int, name: str) -> Iterator[Shape]:
    yield rect(Box(-3.5, -40, 7, 98), WOOD, 2, shadow=2)
    arrow = path("M-34-54H22L42-30 22-6H-34Z", BOARD, stroke=WOOD, width=2, shadow=2)
    yield group([arrow], mirror=side < 0)
    yield die(face, flat=True).placed((-side * 12, -30), 0.56)
    yield mark(look, (side * 20, -30), 10)
    if name:
        yield rect(ORIGIN.shifted(dy=14).box(80, 24), BOARD, 4, stroke=WOOD, width=2, shadow=2)
        yield text(name, (0, 14), 15, INK, font="display", fit=72)
