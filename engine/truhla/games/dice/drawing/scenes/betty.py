"""Betty, with the numbers on her apron, and Silent Betty, with a finger on her lips."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from truhla.core.events import Event
from truhla.games.dice.common.scenes.pencil import FIGURE, Strokes
from truhla.games.dice.drawing.rules.betty import ORDER, Betty, Spoke, crossed_out, written
from truhla.games.dice.drawing.rules.race import Marked, State
from truhla.games.dice.drawing.scenes.digits import crosses, digits
from truhla.games.dice.drawing.scenes.paper import Layout, layout, small_die
from truhla.games.dice.drawing.scenes.sheets import ExampleThrow, SheetsTable
from truhla.games.dice.drawing.scenes.words import (
    At,
    RaceWords,
    crossed_of_six,
    crosses_out,
    writes,
)
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import ACCENT, CARD, INK, darker, lighter
from truhla.scenes.props.prompt import VERB_HEIGHT, prompt, verb
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, path, rect
from truhla.scenes.taps import Draft, Play
from truhla.text import Texts

_ = Texts(__name__)

_APRON = tuple(Point(x, y) for y in (13, 39) for x in (-24, 0, 24))
_SKIN, _HAIR = "#f8d5b5", "#c98a3c"
_NIGHT = "#3b4a8c"
_QUESTION_MS = 15_000
"""How long bots and dice that throw themselves wait for a report to be confirmed."""


class BettyWords(RaceWords[Betty]):
    def need(self, at: At) -> str:
        sheet = at.state.sheets[at.turn]
        if sheet < 6:
            return _("Needs a {n} to write it down", n=ORDER[sheet])
        if sheet == len(ORDER) - 1:
            return _("A {n} wins!", n=ORDER[sheet])
        return _("Needs a {n} to cross it out", n=ORDER[sheet])

    def marking(self, event: Marked, at: At) -> str:
        does = crosses_out if crossed_out(event.now) else writes
        return does(at.name(event.seat), ORDER[event.was])

    def progress(self, sheet: int) -> str:
        if crossed_out(sheet):
            return crossed_of_six(crossed_out(sheet))
        return _("{n} of 6 written", n=sheet)

    def tell(self, event: Event, at: At) -> str | None:
        if isinstance(event, Spoke):
            return _("{name} speaks, and starts again", name=at.name(event.seat))
        return super().tell(event, at)

    def outcome(self, at: At) -> str:
        return _("Up to six and back first. The others pay for each number not crossed out.")


class BettyTable(SheetsTable[Betty]):
    words = BettyWords
    ground = "#d9798f"
    ruling = "lined"

    def strokes(self, sheet: int) -> Strokes:
        return digits(ORDER[: written(sheet)], _APRON) + crosses(ORDER[6:sheet], _APRON)

    def dotted(self, state: State[Any], seat: int) -> Strokes:
        return digits(ORDER[written(state.sheets[seat]) : 6], _APRON)

    def printed(self) -> Art:
        return _betty(ACCENT, silent=False)

    def corner(self, at: At, seat: int) -> Art | None:
        sheet = at.state.sheets[seat]
        return small_die(ORDER[sheet]) if sheet < len(ORDER) else None

    def lesson(self) -> ExampleThrow:
        return ExampleThrow(7, (5,), 8, _("Write 1 to 6 in order, then cross them out from 6 down"))


class SilentBettyTable(BettyTable):
    ground = _NIGHT
    tint = "#eceefa"

    def printed(self) -> Art:
        return _betty(_NIGHT, silent=True)

    def lesson(self) -> ExampleThrow:
        return ExampleThrow(2, (3,), 3, _("Write 1 to 6 and cross them out again, without a word"))

    def news(self, at: At) -> str:
        if at.throws < self.game.players and not at.latest(Spoke):
            return _("Hush! If someone speaks, tap their sheet")
        return super().news(at)

    def draw(self, scene: Scene, at: At) -> None:
        super().draw(scene, at)
        sheets = layout(scene.box, self.game.players).sheets
        for seat, player in enumerate(at.players):
            if not (at.over or player.bot):
                sheet, label = sheets[player.place], _("{name} has spoken", name=player.name)
                report = Draft((str(seat),))
                scene.target(f"seat-{seat}", sheet.box, label, report, aside=True, buzzer=True)
                asked = at.draft == report.parts
                spot = sheet.box.centre.shifted(*sheet.figure.at(0.15, 0.13))
                scale = sheet.figure.width / (110 if asked else 220)
                scene.put(
                    f"bubble-{seat}", _bubble(ACCENT if asked else "#9aa3d0"), spot, scale, layer=2
                )

    def controls(self, scene: Scene, at: At, places: Layout) -> None:
        """Draw the controls.

        Reporting that someone spoke cannot be undone, so it takes a second tap.
        """
        if not at.draft:
            super().controls(scene, at, places)
            return
        seat = int(at.draft[0])
        question = _("Has {name} spoken?", name=at.name(seat))
        prompt(scene, at, question, _("The whole sheet will be rubbed out"))
        # "No" takes the cup's place, so that a tap meant for the cup rubs nothing out.
        yes = places.field.centre.box(190, VERB_HEIGHT)
        no = places.cup.at(0.5, 0.375).box(104, VERB_HEIGHT)
        verb(scene, "spoke", yes, _("Yes, rub it out"), Play(f"spoke {seat}"))
        verb(scene, "silent", no, _("No"), Draft(()), quiet=True)
        scene.targets["spoke"] = replace(scene.targets["spoke"], aside=True)
        scene.linger = _QUESTION_MS


@art(52, 44)
def _bubble(colour: str) -> Iterator[Shape]:
    yield ellipse((0, -3), 23, 16, colour, shadow=1.5)
    yield path("M12 7L22 19 2 11Z", colour)
    yield from (circle((x, -3), 2.8, CARD) for x in (-10, 0, 10))


@art(*FIGURE)
def _betty(colour: str, *, silent: bool) -> Iterator[Shape]:
    cloth = lighter(colour, 0.18)
    yield path("M-16-6C-42-2-52 26-53 53Q0 64 53 53C52 26 42-2 16-6Z", cloth)
    yield path("M-47 52Q0 62 47 52", stroke=CARD, width=1.6, dash=(0.1, 4))
    yield path("M-22-2C-36 2-40 24-40 47Q-40 52-34 52H34Q40 52 40 47C40 24 36 2 22-2Z", "#fffefa")
    for side in (-1, 1):
        if not (silent and side > 0):
            yield path(f"M{20 * side}-15L{35 * side}-12 {29 * side}-4", stroke=_SKIN, width=4.5)
        yield ellipse((18 * side, -16), 9, 7, "#fffefa", stroke=lighter(colour, 0.55), width=0.8)
    yield path("M-12-23H12L15-3H-15Z", darker(colour, 0.25))
    yield path("M-3-18l6 4-6 4 6 4", stroke="#f0c566", width=1)
    yield rect(Box(-22, -5, 44, 3.6), "#f0c566", 2)
    yield group(_head(cloth, silent=silent), (0, -39))
    if silent:
        yield path("M24-14L16-9 4-20", stroke=_SKIN, width=4.5)
        yield circle((2, -22), 3.8, _SKIN, stroke="#c99873", width=0.6)
        yield rect(Box(-1.5, -35, 3, 12), _SKIN, 1.5, stroke="#c99873", width=0.6)
        yield path("M41-58a11 11 0 1 0 12 15a9 9 0 0 1-12-15Z", "#f0c566")


def _head(scarf: str, *, silent: bool) -> Iterator[Shape]:
    for side in (-1, 1):
        plait = [ellipse((17 + 5 * nth, 4 + 1.5 * nth), 3.6, 2.8, _HAIR) for nth in range(3)]
        yield group([*plait, path("M30 8l4-5 2 8Z", scarf)], mirror=side < 0)
    yield ellipse((0, -2), 18, 19, scarf)
    yield from (
        circle(Point(0, -16.5).turned(it).shifted(dy=-1), 1, CARD) for it in range(-75, 76, 25)
    )
    yield circle((0, 2), 14, _SKIN)
    yield path("M-14 1C-14-15 14-15 14 1Q4-2 0-8Q-4-2-14 1Z", _HAIR)
    yield from (circle((x, 7), 2.8, "#f0a090") for x in (-8.5, 8.5))
    if silent:
        yield path("M-8 2q2.5 2.5 5 0M3 2q2.5 2.5 5 0", stroke=INK, width=1)
        yield ellipse((0, 10), 3.4, 1.8, ACCENT)
    else:
        yield from (circle((x, 2.5), 1.4, INK) for x in (-5, 5))
        yield path("M-4 9q4 4 8 0", stroke=ACCENT, width=1.3)
