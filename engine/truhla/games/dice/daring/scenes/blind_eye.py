"""Blind Eye: an owl winks, and the middle pip of each 3 and 5 shuts like an eye."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.outdoors import spruce
from truhla.games.dice.common.scenes.panels import lay_stage
from truhla.games.dice.daring.rules.throwing_on import BlindEye, Turn
from truhla.games.dice.daring.scenes.throwing_on import ALARM, NearestTable, Show, prize, sample
from truhla.scenes.art import Art, art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, faded
from truhla.scenes.props.dice import DIE, die
from truhla.scenes.props.seats import badge
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import (
    Shape,
    circle,
    ellipse,
    group,
    line,
    linear,
    path,
    radial,
    rect,
    text,
)
from truhla.text import Texts

_ = Texts(__name__)

_OWL = (120, 160)
_BRANCH = 56
"""From the branch down to the stage's edge."""
_RESULTS = range(0, BlindEye.limit + 1, 2)
_SEEING = (3, 5)
_FLIGHT_MS = 360


class BlindEyeTable(NearestTable[BlindEye]):
    def aim(self) -> str:
        return _("A 3 is worth 2 and a 5 is worth 4. Only the last throw counts")

    def terms(self, turn: Turn) -> list[tuple[int, bool]]:
        return [(face, face in _SEEING) for throw in turn.throws[-1:] for face in throw]

    def shelf_die(self, face: int) -> Art:
        return _blinded(face)

    def stage(self, scene: Scene, box: Box, show: Show) -> None:
        lay_stage(scene, box, _wood)
        air = box.inset(10, 0).cut_bottom(_BRANCH)[1]
        perch, board = air.cut_left(air.width * 0.38)
        scale = min(perch.width / _OWL[0], (perch.height - 22) / _OWL[1])
        scene.put("owl", _owl(), perch.at(0.5, 1).shifted(dy=4 - scale * _OWL[1] / 2), scale)
        board = board.inset(0, 12)
        rows = board.centre.box(board.width, min(board.height, 230)).rows(3, 5)
        scene.draw("rows", board, [rect(row, "#10292f", 12) for row in rows])
        for made, row in enumerate(rows):
            self._throw(scene, row, show, made)
        for made, row in enumerate(rows):
            scene.draw(f"worth-{made}", row, self._worth(row, show.turn, made), layer=3)
        scene.draw("results", box, _results(box, show), layer=1)

    def _throw(self, scene: Scene, row: Box, show: Show, made: int) -> None:
        throws, start = show.turn.throws, scene.clock
        if made >= len(throws):
            return
        last = made == len(throws) - 1
        for nth, (face, slot) in enumerate(zip(throws[made], _slots(row), strict=True)):
            key, alpha = (
                f"eye-{show.round}-{show.seat}-{made}-{nth}",
                1 if last and face in _SEEING else 0.4,
            )
            it = scene.put(key, _blinded(face), slot.centre, slot.width / DIE, alpha=alpha, layer=2)
            if show.source and last:
                track = it.starts(start + 70 * nth, at=show.source, alpha=0, art=die(face))
                track.to(1, alpha=1).to(_FLIGHT_MS, arc=24, at=it.at).wait(120).lands(140)
                scene.clock = track.time
                scene.sound("place", track.time - 260)

    def _worth(self, row: Box, turn: Turn, made: int) -> Iterator[Shape]:
        end = row.cut_right(52)[0].centre
        if made >= len(turn.throws):
            for slot in _slots(row):
                yield rect(
                    slot.inset(1), radius=7, stroke=faded(PAPER, 0.3), width=1.2, dash=(3, 4)
                )
            return
        last, size = made == len(turn.throws) - 1, min(32, row.height * 0.7)
        worth = self.game.counted(0, turn.throws[made])
        yield text(str(worth), end, size, HIGHLIGHT if last else faded(PAPER, 0.5), font="display")
        if not last:
            yield line([row.at(0.04, 0.56), row.at(0.96, 0.44)], stroke=ALARM, width=2.2)

    def picture(self, scene: Scene) -> None:
        box = scene.box
        scene.draw("wood", box, [*_night(box), *_branch(box, 116)])
        scene.put("owl", _owl(), Point(58, 62), 0.7)
        scene.put("five", _blinded(5), Point(126, 52), 0.8, -9)
        scene.put("three", _blinded(3), Point(172, 86), 0.58, 14)

    def diagram(self, scene: Scene) -> None:
        hands = (sample((1, 2, 5), total=4), sample((2, 3, 6), (3, 4, 5), total=6, ended=False))
        self.illustrate(scene, Show(range(2), hands, 1))


def _slots(row: Box) -> list[Box]:
    cells = row.cut_right(50)[1].inset(5, 0).columns(3)
    return [it.centre.shifted(dy=-1).box(min(it.width - 6, it.height - 9)) for it in cells]


def _leaf(box: Box, result: int) -> Point:
    return (
        box.inset(8, 0)
        .at((_RESULTS.index(result) + 0.5) / len(_RESULTS), 1)
        .shifted(dy=15 - _BRANCH)
    )


def _results(box: Box, show: Show) -> Iterator[Shape]:
    """The seats' badges, each hanging under the leaf with its result."""
    ended = [seat for seat, hand in enumerate(show.hands) if hand.ended]
    for seat in ended:
        total = show.hands[seat].total
        tied = [it for it in ended if show.hands[it].total == total]
        pitch = min(19, (box.width / len(_RESULTS) - 8) / len(tied))
        spot = _leaf(box, total).shifted(pitch * (tied.index(seat) - (len(tied) - 1) / 2), 24)
        yield circle(spot, 10, CARD)
        yield badge(show.looks[seat], spot, 8.7)
    for seat in show.winners[:1]:
        yield prize().placed(_leaf(box, show.hands[seat].total).shifted(17, -10))


def _night(box: Box) -> Iterator[Shape]:
    yield rect(box, linear(box.at(0, 0), box.at(0, 1), "#12333d", "#27605e"))
    moon, radius = box.at(0.2, 0.36), min(box.width * 0.17, box.height * 0.3)
    yield circle(
        moon, radius * 1.5, radial(moon, radius * 1.5, "#fdf3c899", "#fdf3c833", "#fdf3c800")
    )
    yield circle(moon, radius, "#f4ebc4")
    for nth in range(28):
        yield circle(
            box.at(nth * 0.618 % 1, nth * nth * 0.171 % 0.8),
            0.7 + nth % 2 * 0.5,
            faded(PAPER, 0.55),
        )
    yield from (spruce(box.at(nth / 8, 1), 1.2 + nth * 5 % 3 * 0.4, "#123738") for nth in range(9))


def _branch(box: Box, y: float) -> Iterator[Shape]:
    bough = f"M{box.x} {y + 3}Q{box.centre.x} {y - 4} {box.right} {y + 1}"
    yield path(bough, stroke="#4a2c17", width=12)
    yield group([path(bough, stroke="#7d5230", width=3, dash=(26, 9))], (0, -2))


def _wood(box: Box) -> Iterator[Shape]:
    yield from _night(box)
    yield from _branch(box, box.bottom - _BRANCH + 2)
    leaf = path(
        "M-19 0C-12-14 10-14 20 0 10 13-12 13-19 0Z", "#8fb552", stroke="#4e7330", width=1.2
    )
    for result in _RESULTS:
        yield group([leaf], _leaf(box, result), turn=-10)
        yield text(str(result), _leaf(box, result), 15, INK, font="display")


@art(DIE, DIE + 4, centre=(0, 2))
def _blinded(face: int) -> Iterator[Shape]:
    yield die(face).placed()
    if face in _SEEING:
        yield circle(ORIGIN, 7.6, "#f8f0de")
        yield path("M-8-2Q0 6 8-2M-5.5 1-7.5 4.5M0 2.5V6.5M5.5 1 7.5 4.5", stroke=ACCENT, width=2)


@art(*_OWL)
def _owl() -> Iterator[Shape]:
    plumage = radial((-10, -20), 100, "#b9814a", "#86532b", "#5c371c")
    body = (
        "M-46-76C-34-66-22-64 0-64S34-66 46-76C56-40 56-10 52 20"
        "C48 56 28 72 0 72S-48 56-52 20C-56-10-56-40-46-76Z"
    )
    yield path(body, plumage, stroke="#3d2412", width=1.5, shadow=2)
    yield ellipse((0, 32), 31, 36, "#f0dcb0")
    for row, count in enumerate((3, 4, 3, 2)):
        for nth in range(count):
            x = 13 * (nth - (count - 1) / 2)
            yield path(
                f"M{x - 5} {12 + 12 * row}q5 8 10 0",
                stroke=ACCENT if row % 2 else "#a9743c",
                width=1.8,
            )
    half = [
        path("M50-8C62 16 56 50 36 64 28 42 30 10 50-8Z", "#5c371c", stroke="#3d2412", width=1.2),
        path("M47 10q-7 14-5 32", stroke=GOLD, width=1.6, dash=(1, 5)),
        circle((22, -31), 25, "#f6e8c6", stroke=GOLD, width=3, dash=(0.1, 5)),
        path("M10 69v9M16 68v10M22 66v10", stroke="#e9a23b", width=4.5),
    ]
    yield from (group(half), group(half, mirror=True))
    yield circle((-22, -31), 16, HIGHLIGHT, stroke=INK, width=1.6)
    yield circle((-20, -31), 9.5, INK)
    yield circle((-23, -35), 3, CARD)
    yield path("M8-33Q22-19 37-33M13-28 9-22M22-26V-19M32-28 36-22", stroke=INK, width=2.8)
    yield path("M0-22 7-15 0-1-7-15Z", "#e9a23b", stroke="#a5661c", width=1)
