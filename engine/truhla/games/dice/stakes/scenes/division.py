"""Division: as many cakes as two dice show are dealt onto as many plates as the third."""

from collections.abc import Iterator
from math import sqrt

from truhla.core.events import Event, Faces
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_turn
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import Sum
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.from_the_pool import Division
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, SEATS, faded
from truhla.scenes.props.chips import pile
from truhla.scenes.shapes import Shape, circle, group, linear, outline, radial, rect, text
from truhla.text import Texts, one_of

_ = Texts(__name__)

_PATTERN = "(#+#)/#"
_CLOTH = ORIGIN.box(*PROP_SIZE).inset(2)
_BOARD = Box(-156, -108, 226, 90)
_POOL = Point(120, -66)
_PLATES_Y = 52
_CHECK = 24
_FILLINGS = ("#4a2440", "#f7e3a1", "#d9702a")
_DEAL_MS, _NEXT_MS = 320, 90


class DivisionWords(PayingWords[Division]):
    def progress(self, at: Now) -> str:
        return _("First to {n} chips", n=self.game.TARGET)

    def hint(self, at: Now) -> str:
        if not (cakes := sum(at.state.turn)):
            return _("Two dice say how many cakes there are")
        plates = one_of([str(face) for face in range(1, 7) if cakes % face == 0])
        return _("To share out {n} evenly, it takes {plates}", n=cakes, plates=plates)

    def tell(self, event: Event, at: Now) -> str | None:
        if not isinstance(event, TurnEnded):
            return super().tell(event, at)
        cakes, plates = sum(event.turn[:2]), event.turn[2]
        each, left = divmod(cakes, plates)
        if left:
            return _("{n} ÷ {plates} leaves {left} over", n=cakes, plates=plates, left=left)
        return _("{n} ÷ {plates} = {each}, with none left over", n=cakes, plates=plates, each=each)

    def outcome(self, at: Now) -> str:
        return f"{self.progress(at)}."

    def summary(self) -> str:
        return _("Nine cakes go onto three plates with none left over: you take a chip")


class DivisionTable(PayingTable[Division]):
    words = DivisionWords
    colour = "#6f5a12"
    example = Sum(_PATTERN, (4, 5, 3))

    def perform(self, board: PayingBoard) -> None:
        scene, stage, faces = board.scene, board.stage, last_turn(board.at)
        board.lay_throw(Sum(_PATTERN, faces))
        plates, cakes = _serve(stage, faces)
        if board.thrown:
            start = scene.clock
            for plate in plates:
                plate.starts(start, alpha=0).lands(160)
            for nth, cake in enumerate(cakes):
                on_board = stage.at(_on_the_board(nth))
                if not plates:
                    track = cake.starts(start + 40 * nth, at=on_board, alpha=0).lands(120)
                else:
                    track = cake.starts(start + 200 + _NEXT_MS * nth, at=on_board)
                    track.lands(_DEAL_MS, arc=14 * (cake.at != on_board))
                scene.clock = track.time
            if plates:
                scene.sound("bad" if len(cakes) % len(plates) else "good")
        board.pay(_POOL)

    def illustrate(self, stage: Stage) -> None:
        _serve(stage, self.example.faces)


def _serve(stage: Stage, faces: Faces) -> tuple[list[Sprite], list[Sprite]]:
    """The plates and the cakes. What cannot be shared stays on the board."""
    count, ways = sum(faces[:2]), sum(faces[2:])
    stage.put("tablecloth", _tablecloth())
    stage.put("pool", pile(24), _POOL, 1.05)
    if not ways:
        stage.put("crockery", _crockery(), (0, _PLATES_Y))
    pitch = min(116, 330 / max(1, ways))
    spots = [Point((nth - (ways - 1) / 2) * pitch, _PLATES_Y) for nth in range(ways)]
    plates = [
        stage.put(f"plate-of-cakes-{n}", _plate(), it, pitch / 104) for n, it in enumerate(spots)
    ]
    each, cakes = count // ways if ways else 0, []
    for nth in range(count):
        spot, size = _on_the_board(nth), 1.1
        if nth < each * ways:
            spot = _on_a_plate(nth // ways, each).shifted(*spots[nth % ways])
            size = min(1.5, pitch / 44) if each == 1 else 1 if each <= 6 else 0.82
        cakes.append(stage.put(f"cake-{nth}", _cake(nth % 3), spot, size))
    return plates, cakes


def _on_the_board(nth: int) -> Point:
    return _BOARD.inset(8, 7).grid(6, 2)[nth].centre


def _on_a_plate(nth: int, count: int) -> Point:
    """In a ring, or from eight up in two."""
    inner = 3 if count > 9 else int(count > 6)
    if nth < inner or count == 1:
        return Point(0, -14 * (inner > 1)).turned(120 * nth)
    return Point(0, -11.5 * sqrt(count - 0.5)).turned(360 * (nth - inner) / (count - inner))


@art(*PROP_SIZE)
def _tablecloth() -> Iterator[Shape]:
    yield rect(_CLOTH, CARD, 10, shadow=2)
    red = faded(ACCENT, 0.26)
    stripes = [rect(Box(x, -120, _CHECK, 240), red) for x in range(-156, 170, 2 * _CHECK)]
    stripes += [rect(Box(-170, y, 340, _CHECK), red) for y in range(-108, 120, 2 * _CHECK)]
    yield group(stripes, clip=outline(_CLOTH, 10))
    yield rect(
        _BOARD, linear(_BOARD.at(0, 0), _BOARD.at(0.2, 1), "#a8703a", "#86532a"), 12, shadow=3
    )
    yield rect(_BOARD.inset(4), radius=9, stroke="#5a341866", width=1.5)


@art(104, 104)
def _plate() -> Iterator[Shape]:
    blue = SEATS[1].colour
    yield circle(ORIGIN, 50, "#ffffff", stroke=blue, width=2.5, shadow=3)
    yield circle(ORIGIN, 43, stroke=blue, width=3, dash=(0.1, 9))
    yield circle(ORIGIN, 36, "#eef0f2")


@art(124, 120)
def _crockery() -> Iterator[Shape]:
    """The plates wait in a stack for the third die."""
    yield from (_plate().placed((3 * nth, -2.5 * nth)) for nth in range(-2, 3))
    yield text("?", (6, -5), 40, SEATS[1].colour, font="display")


@art(32, 32)
def _cake(filling: int) -> Iterator[Shape]:
    yield circle(ORIGIN, 14.5, radial((-3, -4), 19, "#f6d491", "#e0a552", "#a8652a"), shadow=1.5)
    yield circle(ORIGIN, 8.5, _FILLINGS[filling], stroke="#b9772f", width=1)
    yield circle(ORIGIN, 2.2, _FILLINGS[filling - 1])
