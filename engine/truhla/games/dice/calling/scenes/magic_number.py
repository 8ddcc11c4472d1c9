"""The table of Magic Number: the named face floats in a crystal ball."""

from collections.abc import Iterator

from truhla.games.dice.calling.rules.guesses import Guessed, Guessing, MagicNumber, Named
from truhla.games.dice.calling.scenes.naming import named_and_thrown, offer_faces
from truhla.games.dice.calling.scenes.table import CallingTable, starry
from truhla.games.dice.common.scenes.cloth import lay_ground, notice, strew
from truhla.games.dice.common.scenes.cup import Cup
from truhla.games.dice.common.scenes.few_chips import chip, lay_chips
from truhla.games.dice.common.scenes.keys import key_boxes
from truhla.games.dice.common.scenes.ring import Ring
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import GOLD, HIGHLIGHT, PAPER, darker
from truhla.scenes.props.chips import slide, stack
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, linear, path, radial, star, text
from truhla.text import Texts

_ = Texts(__name__)

_BALL = (170, 196)
_HEART = -18
"""How far the ball's centre lies above that of its art."""


@art(*_BALL)
def _ball(*, sparkles: bool) -> Iterator[Shape]:
    brass = linear((-50, 0), (50, 0), darker(GOLD, 0.35), HIGHLIGHT, darker(GOLD, 0.45))
    yield path("M-38 36H38L32 62Q56 72 58 88 0 100-58 88-56 72-32 62Z", brass, shadow=3)
    yield flower((0, 76), 13, "#7a2340", "#4a2a78")
    yield circle((0, _HEART), 78, radial((0, _HEART), 78, "#c9a8ff90", "#c9a8ff70", "#c9a8ff00"))
    glass = radial((-18, _HEART - 22), 96, "#f3ecff", "#a98be6", "#4c2f92")
    yield circle((0, _HEART), 68, glass, stroke="#e6dcff", width=1.5)
    yield path("M-54-32A56 56 0 0 1-20-70", stroke="#ffffffc0", width=6)
    yield path("M-44 18C-20 40 10 14 26 28S52 12 54 0", stroke="#ffffff38", width=5)
    for nth in range(8 * sparkles):
        spot = Point(0, -70).turned(45 * nth + 20).shifted(dy=_HEART)
        yield star(spot, 13 - 5 * (nth % 2), HIGHLIGHT, points=4)


class MagicNumberTable(CallingTable[MagicNumber, Guessing]):
    cloth = "#3d2a66"
    has_choices = False
    pattern = staticmethod(starry)

    def middle(self, scene: Scene, at: Moment[Guessing], room: Box, seats: Ring) -> None:
        keys, room = room.cut_bottom(min(64, room.width / 6), 4)
        told, room = room.cut_bottom(34, 4)
        left, right = room.cut_left(room.width * 0.55)
        field, stand = right.cut_bottom(right.height * 0.42)
        named, thrown = named_and_thrown(at)
        scale = min(left.width / _BALL[0], left.height / _BALL[1])
        scene.put("ball", _ball(sparkles=named == thrown != 0), left.centre, scale)
        heart, foot = (
            left.centre.shifted(dy=_HEART * scale),
            left.centre.shifted(70 * scale, 68 * scale),
        )
        if named:
            key = f"named-{at.throws + (not thrown)}"
            vision = scene.put(key, die(named, flat=True), heart, scale * 1.05, -8, layer=1)
            if at.happened(Named):
                start = key_boxes(keys, 6)[named - 1].centre
                scene.clock = vision.starts(at=start, scale=0.7, turn=0).lands(380, arc=30).time
                scene.sound("chirp", 0)
        Cup(scene, at, stand.centre.box(min(stand.width, 116), min(stand.height, 160)), 1).spill(
            (thrown,) if thrown else (), field
        )
        if guessed := at.happened(Guessed):
            scene.sound("good")
            slide(scene, "paid", 1, seats.places[guessed.seat].things.centre, foot, 1.3)
        scene.linger = 700 * bool(guessed)
        if paid := self.game.chips * self.game.players - sum(at.state.scores):
            scene.put("paid", stack(paid), foot, scale * 1.2, layer=1)
        notice(scene, "notice", told, self._told(at, named, thrown))
        if at.legal:
            offer_faces(scene, keys)
        else:
            for face, cell in enumerate(key_boxes(keys, 6), 1):
                scene.put(f"idle-{face}", die(face), cell.centre, cell.width * 0.8 / DIE, alpha=0.3)
        for seat, place in enumerate(seats.places):
            count, chips = place.things.centre.box(min(place.things.width - 6, 170), 40).cut_left(
                30, 2
            )
            score = text(
                str(at.state.scores[seat]), count.centre, 24, PAPER, font="display", fit=30
            )
            scene.draw(f"count-{seat}", count, [score])
            lay_chips(scene, f"chips-{seat}", at.state.scores[seat], self.game.chips, chips)

    def _told(self, at: Moment[Guessing], named: int, thrown: int) -> list[str]:
        if (last := at.latest(Named)) is None:
            return [_("Guess right to be rid of a chip")]
        name = at.name(last.seat)
        if named == thrown:
            return [_("Right! {name} puts a chip in the middle", name=name)]
        if thrown:
            return [_("{name} names {n}, but {thrown} comes", name=name, n=named, thrown=thrown)]
        return [_("{name} names the {n}", name=name, n=named)]

    def hint(self, at: Moment[Guessing]) -> str:
        return _("Tap the face that you are going to throw") if at.legal else ""

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, self.cloth, starry)
        scene.put("ball", _ball(sparkles=True), Point(88, 68), 0.64)
        scene.put("named", die(4, flat=True), Point(88, 56), 0.66, -8)
        strew(scene, 0.55, (4, 164, 98, 16))

    def diagram(self, scene: Scene) -> None:
        self.backdrop(scene, _("Name a face, then throw"), _("Guess right to be rid of a chip"))
        scene.put("ball", _ball(sparkles=True), Point(100, 124), 0.7)
        scene.put("named", die(4, flat=True), Point(100, 111), 0.72)
        signs = [
            text(it, (x, 114), 36, PAPER, font="display") for it, x in (("=", 180), ("−", 300))
        ]
        scene.draw("signs", scene.box, signs)
        strew(scene, 0.9, (4, 234, 114, 10))
        scene.put("chip", chip(), Point(342, 114), 1.8)
