"""A sheet of squared paper on the table, with letters and numbers along its edges."""

from collections.abc import Iterator

from truhla.games.paper.rules.grid import LETTERS, Grid, first, last
from truhla.games.paper.scenes.pencil import GRAPHITE, SQUARE, drawn
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, linear, path, rect, text

PAPER_WHITE = "#fdfbf3"
_BLUE = "#b4d0e4"
_SIDE = 400
_RULED = Box(21 - _SIDE / 2, 9 - _SIDE / 2, 370, 370)
"""The squares that are played on, in the units of the sheet's art."""
_PRINTED = 15
"""About so many printed squares go across. A small game takes several for each of its own."""


def squared(box: Box, pitch: float, corner: Point) -> Shape:
    """The printed lines within the box, of which two cross at that corner."""
    left, top = box.x + (corner.x - box.x) % pitch, box.y + (corner.y - box.y) % pitch
    across = (left + it * pitch for it in range(int((box.right - left) / pitch) + 1))
    down = (top + it * pitch for it in range(int((box.bottom - top) / pitch) + 1))
    lines = [f"M{x:.2f} {box.y:.2f}V{box.bottom:.2f}" for x in across]
    lines += [f"M{box.x:.2f} {y:.2f}H{box.right:.2f}" for y in down]
    return path("".join(lines), stroke=_BLUE, width=0.9)


def scrap(box: Box) -> Shape:
    """A small piece of paper."""
    return rect(box, PAPER_WHITE, 3, shadow=2)


@art(_SIDE, _SIDE)
def _paper(size: int, wash: str) -> Iterator[Shape]:
    whole, pitch = ORIGIN.box(_SIDE), _RULED.width / size
    fine = _PRINTED // size if size < 7 else 1
    yield rect(whole, linear(whole.at(0, 0), whole.at(1, 1), PAPER_WHITE, "#f6f1e1"), 4, shadow=3)
    if wash:
        yield rect(_RULED, wash)
    yield squared(whole.inset(0.5), pitch / fine, _RULED.at(0, 0))
    x, y, right, bottom = _RULED.x, _RULED.y, _RULED.right, _RULED.bottom
    edges = range(size + 1) if fine > 1 else (0, size)
    for nth in edges:
        bow, along = 0.7 * (-1) ** nth, nth * pitch
        level = f"M{x - 3} {y + along:.1f}Q0 {y + along + bow:.1f} {right + 3} {y + along:.1f}"
        plumb = f"M{x + along:.1f} {y - 3}Q{x + along - bow:.1f} 0 {x + along:.1f} {bottom + 3}"
        yield path(level + plumb, stroke=GRAPHITE, width=1.7, alpha=0.8)
    tall = min(12, pitch * 0.48)
    for nth in range(size):
        along = (nth + 0.5) * pitch
        yield text(LETTERS[nth], (x + along, bottom + 9.5), tall, GRAPHITE, font="bold")
        yield text(str(nth + 1), (x - 10.5, bottom - along), tall, GRAPHITE, font="bold")


class Sheet:
    """Lays a sheet in a square box, and puts things on its squares."""

    def __init__(self, scene: Scene, key: str, box: Box, grid: Grid, wash: str = "") -> None:
        self.scene, self.key, self.grid = scene, key, grid
        self._lie_in(box)
        self._sprites = [scene.put(key, _paper(grid.size, wash), box.centre, box.width / _SIDE)]

    def _lie_in(self, box: Box) -> None:
        self.box = box
        self.ruled = Box(*(it * box.width / _SIDE for it in _RULED)).shifted(*box.centre)
        self.pitch = self.ruled.width / self.grid.size

    def square(self, square: int) -> Box:
        row, column = divmod(square, self.grid.up)
        pitch, ruled = self.pitch, self.ruled
        return Box(ruled.x + column * pitch, ruled.bottom - (row + 1) * pitch, pitch, pitch)

    def middle(self, squares: int) -> Point:
        """Of a line of squares."""
        return self.square(first(squares)).centre.towards(self.square(last(squares)).centre, 0.5)

    def put(self, key: str, drawing: Art, squares: int, layer: float, turn: float = 0) -> Sprite:
        """Put art that is drawn for squares of SQUARE units on the middle of those squares."""
        spot, scale = self.middle(squares), self.pitch / SQUARE
        sprite = self.scene.put(f"{self.key}-{key}", drawing, spot, scale, turn, layer=layer)
        self._sprites.append(sprite)
        return sprite

    def strike(self, key: str, line: int, colour: str) -> Sprite:
        """Draw a stroke through a line of squares, and a little past its ends."""
        start, end = self.square(first(line)).centre, self.square(last(line)).centre
        past = 0.42 / (line.bit_count() - 1)
        start, end = start.towards(end, -past), start.towards(end, 1 + past)
        middle = start.towards(end, 0.5)
        across, down = end.x - middle.x, end.y - middle.y
        stroke = f"M{-across:.1f} {-down:.1f}Q1 -1 {across:.1f} {down:.1f}"
        bounds = ORIGIN.box(2 * abs(across) + self.pitch, 2 * abs(down) + self.pitch)
        shapes = [drawn(stroke, colour, min(7, self.pitch / 8))]
        sprite = self.scene.draw(key, bounds, shapes, layer=4)
        sprite.at = middle
        return sprite

    def slide(self, box: Box, time: float, ms: float) -> None:
        """From that time, move the sheet with all that is on it into another box."""
        was, now, ratio = self.box.centre, box.centre, box.width / self.box.width
        for sprite in self._sprites:
            spot = now.shifted((sprite.at.x - was.x) * ratio, (sprite.at.y - was.y) * ratio)
            # A sprite that is new has no earlier place, so the track must name where it begins.
            start = {"t": 0, "at": sprite.at, "scale": sprite.scale}
            sprite.keys[:1] = [start | (sprite.keys[0] if sprite.keys else {})]
            sprite.moves(time, ms, at=spot, scale=sprite.scale * ratio)
        self._lie_in(box)
