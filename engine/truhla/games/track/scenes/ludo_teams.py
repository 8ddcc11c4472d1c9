"""Ludo in Pairs: the sun's pair and the moon's, each tied across the board by a ribbon."""

from collections.abc import Iterator, Mapping

from truhla.games.track.rules.ludo import YARD, Position
from truhla.games.track.rules.ludo_teams import partner
from truhla.games.track.scenes.cross import SIDE, Cross, PlacedBoard, cardboard, printed
from truhla.games.track.scenes.ludo import LudoTable
from truhla.games.track.scenes.ludo_words import LudoWords
from truhla.games.track.scenes.marks import ring, route
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, SEATS, WOOD, darker, mix
from truhla.scenes.props.dice import die
from truhla.scenes.props.pawn import pawn
from truhla.scenes.props.seats import plate
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, line, path, radial, rect, star
from truhla.scenes.words import Label
from truhla.text import Texts

_ = Texts(__name__)

_NIGHT = "#23406b"


@art(44, 44)
def emblem(arm: int) -> Iterator[Shape]:
    """The sun of red and yellow, or the moon of blue and green."""
    yield circle(ORIGIN, 20, _NIGHT if arm % 2 else "#d9632b", stroke=CARD, width=2.5, shadow=1)
    if arm % 2:
        yield path("M3-13A13 13 0 1 0 12 7 11.5 11.5 0 0 1 3-13Z", "#fdf3cf")
        yield star((8, -4), 4, HIGHLIGHT)
    else:
        yield star(ORIGIN, 17, HIGHLIGHT, points=12)
        yield circle(ORIGIN, 9, "#ffe89a", stroke=GOLD, width=1)


@art(42, 64, centre=(0, -15))
def scarfed(arm: int) -> Iterator[Shape]:
    """A pawn that wears its partner's colour."""
    colour = SEATS[partner(arm)].colour
    yield pawn(arm).placed()
    for cloth in ("M5-18 17-12 11-6Z", "M-10-23Q0-18 10-23L10.5-16Q0-10-10.5-16Z"):
        yield path(cloth, colour, stroke=CARD, width=1.1)


@art(SIDE, SIDE)
def paired_board(cross: Cross, *, stars: bool) -> Iterator[Shape]:
    yield from cardboard(cross)
    for arm in (0, 1):
        ends = [cross.yard(it).centre for it in (arm, partner(arm))]
        one, other = (mix(SEATS[it].colour, CARD, 0.35) for it in (arm, partner(arm)))
        for across, colour in ((-8, one), (8, other)):
            aside = Point(0, across).turned(45 + cross.angle(arm))
            yield line([end.shifted(*aside) for end in ends], stroke=colour, width=16)
        yield line(ends, stroke=CARD, width=5, dash=(0.1, 11))
    yield circle(ORIGIN, 31, CARD)
    yield from printed(cross, stars=stars)
    for arm in range(4):
        yield emblem(arm).placed(cross.between_arms(arm, 178), 1.55)


class LudoTeamsWords(LudoWords):
    def presets(self) -> Mapping[str, Label]:
        return {name: it for name, it in super().presets().items() if name in self.game.presets}

    def house_rules(self) -> Mapping[str, Label]:
        helping = Label(
            _("Throw for your partner"), _("Once you are home, you move your partner’s pawns.")
        )
        inherited = {name: it for name, it in super().house_rules().items() if name != "play_on"}
        return {"throw_for_partner": helping, **inherited}

    def outcome(self, at: Moment[Position]) -> str:
        return _("Both partners have every pawn in the goal.")

    def advice(self, at: Moment[Position]) -> tuple[str, str]:
        headline, hint = super().advice(at)
        if self.game.owner(at.state) != at.turn:
            headline = _("{name} helps the partner", name=at.name(at.turn))
        return headline, hint


class LudoTeamsTable(LudoTable):
    words = LudoTeamsWords

    def board(self, cross: Cross) -> Art:
        return paired_board(cross, stars=self.game.stars)

    def piece(self, arm: int) -> Art:
        return scarfed(arm)

    def name_plate(self, scene: Scene, at: Moment[Position], seat: int, box: Box) -> None:
        game = self.game
        home = sum(game.scores(at.state)[it] for it in game.side(seat))
        mate = at.name(partner(seat))
        plate(scene, at, seat, box, f"+ {mate} · {home}/{2 * game.pawns}")
        corner = box.at(1, 0).shifted(-12, 11)
        scene.put(f"emblem-{seat}", emblem(game.corners[seat]), corner, 0.5, layer=1)

    def picture(self, scene: Scene) -> None:
        day, night = scene.box.columns(2)
        sky = [
            rect(day, radial((50, 30), 120, "#ffe9a8", "#f3b766")),
            rect(night, radial((150, 30), 120, "#4a73ab", _NIGHT)),
            group([path("M0 112Q50 96 100 108T200 106V130H0Z", darker(WOOD, 0.1))]),
        ]
        scene.draw("ground", scene.box, sky)
        for arm, x, lean in ((0, 30, 7), (2, 70, -7), (1, 130, 7), (3, 170, -7)):
            scene.put(f"pawn-{arm}", scarfed(arm), Point(x, 104), 1.1, lean)
        for arm, half in enumerate((day, night)):
            scene.put(f"emblem-{arm}", emblem(arm), half.at(0.5, 0.22), 0.95)

    def diagram(self, scene: Scene) -> None:
        """Red may join its partner on the star."""
        scene.draw("ground", scene.box, [rect(scene.box, WOOD)])
        laid = PlacedBoard(Cross(4), Point(278, 205), 0.56)
        scene.put("board", paired_board(Cross(4), stars=True), laid.centre, laid.scale)
        way = [laid.spot(0, steps) for steps in range(1, 5)]
        route(scene, "route", way, SEATS[0].colour, laid.pitch)
        scene.put("ring", ring(SEATS[0].colour, lit=True), way[-1], laid.piece_scale)
        for arm, steps in ((0, YARD), (1, YARD), (0, 1), (2, 24), (3, 21), (1, 4)):
            spot, key = laid.spot(arm, steps), f"pawn-{arm}-{steps}"
            scene.put(key, scarfed(arm), spot, laid.piece_scale, layer=2, glow=steps == 1)
        scene.put("die", die(3), Point(42, 120), 0.85, -10)
