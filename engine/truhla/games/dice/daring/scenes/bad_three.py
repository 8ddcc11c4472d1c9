"""Bad Three: the ducats heap up, and an imp waits in his cauldron for the 3."""

from collections.abc import Iterator

from truhla.games.dice.common.rules.rounds import Scored
from truhla.games.dice.common.scenes.panels import Card, Panels, lay_stage, send_points
from truhla.games.dice.daring.rules.throwing_on import BadThree, State, Turn
from truhla.games.dice.daring.scenes.throwing_on import Show, ThrowingOnTable, sample
from truhla.scenes.art import art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, INK, darker
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, radial, rect, text
from truhla.scenes.words import points
from truhla.text import Texts, number

_ = Texts(__name__)

_IMP = (160, 230)
_HIDDEN = 62
"""How far the imp sinks into the cauldron while he waits."""
_LEAPS = 4
_SKIN = "#c8402e"
_FLOOR = 0.8
_STACKS = ((0, 0), (-1, 0.1), (1, 0.1), (-0.5, 1), (0.5, 1), (-0.5, -1), (0.5, -1), (0, -2))
_STACK = 6
_COIN_MS = 380


class BadThreeTable(ThrowingOnTable[BadThree]):
    def aim(self) -> str:
        return _("Throw as often as you dare. A 3 takes it all")

    def dilemma(self, state: State) -> str:
        return _("Bank {n}, or tap the cup and risk them?", n=state.turn.total)

    def stop_label(self, total: int) -> str:
        return _("Bank {n}", n=total)

    def terms(self, turn: Turn) -> list[tuple[int, bool]]:
        return [(face, face != 3) for (face,) in turn.throws]

    def card(self, at: Moment[State], show: Show, seat: int) -> Card:
        score, last = at.state.scores[seat], at.latest(Scored, seat)
        remark = _("last turn {n}", n=last.points) if last else ""
        if seat == show.seat and show.turn.total and not show.turn.ended:
            remark = _("+{n} at risk", n=show.turn.total)
        return Card(number(score), points(score), remark)

    def reward(self, scene: Scene, at: Moment[State], panels: Panels) -> None:
        if (scored := at.happened(Scored)) and scored.points:
            score = panels.cards[scored.seat].at(0.8, 0.6)
            send_points(scene, f"+{scored.points}", panels.stage.at(0.28, 0.7), score)

    def stage(self, scene: Scene, box: Box, show: Show) -> None:
        lay_stage(scene, box, _cellar)
        turn, start = show.turn, scene.clock
        scale = min(box.width * 0.52 / _IMP[0], box.height * 0.95 / _IMP[1])
        foot = box.at(0.73, 0.96)
        imp = scene.put(
            "imp", _imp(_LEAPS * turn.bust), foot.shifted(dy=-scale * _IMP[1] / 2), scale
        )
        if show.source and turn.bust:
            track = imp.starts(start, art=_imp(0))
            for leap in range(1, _LEAPS + 1):
                track.wait(45).to(0.1, art=_imp(leap))
            scene.sound("whoosh", start)
            start = scene.clock = track.time
        self._ducats(scene, box, show, imp.at.shifted(dy=scale * 20), start)
        words = f"−{turn.total}" if turn.bust and turn.total else str(turn.total)
        size = min(76, box.height * 0.24)
        heap = Point(box.at(0.26, 0).x, box.y + max(34 + size / 2, box.height * 0.3))
        ink = "#ff9d8a" if turn.bust else HIGHLIGHT
        scene.draw("heap", heap.box(170, size), [text(words, heap, size, ink, font="display")])

    def _ducats(self, scene: Scene, box: Box, show: Show, cauldron: Point, start: float) -> None:
        turn = show.turn
        if turn.bust and not show.source:
            return
        scale = min(box.width / 265, box.height / 190)
        older = turn.total - turn.throws[-1][0] if show.source else turn.total
        for nth in range(min(turn.total, _STACK * len(_STACKS))):
            (across, forward), level = _STACKS[nth // _STACK], nth % _STACK
            x, y = across * 40 + (nth * 7 % 3 - 1) * 1.2, forward * 12 - level * 5.5
            spot = box.at(0.26, 0.85).shifted(x * scale, y * scale)
            key = f"ducat-{show.round}-{show.seat}-{nth}"
            coin = scene.put(key, _ducat(), spot, scale, layer=1 + (forward + 2) / 4)
            if turn.bust:
                leaves = start + 14 * (turn.total - nth)
                scene.clock = max(
                    scene.clock, coin.moves(leaves, _COIN_MS, 70, at=cauldron, alpha=0)
                )
            elif show.source and nth >= older:
                track = coin.starts(start + 70 * (nth - older), at=show.source, alpha=0)
                scene.clock = track.to(1, alpha=1).lands(_COIN_MS, arc=50).time
        if show.source and turn.total:
            scene.sound("chips", start + _COIN_MS)

    def picture(self, scene: Scene) -> None:
        scene.draw("cellar", scene.box, _cellar(scene.box))
        scene.put("imp", _imp(_LEAPS), Point(128, 88), 0.74)
        scene.put("three", die(3), Point(42, 52), 0.78, -14)
        for nth in range(7):
            spot = Point(28 + 30 * (nth > 3), 116 + 3 * (nth > 3) - 5 * (nth % 4))
            scene.put(f"ducat-{nth}", _ducat(), spot, 0.85)

    def diagram(self, scene: Scene) -> None:
        self.illustrate(scene, Show((0,), (sample((4,), (6,), (2,), (5,), ended=False),), 0))


def _cellar(box: Box) -> Iterator[Shape]:
    yield rect(box, radial(box.at(0.73, 0.8), box.width * 0.85, "#b4512a", "#5c2323", "#2c1420"))
    for row in range(int(box.height * _FLOOR // 30) + 1):
        for column in range(-1, int(box.width // 58) + 1):
            stone = Box(box.x + column * 58 + row % 2 * 29, box.y + row * 30, 55, 27)
            yield rect(stone, "#ffffff0c" if (row * 3 + column * 5) % 4 else "#0000001c", 7)
    bat = path(
        "M0-3Q8-12 22-8 15-4 16 3 9-2 6 5 3 1 0 6-3 1-6 5-9-2-16 3-15-4-22-8-8-12 0-3Z", "#170a12"
    )
    for across, down, size in ((0.5, 0.1, 1), (0.66, 0.17, 0.65)):
        yield group([bat], box.at(across, down), size * box.height / 300, 40 * size - 34)
    for across, length in ((0.84, 0.22), (0.93, 0.13)):
        for link in range(int(box.height * length // 11)):
            spot = box.at(across, 0).shifted(dy=11 * link + 4)
            yield ellipse(spot, 1.2 + link % 2 * 3, 7, stroke="#8a6a62", width=2)
    floor = box.cut_bottom(box.height * (1 - _FLOOR) + 12)[0]
    yield rect(floor, linear(floor.at(0, 0), floor.at(0, 1), "#3a1d18", "#63331f"))
    yield ellipse(box.at(0.26, 0.87), box.width * 0.23, box.height * 0.085, "#00000038")


@art(40, 26, centre=(0, 2))
def _ducat() -> Iterator[Shape]:
    edge = darker(GOLD, 0.5)
    yield path("M-18 0v5a18 8.5 0 0 0 36 0V0Z", darker(GOLD, 0.15), stroke=edge, width=0.7)
    yield ellipse(
        (0, 0),
        18,
        8.5,
        linear((-18, -8), (18, 8), "#fff0b0", HIGHLIGHT, GOLD),
        stroke=edge,
        width=0.7,
    )
    yield ellipse((0, 0), 13, 5.6, stroke=darker(GOLD, 0.15), width=0.9)
    yield path("M-6 0H6M0-3V3M-4-2 4 2M-4 2 4-2", stroke=darker(GOLD, 0.1), width=1.1)


@art(*_IMP)
def _imp(leap: int) -> Iterator[Shape]:
    """The imp in his cauldron. With `leap` 0 he only peeps over the rim."""
    yield ellipse((0, 106), 62, 8, "#00000055")
    yield ellipse((0, 22), 58, 12, "#ff9a3c", stroke="#3d3a42", width=6)
    sunk = (0, _HIDDEN * (1 - leap / _LEAPS) - 14 * (leap < _LEAPS))
    yield group([group(_devil(grins=leap > 0), sunk)], clip="M-80-115H80V26H-80Z")
    iron = radial((-22, 48), 90, "#55515c", "#29262e", "#17151a")
    yield path("M-40 90l-7 16h13l8-12M40 90l7 16h-13l-8-12", "#1d1a20")
    yield path("M-57 24C-78 62-54 101 0 101S78 62 57 24C36 37-36 37-57 24Z", iron)
    yield path("M-58 22C-44 38 44 38 58 22", stroke="#615d69", width=7)
    yield die(3, flat=True).placed((0, 66), 0.58, -8)
    for side in (-1, 1):
        yield flower((side * 42, 62), 10, GOLD, _SKIN)
        if not leap:
            yield path(
                f"M{side * 38 - 6} 22v11M{side * 38} 22v13M{side * 38 + 6} 22v11",
                stroke=_SKIN,
                width=6,
            )
    for x, size in ((-24, 0.8), (2, 1), (26, 0.7)):
        flame = path("M0 0C-16-2-12-15-4-24-4-16 1-16 3-20 14-10 14-1 0 0Z", "#f58a2a")
        yield group([flame, path("M0-1C-7-3-5-8 0-13 6-7 6-2 0-1Z", HIGHLIGHT)], (x, 110), size)


def _devil(*, grins: bool) -> Iterator[Shape]:
    dark = darker(_SKIN, 0.45)
    if grins:
        yield path("M58 24 62-78", stroke="#8a5a2b", width=4.5)
        yield path("M50-104v16a12 11 0 0 0 24 0v-16M62-110v32", stroke="#d9d4cc", width=3.6)
        yield path("M20-2C38 4 50-8 59-22M-20-2C-40 0-54-12-58-34", stroke=_SKIN, width=11)
        yield circle((60, -24), 8, _SKIN, stroke=dark, width=1)
        yield circle((-58, -38), 8, _SKIN, stroke=dark, width=1)
    yield path("M-30 34C-34-2-20-16 0-16S34-2 30 34Z", "#2d1c1c")
    half = [
        path("M12-70C16-84 22-92 33-98 32-84 30-72 25-62Z", "#f6e7c4", stroke="#a88c5a", width=1),
        path("M28-52 47-62C46-46 40-36 29-34Z", _SKIN, stroke=dark, width=1),
    ]
    yield from (group(half), group(half, mirror=True))
    yield ellipse(
        (0, -42), 32, 33, radial((-8, -52), 48, "#e8654a", _SKIN, "#9c2c20"), stroke=dark, width=1
    )
    yield from (circle((x, -72 + abs(x) * 0.32), 7.5, "#241616") for x in (-18, -9, 0, 9, 18))
    for side in (-1, 1):
        yield ellipse((side * 12, -47), 7.5, 8, CARD)
        yield circle((side * 12 - 3, -46), 3.8, INK)
        yield path(f"M{side * 22}-61 {side * 5}-54", stroke=INK, width=3)
    yield ellipse((0, -36), 6, 4.4, dark)
    if grins:
        yield path("M-20-31C-8-25 8-25 20-31 16-11-16-11-20-31Z", "#3a0f0f")
        yield path("M-15-29l3 6 4-4M15-29l-3 6-4-4", CARD)
        yield path("M-7-21C-9 2 9 2 7-21Z", "#ff8d8d", stroke=dark, width=0.8)
    else:
        yield path("M-14-27C-4-21 8-22 16-30", stroke=INK, width=2.2)
