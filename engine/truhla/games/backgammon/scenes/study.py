"""Setting up a position in Backgammon, and the numbers of its points."""

from collections.abc import Collection, Mapping

from truhla.games.backgammon.rules.backgammon import HIGHEST_CUBE, Backgammon
from truhla.games.backgammon.rules.board import BAR, FIRST, HOME, MEN, OFF, side
from truhla.games.backgammon.rules.ids import Diagram, Men, parse_id, xgid
from truhla.games.backgammon.rules.moves import THROWS
from truhla.games.backgammon.rules.notation import BackgammonNotation
from truhla.games.backgammon.rules.puff import Cube, State
from truhla.games.backgammon.scenes.board import FAR, NEAR, RIM, Board, lay_out
from truhla.games.backgammon.scenes.board_art import painted
from truhla.games.backgammon.scenes.games import BackgammonTable
from truhla.games.backgammon.scenes.looks import MEN_COLOURS
from truhla.games.backgammon.scenes.men import stand
from truhla.games.board.common.scenes.layout import nearest_seat
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.moment import Moment
from truhla.scenes.palette import GOLD, faded
from truhla.scenes.props.stones import man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import rect, text
from truhla.scenes.study import ERASER, TURN, Arrangement, Field, Piece, Study, counts
from truhla.text import Texts

_ = Texts(__name__)

_LETTERS = "ab"
_POINTS = range(1, FIRST + 1)
_BARS = ("bar 0", "bar 1")
_SCORES = ("points 0", "points 1")
_DICE, _LENGTH, _CUBE = "dice", "length", "cube"
_UNTHROWN, _DOUBLED = "no", "doubled"
_CENTRED, _CRAWFORD, _NO_CUBE = "centred", "crawford", "none"
_LENGTHS = {str(it): it for it in (0, *Backgammon.match_to.range)}
"""0 is a game for money."""
_UPRIGHT, _SIDEWAYS = (0.62, 1.5), (1.2, 1.5)
"""The least and the most that the board's width may be of its height."""


def _spot(seat: int, place: int) -> str:
    """Points are named by seat 0's numbers."""
    return _BARS[seat] if place == BAR else str(BAR - place if seat else place)


class BackgammonStudy(Study[BackgammonTable, State]):
    @property
    def pieces(self) -> Mapping[str, Piece]:
        names = _("white man"), _("black man")
        return {letter: Piece(names[seat], man(seat)) for seat, letter in enumerate(_LETTERS)}

    @property
    def spots(self) -> Collection[str]:
        return [*map(str, _POINTS), *_BARS]

    def spot_name(self, spot: str) -> str:
        if spot in _BARS:
            return _("The bar ({side})", side=self.side(_BARS.index(spot)))
        return _("Point {number}", number=spot)

    def target_label(self, spot: str, pile: str) -> str:
        return self.spot_name(spot)

    def tapped(self, arrangement: Arrangement, spot: str, letter: str) -> Arrangement:
        """Each tap adds one man, or takes one away. A half of the bar takes only its own."""
        pile = arrangement.pieces.get(spot, "")
        if letter == ERASER:
            return arrangement.with_pile(spot, pile[1:])
        letter = _LETTERS[_BARS.index(spot)] if spot in _BARS else letter
        return arrangement.with_pile(spot, letter * (pile.count(letter) + 1))

    def fields(self, arrangement: Arrangement) -> dict[str, Field]:
        length = _LENGTHS.get(arrangement.settings.get(_LENGTH, ""), 1)
        throws = {f"{high}{low}": f"{high}–{low}" for low, high in sorted(THROWS, key=max)}
        dice = {_UNTHROWN: _("Not thrown yet"), **throws}
        lengths = {"1": _("One game"), "0": _("One game, with the cube")} | {
            name: _("Match to {n}", n=it) for name, it in _LENGTHS.items() if it > 1
        }
        fields = super().fields(arrangement)
        fields[_DICE] = Field(
            _("Dice"), dice | ({_DOUBLED: _("Has doubled")} if length != 1 else {})
        )
        fields[_LENGTH] = Field(_("Length"), lengths)
        if length != 1:
            fields[_CUBE] = Field(_("Doubling cube"), self._cubes(length))
        for seat, name in enumerate(_SCORES if length > 1 else ()):
            fields[name] = Field(_("{side} has points", side=self.side(seat)), counts(length - 1))
        return fields

    def _cubes(self, length: int) -> dict[str, str]:
        held = {
            f"{1 << power} {seat}": f"{1 << power} · {self.side(seat)}"
            for seat in (0, 1)
            for power in range(1, HIGHEST_CUBE.bit_length())
        }
        in_a_match = {_CRAWFORD: _("Crawford game"), _NO_CUBE: _("Not used")} if length else {}
        return {_CENTRED: _("In the middle"), **held, **in_a_match}

    def arrangement(self, state: State) -> Arrangement:
        diagram = parse_id(BackgammonNotation(self.table.game).position(state))
        pieces = {
            _spot(seat, place): _LETTERS[seat] * count
            for seat, men in enumerate(diagram.men)
            for place, count in men.items()
        }
        value, owner, crawford = diagram.cube
        cube = _CRAWFORD if crawford else _CENTRED if owner is None else f"{value} {owner}"
        settings = {
            TURN: str(diagram.turn),
            _DICE: _DOUBLED if diagram.doubled else "".join(map(str, diagram.dice)) or _UNTHROWN,
            _LENGTH: str(diagram.length),
            _CUBE: cube if diagram.has_cube else _NO_CUBE,
            **dict(zip(_SCORES, map(str, diagram.points), strict=True)),
        }
        return Arrangement(pieces, settings)

    def position(self, arrangement: Arrangement) -> str:
        settings = arrangement.settings
        dice, cube = settings[_DICE], settings.get(_CUBE, _CENTRED)
        value, _space, owner = cube.partition(" ")
        first, second = (int(settings.get(it, 0)) for it in _SCORES)
        diagram = Diagram(
            (_men(arrangement, 0), _men(arrangement, 1)),
            int(settings[TURN]),
            tuple(map(int, dice)) if dice.isdigit() else (),
            dice == _DOUBLED,
            Cube(int(value), int(owner)) if owner else Cube(crawford=cube == _CRAWFORD),
            (first, second),
            int(settings[_LENGTH]),
            cube != _NO_CUBE,
        )
        return xgid(diagram)

    def draw(self, scene: Scene, room: Box, arrangement: Arrangement) -> Mapping[str, Box]:
        least, most = _UPRIGHT if scene.upright else _SIDEWAYS
        board = Board(room.fit(min(max(room.width / room.height, least), most)), 0, False)
        case = painted(board, self.table.look, pegs=False, backs=False)
        scene.put("board", case, ORIGIN, layer=-1)
        standing = [_men(arrangement, seat) for seat in (0, 1)]
        sides = [side({**men, OFF: max(0, MEN - sum(men.values()))}) for men in standing]
        for seat, men in enumerate(sides):
            for place, count in enumerate(men):
                if keys := [f"man-{seat}-{place}-{nth}" for nth in range(count)]:
                    stand(scene, board, sides, seat, place, keys)
        _number(scene, board, 0)
        # In the board's order, so that on a phone each button overlaps only the one before it.
        rooms = {}
        for point in _POINTS:
            rooms[str(point)] = board.room(0, point)
            if point in (HOME, FIRST - HOME):
                seat = int(point == HOME)
                rooms[_BARS[seat]] = board.room(seat, BAR)
        return rooms

    def label(self, scene: Scene, at: Moment[State], seat: int) -> None:
        _number(scene, Board(lay_out(scene).board, nearest_seat(at), False), seat)

    def worded(self, move: str) -> str:
        if move.startswith("Doubles"):
            return _("Doubles to {value}", value=move.rsplit(maxsplit=1)[-1])
        return {"Takes": _("Takes"), "Drops": _("Drops")}.get(move, move)

    def section(self, state: State) -> str:
        if self.table.game.match_to == 1:
            return ""
        return _("Score {first}:{second}", first=state.points[0], second=state.points[1])


def _men(arrangement: Arrangement, seat: int) -> Men:
    piles = ((place, arrangement.pieces.get(_spot(seat, place), "")) for place in (*_POINTS, BAR))
    return {place: count for place, pile in piles if (count := pile.count(_LETTERS[seat]))}


def _number(scene: Scene, board: Board, seat: int) -> None:
    """Each side counts from its own home, so the strips over the rim have that side's colour."""
    rim, first, last = board.edge + RIM / 2, board.column(0), board.column(FIRST / 2 - 1)
    shapes = [
        rect(
            board.area((first + last) / 2, row * rim, last - first + board.pitch, RIM - 3),
            MEN_COLOURS[seat],
            4,
            stroke=faded(GOLD, 0.7),
            width=1,
        )
        for row in (NEAR, FAR)
    ]
    for point in _POINTS:
        along, row = board.whereabouts(seat, point)
        spot = board.at(along, row * rim)
        shapes.append(text(str(point), spot, 13, MEN_COLOURS[1 - seat], font="bold"))
    scene.draw("numbers", board.box, shapes, layer=0.5)
