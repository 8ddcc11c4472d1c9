"""The table of Yatzy, with the red-printed pad from the games box."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.pencil import pencil
from truhla.games.dice.sheets.rules.yatzy import Yatzy
from truhla.games.dice.sheets.scenes.paper import BALLPOINT, RULED, Paper, printed_die
from truhla.games.dice.sheets.scenes.sheet_words import YatzyWords
from truhla.games.dice.sheets.scenes.two_halves import TwoHalvesTable
from truhla.scenes.geometry import Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, PAPER
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, group, line, radial, rect, text


class YatzyTable(TwoHalvesTable[Yatzy]):
    words = YatzyWords
    colour = ACCENT
    rows = 7
    patterns = {
        "three-of-a-kind": (4, 4, 4),
        "four-of-a-kind": (5, 5, 5, 5),
        "full-house": (3, 3, 3, 6, 6),
        "small-straight": (2, 3, 4, 5),
        "large-straight": (2, 3, 4, 5, 6),
        "yatzy": (6, 6, 6, 6, 6),
        "chance": (),
    }

    @classmethod
    def printed(cls, paper: Paper) -> Iterator[Shape]:
        yield from super().printed(paper)
        for step, radius in ((-20, 6), (0, 10), (20, 6)):
            yield flower(paper.heading.centre.shifted(step), radius, GOLD, PAPER)

    def picture(self, scene: Scene) -> None:
        box, page = scene.box, Box(-66, -50, 132, 88)
        pad = [rect(page, CARD, 3, shadow=3), rect(page.cut_top(20)[0], ACCENT)]
        for (face, count, points), y in zip(
            ((4, 3, "23"), (3, 4, "18"), (6, 5, "50")), (-17, 4, 25), strict=True
        ):
            pad += [printed_die(face, (-52 + 15 * nth, y), 13) for nth in range(count)]
            pad.append(text(points, (56, y), 17, BALLPOINT, font="display", align="right"))
            pad.append(line([(-60, y + 10.5), (60, y + 10.5)], stroke=RULED, width=1))
        ground = rect(box, radial(box.centre, 130, "#e2b05a", "#c4862f"))
        scene.draw("pad", box, [ground, group(pad, (94, 44), turn=-4)])
        scene.put("pencil", pencil(0), Point(156, 66), 0.57, 45)
        for nth, turn in enumerate((-7, 4, -3, 8, -5)):
            scene.put(f"die-{nth}", die(6), Point(26 + 37 * nth, 105), 0.54, turn)

    def diagram(self, scene: Scene) -> None:
        self.illustrate(scene, (6, 6, 6, 1, 4), ("sixes", "three-of-a-kind", "fours", "full-house"))
