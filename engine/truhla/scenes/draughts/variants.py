"""The tables of games 5, 9, 10 and 11: each has its own board, and a card with what differs."""

from collections.abc import Iterator

from truhla.rules.draughts.draughts import State
from truhla.rules.squares import SQUARES
from truhla.scenes.art import art
from truhla.scenes.draughts.board_table import CLOSE_UP, UPPER_HALF, illustrate
from truhla.scenes.draughts.draughts import MenAndKings
from truhla.scenes.draughts.reminder import Reminder, arrows
from truhla.scenes.draughts.variant_words import (
    FrenchWords,
    GiveawayWords,
    ItalianWords,
    VariantWords,
)
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK
from truhla.scenes.props.checkerboard import Checkerboard
from truhla.scenes.props.finishes import Finish
from truhla.scenes.props.stones import king, man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, path, radial
from truhla.text import Texts

_ = Texts("draughts")

_EVERY_WAY = tuple(range(0, 360, 45))
_HEART = "M0 8C-12-1-7-11 0-4 7-11 12-1 0 8Z"
_MEANDER = "M-10 8V-8H10V4H-2V-1H1V1H7V-5H-7V8Z"
_ROSE = "M0-4.5C-6-14-14-4-4.5-1.4-15 3-4 13 0 4.6 4 13 15 3 4.5-1.4 14-4 6-14 0-4.5Z"
_LILY = (
    "M0-11C4-6 4-3 1.5 2 4-5 11-4 10 1 9 4 6 4 5.5 2 5 1 4 1.5 3 3H4V5H1.5C2 7 4 8 5 7"
    " 4 10 2 9 1 8L0 11-1 8C-2 9-4 10-5 7-4 8-2 7-1.5 5H-4V3H-3C-4 1.5-5 1-5.5 2-6 4-9 4-10 1"
    "-11-4-4-5-1.5 2-4-3-4-6 0-11Z"
)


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


@art(64, 64)
def _victor(colour: int) -> Iterator[Shape]:
    """A king in a laurel wreath."""
    leaf = path("M0 0Q-5-6 0-13 5-6 0 0Z", "#6fa84a", stroke="#27501f", width=0.8, shadow=0.6)
    sprig = [
        group([leaf], Point(0, 27).turned(along), 0.95, along - 90 + lean)
        for along in range(148, 0, -20)
        for lean in (-32, 22)
    ]
    yield king(colour).placed((0, 1), 0.68)
    yield from (group(sprig, mirror=mirror) for mirror in (False, True))
    yield path("M0 27-8 23V32ZM0 27 8 23V32Z", ACCENT, stroke=ACCENT, width=2)


class GiveawayTable(MenAndKings):
    """Played on a tablecloth."""

    words = GiveawayWords
    finish = Finish(
        ("#fdf4e3", "#f6e8cf"),
        ("#d9594a", "#cc4a3d"),
        ("#8f231d", "#6e1713", "#821e19"),
        "cloth",
        _HEART,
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
            scene.put(f"dinner-{index}", man(1), spot, 0.56)
        scene.put("glutton", _glutton(), Point(56, 60), 1.5, turn=8)

    def diagram(self, scene: Scene) -> None:
        """Black must eat White's last two men."""
        board = self.stage(scene, UPPER_HALF, "c7 c5", "b8 f8 g7 h6 g5")
        illustrate(scene, board, "b8xd6xb4", prey="c7 c5")


class ItalianTable(MenAndKings):
    words = ItalianWords
    finish = Finish(
        ("#f4f1ea", "#e2ded4"),
        ("#80858c", "#6a7078"),
        ("#7c3532", "#54211f", "#6b2b29"),
        "marble",
        _MEANDER,
        last_move="#4fa77a",
    )

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        return Reminder(_("A man cannot take a king. You must take the most you can."), _victor(0))

    def picture(self, scene: Scene) -> None:
        self.stage(scene, CLOSE_UP, "", "b4 f4")
        scene.put("victor", _victor(0), scene.box.centre, 1.75, layer=3)

    def diagram(self, scene: Scene) -> None:
        """The man may not take the king on c5, and must take the two men."""
        board = self.stage(scene, UPPER_HALF, "d4 h4", "Kc5 e5 e7 g5 b8")
        illustrate(scene, board, "d4xf6xd8", prey="e5 e7")


class EnglishTable(MenAndKings):
    words = VariantWords
    finish = Finish(
        ("#efe6c4", "#e4d8ae"),
        ("#4c8560", "#3d7451"),
        ("#23402f", "#15291d", "#1d3628"),
        motif=_ROSE,
        last_move="#c98a5a",
    )

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        words = _("Kings also move and capture along rows and columns.")
        return Reminder(words, king(0), _EVERY_WAY)

    def picture(self, scene: Scene) -> None:
        middle = self.stage(scene, CLOSE_UP, "", "b4 f4").centre(SQUARES["d4"])
        scene.draw("ways", scene.box, [group(arrows(_EVERY_WAY, 30, 58, ACCENT), middle)], layer=3)
        scene.put("king", king(0), middle.shifted(dy=2), 0.85, layer=3)

    def diagram(self, scene: Scene) -> None:
        """The king jumps along a rank, and then along a file."""
        board = self.stage(scene, UPPER_HALF, "Ka5 d4", "e5 g7 a7 h6 c7")
        illustrate(scene, board, "a5xg5xg8", prey="e5 g7")


class FrenchTable(MenAndKings):
    words = FrenchWords
    finish = Finish(
        ("#f6efdc", "#ebe1c8"),
        ("#5b80bd", "#4a6dab"),
        ("#243a70", "#16244a", "#1e3160"),
        motif=_LILY,
        last_move="#63c2a0",
    )

    def reminder(self, at: Moment[State], board: Checkerboard) -> Reminder:
        if self.game.style().men_capture == "backward":
            return Reminder(_("Men step forward, but capture only backward."), man(0), (135, 225))
        return Reminder(_("Men step forward, but capture backward too."), man(0), _EVERY_WAY[1::2])

    def picture(self, scene: Scene) -> None:
        board = self.stage(scene, CLOSE_UP, "c5", "d4")
        leap = group(arrows((135,), 22, 118, HIGHLIGHT), board.centre(SQUARES["c5"]))
        lilies = [
            group(
                [path(_LILY, GOLD, stroke="#6e4410", width=0.4, shadow=0.5)],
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
