"""Doubles: a pair of painted doves over the bowl, and a heart for each try."""

from collections.abc import Iterator

from truhla.core.events import Event, Rolled
from truhla.games.dice.common.scenes.paying.board import Now, PayingBoard, last_faces
from truhla.games.dice.common.scenes.paying.layout import PROP_SIZE
from truhla.games.dice.common.scenes.paying.sums import Sum, added_up
from truhla.games.dice.common.scenes.paying.table import PayingTable
from truhla.games.dice.common.scenes.paying.words import PayingWords
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.stakes.rules.from_the_pool import Doubles
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, SEATS, faded
from truhla.scenes.props.chips import pile
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path
from truhla.text import Texts

_ = Texts(__name__)

_POOL = Point(0, 46)
_APART, _TOGETHER = Point(104, -22), Point(54, -22)
_HEARTS_Y = -100
_BLUE = SEATS[1].colour
_HEART = "M0 14C-22-1-14-20 0-8 14-20 22-1 0 14Z"


class DoublesWords(PayingWords[Doubles]):
    def hint(self, at: Now) -> str:
        tries = self.game.TRIES - at.state.turn
        return _.plural("{n} try left for a double", "{n} tries left for a double", tries)

    def tell(self, event: Event, at: Now) -> str | None:
        if isinstance(event, Rolled) and len(set(event.faces)) == 1:
            return _("{name} throws a double {n}!", name=at.name(event.seat), n=event.faces[0])
        return super().tell(event, at)

    def outcome(self, at: Now) -> str:
        if at.state.shared.pot:
            return _("The most chips after the last round.")
        return _("The most chips, now that the bowl is empty.")

    def summary(self) -> str:
        return _("A double! Take as many chips as it has pips")


class DoublesTable(PayingTable[Doubles]):
    words = DoublesWords
    colour = "#1f3f7a"
    example = added_up((4, 4), 2)

    def perform(self, board: PayingBoard) -> None:
        at, stage, scene, faces = board.at, board.stage, board.scene, last_faces(board.at)
        double = len(set(faces)) == 1
        stage.put("bough", _bough())
        board.lay_throw(added_up(faces, 2) if double else Sum("# #", faces))
        for dove in _doves(stage, together=double):
            if board.thrown:
                dove.starts(scene.clock * double).lands(420, arc=22 * double)
        if board.thrown and double:
            scene.sound("chirp")
            scene.clock += 420
        for nth in range(self.game.TRIES):
            heart = _heart(left=nth >= at.state.turn)
            stage.put(f"try-{nth}", heart, ((1 - nth) * 42, _HEARTS_Y))
        board.pay(_POOL)
        board.pot(_POOL, 1.1, (108, 92))
        stage.put("bowl", _bowl())

    def illustrate(self, stage: Stage) -> None:
        stage.put("bough", _bough())
        _doves(stage, together=True)
        stage.put("heart", _heart(left=True), (0, -94), 1.4)
        stage.put("pool", pile(38), _POOL, 1.1)
        stage.put("bowl", _bowl())
        for side in (-1, 1):
            stage.put(f"four{side}", die(4), (side * 128, 78), 0.9, side * 12)


def _doves(stage: Stage, *, together: bool) -> list[Sprite]:
    x, y = _TOGETHER if together else _APART
    return [stage.put(f"dove{side}", _dove(side), (side * x, y)) for side in (-1, 1)]


@art(132, 92, centre=(0, -10))
def _dove(side: int) -> Iterator[Shape]:
    body = "M-42-36C-34-54-10-48-10-28-10-18 10-12 30-14L62-30 56-16 66-10 54-2C30 34-44 34-40-24Z"
    shapes = [
        path("M-12 20v12M0 20v12", stroke=GOLD, width=2.5),
        path("M-41-39-54-32-40-28Z", GOLD),
        path(body, linear((0, -50), (0, 26), CARD, "#e6dac0"), shadow=2.5),
        path("M-18-6C0-20 22-8 38-6 20 20-14 20-18-6Z", ACCENT),
        path("M-6-2Q10 2 26-2M-4 5Q6 9 16 6", stroke=CARD, width=1.8),
        path("M-37-16Q-24-10-13-20", stroke=_BLUE, width=3.5, dash=(0.1, 6)),
        circle((-30, -37), 2.6, INK),
    ]
    yield group(shapes, mirror=side < 0)


@art(*PROP_SIZE)
def _bough() -> Iterator[Shape]:
    leaf = path("M0 0Q10-12 26-6 16 6 0 0Z", "#5fa060")
    half = [
        path("M30 14Q90 6 130 12T160-56", stroke="#c79a5a", width=4.5, shadow=1.5),
        *(
            group([leaf], spot, turn=turn)
            for spot, turn in (((84, 11), 50), ((122, 12), 70), ((160, -50), -140))
        ),
        flower((154, -76), 16, HIGHLIGHT, ACCENT),
    ]
    yield from (group(half, mirror=mirror) for mirror in (False, True))
    yield ellipse((0, 68), 72, 15, "#c9c0ab", stroke=CARD, width=3)


@art(156, 56, centre=(0, 92))
def _bowl() -> Iterator[Shape]:
    glaze = linear((-72, 0), (72, 0), "#d8cdb4", CARD, CARD, "#c9bc9d")
    yield path("M-73 68Q0 94 73 68C70 96 48 108 30 112V117H-30V112C-48 108-70 96-73 68Z", glaze)
    yield path("M-68 77Q0 100 68 77", stroke=_BLUE, width=2)
    yield from (flower((x, 102 - abs(x) / 7), 9, _BLUE, _BLUE) for x in (-30, 0, 30))


@art(40, 34)
def _heart(*, left: bool) -> Iterator[Shape]:
    if left:
        yield path(_HEART, ACCENT, stroke=CARD, width=1.5, shadow=2)
        yield circle(ORIGIN.shifted(-7, -5), 2, "#ffffff99")
    else:
        yield path(_HEART, stroke=faded(PAPER, 0.45), width=1.5, dash=(3, 4))
