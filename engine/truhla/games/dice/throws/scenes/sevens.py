"""Sevens: each pair of dice gives a seven-spot ladybird her spots."""

from collections.abc import Iterator

from truhla.core.events import Faces
from truhla.games.dice.common.scenes.stage import row
from truhla.games.dice.throws.rules.quests import Sevens
from truhla.games.dice.throws.rules.throwing import Turn
from truhla.games.dice.throws.scenes import words
from truhla.games.dice.throws.scenes.scenery import leaf, place, sky
from truhla.games.dice.throws.scenes.shown_turn import ShownTurn
from truhla.games.dice.throws.scenes.standings import ThrowsRace
from truhla.games.dice.throws.scenes.turn_stage import TurnStage
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import CARD, INK, darker, lighter
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, text
from truhla.text import Texts

_ = Texts(__name__)

_LADYBIRDS = [Point(62, 106), Point(180, 88), Point(298, 106)]
_FALL_Y = 276
_DIE = 44
_PAIRED = 38
_SPOTS = ((20, 2), (31, -12), (12, 26), (33, 14), (12, -16), (25, 29))


class SevensTable(ThrowsRace[Sevens]):
    example = Turn(((1, 2, 3, 5, 6, 6),))
    close_up = Box(-4, -4, 368, 239)

    @staticmethod
    def scenery() -> Iterator[Shape]:
        yield sky("#1f4f2c", "#2f6d38")
        for x, y, turn in (
            (-30, 60, -30),
            (390, 50, 30),
            (-20, 380, -10),
            (380, 390, 20),
            (180, 0, 0),
        ):
            yield leaf((x, y), 4.4, turn, "#3c7f3e")
        blade = "M-90 170C-20-40 330-40 450 110 370 270 30 280-90 170Z"
        yield path(blade, linear((0, 0), (60, 250), "#b4dc6e", "#74b548"), shadow=5)
        veins = "".join(
            f"M{x} {160 - x / 9:.0f}q20-60 70-100M{x} {160 - x / 9:.0f}q30 44 70 62"
            for x in range(-20, 340, 70)
        )
        yield group([path(f"M-120 174 450 110{veins}", stroke="#e4f3b088", width=2.4)], clip=blade)
        for spot in _LADYBIRDS:
            yield from (place(it, _PAIRED, "#1f4f2c") for it in _perches(spot))
            yield text("+", _perches(spot)[0].shifted(26), 16, "#1f4f2c", font="display")

    def perform(self, stage: TurnStage, shown: ShownTurn) -> None:
        was, now = self.game.aside(shown.earlier), self.game.aside(shown.turn)
        perches = [perch for spot in _LADYBIRDS for perch in _perches(spot)]
        for nth, face in enumerate(was):
            stage.prop(f"aside-{nth}", die(face), perches[nth], _PAIRED / DIE, layer=2).starts(
                alpha=1
            )
        dice = stage.throw(row(len(shown.turn.last), _FALL_Y, 57), _DIE)
        lying = list(zip(shown.turn.last, dice, strict=True))
        for nth, spot in enumerate(_LADYBIRDS):
            pair = now[2 * nth : 2 * nth + 2]
            is_new = bool(pair) and 2 * nth >= len(was)
            for side, face in enumerate(pair if is_new else ()):
                partner = next(it for it in lying if it[0] == face)
                lying.remove(partner)
                stage.move(partner[1], perches[2 * nth + side], _PAIRED / DIE, wait=340 * side)
            if is_new:
                stage.sound("chirp")
            stage.actor(f"ladybird-{nth}", _ladybird(() if is_new else pair), _ladybird(pair), spot)
        if shown.ended:
            stage.sound("good")

    def summary(self) -> str:
        return _("Pair off six dice into three sevens, in as few throws as you can.")

    def arithmetic(self, shown: ShownTurn) -> str:
        aside = self.game.aside(shown.turn)
        pairs = zip(aside[::2], aside[1::2], strict=True)
        return ",  ".join(f"{low} + {high}" for low, high in pairs) or _("No seven yet")

    def remark(self, shown: ShownTurn) -> str:
        return words.throws(len(shown.turn.throws))


def _perches(ladybird: Point) -> list[Point]:
    return row(2, ladybird.y + 78, 52, ladybird.x)


@art(116, 124, centre=(0, -10))
def _ladybird(pair: Faces) -> Iterator[Shape]:
    """Pale and plain until she has her pair: one die's pips on each wing."""
    shell = "#dc3526" if pair else "#f2b39c"
    limbs = path("M36-18l14-8M42 4l13 1M36 26l12 11M7-52q3-13 14-15", stroke=INK, width=2.6)
    yield from (group([limbs, circle((21, -67), 3, INK)], mirror=it) for it in (False, True))
    yield ellipse((0, -39), 22, 17, INK)
    for x in (-9, 9):
        yield circle((x, -45), 5.2, CARD)
        yield circle((x, -46), 2.4, INK) if pair else path(f"M{x - 3}-45h6", stroke=INK, width=1.4)
    yield ellipse(
        (0, 5),
        44,
        42,
        radial((-14, -14), 66, lighter(shell, 0.3), shell, darker(shell, 0.3)),
        shadow=3,
    )
    yield path("M0-36V46", stroke=INK, width=2)
    for face, mirror in zip(pair, (True, False), strict=False):
        yield group([circle(spot, 5.6, INK) for spot in _SPOTS[:face]], mirror=mirror)
