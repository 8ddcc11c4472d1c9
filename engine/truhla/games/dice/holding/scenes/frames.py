"""What each holding game's ladder of hands is built into. Its top is kept free of rungs."""

from collections.abc import Callable, Iterator, Sequence

from truhla.games.dice.holding.scenes import crests
from truhla.scenes.geometry import Box
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, SEATS, darker
from truhla.scenes.shapes import Shape, circle, group, linear, path, polygon, rect, star

Frame = Callable[[Box, Sequence[Box]], Iterator[Shape]]
"""Draws a ladder's frame. It is given its whole box, and the rungs that will be laid over it."""

TOP = 28
_BEECH = "#d9a866"


def _across(box: Box, count: int, down: float) -> Iterator[tuple[float, float]]:
    return ((it.centre.x, box.y + down) for it in box.columns(count))


def _rounded(box: Box, colour: str, radius: float) -> Shape:
    shade = linear(box.at(0, 0), box.at(1, 0), darker(colour, 0.15), colour, darker(colour, 0.3))
    return rect(box, shade, radius, shadow=2)


def abacus(box: Box, rungs: Sequence[Box]) -> Iterator[Shape]:
    yield rect(box.inset(3), "#173f46", 9, stroke=_BEECH, width=6, shadow=2)
    for y in (box.y + 18, *(it.centre.y for it in rungs)):
        yield path(f"M{box.x + 6} {y}H{box.right - 6}", stroke="#e8e0d0", width=2)
    for nth in range(10):
        x = box.x + 14 + 11.5 * nth + (box.width - 132) * (nth > 5)
        yield crests.bead(SEATS[nth // 5].colour).placed((x, box.y + 18), 0.9)


def skyscraper(box: Box, rungs: Sequence[Box]) -> Iterator[Shape]:
    for part, down in ((0.015, 0), (0.22, 7), (0.55, 14), (1, 23)):
        tier = box.inset(box.width * (1 - part) / 2, 0).cut_top(down)[1]
        yield _rounded(tier, "#34437c", 2)
    for y in (box.y + 19, *(it.bottom + 5 for it in rungs if it.height > 40)):
        side = box.width * (0.27 if y < box.y + TOP else 0.05)
        lights = f"M{box.x + side} {y}H{box.right - side}"
        yield path(lights, stroke=HIGHLIGHT, width=2.6, dash=(3, 8))


def beer(box: Box, _rungs: Sequence[Box]) -> Iterator[Shape]:
    glass = box.cut_top(14)[1].inset(1)
    yield _rounded(glass, "#f0ae2e", 12)
    yield rect(glass, radius=12, stroke="#fbeec8", width=2.5)
    for nth, (x, y) in enumerate(_across(box.inset(4, 0), 8, 15)):
        yield circle((x, y + nth % 2 * 2), 12 + nth * 5 % 3, CARD)


def banner(box: Box, _rungs: Sequence[Box]) -> Iterator[Shape]:
    cloth = box.inset(3, 1).cut_top(5)[1]
    yield _rounded(cloth, ACCENT, 2)
    yield rect(cloth.inset(1), stroke=GOLD, width=3, dash=(1, 4))
    yield rect(box.cut_top(6)[0].shifted(dy=1), GOLD, 3, shadow=1)
    yield from (star(it, 8, HIGHLIGHT) for it in _across(box.inset(box.width / 4, 0), 3, 18))


def cottage(box: Box, _rungs: Sequence[Box]) -> Iterator[Shape]:
    roof, wall = box.cut_top(TOP - 3)
    yield rect(wall.inset(3, 2), "#d9bb88", stroke="#4a2a12", width=4, shadow=2)
    yield rect(roof.at(0.76, 0.4).box(13, 20), "#c9a777")
    yield polygon([roof.at(0, 1), roof.at(0.14, 0.2), roof.at(0.86, 0.2), roof.at(1, 1)], ACCENT)
    tiles = (it for down in (9, 17) for it in _across(box.inset(24 - down / 2, 0), 10, down))
    yield path("".join(f"M{x - 6} {y}q6 8 12 0" for x, y in tiles), stroke="#7c2018", width=1.4)


def column(box: Box, _rungs: Sequence[Box]) -> Iterator[Shape]:
    marble, edge, shaft = "#d8cdb8", "#8f826a", box.inset(5, 4)
    yield _rounded(shaft, marble, 0)
    flutes = "".join(f"M{x} {y}V{shaft.bottom}" for x, y in _across(shaft, 11, TOP))
    yield path(flutes, stroke=edge, width=4, alpha=0.5)
    for slab in (box.inset(10, 0).cut_top(19)[0], box.cut_bottom(6)[0]):
        yield rect(slab, "#f1ebdf", 2, stroke=edge, width=1)
    for x in (box.x + 13, box.right - 13):
        scroll = path(
            "M0 0a2 2 0 0 1 4 0a5 5 0 0 1-10 0a7.5 7.5 0 0 1 15 0", stroke=edge, width=1.5
        )
        disc = circle((0, 0), 13, "#f1ebdf", stroke=edge, width=1)
        yield group([disc, scroll], (x, box.y + 13), mirror=x > box.centre.x)
    yield from (circle(it, 3.5, GOLD) for it in _across(box.inset(32, 0), 7, 10))


def cherry_tree(box: Box, rungs: Sequence[Box]) -> Iterator[Shape]:
    yield _rounded(box.inset(box.width * 0.36, 0).cut_top(TOP)[1], "#4a2a12", 4)
    crown = box.cut_top(box.height * 0.74)[0].inset(6)
    yield rect(crown, "#2a6234", 30)
    for nth, cell in enumerate(crown.grid(4, round(crown.height / 44))):
        yield circle(cell.centre, cell.width * 0.64, ("#337540", "#3f8548", "#2a6234")[nth % 3])
    for rail in (box.inset(26, 0).cut_left(7)[0], box.inset(26, 0).cut_right(7)[0]):
        yield _rounded(rail.cut_top(TOP - 8)[1], _BEECH, 3)
    for y in (15, *(it.bottom - box.y + 17 for it in rungs[:2] if it.height > 60)):
        yield from (group(crests.cherries(), it, 0.42) for it in _across(box.inset(36, 0), 3, y))
