"""Damned 66: a devil's dial, whose pitchfork swings to and fro round the 66."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil

from truhla.games.dice.common.rules.rounds import RoundWon
from truhla.games.dice.common.scenes.keys import key_boxes
from truhla.games.dice.common.scenes.ring import Place
from truhla.games.dice.common.scenes.round_words import which_round
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.total.rules.sixty_six import LAST_WITH_THREE_DICE, Damned66
from truhla.games.dice.total.scenes.table import (
    STEP_MS,
    TotalTable,
    count_along,
    figure,
    shown_total,
    steps,
)
from truhla.games.dice.total.scenes.words import At, Damned66Words
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, PENCIL, faded
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import (
    Shape,
    circle,
    group,
    line,
    linear,
    outline,
    path,
    radial,
    rect,
    text,
)
from truhla.text import Texts

_ = Texts(__name__)

_DIAL = (296, 236)
_HUB = Point(0, 6)
_RADIUS = 104
_HIGHEST = 78
_ZERO_ANGLE = -150
_DEGREES_A_POINT = 9
"""The dial's scale past 60, where every point matters."""
_MOST_MEDALS = 10


class Damned66Table(TotalTable[Damned66]):
    words = Damned66Words
    view = ORIGIN.box(*_DIAL)
    example = (3,)

    def perform(self, stage: Stage, at: At, places: Sequence[Place]) -> None:
        scene = stage.scene
        fork, number = _set_stage(stage, shown_total(at))
        words = which_round(at.state.round, self.game.rounds)
        corner = stage.area.inset(10, 6).cut_top(18)[0].cut_left(90)[0]
        label = text(words, corner.at(0, 0.5), 12, PAPER, font="bold", align="left", fit=76)
        scene.draw("round", corner, [label], layer=3)
        if totals := steps(at):
            track = fork.starts().to(300, turn=_angle(totals[0])).until(scene.clock)
            for total in totals[1:]:
                track.to(STEP_MS, turn=_angle(total))
            count_along(scene, number, totals, CARD)
        if won := at.happened(RoundWon):
            scene.sound("good")
            prize = scene.put("prize", _medal(), places[won.seat].things.centre, alpha=0, layer=6)
            track = prize.starts(scene.clock, at=fork.at, scale=0.4, alpha=0)
            track.to(260, scale=2.4, alpha=1).wait(300).to(520, arc=30, at=prize.at, scale=1)
            scene.clock, scene.linger = track.to(60, alpha=0).time, 700

    def holding(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        won = at.state.scores[seat]
        if self.game.rounds > _MOST_MEDALS:
            shapes = [text(str(won), box.centre, 28, PAPER, font="display")]
        else:
            shapes = [
                _medal().placed(cell.centre, cell.width / 50)
                if nth < won
                else circle(cell.centre, cell.width * 0.36, stroke=faded(PAPER, 0.3), dash=(3, 4))
                for nth, cell in enumerate(key_boxes(box.inset(4), self.game.rounds))
            ]
        scene.draw(f"medals-{seat}", box, shapes)

    def illustrate(self, stage: Stage) -> None:
        _set_stage(stage, 63)

    def summary(self) -> str:
        return _("63 + 3 = 66 wins the round")


def _set_stage(stage: Stage, total: int) -> tuple[Sprite, Sprite]:
    stage.scene.put("hell", _hell(stage.area), ORIGIN)
    stage.put("dial", _dial(), _HUB, layer=0)
    fork = stage.put("fork", _pitchfork(), _HUB, turn=_angle(total))
    return fork, stage.put("total", figure(total, CARD), _HUB, 0.82, layer=2)


def _angle(total: int) -> float:
    if total >= LAST_WITH_THREE_DICE:
        return (total - 66) * _DEGREES_A_POINT
    return _ZERO_ANGLE + (_angle(LAST_WITH_THREE_DICE) - _ZERO_ANGLE) * total / LAST_WITH_THREE_DICE


def _on_dial(total: int, radius: float) -> Point:
    return Point(0, -radius).turned(_angle(total))


@lru_cache(maxsize=8)
def _hell(stage: Box) -> Art:
    flames = []
    for colour, tall, shift in (("#a52a1c", 0.5, 0), ("#e0641f", 0.33, 21), ("#f5a930", 0.18, 6)):
        for nth in range(-1, ceil(stage.width / 42) + 1):
            h = stage.height * tall * (0.7 + 0.15 * (nth * 7 % 3))
            tongue = f"c-14 {-h * 0.45} 24 {-h * 0.55} 20 {-h}c30 {h * 0.4} 34 {h * 0.7} 26 {h}Z"
            flames.append(path(f"M{stage.x + 42 * nth + shift} {stage.bottom}{tongue}", colour))
    glow = linear(stage.at(0, 0), stage.at(0, 1), "#260c0c", "#6b1712")
    return sketch(stage, [rect(stage, glow, 16, shadow=3), group(flames, clip=outline(stage, 16))])


@art(*_DIAL, centre=(0, -6))
def _dial() -> Iterator[Shape]:
    horn = path("M48-90C70-96 84-106 86-123C104-104 98-78 80-66Z", "#f1d9a7", shadow=2)
    ear = path("M98-34L131-46C128-22 118-8 102-2Z", ACCENT, shadow=2)
    yield from (group([horn, ear], mirror=mirror) for mirror in (False, True))
    yield circle(ORIGIN, _RADIUS + 5, radial((-30, -50), 170, "#e05a45", "#8f2019"), shadow=4)
    yield circle(ORIGIN, _RADIUS - 3, radial(ORIGIN, _RADIUS, CARD, CARD, "#efdfba"))
    for first, last, colour in ((0, 60, "#d9c9a3"), (60, 66, HIGHLIGHT), (66, _HIGHEST, "#f0a090")):
        yield line([_on_dial(it, 95) for it in range(first, last + 1)], stroke=colour, width=8)
    for total in (*range(0, 60, 5), *range(60, _HIGHEST + 1)):
        yield line([_on_dial(total, 91), _on_dial(total, 99)], stroke=INK, width=1.1)
    for total in (0, 20, 40, 60, 63, 69, 72, 75, 78):
        yield text(str(total), _on_dial(total, 79), 13, PENCIL, font="bold")
    yield line([(0, -46), (0, -88)], stroke=ACCENT, width=2, dash=(3, 4))
    yield circle((0, -101), 17, ACCENT, stroke=HIGHLIGHT, width=2.5, shadow=2)
    yield text("66", (0, -101), 19, CARD, font="display")
    yield path("M-34 62Q0 104 34 62Q0 76-34 62Z", "#4a120e")
    yield path("M-22 66l4 10 5-8ZM22 66l-4 10-5-8Z", CARD)


@art(100, 140, centre=(0, -22))
def _pitchfork() -> Iterator[Shape]:
    yield path("M0-40V-82M-9-69C-10-52 10-52 9-69", stroke=INK, width=3.2)
    yield path("M0-91l4.5 11h-9ZM-9-75l3.5 8h-7ZM9-75l3.5 8h-7Z", INK)
    yield circle(ORIGIN, 44, radial(ORIGIN, 44, "#5a1712", "#2b0d0b"), stroke=GOLD, width=3)


@art(50, 50)
def _medal() -> Iterator[Shape]:
    yield path("M-16-8Q-22-16-17-23Q-14-16-7-15ZM16-8Q22-16 17-23Q14-16 7-15Z", "#f1d9a7")
    yield circle((0, 2), 18, ACCENT, stroke=GOLD, width=2.5, shadow=1.5)
    yield text("66", (0, 2), 19, CARD, font="display")
