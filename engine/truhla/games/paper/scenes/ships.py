"""Ships, hits and splashes in coloured pencil, and the slip of paper that lists a fleet."""

from collections.abc import Iterator, Sequence
from functools import cache

from truhla.games.paper.scenes.pencil import GRAPHITE, SQUARE, drawn, lead
from truhla.games.paper.scenes.sheet import PAPER_WHITE, Sheet
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import HIGHLIGHT, lighter
from truhla.scenes.shapes import Shape, circle, group, path, rect, star

SEA = "#8cc7ee26"
WRECK = "#77757c"
_WAVE, _FIRE, _FLAME = "#2f7fc4", "#c9301f", "#f79a2b"


@cache
def ship(length: int, colour: str) -> Art:
    """Seen from above, with its bow to the right."""
    half, ink = length * SQUARE / 2 - 1.6, lead(colour)
    bow, beam = (15, 8.8) if length > 1 else (10, 7.4)
    hull = (
        f"M{3 - half} {-beam + 1}Q{-bow / 2} {-beam - 1} {half - bow} {-beam}"
        f"Q{half - 3} {2 - beam} {half} 0Q{half - 3} {beam - 2} {half - bow} {beam}"
        f"Q{-bow / 2} {beam + 1} {3 - half} {beam - 1}Q{-half - 2} 0 {3 - half} {-beam + 1}Z"
    )
    hatching = "".join(f"M{x} 11l11-22" for x in range(-int(half) - 11, int(half), 3))
    shapes = [
        path(hull, lighter(colour, 0.7)),
        group([path(hatching, stroke=colour, width=1, alpha=0.5)], clip=hull),
        path(hull, stroke=ink, width=1.7),
        *_deck(length, ink),
    ]
    return sketch(ORIGIN.box(length * SQUARE, SQUARE), shapes)


def _deck(length: int, ink: str) -> Iterator[Shape]:
    """A rowing boat has benches. The others have a gun in front, and cabins behind it."""
    if length == 1:
        yield path("M-4-6.6V6.6M2-6.4V6.4", stroke=ink, width=3.6)
        yield path("M-4-6V6M2-5.8V5.8", stroke=PAPER_WHITE, width=1.8)
        return
    front = (length - 1) * SQUARE / 2
    for nth in range(1, length):
        spot = Point(front - nth * SQUARE + 2, 0)
        yield rect(spot.box(16, 10), PAPER_WHITE, 3, stroke=ink, width=1.2)
        yield circle(spot, 2.7, ink)
    yield path(f"M{front - 4} 0h9", stroke=ink, width=2.2)
    yield circle((front - 4, 0), 4.2, PAPER_WHITE, stroke=ink, width=1.2)


def moor(sheet: Sheet, key: str, berth: int, colour: str) -> Sprite:
    turn = -90 if is_upright(berth) else 0
    return sheet.put(key, ship(berth.bit_count(), colour), berth, layer=2, turn=turn)


def is_upright(berth: int) -> bool:
    return berth.bit_count() > 1 and not berth & berth >> 1


@art(SQUARE, SQUARE)
def splash() -> Iterator[Shape]:
    yield drawn("M-7.5-2.4q2.5-4 5 0t5 0t5 0M-7.5 3.6q2.5-4 5 0t5 0t5 0", _WAVE, 1.7)


@art(SQUARE, SQUARE)
def ripple() -> Iterator[Shape]:
    """Water that needed no shot."""
    yield path("M-4.5 .6q1.5-2.6 3 0t3 0t3 0", stroke=_WAVE, width=1.2, alpha=0.6)


@art(SQUARE, SQUARE)
def blast() -> Iterator[Shape]:
    yield star(ORIGIN, 11.4, _FLAME, points=9, stroke=_FIRE, width=1.2)
    yield star(ORIGIN, 6.4, HIGHLIGHT, points=7)


@art(SQUARE, SQUARE)
def crossed_out() -> Iterator[Shape]:
    yield drawn("M-6-6.4Q-1-1.4 6.2 6M6-6.2Q0-1-6.2 6.4", _FIRE, 2.1)


@art(SQUARE, SQUARE)
def gunsight() -> Iterator[Shape]:
    yield circle(ORIGIN, 6.5, stroke=_FIRE, width=2)
    yield path("M-10 0H-3M3 0H10M0-10V-3M0 3V10", stroke=_FIRE, width=2)


@art(SQUARE * 2, SQUARE * 2)
def ring(*, hit: bool) -> Iterator[Shape]:
    yield circle(ORIGIN, 20, stroke=_FLAME if hit else _WAVE, width=2.4)
    yield circle(ORIGIN, 13, stroke=_FIRE if hit else _WAVE, width=1.4)


@art(14, 14)
def cannonball() -> Iterator[Shape]:
    yield circle(ORIGIN, 5.5, GRAPHITE, shadow=2)
    yield circle((-1.8, -1.8), 1.4, PAPER_WHITE, alpha=0.7)


def listed(box: Box, fleet: Sequence[int]) -> tuple[float, list[Point]]:
    """The size of a square and each ship's middle, with the fleet in as many rows as fit best."""
    gap, ways = 0.35, []
    for most in range(fleet[0], sum(fleet) + 1):
        rows: list[list[int]] = [[]]
        for length in fleet:
            if sum(rows[-1]) + length > most:
                rows.append([])
            rows[-1].append(length)
        widest = max(sum(row) + gap * len(row) for row in rows)
        ways.append((min(box.width / widest, box.height / (len(rows) * 1.1)), rows))
    pitch, rows = max(ways, key=lambda it: it[0])
    spots = []
    for row, strip in zip(rows, box.rows(len(rows)), strict=True):
        along = -(sum(row) + gap * (len(row) - 1)) / 2
        for length in row:
            spots.append(strip.centre.shifted((along + length / 2) * pitch))
            along += length + gap
    return pitch, spots
