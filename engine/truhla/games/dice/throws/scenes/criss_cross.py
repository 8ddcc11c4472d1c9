"""Criss-Cross: a thread is stitched from die to die, up for a plus and down for a minus."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.round_words import signed
from truhla.games.dice.common.scenes.stage import BACKDROP, numeral
from truhla.games.dice.throws.rules.contests import CrissCross
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import place
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import RoundsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, INK, SEATS, darker, lighter
from truhla.scenes.shapes import Shape, circle, ellipse, group, line, linear, path, rect, text
from truhla.text import Texts, number

_ = Texts(__name__)

_ABOVE, _BELOW = 92, 200
_SPOTS = [
    Point(x, _ABOVE if sign == "+" else _BELOW)
    for x, sign in zip((36, 96, 134, 186, 228, 276, 322), CrissCross.signs, strict=True)
]
_TOTAL = Point(54, 212)
_DIE = 46
_BLUE = "#27508f"
_HEART = (".xx.xx.", "xxxxxxx", "xxxxxxx", ".xxxxx.", "..xxx..", "...x...")
_STAR = ("..x.x..", "...x...", "x.xxx.x", ".xx.xx.", "x.xxx.x", "...x...", "..x.x..")


class CrissCrossTable(RoundsRace[CrissCross]):
    example = Turn(((5,), (4,), (2,), (6,), (3,), (4,), (1,)))
    close_up = Box(-24, 14, 408, 265)
    most = 21

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield rect(BACKDROP, "#efe4cb")
        weave = "".join(f"M{at}-90V410M-120 {at}H480" for at in range(-120, 480, 6))
        yield path(weave, stroke="#b9a67c30", width=1)
        for y in (-40, 2, 276, 326):
            for nth, x in enumerate(range(-99, 480, 50)):
                odd = (nth + (y in (-40, 326))) % 2
                yield _sampler(
                    _HEART if odd else _STAR, Point(x - 15, y + 3), ACCENT if odd else _BLUE
                )
        for spot, sign in zip(_SPOTS, CrissCross.signs, strict=True):
            colour = _BLUE if sign == "+" else ACCENT
            yield place(spot, _DIE, colour)
            yield text("+" if sign == "+" else "−", spot, 32, colour, font="display")
        yield circle(_TOTAL, 40, CARD, stroke="#c8985a", width=7, shadow=2)
        yield rect(_TOTAL.shifted(dy=-46).box(16, 9), GOLD, 2)

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        dice, terms = stage.one_by_one(_SPOTS, _DIE), self.game.terms(shown.turn)
        made, total = len(dice), sum(terms)
        for nth, term in enumerate(terms):
            beside = _SPOTS[nth].shifted(dy=-38 if term > 0 else 42)
            stage.label(f"term-{nth}", signed(term), beside, 1.1)
            if nth:
                thread = _thread(nth, shown.player.look, snapped=total < 0 and nth == made - 1)
                stage.prop(f"thread-{nth}", thread, ORIGIN)
        needle = stage.put("needle", _needle(), _eye(made - 1), layer=3)
        if dice:
            stage.sound("pencil")
            stage.move(needle, _eye(made), arc=0)
        if shown.ended:
            stage.sound("bad" if total < 0 else "good")
        stage.prop("total", numeral(number(total), 42, ACCENT if total < 0 else _BLUE), _TOTAL)

    def summary(self) -> str:
        return _("Seven throws, added and taken away by turns. Below 0 is out.")

    def arithmetic(self, shown: ShownTurn) -> str:
        return words.sum_of(self.game.terms(shown.turn))

    def remark(self, shown: ShownTurn) -> str:
        return words.signs_remark(self.game, shown.turn)


def _eye(made: int) -> Point:
    """Where the needle rests after so many throws."""
    spot = _SPOTS[max(0, made - 1)]
    return spot.shifted(4, 30 if spot.y == _ABOVE else -30)


def _sampler(pattern: tuple[str, ...], corner: Point, colour: str) -> Shape:
    crosses = (
        f"M{corner.x + 5 * across} {corner.y + 5 * down}l3.6 3.6m0-3.6l-3.6 3.6"
        for down, stitches in enumerate(pattern)
        for across, stitch in enumerate(stitches)
        if stitch == "x"
    )
    return path("".join(crosses), stroke=colour, width=1.5)


@art(360, 160, centre=(180, 146))
def _thread(nth: int, look: int, *, snapped: bool) -> Iterator[Shape]:
    start, end, colour = _SPOTS[nth - 1], _SPOTS[nth], SEATS[look].colour
    stretches = ((0, 0.42), (0.6, 1)) if snapped else ((0, 1),)
    for one, other in stretches:
        ends = [start.towards(end, one), start.towards(end, other)]
        yield line(ends, stroke=colour, width=5, shadow=1.5)
        yield line(ends, stroke=lighter(colour, 0.45), width=1.6, dash=(3, 5))
    if not snapped and start.y != end.y:
        cross = path("M-8-8 8 8M8-8-8 8", stroke=darker(colour, 0.25), width=4)
        yield group([cross], start.towards(end, 0.5), turn=20)


@art(70, 40)
def _needle() -> Iterator[Shape]:
    steel = linear((0, -3), (0, 3), "#f4f6f8", "#6f7780")
    body = [
        path("M-32 0 22-3a7 3 0 0 1 0 6Z", steel, stroke="#4a4d55", width=0.7, shadow=2),
        ellipse((21, 0), 4, 1, INK),
    ]
    yield group(body, turn=-18)
