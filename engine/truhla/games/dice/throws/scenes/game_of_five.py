"""Game of Five: each throw is an arrow, and the nearer its sum is to 5, the nearer the bull."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.outdoors import cloud, spruce
from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.quests import GameOfFive
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import TIMBER, ground, sky, tufts
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import ThrowsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PENCIL, SEATS
from truhla.scenes.shapes import Shape, circle, group, linear, path, text
from truhla.text import Texts

_ = Texts(__name__)

_BULL = Point(146, 128)
_RINGS = ((106, CARD), (86, INK), (66, "#3d8fc4"), (46, "#d8402f"), (24, HIGHLIGHT))
_DICE = row(3, 284, 62, _BULL.x)
_QUIVER = Point(314, 196)
_GOLDEN_ANGLE = 137.5


class GameOfFiveTable(ThrowsRace[GameOfFive]):
    example = Turn(((3, 4, 6), (1, 2, 5), (1, 2, 2)))

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#9fd0ee", "#eef7e6", down_to=190)
        yield from (cloud(spot, 0.8) for spot in ((310, 40), (-20, 60)))
        yield from (spruce((x, 168 + x % 7), 1.3 + x % 3 / 5) for x in range(-100, 480, 47))
        yield ground(174, "#6fa843", "#a9cf66", 6)
        yield from tufts(200)
        yield path("M116 130 76 256M176 130l40 126", stroke=TIMBER, width=10, shadow=2)
        yield circle(_BULL, 117, "#dfb65a", shadow=4)
        yield circle(_BULL, 111.5, stroke="#a87f2a", width=6, dash=(0.5, 9))
        yield from (circle(_BULL, radius, colour) for radius, colour in _RINGS)
        yield text("5", _BULL, 34, INK, font="display")

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        turn = shown.turn
        dice, left = stage.throw(_DICE, 48), self.game.throws - len(turn.throws)
        stage.put("quiver", _quiver(left), _QUIVER)
        for nth, faces in enumerate(turn.throws):
            spot = _hit(nth, sum(faces))
            arrow = stage.prop(f"arrow-{nth}", _arrow(shown.player.look, sum(faces)), spot, layer=3)
            if spot == _BULL:
                arrow.scale, arrow.glow = arrow.scale * 1.7, True
            if nth == len(turn.throws) - 1:
                stage.sound("whoosh")
                stage.enter(arrow, _QUIVER.shifted(dy=-60), ms=280, wait=280)
                stage.sound("good" if self.game.rank(turn) else "place")
        for sprite in dice:
            sprite.glow = self.game.rank(turn) is not None

    def summary(self) -> str:
        return _("Ten throws to make exactly 5 with three dice. The sooner, the better.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return words.sum_of(shown.turn.last)

    def remark(self, shown: ShownTurn) -> str:
        if self.game.rank(shown.turn):
            return _("bull’s eye!")
        return words.nth_throw(len(shown.turn.throws), self.game.throws)

    def need(self, at: Moment[State]) -> str:
        return super().need(at) or _("Needs exactly 5")


def _hit(nth: int, total: int) -> Point:
    off = abs(total - 5)
    if not off:
        return _BULL
    return Point(0, -(32 + off * 5.6)).turned(200 + nth * _GOLDEN_ANGLE).shifted(*_BULL)


@art(64, 56, centre=(16, -12))
def _arrow(look: int, total: int) -> Iterator[Shape]:
    """It pins its sum to the target."""
    colour = SEATS[look].colour
    feathers = path("M24 0l7-7h14l-5 7 5 7H31Z", colour, stroke=CARD, width=1, shadow=2)
    yield group([feathers, path("M0 0H41", stroke="#c8985a", width=3)], turn=-35)
    yield circle(ORIGIN, 12, CARD, stroke=colour, width=2.5, shadow=1.5)
    yield text(str(total), ORIGIN, 15, INK, font="display")


@art(84, 190)
def _quiver(arrows: int) -> Iterator[Shape]:
    for nth in range(arrows):
        tail = path("M0-96l-5-6v-16l5 5 5-5v16Z", (ACCENT, CARD)[nth % 2], stroke=PENCIL, width=0.6)
        shaft = path("M0-20V-110", stroke="#c8985a", width=2.4)
        yield group([shaft, tail], (0, 30 + nth % 2 * 12), turn=(nth - 4.5) * 3.6)
    yield path(
        "M-25-20H25L20 78Q0 88-20 78Z", linear((-25, 0), (25, 0), "#b06a35", "#6b3819"), shadow=3
    )
    yield path("M-25-18H25M-20 66H20", stroke=GOLD, width=4)
    yield text(str(arrows), (0, 24), 30, CARD, font="display")
