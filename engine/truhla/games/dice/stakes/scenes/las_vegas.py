"""Las Vegas: a one-armed bandit, whose reels spin to the sum, the multiplier and the product."""

from collections.abc import Iterator

from truhla.core.events import Event, Faces
from truhla.games.dice.common.rules.paying import Compared
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_turn, round_so_far
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import Sum
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.las_vegas import LasVegas, worth
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, darker
from truhla.scenes.props.chips import pile
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, linear, path, radial, rect, star, text
from truhla.text import Texts

_ = Texts(__name__)

_PATTERN = "(#+#)×#"
_REELS = (Point(-86, -22), Point(0, -22), Point(86, -22))
_PAYOUT = Point(-14, 68)
_LEVER = Point(143, 22)
_SPINS, _SPIN_MS = 5, 70


class LasVegasWords(PayingWords[LasVegas]):
    def hint(self, at: Now) -> str:
        faces, best = at.state.turn, max(map(worth, at.state.done), default=0)
        if not best:
            if faces:
                return _("The third die multiplies the {n}", n=sum(faces))
            return _("Two dice are added, and a third multiplies them")
        if not faces:
            return _("The score to beat is {n}", n=best)
        needed = best // sum(faces) + 1
        if needed > 6:
            return _("No die is enough to beat {n}", n=best)
        return _("To beat {n}, the third die must be at least {face}", n=best, face=needed)

    def tell(self, event: Event, at: Now) -> str | None:
        if isinstance(event, TurnEnded):
            first, second, third = event.turn
            return f"{at.name(event.seat)}: {first + second} × {third} = {worth(event.turn)}"
        return super().tell(event, at)

    def summary(self) -> str:
        return _("Eight times four is 32. The highest score takes the pot")


class LasVegasTable(PayingTable[LasVegas]):
    words = LasVegasWords
    colour = "#232452"
    example = Sum(_PATTERN, (5, 3, 4))
    more_at_places = True

    def perform(self, board: PayingBoard) -> None:
        at, stage, scene, faces = board.at, board.stage, board.scene, last_turn(board.at)
        lever = stage.put("lever", _lever(), _LEVER)
        stage.put("machine", _machine())
        board.lay_throw(Sum(_PATTERN, faces))
        if board.thrown:
            lever.starts(scene.clock - 300).to(160, turn=38).lands(300)
        for index, (spot, value) in enumerate(zip(_REELS, _readings(faces), strict=True)):
            reel = stage.put(f"reel-{index}", _reel(value, index), spot)
            if board.thrown and value and (index > 0) == (len(faces) == 3):
                track = reel.starts(scene.clock, art=_reel(0, index))
                for spin in range(_SPINS):
                    track.to(_SPIN_MS, art=_reel(1 + (value + 5 * spin) % 9, index))
                scene.clock = track.to(_SPIN_MS, art=reel.art).time
                scene.sound("tick")
            elif board.thrown:
                reel.starts(art=reel.art)
        board.results(*round_so_far(at, worth, max))
        if at.happened(Compared):
            scene.sound("good")
        board.pay(_PAYOUT)
        board.pot(_PAYOUT, 1.05, _PAYOUT.shifted(66, 12))

    def illustrate(self, stage: Stage) -> None:
        stage.put("lever", _lever(), _LEVER)
        stage.put("machine", _machine())
        for index, value in enumerate(_readings(self.example.faces)):
            stage.put(f"reel-{index}", _reel(value, index), _REELS[index])
        stage.put("pot", pile(40), _PAYOUT._replace(x=0), 1.1)


def _readings(faces: Faces) -> tuple[int, int, int]:
    return (sum(faces[:2]), faces[2], worth(faces)) if len(faces) == 3 else (sum(faces), 0, 0)


@art(*PROP_SIZE)
def _machine() -> Iterator[Shape]:
    red = linear((-135, 0), (135, 0), darker(ACCENT, 0.3), "#d9493a", ACCENT, darker(ACCENT, 0.4))
    brass = linear((0, -116), (0, 116), "#ffe9a3", GOLD, "#a9742a")
    crown = "M-122-66Q0-164 122-66Z"
    yield path(crown, darker(ACCENT, 0.35), stroke=brass, width=4, shadow=3)
    for step in range(-5, 6):
        x = step * 19
        spot = (x, -106 + 0.0034 * x * x)
        yield circle(spot, 8, radial(spot, 8, "#ffe9a3cc", "#ffe9a300"))
        yield circle(spot, 3.4, "#fff6d0")
    for x, radius in ((-34, 8), (0, 13), (34, 8)):
        yield star((x, -84), radius, HIGHLIGHT)
    yield rect(Box(-134, -70, 268, 186), red, 16, stroke=brass, width=4, shadow=4)
    yield rect(Box(-124, -60, 248, 76), "#241611", 10, stroke=brass, width=2.5)
    yield text("×", (-43, -22), 26, HIGHLIGHT, font="bold")
    yield text("=", (43, -22), 26, HIGHLIGHT, font="bold")
    hollow = linear((0, 28), (0, 106), "#170c08", "#4a2a17")
    yield rect(Box(-88, 28, 176, 78), hollow, 14, stroke=brass, width=2.5)
    yield from (flower((x, 66), 15, GOLD, CARD) for x in (-111, 111))


@art(62, 64)
def _reel(value: int, index: int) -> Iterator[Shape]:
    drum = linear((0, -32), (0, 32), "#a99c80", CARD, CARD, "#a99c80")
    yield rect(ORIGIN.box(62, 64), drum, 6)
    if value:
        yield text(str(value), ORIGIN, 42, ACCENT if index == 2 else INK, font="display", fit=56)
    else:
        yield star(ORIGIN, 14, GOLD)


@art(40, 120, centre=(4, -44))
def _lever() -> Iterator[Shape]:
    yield path("M0 0 10-84", stroke="#cfd3d8", width=6, shadow=2)
    yield circle((10, -90), 12, radial((6, -95), 16, "#ff9a86", ACCENT, "#6e1710"), shadow=2)
    yield circle(ORIGIN, 13, GOLD, stroke="#a9742a", width=2)
