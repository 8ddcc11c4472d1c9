"""Forbidden Numbers: two faces hang on road signs, and dice that show them are pulled over."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.forbidden_faces import ForbiddenNumbers
from truhla.games.dice.throws.rules.throwing import State, Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import sky
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import PointsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, HIGHLIGHT, INK, SEATS, faded
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.shapes import Shape, circle, ellipse, line, linear, path, polygon, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_SIGNS = row(2, 54, 104, 108)
_ROAD_Y = 190
_LAY_BY = row(6, 290, 44, 204)
_CAR = Point(296, 122)
_DIE = 44
_PARKED = 34


class ForbiddenNumbersTable(PointsRace[ForbiddenNumbers]):
    example = Turn(((1, 2, 4, 5, 6, 6),), forbidden=(2, 5))
    close_up = Box(-14, 0, 388, 252)
    average, most = 42, 120

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#b7c9d6", "#e8edee", down_to=130)
        walls = ("#e9c98f", "#d9a08c", "#b9cdb0", "#efe0bd")
        for nth, x in enumerate(range(-124, 480, 58)):
            top = 58 + nth * 13 % 24
            yield rect(Box(x, top, 57, 90), walls[nth % 4])
            yield polygon([(x - 2, top), (x + 28, top - 28), (x + 59, top)], "#a9604c")
            yield from (
                rect(it.inset(6, 5), "#7f95a8", 2) for it in Box(x + 5, top + 6, 47, 48).grid(2, 2)
            )
        yield rect(Box(-120, 132, 600, 280), linear((0, 132), (0, 320), "#666a72", "#41444b"))
        yield rect(Box(-120, 128, 600, 12), "#cfc8ba", shadow=1)
        yield line([(-120, 256), (480, 256)], stroke=CARD, width=3, dash=(20, 16))
        yield from (
            rect(spot.box(44, 46), stroke=faded(HIGHLIGHT, 0.7), width=1.6) for spot in _LAY_BY
        )
        yield rect(Point(46, 290).box(38), "#2a6fbd", 6, stroke=CARD, width=2.4, shadow=2)
        yield text("P", (46, 290), 28, CARD, font="bold")
        for spot in _SIGNS:
            yield line([spot, (spot.x, 134)], stroke="#8b9098", width=6, shadow=1.5)
            yield circle(spot, 41, "#ffffff", stroke="#d32b22", width=11, shadow=3)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        turn = shown.turn
        hung = zip(turn.forbidden or shown.naming, _SIGNS, strict=False)
        signs = [
            stage.put(f"sign-{nth}-{face}", die(face), spot, _DIE / DIE, layer=2)
            for nth, (face, spot) in enumerate(hung)
        ]
        if shown.naming:
            stage.roll(signs)
            stage.sound("good" if turn.forbidden else "bad")
        parked = [face for face in shown.earlier.faces if face in turn.forbidden]
        for nth, face in enumerate(parked):
            stage.prop(f"parked-{nth}", die(face), _LAY_BY[nth], _PARKED / DIE, layer=2).starts(
                alpha=1
            )
        spots = row(len(turn.last), _ROAD_Y, 57)
        free = iter(_LAY_BY[len(parked) :])
        for nth, (sprite, face) in enumerate(zip(stage.throw(spots, _DIE), turn.last, strict=True)):
            if face in turn.forbidden:
                stage.sound("buzz")
                stage.move(sprite, next(free), _PARKED / DIE, wait=220)
            else:
                worth = stage.label(
                    f"worth-{len(turn.throws)}-{nth}", f"+{face}", spots[nth].shifted(dy=40), 1.1
                )
                stage.enter(worth, wait=70)
        look = shown.player.look
        was, now = (_lorry(look, self.game.worth(it)) for it in (shown.earlier, turn))
        stage.actor("lorry", was, now, _CAR)
        if shown.ended:
            stage.sound("good")

    def summary(self) -> str:
        return _("Dice with a forbidden face leave. The rest score, and are thrown again.")

    def arithmetic(self, shown: ShownTurn) -> str:
        scoring = (face for face in shown.turn.last if face not in shown.turn.forbidden)
        return words.sum_of(filter(None, (self.game.worth(shown.earlier), *scoring)))

    def remark(self, shown: ShownTurn) -> str:
        left = self.game.dice_left(shown.turn)
        return _.plural("{n} die left", "{n} dice left", left) if left else _("no dice left")

    def need(self, at: Moment[State]) -> str:
        if at.state.turn.forbidden:
            return super().need(at)
        return _("Throw for two different faces to forbid")


@art(116, 76)
def _lorry(look: int, load: int) -> Iterator[Shape]:
    colour = SEATS[look].colour
    yield ellipse((0, 33), 56, 4, "#00000044")
    yield rect(Box(-54, -32, 70, 52), CARD, 5, stroke=colour, width=3, shadow=2)
    yield text(str(load), (-19, -7), 32, INK, font="display", fit=62)
    yield path("M18-18H40L54 2V22H-54V17H18Z", colour)
    yield path("M24-12H37L46 2H24Z", "#d6ecf8")
    yield circle((52, 10), 3, HIGHLIGHT)
    for x in (-32, 34):
        yield circle((x, 23), 10.5, INK)
        yield circle((x, 23), 4.5, "#cfc8ba")
