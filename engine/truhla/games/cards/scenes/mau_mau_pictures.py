"""The tiles of Mau-Mau and Prší, and the diagram on their rules pages."""

from truhla.games.cards.scenes.cloth import spread
from truhla.games.cards.scenes.deck.faces import face
from truhla.games.cards.scenes.deck.inks import BLUE
from truhla.games.cards.scenes.tablecloths import RAIN
from truhla.games.common.scenes.fans import Spot, stock
from truhla.games.common.scenes.tablecloth import cloth
from truhla.scenes.geometry import Point
from truhla.scenes.palette import FELT, HIGHLIGHT, PAPER, darker, faded
from truhla.scenes.props.chips import stack
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import line, path, text
from truhla.text import Texts

_ = Texts(__name__)


def mau_mau(scene: Scene) -> None:
    cloth(scene, darker(BLUE, 0.25))
    spread(scene, ("7d", "8s", "Qc", "Jh"), Point(88, 76), german=False)
    scene.put("chips", stack(200), Point(181, 96), 1.15)
    scene.put("more-chips", stack(15), Point(162, 106), 1.15)


def prsi(scene: Scene) -> None:
    cloth(scene, RAIN.colour)
    drops = [(x, (x * 37) % 110) for x in range(6, 200, 11)]
    rain = [line([(x, y), (x - 4, y + 13)], stroke=faded(PAPER, 0.3), width=1.6) for x, y in drops]
    scene.draw("rain", scene.box, rain)
    spread(scene, ("7h", "As", "Kc", "Qd"), Point(100, 76), german=True)


def what_goes(scene: Scene, wild: str, *, german: bool) -> None:
    """A nine of hearts on the pile, three cards that go on it, and one that does not."""
    cloth(scene, FELT, radius=14)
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
