"""Quinze: each seat fills a glass with raspberry pop, and at more than 15 it runs over."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

from truhla.games.dice.common.scenes.panels import lay_stage
from truhla.games.dice.daring.rules.throwing_on import Quinze, Turn
from truhla.games.dice.daring.scenes.throwing_on import NearestTable, Show, prize, sample
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, INK, PENCIL, faded
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.props.seats import badge
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, line, linear, path, rect, text
from truhla.text import Texts

_ = Texts(__name__)

_FULL = Quinze.limit
_POP = ("#d92b55", "#ec5578")
_COBALT = "#2f5fa8"
_CLOTH = 40
_HEADROOM = 68
_TAPER = 0.1
_SIP_MS = 80


class QuinzeTable(NearestTable[Quinze]):
    def result(self, hand: Turn) -> str:
        throws = len(hand.throws)
        return _.plural("{total} in {n} throw", "{total} in {n} throws", throws, total=hand.total)

    def stage(self, scene: Scene, box: Box, show: Show) -> None:
        height = min(box.height - _CLOTH - _HEADROOM + 8, 270)
        lay_stage(scene, box, _kitchen, height)
        row = box.cut_left(30)[1].cut_right(8)[1]
        row = row.centre.box(min(row.width, 170 * len(show.hands)), row.height)
        for seat, lane in enumerate(row.columns(len(show.hands))):
            hand, width = show.hands[seat], min(lane.width * 0.8, height * 0.55)
            foot = lane.at(0.5, 1).shifted(dy=8 - _CLOTH)
            levels = tuple(accumulate(map(sum, hand.throws)))
            glass = scene.put(f"glass-{seat}", _glass(width, height, levels), foot)
            glass.glow = seat in show.winners
            if show.source and seat == show.seat:
                _pour(scene, seat, width, height, levels)
            top = foot.shifted(dy=-height - 16)
            ink, size = ACCENT if hand.bust else INK, min(24, lane.width * 0.5)
            shapes = [badge(show.looks[seat], foot.shifted(dy=17), 10)]
            if levels:
                shapes.append(text(str(hand.total), top, size, ink, font="display"))
            if seat in show.winners:
                shapes.append(prize().placed(foot.shifted(dy=-height / 2), min(2, width / 28)))
            scene.draw(f"level-{seat}", lane, shapes, layer=1)

    def picture(self, scene: Scene) -> None:
        box = scene.box
        scene.draw("kitchen", box, _tiles_and_cloth(box, 26))
        scene.put("glass", _glass(58, 88, (5, 9, 15)), Point(96, 116))
        scene.put("jug", _jug(), Point(162, 88), 0.9, 0)
        scene.put("die", die(6), Point(36, 96), 0.62, -12)
        scene.draw("full", box, [text("15", (96, 72), 32, CARD, font="display")])

    def diagram(self, scene: Scene) -> None:
        hands = (
            sample((6,), (4,), (3,)),
            sample((5,), (6,), (6,), limit=15),
            sample((4,), (5,), (2,), (3,)),
        )
        self.illustrate(scene, Show(range(3), hands, 2, winners=(2,)))


def _pour(scene: Scene, seat: int, width: float, height: float, levels: tuple[int, ...]) -> None:
    glass, start, earlier = scene.sprites[f"glass-{seat}"], scene.clock + 180, levels[:-1]
    track = glass.starts(start, art=_glass(width, height, earlier))
    for level in range(max(earlier, default=0) + 1, levels[-1] + 1):
        track.wait(_SIP_MS).to(0.1, art=_glass(width, height, (*earlier, level)))
    lip = glass.at.shifted(dy=-height - 10)
    jug = scene.put("jug", _jug(), lip.shifted(34, -6), 0.8, alpha=0, layer=4)
    jug.starts(scene.clock, alpha=0, turn=0).to(180, alpha=1, turn=-62).until(track.time).lands(200)
    fall = height * (1 - max(earlier, default=0) / _FULL) + 6
    stream = scene.draw(
        "stream", lip.box(8, 2 * fall), [line([lip, lip.shifted(dy=fall)], stroke=_POP[1], width=4)]
    )
    stream.alpha = 0
    stream.starts(start, alpha=0).to(40, alpha=1).until(track.time).lands(60)
    scene.sound("splash" if levels[-1] > _FULL else "place", start)
    scene.clock = track.time + 120


def _tiles_and_cloth(box: Box, cloth: float) -> Iterator[Shape]:
    yield rect(box, "#c9d8dc")
    table, wall = box.cut_bottom(cloth)
    for row in range(int(wall.height // 46) + 1):
        for column in range(int(wall.width // 46) + 1):
            tile = Box(wall.x + column * 46, wall.bottom - (row + 1) * 46, 44.5, 44.5)
            yield rect(tile, "#eaf3f2", 3)
            if (row + column) % 2:
                yield flower(tile.centre, 11, faded(_COBALT, 0.22), faded(_COBALT, 0.12))
    yield rect(table, CARD, shadow=2)
    for x in range(0, int(table.width), 26):
        yield rect(Box(table.x + x, table.y, 13, table.height), faded(_COBALT, 0.3))
    for y in range(3, int(table.height), 18):
        yield rect(Box(table.x, table.y + y, table.width, 9), faded(_COBALT, 0.3))


def _kitchen(box: Box, glass: float) -> Iterator[Shape]:
    yield from _tiles_and_cloth(box, _CLOTH)
    for level in (5, 10, _FULL):
        y, full = box.bottom + 8 - _CLOTH - glass * level / _FULL, level == _FULL
        ink = ACCENT if full else faded(PENCIL, 0.75)
        yield line(
            [(box.x + 33, y), (box.right, y)], stroke=ink, width=1.8 if full else 0.8, dash=(5, 5)
        )
        yield text(str(level), (box.x + 19, y), 19 if full else 14, ink, font="display")


@lru_cache(maxsize=128)
def _glass(width: float, height: float, levels: tuple[int, ...]) -> Art:
    """A glass that stands on the origin. Each throw is a layer, with the die's number on it."""

    def edge(level: float) -> Point:
        part = min(level, _FULL) / _FULL
        return Point(width * (0.5 - _TAPER * (1 - part)), -height * part)

    def band(low: float, high: float) -> str:
        (x, y), (far, top) = edge(low), edge(high)
        return f"M{-x:.1f} {y:.1f}H{x:.1f}L{far:.1f} {top:.1f}H{-far:.1f}Z"

    over, step, half = max(levels, default=0) > _FULL, height / _FULL, width / 2
    shapes = [ellipse((0, 3), half * (1.25 if over else 0.95), 6, _POP[0] if over else "#00000030")]
    shapes.append(path(band(0, _FULL), "#ffffff9c"))
    for nth, (low, high) in enumerate(pairwise((0, *levels))):
        shapes.append(path(band(low, high), _POP[nth % 2]))
        middle = (edge(low).y + edge(high).y) / 2
        shapes += [
            circle(
                (half * (0.3 + it * 7 % 3 * 0.15), -step * (it + 0.5)),
                min(2.2, step / 4),
                "#ffffff66",
            )
            for it in range(low, min(high, _FULL))
        ]
        if edge(low).y - edge(high).y >= 13 and width > 60:
            shapes.append(text(f"+{high - low}", (0, middle), 13, CARD, font="bold"))
    for level in range(1, _FULL):
        (x, y), length = edge(level), width * (0.1 if level % 5 else 0.2)
        shapes.append(line([(-x, y), (length - x, y)], stroke="#3b4a5288", width=0.9))
    shine = linear(
        (-half, 0), (half, 0), "#ffffff00", "#ffffff55", "#ffffff00", "#ffffff00", "#00000018"
    )
    shapes += [
        path(band(0, _FULL), shine, stroke="#6f8b96", width=1.8),
        rect(
            Box(-edge(0).x - 1, -1, 2 * edge(0).x + 2, 5),
            "#cfe2e6",
            2.5,
            stroke="#6f8b96",
            width=1.2,
        ),
    ]
    if over:
        for across, drip in ((-1, 0.9), (-0.45, 0.25), (0.3, 0.4), (1, 0.7)):
            run = [
                (across * half, -height),
                (across * edge(_FULL * (1 - drip)).x, -height * (1 - drip)),
            ]
            shapes.append(line(run, stroke="#ffd3dc", width=max(3.5, width / 14)))
        shapes += [
            circle((half * it / 3, -height - it % 2), width / 9, "#ffe3e9") for it in range(-3, 4)
        ]
    return sketch(
        Box(-half * 1.3, -height - width / 8, width * 1.3, height + width / 8 + 10), shapes
    )


@art(84, 76)
def _jug() -> Iterator[Shape]:
    yield path("M18-20C44-26 44 14 22 16", stroke=_COBALT, width=6)
    body = (
        "M-30-32C-14-28 6-34 18-32 12-14 30-4 27 16"
        "C25 30 18 33 0 33S-25 30-26 16C-28-4-10-14-30-32Z"
    )
    yield path(
        body, linear((-26, 0), (28, 0), CARD, CARD, "#d5dde4"), stroke=_COBALT, width=2, shadow=2
    )
    yield group([flower(ORIGIN, 14, _COBALT, _POP[0])], (0, 10))
