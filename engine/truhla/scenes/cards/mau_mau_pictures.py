"""The tiles of Mau-Mau and Prší, and the diagram on their rules pages."""

from truhla.scenes.geometry import Point
from truhla.scenes.palette import FELT, HIGHLIGHT, PAPER, darker, faded, lighter
from truhla.scenes.props.cards.faces import face
from truhla.scenes.props.cards.fans import Spot, stock
from truhla.scenes.props.cards.inks import BLUE
from truhla.scenes.props.chips import stack
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import line, path, radial, rect, text
from truhla.text import Texts

_ = Texts("mau-mau")


def mau_mau(scene: Scene) -> None:
    _cloth(scene, darker(BLUE, 0.25))
    _spread(scene, ("7d", "8s", "Qc", "Jh"), Point(88, 76), german=False)
    scene.put("chips", stack(200), Point(181, 96), 1.15)
    scene.put("more-chips", stack(15), Point(162, 106), 1.15)


def prsi(scene: Scene) -> None:
    _cloth(scene, FELT)
    drops = [(x, (x * 37) % 110) for x in range(6, 200, 11)]
    rain = [line([(x, y), (x - 4, y + 13)], stroke=faded(PAPER, 0.3), width=1.6) for x, y in drops]
    scene.draw("rain", scene.box, rain)
    _spread(scene, ("7h", "As", "Kc", "Qd"), Point(100, 76), german=True)


def what_goes(scene: Scene, wild: str, *, german: bool) -> None:
    """A nine of hearts on the pile, three cards that go on it, and one that does not."""
    _cloth(scene, FELT, radius=14)
    Spot(Point(172, 58), 0.58).lay(scene, "stock", stock(20), 0)
    Spot(Point(248, 58), 0.58, 5).lay(scene, "pile", face("9h", german), 0)
    offers = {
        "Kh": _("same suit"),
        "9s": _("same rank"),
        f"{wild}c": _("changes the suit"),
        "10d": _("does not go"),
    }
    marks = []
    cells = scene.box.inset(8, 0).columns(len(offers))
    for (card, caption), cell in zip(offers.items(), cells, strict=True):
        goes, x = card != "10d", cell.centre.x
        Spot(Point(x, 164 if goes else 170), 0.58).lay(
            scene, card, face(card, german), 1, glow=goes
        )
        ink = HIGHLIGHT if goes else PAPER
        marks.append(text(caption, (x, 226), 12.5, ink, font="bold", fit=cell.width))
        sign = f"M{x + 34} 132l5 6l9-13" if goes else f"M{x + 35} 130l10 10m0-10l-10 10"
        marks.append(path(sign, stroke=ink, width=3))
    scene.draw("marks", scene.box, marks, layer=2)


def _cloth(scene: Scene, colour: str, radius: float = 0) -> None:
    box = scene.box
    light = radial(box.centre, box.width * 0.6, lighter(colour, 0.12), darker(colour, 0.15))
    scene.draw("cloth", box, [rect(box, light, radius)])


def _spread(scene: Scene, cards: tuple[str, ...], centre: Point, *, german: bool) -> None:
    radius = 150
    for index, card in enumerate(cards):
        turn = (index - (len(cards) - 1) / 2) * 12
        at = Point(0, -radius).turned(turn).shifted(centre.x, centre.y + radius - 8)
        Spot(at, 0.72, turn).lay(scene, card, face(card, german), 0)
