"""Sixty-Six: the total burns along a fuse, and whoever sets off the cracker loses a match."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import cos, radians, sin
from random import Random

from truhla.games.dice.common.scenes.matchsticks import counted, travel
from truhla.games.dice.common.scenes.ring import Place
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.total.rules.sixty_six import MATCHES, Burnt, SixtySix
from truhla.games.dice.total.scenes.table import (
    STEP_MS,
    TotalTable,
    count_along,
    figure,
    shown_total,
    steps,
)
from truhla.games.dice.total.scenes.words import At, SixtySixWords
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, PAPER, faded
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, line, linear, radial, rect, star, text
from truhla.text import Texts

_ = Texts(__name__)

_FUSE = (340, 220)
_END = 66
_CRACKER = Point(108, 50)


class SixtySixTable(TotalTable[SixtySix]):
    words = SixtySixWords
    view = ORIGIN.box(*_FUSE)
    example = (2, 3, 5)

    def perform(self, stage: Stage, at: At, places: Sequence[Place]) -> None:
        scene = stage.scene
        cord, spark, cracker, number = _set_stage(stage, shown_total(at))
        if not (totals := steps(at)):
            return
        burning = cord.starts(scene.clock, art=_cord(totals[0]))
        running = spark.starts(scene.clock, at=stage.at(_on_fuse(totals[0])), alpha=1)
        for nth, total in enumerate(totals[1:]):
            for point in range(totals[nth] + 1, total + 1):
                ms = STEP_MS / (total - totals[nth])
                running.to(ms, ease="even", at=stage.at(_on_fuse(point)), turn=25 * point)
            burning.until(running.time - STEP_MS / 2).to(0, art=_cord(min(total, _END)))
        running.to(0, turn=0)
        count_along(scene, number, totals, HIGHLIGHT)
        bang = cracker.starts(scene.clock, art=_cracker())
        if burnt := at.happened(Burnt):
            scene.sound("shot")
            bang.to(0, art=_bang()).to(140, scale=cracker.scale * 1.9, ease="out").lands(380)
            scene.clock, scene.linger = bang.time, 700
            travel(scene, "paid", 1, places[burnt.seat].things.centre, cracker.at)

    def holding(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        matches = counted(at.state.scores[seat], box.width - 8, box.height - 6, MATCHES)
        scene.put(f"matches-{seat}", matches, box.centre)

    def illustrate(self, stage: Stage) -> None:
        _set_stage(stage, 57)

    def picture(self, scene: Scene) -> None:
        _set_stage(self.tile_stage(scene), 24)

    def summary(self) -> str:
        return _("57 + 2 + 3 + 5 = 67 costs a match")


def _set_stage(stage: Stage, total: int) -> tuple[Sprite, Sprite, Sprite, Sprite]:
    stage.scene.put("night", _night(stage.area), ORIGIN)
    cord = stage.put("cord", _cord(min(total, _END)), layer=0)
    whole = total < _END
    cracker = stage.put("cracker", _cracker() if whole else _bang(), _CRACKER, turn=12)
    spark = stage.put("spark", _spark(), _on_fuse(total), alpha=int(whole), layer=2)
    number = stage.put("total", figure(total, HIGHLIGHT), (-14, 8), 1.35, layer=2)
    return cord, spark, cracker, number


def _on_fuse(total: float, beyond: float = 0) -> Point:
    """The fuse loops round the figure, from below it to the top of the cracker."""
    part = min(total, _END) / _END
    angle, wave = radians(78 + 282 * part), 4 * sin(radians(part * 1800)) + beyond
    return Point(-10 + (128 + wave) * cos(angle), 4 + (82 + wave) * sin(angle))


@lru_cache(maxsize=8)
def _night(stage: Box) -> Art:
    random, sky = Random(6), stage.inset(10)
    stars = [
        star(sky.at(random.random(), random.random()), random.uniform(1.5, 4), "#f6eedd44", 4)
        for _nth in range(36)
    ]
    dusk = linear(stage.at(0, 0), stage.at(0, 1), "#131c3a", "#33305f")
    return sketch(stage, [rect(stage, dusk, 16, shadow=3), *stars])


@art(*_FUSE)
def _cord(burnt: int) -> Iterator[Shape]:
    points = [_on_fuse(half / 2) for half in range(2 * _END + 1)]
    yield line(points[: 2 * burnt + 1], stroke="#8d87a0", width=2.4, dash=(1, 5))
    if burnt < _END:
        yield line(points[2 * burnt :], stroke="#e3c48c", width=6.5)
        # From the far end, so that the twist stays where it is as the fuse gets shorter.
        yield line(reversed(points[2 * burnt :]), stroke="#9a6b35", width=3, dash=(1.5, 6))
    for total in range(10, _END, 10):
        colour = faded(PAPER, 0.45 if total <= burnt else 1)
        yield text(str(total), _on_fuse(total, 17), 13, colour, font="bold")


@art(56, 56)
def _spark() -> Iterator[Shape]:
    yield circle(ORIGIN, 27, radial(ORIGIN, 27, "#ffb03acc", "#ff7a1a00"))
    yield star(ORIGIN, 17, "#ff9a2b", 9)
    yield star(ORIGIN, 10, "#fff6cf", 7)


@art(60, 100)
def _cracker() -> Iterator[Shape]:
    roll = linear((-24, 0), (24, 0), "#9c2a20", "#ea6450", ACCENT, "#701a14")
    yield rect(Box(-24, -44, 48, 90), roll, 7, shadow=3)
    for top in (-30, 28):
        yield rect(Box(-24, top, 48, 6), GOLD)
    yield ellipse((0, -42), 23, 5, "#f1d9a7")
    yield circle((0, -43), 3, "#9a6b35")
    yield text("66", (0, 2), 30, CARD, font="display")


@art(116, 116)
def _bang() -> Iterator[Shape]:
    yield star(ORIGIN, 56, "#e8581e", 11)
    yield star(ORIGIN, 44, HIGHLIGHT, 9)
    yield circle(ORIGIN, 22, "#fff6cf")
    yield text("66", ORIGIN, 26, ACCENT, font="display")
