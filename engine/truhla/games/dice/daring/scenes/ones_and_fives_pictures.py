"""The tile of Ones and Fives, and the diagram on its rules page."""

from truhla.games.dice.common.scenes.tray import felt, tag
from truhla.games.dice.daring.scenes.dice_motion import DIMMED
from truhla.scenes.geometry import Point
from truhla.scenes.palette import FELT, HIGHLIGHT, PAPER
from truhla.scenes.props.dice import cup, die
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import line, radial, rect, text
from truhla.text import Texts

_ = Texts(__name__)


def tile(scene: Scene) -> None:
    box = scene.box
    scene.draw("felt", box, [rect(box, radial(box.centre, 130, "#2f805e", FELT))])
    scene.put("cup", cup(), Point(176, 36), 0.68, -118)
    scene.put("three", die(3), Point(170, 108), 0.42, 24, alpha=DIMMED)
    for face, spot, turn, worth in ((1, Point(42, 52), -13, 100), (5, Point(103, 70), 12, 50)):
        scene.put(f"die-{face}", die(face), spot, 0.8, turn, glow=True)
        scene.put(f"worth-{face}", tag(f"+{worth}"), spot.shifted(dy=43))


def diagram(scene: Scene) -> None:
    """One throw, sorted into what scores and what does not."""
    box = scene.box
    first, pitch = Point(60, 92), 60
    spots = [first.shifted(pitch * index) for index in range(6)]
    group = [spots[2].shifted(-22, 34), spots[2].shifted(-22, 46)]
    group += [spots[4].shifted(22, 46), spots[4].shifted(22, 34)]
    heading, choice = _("Set aside what scores"), _("Then bank it, or risk it on another throw")
    shapes = [
        *felt(box),
        text(heading, box.at(0.5, 0.16), 19, PAPER, font="display", fit=box.width - 50),
        line(group, stroke=HIGHLIGHT, width=2),
        text("100 + 50 + 400 = 550", box.at(0.5, 0.73), 22, HIGHLIGHT, font="display"),
        text(choice, box.at(0.5, 0.86), 14, PAPER, fit=box.width - 50),
    ]
    scene.draw("felt", box, shapes)
    for index, (face, spot) in enumerate(zip((1, 5, 4, 4, 4, 2), spots, strict=True)):
        scores = face != 2
        scene.put(f"die-{index}", die(face), spot, 0.8, alpha=1 if scores else DIMMED, glow=scores)
    for index, worth in ((0, 100), (1, 50), (3, 400)):
        scene.put(f"worth-{index}", tag(f"+{worth}"), spots[index].shifted(dy=46))
