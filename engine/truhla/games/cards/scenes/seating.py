"""A card table: one seat holds its hand at the bottom edge, and the others sit round."""

from math import ceil
from typing import Any, NamedTuple

from truhla.games.common.scenes.near_seat import near_seat
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.props.chips import STACK
from truhla.scenes.props.prompt import VERB_HEIGHT
from truhla.scenes.scene import Scene

_MARGIN = 8
_PLATE = (150, 42)
_NARROW_PLATE = 120
"""For a table of six, which has no chips."""
_FAN_HEIGHT = 68
_CHAIR = (184, _FAN_HEIGHT + _PLATE[1])
_BENCH_WIDTH = 300
_CHIPS = STACK[0] + 4
_LEAST_HAND = 172
_ROSTER_GAP = 5
_TALL = 640
"""From this height an upright table has room for two rows of seats."""


class Place(NamedTuple):
    cards: Box
    plate: Box
    chips: Point


class Seating(NamedTuple):
    near: int
    """The seat at the bottom edge."""
    places: dict[int, Place]
    middle: Box
    verb: Box


def seating(scene: Scene, at: Moment[Any], *, chips: bool, tricks: bool = False) -> Seating:
    """Lay out the seats, and tell the scene where the secret cards lie.

    With `tricks`, it leaves a high middle and free corners.
    """
    near, players = near_seat(at), len(at.players)
    share = 0.29 if scene.upright else 0.36
    scene.private, table = scene.box.cut_bottom(max(_LEAST_HAND, scene.box.height * share))
    table = table.inset(_MARGIN, 2)
    row, table = table.cut_bottom(VERB_HEIGHT, 4)
    if scene.upright:
        two_rows = scene.box.height >= _TALL and not tricks
        others, middle = _along_the_top(table, players - 1, two_rows, chips)
    else:
        others, middle = _round_three_sides(table, players - 1, chips)
        if tricks and players == 3:
            others = _round_three_sides(table.cut_top(_FAN_HEIGHT)[1], 2, chips)[0]
    plate = Box(row.x, row.centre.y - _PLATE[1] / 2, *_PLATE)
    own = Place(
        scene.private.inset(_MARGIN, 3).shifted(dy=-2),
        plate,
        plate.at(1, 0.5).shifted(_CHIPS / 2 + 2),
    )
    verb = Box(row.right - _PLATE[0], row.centre.y - VERB_HEIGHT / 2, _PLATE[0], VERB_HEIGHT)
    places = {(near + step) % players: place for step, place in enumerate([own, *others])}
    return Seating(near, places, middle, verb)


def _along_the_top(table: Box, count: int, tall: bool, chips: bool) -> tuple[list[Place], Box]:
    top, middle = table.cut_top(_CHAIR[1] + 4)
    if tall and count > 2:
        second, middle = middle.cut_top(_CHAIR[1] + 4)
        left, right = second.columns(2, gap=second.width * 0.16)
        cells = [left, *top.inset(top.width * 0.07, 0).columns(count - 2, 6), right]
    elif count > 4:  # One row would cut their names short.
        second, middle = middle.cut_top(_FAN_HEIGHT)
        first, last = (_cards_beside(it, _NARROW_PLATE, 0) for it in second.columns(2, 6))
        above = (_cards_above(cell, chips) for cell in top.columns(count - 2, 5))
        return [first, *above, last], middle
    else:
        cells = top.columns(count, 5)
    return [_cards_above(cell, chips) for cell in cells], middle


def _round_three_sides(table: Box, count: int, chips: bool) -> tuple[list[Place], Box]:
    beside = 2 if count > 1 else 0
    across = []
    if count > beside:
        top, table = table.cut_top(_FAN_HEIGHT)
        if count - beside > 2:
            across = [
                _cards_beside(cell, _NARROW_PLATE, 0) for cell in top.columns(count - beside, 14)
            ]
        else:
            cells = top.inset(30, 0).columns(count - beside, 10)
            across = [_cards_beside(cell, _PLATE[0], _CHIPS) for cell in cells]
    left, middle = table.cut_left(_CHAIR[0])
    right, middle = middle.cut_right(_CHAIR[0])
    return [
        _cards_above(left, chips),
        *across,
        _cards_above(right, chips),
    ] if beside else across, middle


def _cards_above(cell: Box, chips: bool) -> Place:
    """A seat's place with its cards above its name."""
    cards, plate = cell.centre.box(min(cell.width, _CHAIR[0]), _CHAIR[1]).cut_top(_FAN_HEIGHT)
    plate = plate.centre.box(min(plate.width, _PLATE[0]), plate.height)
    stack = Point(plate.right - STACK[0] / 2, plate.y - STACK[1] / 2 - 1)
    if chips:
        cards = cards._replace(width=stack.x - STACK[0] / 2 - cards.x)
    return Place(cards, plate, stack)


def _cards_beside(cell: Box, width: float, chips: float) -> Place:
    """A seat's place with its cards beside its name, where height is short."""
    name, cards = cell.centre.box(min(cell.width, _BENCH_WIDTH), cell.height).cut_left(
        width + chips
    )
    stack, plate = name.cut_left(chips)
    return Place(cards, plate.centre.box(width, _PLATE[1]), stack.centre)


def roster(box: Box, count: int, columns: int, tallest: float) -> list[Box]:
    """A cell for each place at a table where nobody holds cards, in reading order."""
    rows = ceil(count / columns)
    height = min(box.height, rows * (tallest + _ROSTER_GAP) - _ROSTER_GAP)
    return box.centre.box(box.width, height).grid(columns, rows, _ROSTER_GAP)[:count]
