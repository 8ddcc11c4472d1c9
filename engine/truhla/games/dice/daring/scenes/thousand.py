"""The table of The Thousand: the dice fall on a banknote, and each seat colours in its own."""

from collections.abc import Iterator
from functools import lru_cache

from truhla.games.dice.common.scenes.score_pad import Score, ScorePad, Worth
from truhla.games.dice.common.scenes.tray import Tray, felt
from truhla.games.dice.daring.rules.setting_aside import State
from truhla.games.dice.daring.rules.thousand import Thousand
from truhla.games.dice.daring.scenes.setting_aside import SettingAsideTable
from truhla.games.dice.daring.scenes.setting_aside_words import ThousandWords
from truhla.games.dice.daring.scenes.turn_input import TurnInput
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment, Player
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, darker, faded, mix
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import likeness
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, rect, text
from truhla.text import Texts, number

_ = Texts(__name__)

_VIOLET = "#5b3f7d"
_LILAC = "#d9c6ea"


class _Banknotes(ScorePad):
    def row(self, box: Box, player: Player, score: Score, goal: int, lit: bool) -> Iterator[Shape]:
        note, print_ = box.inset(2.5), darker(player.colour, 0.25)
        edge = HIGHLIGHT if lit else "#ddd0b4"
        yield rect(note, "#f6f0e2", 2, stroke=edge, width=5 if lit else 1, shadow=1)
        for reached, pale in ((score.points + score.at_risk, 0.8), (score.points, 0.52)):
            width = note.width * min(1, reached / goal)
            yield rect(note._replace(width=width), mix(player.colour, CARD, pale))
        yield rect(note.inset(2.2), stroke=faded(print_, 0.7), width=1.6, dash=(0.1, 3))
        radius = min(17, note.height * 0.36)
        seal = Point(note.x + 6 + radius, note.centre.y)
        yield circle(seal, radius, CARD, stroke=print_, width=2, dash=(0.1, 2.6))
        yield likeness(player, seal, radius * 0.76, grow=radius * 0.3)
        points, remarked = number(score.points), note.height >= 42 and score.remark
        size, left, right = min(20, note.height * 0.6), seal.x + radius + 6, note.right - 8
        crosses = "×" * score.strikes
        room = right - left - (len(points) + score.strikes) * size * 0.62 - 4
        name = (left, seal.y - 8 if remarked else seal.y)
        yield text(player.name, name, min(15, size), INK, font="display", align="left", fit=room)
        yield text(points, (right, name[1]), size, INK, font="display", align="right")
        yield text(crosses, (left + room + 4, name[1]), size, ACCENT, font="bold", align="left")
        if remarked:
            yield text(score.remark, (left, seal.y + 9), 11.5, INK, align="left", fit=right - left)


class ThousandTable(SettingAsideTable[Thousand]):
    words = ThousandWords
    pad = _Banknotes
    direction = -1

    def legend(self) -> Iterator[Worth]:
        yield from super().legend()
        yield Worth((2, 2, 2, 2), _("back to 0"))

    def draw_extras(self, scene: Scene, tray: Tray) -> None:
        super().draw_extras(scene, tray)
        scene.put("mat", _mat(tray.field.inset(0, 1), self.game.target), ORIGIN, layer=-0.5)

    def hint(self, at: Moment[State], turn: TurnInput) -> str:
        state = turn.state
        if state.safe:
            return _("The turn is safe. Score once more, and all six dice come back")
        if state.second_try:
            return _("The last die gets a second try")
        if (
            state.dice == 1
            and turn.may_bank
            and not turn.withheld
            and state.points < self.game.needs(state)
        ):
            if bonus := self.game.lone_bonus(state.lone_scores + 1):
                return _("The last die has two tries, and would earn {n} extra", n=bonus)
            return _("Bank {n}, or risk the last die: it has two tries", n=state.points)
        return super().hint(at, turn)

    def picture(self, scene: Scene) -> None:
        box = scene.box
        shapes = [rect(box, radial(box.centre, 130, "#e9dcf0", "#bfa6d4"))]
        for turn, spot in ((-13, (96, 54)), (-4, (100, 58))):
            note = _banknote(ORIGIN.box(164, 82), 1000, 1)
            shapes.append(group(note, spot, turn=turn))
        scene.draw("notes", box, shapes)
        for nth, (face, x, turn) in enumerate(((1, 34, -12), (5, 170, 15))):
            scene.put(f"die-{nth}", die(face), Point(x, 101), 0.62, turn)

    def diagram(self, scene: Scene) -> None:
        box = scene.box
        rows = (
            ((1, 5, 4, 4, 4), "10 + 5 + 40"),
            ((2, 2, 3, 3, 6, 6), "150"),
            ((1, 2, 3, 4, 5, 6), "300"),
            ((2, 2, 2, 2), _("back to 0")),
        )
        shapes = list(felt(box))
        for (faces, words), row in zip(rows, box.inset(30, 20).rows(4), strict=True):
            shapes += [
                die(face).placed(row.at(0, 0.48).shifted(19 + 41 * nth), 0.6)
                for nth, face in enumerate(faces)
            ]
            ink = "#ff9d8a" if faces == rows[-1][0] else HIGHLIGHT
            shapes.append(text(words, row.at(1, 0.5), 22, ink, font="display", align="right"))
        scene.draw("worths", box, shapes)


@lru_cache(maxsize=8)
def _mat(box: Box, worth: int) -> Art:
    return sketch(box, _banknote(box, worth, 0.26))


def _banknote(box: Box, worth: int, strength: float) -> Iterator[Shape]:
    """A banknote whose arrows run anticlockwise, as the turn does.

    Dice stand out on a weak print.
    """
    ink, short = faded(_LILAC, strength), min(box.width * 0.62, box.height)
    yield rect(box, linear(box.at(0, 0), box.at(1, 1), _VIOLET, "#3f2c5c", _VIOLET), 4, shadow=2)
    yield rect(box.inset(4), stroke=ink, width=3, dash=(0.1, 5))
    yield rect(box.inset(8), stroke=ink, width=0.8)
    web = faded(_LILAC, strength * 0.36)
    loop = ellipse(ORIGIN, short * 0.4, short * 0.17, stroke=web, width=0.7)
    yield from (group([loop], box.centre, turn=turn) for turn in range(0, 180, 12))
    for across, down in ((0, 0), (0, 1), (1, 0), (1, 1)):
        corner = box.inset(10 + short * 0.09).at(across, down)
        yield flower(corner, short * 0.08, faded(GOLD, min(1, strength * 1.6)), ink)
    for turn, side in ((0, -1), (180, 1)):
        arrow = path("M4-14C-4-8-4 8 4 14M-3 14H4V7", stroke=ink, width=1.8)
        spot = box.centre.shifted(side * box.width * 0.42)
        yield group([arrow], spot, min(1.6, short / 110), turn)
    size = min(short * 0.5, box.width * 0.24)
    yield text(
        str(worth),
        box.centre,
        size,
        faded(PAPER, strength**1.5),
        font="display",
        fit=box.width * 0.7,
    )
