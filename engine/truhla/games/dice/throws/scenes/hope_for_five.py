"""Hope for a Five: a 5 opens a hand, and two of them clap."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.stage import BACKDROP, row
from truhla.games.dice.throws.rules.adding import HopeForFive
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes.scenery import SKIN, rays, stars
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import PointsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, SEATS, darker
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import mark
from truhla.scenes.shapes import Shape, circle, group, linear, path, polygon, radial, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_HANDS = row(2, 168, 190)
_CLAPPING = row(2, 168, 124)
_DICE = row(2, 272, 190)
_ORANGE = "#ef8a2c"


class HopeForFiveTable(PointsRace[HopeForFive]):
    example = Turn(((5, 5),))
    average, most = 2.08, 25

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield rect(BACKDROP, radial((180, 120), 300, "#ffd98a", _ORANGE, "#d2601f"))
        yield from rays((180, 120), "#ffffff26")
        yield from stars(200, 22)
        yield rect(
            Box(-120, 226, 600, 190), linear((0, 226), (0, 330), "#27606b", "#183f49"), shadow=3
        )
        yield from (circle((x, 226), 9, CARD) for x in range(-117, 480, 18))
        yield from (flower((x, 274), 20, "#ffffff30", "#ffffff1c") for x in (-10, 180, 370))

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        dice, faces = stage.throw(_DICE, 60), shown.turn.last or (0, 0)
        look, fives = shown.player.look, faces.count(5)
        hands = [
            stage.actor(
                f"hand-{nth}",
                _hand(look, nth, opened=False),
                _hand(look, nth, opened=face == 5),
                spot,
            )
            for nth, (face, spot) in enumerate(zip(faces, _HANDS, strict=True))
        ]
        for sprite, face in zip(dice, faces, strict=False):
            sprite.glow = face == 5
        stage.dim(sprite for sprite in dice if not sprite.glow)
        if fives == 2:
            stage.move(hands[0], _CLAPPING[0], turn=16, arc=0, wait=0)
            stage.move(hands[1], _CLAPPING[1], turn=-16, arc=0, wait=600)
            stage.sound("capture")
        if fives:
            stage.sound("good")
            burst = _burst(self.game.worth(shown.turn))
            stage.enter(
                stage.prop("worth", burst, (180, 52), 0.7 + 0.15 * fives, layer=3), wait=300
            )

    def summary(self) -> str:
        return _("Only 5s count: one is worth 5, and two are worth 25.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return ("0", "5", "5 × 5 = 25")[shown.turn.faces.count(5)]

    def remark(self, shown: ShownTurn) -> str:
        return (_("no 5 this time"), _("one 5"), _("high five!"))[shown.turn.faces.count(5)]


@art(140, 190, centre=(0, -26))
def _hand(look: int, nth: int, *, opened: bool) -> Iterator[Shape]:
    edge = darker(SKIN, 0.35)
    if opened:
        digits = ("M-23-34-38-82", "M-9-40-14-102", "M7-42 9-108", "M21-38 31-98", "M22-6 54-40")
    else:
        digits = ("M-23-30v-16", "M-8-32v-20", "M8-32v-22", "M23-30v-20", "M27-4Q30-22 4-24")
    palm = "M-31-38H31V-6Q30 12 18 22H-18Q-31 10-31-6Z"
    shapes = [path(it, stroke=edge, width=18) for it in digits]
    shapes.append(path(palm, SKIN, stroke=edge, width=2.4))
    for digit in digits:
        shapes += [] if opened else [path(digit, stroke=edge, width=17.5)]
        shapes.append(path(digit, stroke=SKIN, width=15.5))
    yield group(shapes, mirror=bool(nth))
    if opened:
        yield text("5", (0, -13), 40, ACCENT, font="display")
    yield path("M-25 20H25L31 60H-31Z", SEATS[look].colour, shadow=2)
    yield rect(Box(-28, 15, 56, 15), CARD, 5, shadow=1)
    yield from (flower((x, 22.5), 6) for x in (-17, 0, 17))
    yield mark(look, (0, 44), 8, CARD)


@art(100, 100)
def _burst(worth: int) -> Iterator[Shape]:
    tips = (Point(0, -36 if nth % 2 else -49).turned(15 * nth) for nth in range(24))
    yield polygon(tips, CARD, stroke=ACCENT, width=2.5, shadow=3)
    yield text(str(worth), ORIGIN, 42, ACCENT, font="display")
