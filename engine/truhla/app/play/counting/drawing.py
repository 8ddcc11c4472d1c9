"""A sum's picture as SVG, which fits itself to whatever room the pad has."""

from collections.abc import Iterator
from math import ceil

from truhla.app.ui.elements import Node, el
from truhla.sums.pictures import Heap, Picture, Thing
from truhla.text import number

DOT, ROD, CARD = (20, 20), (11, 54), (46, 26)
"""The room that each kind of thing takes."""
GAP, PLATE_RIM, CAPTION, ROW_CAPTION = 16, 7, 20, 34
FIVES_APART = 5
COLOURS = 4
LEAST = (170, 66)
"""A picture is given at least this much room, so that a few dots are not blown up."""


def drawn(picture: Picture) -> Node:
    parts, x, y = [], 0.0, 0.0
    sizes = [_size(it) for it in picture.heaps]
    tallest = max((height for _width, height in sizes), default=0)
    for heap, (width, height) in zip(picture.heaps, sizes, strict=True):
        if picture.stacked:
            parts += [_heap(heap, 0, y), _words(heap.caption, width + ROW_CAPTION / 2, y + 10)]
            x, y = width + ROW_CAPTION, y + height
        else:
            below = _words(heap.caption, x + width / 2, tallest + CAPTION / 2 + 2)
            parts += [_heap(heap, x, (tallest - height) / 2), below]
            x += width + GAP
    if not picture.stacked:
        x, y = x - GAP, tallest + CAPTION * any(it.caption for it in picture.heaps)
    width, height = max(x + 4, LEAST[0]), max(y + 4, LEAST[1])
    box = f"{(x - width) / 2} {(y - height) / 2} {width} {height}"
    return el("svg", *parts, viewBox=box, role="img", aria_label=picture.advice)


def _cell(thing: Thing) -> tuple[int, int]:
    return {1: DOT, 10: ROD}.get(thing.worth, CARD)


def _spots(heap: Heap) -> Iterator[tuple[float, float]]:
    """The middle of each thing. A long row has a gap after every five."""
    width, height = _largest_cell(heap)
    rim = PLATE_RIM * heap.plate
    for nth in range(len(heap.things)):
        row, column = divmod(nth, heap.across)
        yield rim + (column + 0.5) * width + column // 5 * FIVES_APART, rim + (row + 0.5) * height


def _largest_cell(heap: Heap) -> tuple[int, int]:
    widths, heights = zip(*map(_cell, heap.things or [Thing()]), strict=True)
    return max(widths), max(heights)


def _size(heap: Heap) -> tuple[float, float]:
    (width, height), count = _largest_cell(heap), max(1, len(heap.things))
    columns, rims = min(count, heap.across), 2 * PLATE_RIM * heap.plate
    return (
        columns * width + (columns - 1) // 5 * FIVES_APART + rims,
        ceil(count / heap.across) * height + rims,
    )


def _heap(heap: Heap, x: float, y: float) -> Node:
    width, height = _size(heap)
    return el(
        "g",
        el("rect.plate", width=width, height=height, rx=17) if heap.plate else None,
        *(_thing(it, *spot) for it, spot in zip(heap.things, _spots(heap), strict=True)),
        transform=f"translate({x} {y})",
    )


def _thing(thing: Thing, x: float, y: float) -> Node:
    if thing.worth == 1:
        shapes = [el("circle", r=8)]
    elif thing.worth == 10:
        notches = "".join(f"M-4 {5 * it}h8" for it in range(-4, 5))
        shapes = [el("rect", x=-4, y=-25, width=8, height=50, rx=2), el("path.notches", d=notches)]
    else:
        card = el("rect", x=-22, y=-12, width=44, height=24, rx=5)
        label = number(thing.worth)
        shapes = [card, el("text.long" if len(label) > 3 else "text", label)]
    if thing.crossed:
        across = _cell(thing)[0] / 2 - 1
        shapes.append(el("path.cross", d=f"M{-across} 9L{across} -9"))
    state = "crossed" if thing.crossed else "hollow" if thing.hollow else ""
    colour = f"term-{thing.term % COLOURS}"
    return el(f"g.thing.{colour}.{state}", *shapes, transform=f"translate({x} {y})")


def _words(words: str, x: float, y: float) -> Node:
    return el("text", words, x=x, y=y)
