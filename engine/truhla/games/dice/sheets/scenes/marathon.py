"""The table of Marathon: a cinder track round the felt, and a runner who crosses the sheet."""

from collections.abc import Iterator
from functools import lru_cache

from truhla.games.dice.common.scenes.outdoors import chequers
from truhla.games.dice.sheets.rules.sheet import Sheet, State
from truhla.games.dice.sheets.rules.yatzy import UPPER, Marathon
from truhla.games.dice.sheets.scenes.paper import Paper
from truhla.games.dice.sheets.scenes.sheet import Thrown
from truhla.games.dice.sheets.scenes.sheet_words import TwoHalvesWords
from truhla.games.dice.sheets.scenes.two_halves import TwoHalvesTable
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, INK, SEATS, faded
from truhla.scenes.props.dice import die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import XY, Shape, circle, ellipse, group, line, linear, path, rect

_CINDER = "#c2563a"
_SKIN = "#e8b184"


class MarathonTable(TwoHalvesTable[Marathon]):
    words = TwoHalvesWords
    colour = "#1f5f8b"
    rows = 8
    patterns = {
        "pair": (6, 6),
        "two-pairs": (3, 3, 5, 5),
        "three-of-a-kind": (4, 4, 4),
        "four-of-a-kind": (2, 2, 2, 2),
        "small-road": (1, 2, 3, 4, 5),
        "large-road": (1, 2, 3, 4, 5, 6),
        "chance": (),
        "game": (6, 6, 6, 6, 6, 6),
    }

    def tray(self, scene: Scene, at: Moment[State], box: Box) -> Thrown:
        scene.put("track", _track(box), ORIGIN, layer=-0.8)
        return super().tray(scene, at, box)

    @classmethod
    def printed(cls, paper: Paper) -> Iterator[Shape]:
        yield from super().printed(paper)
        yield from chequers(paper.heading.centre.box(60, 18), 10, 3)
        road = _road(paper)
        yield rect(road.inset(-7, 0), _CINDER, 3)
        stages = len(Marathon.boxes)
        yield from (circle(road.at(stage / stages, 0.5), 1.2, CARD) for stage in range(stages))
        post = road.at(1, 0.5)
        yield line([post, post.shifted(dy=-27)], stroke=INK, width=1.5)
        yield from chequers(Box(post.x, post.y - 27, 16, 12), 4, 3)

    def margin_notes(self, paper: Paper, sheet: Sheet, look: int) -> Iterator[Shape]:
        yield from super().margin_notes(paper, sheet, look)
        run = sum(points is not None for points in sheet) / len(sheet)
        height = paper.cells[0].height
        yield _runner(_road(paper).at(run, 0.6), min(44, height - 7) / 84, SEATS[look].colour)

    def picture(self, scene: Scene) -> None:
        box = scene.box
        track, sky = box.cut_bottom(52)
        shapes = [
            rect(sky, linear(sky.at(0, 0), sky.at(0, 1), "#8cc4e8", "#e2f1f4")),
            ellipse((40, 84), 110, 28, "#7db565"),
            ellipse((170, 84), 80, 20, "#5fa055"),
            rect(track, _CINDER),
            *(line([(0, y), (200, y)], stroke=faded(CARD, 0.8), width=1.5) for y in (80, 104, 128)),
            line([(156, 96), (156, 34)], stroke=INK, width=2.5),
            *chequers(Box(156, 34, 36, 24), 6, 4),
            _runner((84, 98), 1.02, SEATS[1].colour),
        ]
        scene.draw("race", box, shapes)
        for face in range(1, 7):
            scene.put(f"die-{face}", die(face), Point(32 * face - 12, 112), 0.44, face * 5 % 11 - 5)

    def diagram(self, scene: Scene) -> None:
        self.illustrate(scene, (2, 2, 5, 5, 5, 6), ("fives", "two-pairs", "pair", "chance"))


def _road(paper: Paper) -> Box:
    return (
        paper.cells[len(UPPER) + 1].cut_bottom(9)[0].cut_left(14)[1].cut_right(22)[1].shifted(dy=-2)
    )


def _runner(feet: XY, scale: float, vest: str) -> Shape:
    shapes = [
        path("M-2-36-12-20-30-24M5-60-12-56-18-44", stroke="#cf9668", width=6),
        path("M0-36 16-27 12-4", stroke=_SKIN, width=7),
        path("M10-2H21M-32-25-35-16", stroke=INK, width=5.5),
        path("M-6-30-1-38 8-32", stroke=CARD, width=11),
        path("M0-42 5-58", stroke=vest, width=15),
        rect(Box(-2, -53, 8, 7), CARD, 1),
        path("M7-59 17-49 28-58", stroke=_SKIN, width=5.5),
        circle((11, -74), 8.5, _SKIN),
        path("M2-73C0-86 17-87 19-78 12-80 7-78 5-70Z", "#5a3418"),
    ]
    return group(shapes, feet, scale)


@lru_cache(maxsize=4)
def _track(box: Box) -> Art:
    lanes = (
        rect(box.inset(it), radius=27 - it, stroke=faded(CARD, 0.8), width=0.8)
        for it in (1.5, 5.5, 9.5, 13.5)
    )
    finish = Box(box.centre.x - 6, box.bottom - 13.5, 12, 12)
    cinders = rect(box.inset(7.2), radius=20, stroke=_CINDER, width=14)
    return sketch(box, [cinders, *lanes, *chequers(finish, 4, 4)])
