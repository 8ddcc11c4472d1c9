"""The painted board itself, and the signs that show each seat its way."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from truhla.games.backgammon.rules.board import BACK, FIRST, HOME, OFF, side
from truhla.games.backgammon.scenes.board import COLUMNS, FAR, LANE, NEAR, RIM, Board
from truhla.games.backgammon.scenes.looks import MEN_COLOURS, Look, medallion
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.palette import GOLD, darker, faded, lighter
from truhla.scenes.props.ornament import flower
from truhla.scenes.shapes import Shape, circle, group, line, linear, path, polygon, rect, text

_SIGN = 15
_PIP_PAIRS = ((4, -4), (4, 4), (4, 0))
_BENDS = 12
_ARROWHEAD = "M-5-5.5 6 0-5 5.5-2.5 0Z"
_FLAG = "M-7 11V-11L10-5-4.5 1V11Z"
_SHIELD = "M-9-10H9V0Q9 8 0 12Q-9 8-9 0Z"


@lru_cache(maxsize=8)
def painted(board: Board, look: Look, *, pegs: bool, backs: bool) -> Art:
    """The whole board.

    `pegs` numbers the rim for Toccadille's markers, and `backs` adds shields.
    """
    shapes = [*_case(board, look), *_points(board, look)]
    for seat in (0, 1):
        shapes += _rim(board, seat, pegs=pegs)
        flag = board.pile(seat, OFF, [side({})] * 2, 1)[0]
        shapes.append(group([_sign(_FLAG, seat)], flag))
        if backs:
            along, row = board.whereabouts(seat, BACK)
            spot = board.at(along, row * (board.edge - board.man / 2))
            shapes.append(group([_sign(_SHIELD, seat)], spot, board.man / 38))
    return sketch(board.box, shapes)


def _sign(outline: str, seat: int) -> Shape:
    return path(outline, MEN_COLOURS[seat], stroke=faded(MEN_COLOURS[1 - seat], 0.8), width=1.1)


def _case(board: Board, look: Look) -> Iterator[Shape]:
    box, frame = board.box, look.frame
    wood = linear(box.at(0, 0), box.at(0.4, 1), lighter(frame, 0.14), frame, lighter(frame, 0.05))
    yield rect(box, wood, 13, shadow=3)
    yield rect(box.inset(1), radius=12, stroke=faded(GOLD, 0.4), width=1)
    for row in (NEAR, FAR):
        yield rect(board.trough(row), darker(look.field, 0.42), 9, stroke="#00000059", width=2)
        hinge = board.area(board.bar, row * (board.edge - 16), board.pitch * 0.42, 24)
        brass = linear(hinge.at(0, 0), hinge.at(1, 1), lighter(GOLD, 0.3), darker(GOLD, 0.3))
        yield rect(hinge, brass, 2, shadow=1)
    ends = (board.at(board.bar, row * (board.edge + RIM - 1)) for row in (NEAR, FAR))
    yield line(ends, stroke="#00000073", width=1.2)
    for index in (0, 1):
        field = board.half(index, 2 * board.edge)
        sheen = (darker(look.field, 0.1), lighter(look.field, 0.07), darker(look.field, 0.1))
        yield rect(field, linear(field.at(0, 0), field.at(1, 1), *sheen), 2)
        yield rect(field.inset(-1), radius=3, stroke=faded(GOLD, 0.55), width=1)
    for column in (HOME + 0.8, COLUMNS - 1.8):
        yield flower(board.at(board.column(column), 0), 13, *look.points)
    yield medallion(look, board.at(board.bar, 0), min(20, board.pitch * 0.5))


def wedge(look: Look, shade: int, width: float, length: float) -> list[Shape]:
    """One of the board's triangular points, standing on the origin."""
    colour, half = look.points[shade], width * 0.47
    fill = linear((0, 0), (0, -length), darker(colour, 0.08), lighter(colour, 0.08))
    paint = faded(lighter(look.points[1 - shade], 0.35) if shade else darker(colour, 0.45), 0.75)
    return [
        polygon([(-half, 0), (0, -length), (half, 0)], fill, stroke="#00000030", width=0.8),
        group(look.pattern(paint), scale=min(width / 22, length / 100)),
    ]


def _points(board: Board, look: Look) -> Iterator[Shape]:
    for row in (NEAR, FAR):
        turn = board.heading(outward=row == FAR)
        for column in range(COLUMNS):
            shapes = wedge(look, (column + (row == FAR)) % 2, board.pitch, board.edge - LANE)
            yield group(shapes, board.at(board.column(column), row * board.edge), turn=turn)


def rim_spot(board: Board, seat: int, nth: int) -> Point:
    """The spot on the rim beside the seat's nth point, or for 0 just before its first."""
    along = board.column(nth - 1 if nth else -0.62)
    return board.at(along, board.entry_row(seat) * (board.edge + RIM / 2))


def _entry_die(seat: int, face: int) -> Iterator[Shape]:
    yield rect(ORIGIN.box(_SIGN), MEN_COLOURS[seat], 3, stroke=MEN_COLOURS[0], width=0.9)
    pips = [*_PIP_PAIRS[: face // 2], *[(0, 0)] * (face % 2)]
    for (x, y), way in product(pips, (1, -1)):
        yield circle((way * x, way * y), 1.5, MEN_COLOURS[1 - seat])


def _rim(board: Board, seat: int, *, pegs: bool) -> Iterator[Shape]:
    """The signs on the rim: the die that enters on each of six points, then the way on."""
    colour, other = MEN_COLOURS[seat], MEN_COLOURS[1 - seat]
    for nth in range(1, COLUMNS + 1):
        spot = rim_spot(board, seat, nth)
        if board.same_way and (seat if nth <= HOME else nth % 2 == seat):
            continue
        if nth <= HOME:
            yield group(_entry_die(seat, nth), spot)
        elif pegs:
            yield circle(spot, _SIGN / 2 + 0.5, colour, stroke=faded(other, 0.6), width=0.8)
            yield text(str(nth), spot, 11, other, font="bold")
        else:
            yield group([_sign(_ARROWHEAD, seat)], spot, 1.1, board.heading(outward=True))


@lru_cache(maxsize=8)
def route(board: Board, seat: int, across: float = LANE - 4) -> Art:
    """A line that shows the seat's whole way round the board, past the tips of the points."""
    row, turn = board.entry_row(seat), board.whereabouts(seat, BACK)[0]
    start, bend = board.whereabouts(seat, FIRST)[0], turn - LANE + board.pitch / 3
    curve = [Point(0, row * across).turned(-row * 180 * nth / _BENDS) for nth in range(_BENDS + 1)]
    way = [
        board.at(start, row * across),
        *(board.at(bend + it.x, it.y) for it in curve),
        board.at(start, -row * across),
    ]
    shapes = [
        line(way, stroke=faded(MEN_COLOURS[1 - seat], 0.6), width=4.6, dash=(0.1, 7)),
        line(way, stroke=MEN_COLOURS[seat], width=2.8, dash=(0.1, 7)),
        group([circle(ORIGIN, 4, MEN_COLOURS[seat])], way[0]),
    ]
    for outward, columns in ((True, (2, 5, 8)), (False, (9, 6, 3, 0))):
        for column in columns:
            spot = board.at(board.column(column), row * across * (1 if outward else -1))
            shapes.append(
                group([_sign(_ARROWHEAD, seat)], spot, 1.4, board.heading(outward=outward))
            )
    return sketch(board.box, shapes)
