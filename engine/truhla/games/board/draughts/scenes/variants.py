"""The tables of games 5, 9, 10 and 11: each has its own board, and a card with what differs."""

from abc import abstractmethod
from collections.abc import Iterator

from truhla.games.board.common.rules.squares import SQUARES
from truhla.games.board.common.scenes.board_table import CLOSE_UP, UPPER_HALF, illustrate
from truhla.games.board.common.scenes.checkerboard import Checkerboard
from truhla.games.board.common.scenes.finishes import Finish
from truhla.games.board.common.scenes.reminder import Reminder, arrows
from truhla.games.board.draughts.rules.draughts import State
from truhla.games.board.draughts.scenes.draughts import MenAndKings
from truhla.games.board.draughts.scenes.figures import HEART, LILY, biscuit, china, helmet, lily
from truhla.games.board.draughts.scenes.variant_words import (
    FrenchWords,
    GiveawayWords,
    ItalianWords,
    VariantWords,
)
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, path, radial
from truhla.text import Texts

_ = Texts(__name__)

_EVERY_WAY = tuple(range(0, 360, 45))
_MEANDER = "M-10 8V-8H10V4H-2V-1H1V1H7V-5H-7V8Z"
_ROSE = "M0-4.5C-6-14-14-4-4.5-1.4-15 3-4 13 0 4.6 4 13 15 3 4.5-1.4 14-4 6-14 0-4.5Z"


@art(64, 64)
def _glutton() -> Iterator[Shape]:
    """A white man with a napkin round its neck and its mouth wide open."""
    yield circle(
        ORIGIN, 29, radial((-9, -12), 40, "#fffcf0", "#e3c88f"), stroke="#6e4a1c", shadow=3
    )
    yield path("M-17 22Q0 31 17 22L1 37Z", "#2a6fbd", stroke="#1b4a82")
    mouth = "M-20-1Q0 4 20-1 19 22 0 22-19 22-20-1Z"
    inside = [
        ellipse((0, 22), 11, 9, "#ef7f78"),
        path("M-15-2h30v6l-5 3-5-2-5 3-5-3-5 2-5-3Z", CARD),
    ]
    yield path(mouth, "#8c1c18")
    yield group(inside, clip=mouth)
    for side in (-1, 1):
        yield ellipse((side * 9, -13), 6.5, 7.5, "#ffffff", stroke="#6e4a1c")
        yield circle((side * 9 + 2, -11.5), 3.2, INK)


class VariantTable(MenAndKings):
    @staticmethod
    @abstractmethod
    def piece(colour: int, crowned: bool) -> Art:
        """The variant's own man, or its king."""

    def commoner(self, seat: int) -> Art:
        return self.piece(seat, False)

    def royal(self, seat: int) -> Art:
        return self.piece(seat, True)


class GiveawayTable(VariantTable):
    """Biscuits on a tablecloth."""

    words = GiveawayWords
    piece = staticmethod(biscuit)
    finish = Finish(
        ("#fdf4e3", "#f6e8cf"),
        ("#d9594a", "#cc4a3d"),
        ("#8f231d", "#6e1713", "#821e19"),
        "cloth",
        HEART,
        last_move="#5a1f6b",
    )

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        return Reminder(_("Lose all your pieces to win. Whoever can capture must."), _glutton())

    def picture(self, scene: Scene) -> None:
        self.stage(scene, CLOSE_UP)
        plate = [
            circle((146, 74), 45, CARD, stroke="#c9b98f", shadow=4),
            circle((146, 74), 38, stroke="#2a6fbd", width=3, dash=(0.1, 7)),
        ]
        scene.draw("plate", scene.box, plate)
        for index, spot in enumerate((Point(132, 82), Point(161, 82), Point(146, 60))):
            scene.put(f"dinner-{index}", self.commoner(1), spot, 0.56)
        scene.put("glutton", _glutton(), Point(56, 60), 1.5, turn=8)

    def diagram(self, scene: Scene) -> None:
        """Black must eat White's last two men."""
        board = self.stage(scene, UPPER_HALF, "c7 c5", "b8 f8 g7 h6 g5")
        illustrate(scene, board, "b8xd6xb4", prey="c7 c5")


class ItalianTable(VariantTable):
    """Legionaries on a mosaic floor."""

    piece = staticmethod(helmet)
    words = ItalianWords
    finish = Finish(
        ("#f1e8d4", "#e4d8bd"),
        ("#6f9c9a", "#5a8788"),
        ("#7c3532", "#54211f", "#6b2b29"),
        "mosaic",
        _MEANDER,
        last_move="#c8643c",
    )

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        return Reminder(
            _("A man cannot take a king. You must take the most you can."), self.royal(0)
        )

    def picture(self, scene: Scene) -> None:
        self.stage(scene, CLOSE_UP, "", "b4 f4")
        scene.put("victor", self.royal(0), scene.box.centre.shifted(dy=3), 1.6, layer=3)

    def diagram(self, scene: Scene) -> None:
        """The man may not take the king on c5, and must take the two men."""
        board = self.stage(scene, UPPER_HALF, "d4 h4", "Kc5 e5 e7 g5 b8")
        illustrate(scene, board, "d4xf6xd8", prey="e5 e7")


class EnglishTable(VariantTable):
    """Tea on the lawn."""

    piece = staticmethod(china)
    words = VariantWords
    finish = Finish(
        ("#b9d98a", "#abd07c"),
        ("#5c9f52", "#4f9249"),
        ("#23402f", "#15291d", "#1d3628"),
        "lawn",
        _ROSE,
        last_move="#8a5a2c",
    )

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        words = _("Kings also move and capture along rows and columns.")
        return Reminder(words, self.royal(0), _EVERY_WAY)

    def picture(self, scene: Scene) -> None:
        middle = self.stage(scene, CLOSE_UP, "", "b4 f4").centre(SQUARES["d4"])
        scene.draw("ways", scene.box, [group(arrows(_EVERY_WAY, 30, 58, ACCENT), middle)], layer=3)
        scene.put("king", self.royal(0), middle.shifted(dy=2), 0.85, layer=3)

    def diagram(self, scene: Scene) -> None:
        """The king jumps along a rank, and then along a file."""
        board = self.stage(scene, UPPER_HALF, "Ka5 d4", "e5 g7 a7 h6 c7")
        illustrate(scene, board, "a5xg5xg8", prey="e5 g7")


class FrenchTable(VariantTable):
    """Enamels on a palace's painted tiles."""

    piece = staticmethod(lily)
    words = FrenchWords
    finish = Finish(
        ("#fbf8f0", "#efeadc"),
        ("#5b80bd", "#4a6dab"),
        ("#243a70", "#16244a", "#1e3160"),
        "tiles",
        LILY,
        last_move="#63c2a0",
    )

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        if self.game.style().men_capture == "backward":
            return Reminder(
                _("Men step forward, but capture only backwards."), self.commoner(0), (135, 225)
            )
        return Reminder(
            _("Men step forward, but capture backwards too."), self.commoner(0), _EVERY_WAY[1::2]
        )

    def picture(self, scene: Scene) -> None:
        board = self.stage(scene, CLOSE_UP, "c5", "d4")
        leap = group(arrows((135,), 22, 118, HIGHLIGHT), board.centre(SQUARES["c5"]))
        lilies = [
            group(
                [path(LILY, GOLD, stroke="#6e4410", width=0.4, shadow=0.5)],
                board.centre(SQUARES[name]),
                1.5,
            )
            for name in ("b4", "f4", "e5", "c3")
        ]
        scene.draw("leap", scene.box, [*lilies, leap], layer=1)

    def diagram(self, scene: Scene) -> None:
        """A man jumps forward to the far rank and on backward, and so stays a man."""
        board = self.stage(scene, UPPER_HALF, "b6 d4", "c7 e7 g5 h8 a7")
        illustrate(scene, board, "b6xd8xf6xh4", prey="c7 e7 g5")
