"""Macao: twelve lanterns in a harbour. Each pip lights one, and one too many blows them out."""

from collections.abc import Iterator

from truhla.games.dice.common.scenes.panels import lay_stage
from truhla.games.dice.daring.rules.throwing_on import Macao, State
from truhla.games.dice.daring.scenes.throwing_on import ALARM, NearestTable, Show, prize, sample
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import CARD, GOLD, HIGHLIGHT, PAPER, faded
from truhla.scenes.props.dice import die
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

_LANTERNS = Macao.limit
_LANTERN = (60, 76)
_WATER = 34
_NIGHT = "#141a3c"
_LIGHTING_MS = 110


class MacaoTable(NearestTable[Macao]):
    def aim(self) -> str:
        return _("Three throws, and a fourth if you dare. Not over 12!")

    def dilemma(self, state: State) -> str:
        return _(
            "Stop, or risk a fourth throw? Anything over {n} is too many",
            n=_LANTERNS - state.turn.total,
        )

    def stage(self, scene: Scene, box: Box, show: Show) -> None:
        lay_stage(scene, box, _harbour)
        strings, scale = _strings(box)
        spots, turn = [spot for string in strings for spot in string], show.turn
        before = turn.total - turn.throws[-1][0] if show.source else turn.total
        start = scene.clock
        if show.source:
            scene.clock += _LIGHTING_MS * (min(turn.total, _LANTERNS + 3) - before + 1)
        for count, spot in enumerate(spots, 1):
            lantern = scene.put(
                f"lantern-{count}",
                _lantern(count, lit=count <= turn.total and not turn.bust),
                spot,
                scale,
            )
            lantern.turn = 16 * turn.bust
            if show.source:
                track = lantern.starts(art=_lantern(count, lit=count <= before), turn=0)
                if before < count <= turn.total:
                    track.until(start + _LIGHTING_MS * (count - before - 1))
                    scene.sound("hop", track.time)
                    track.to(1, art=_lantern(count, lit=True)).to(90, scale=scale * 1.2).to(
                        110, scale=scale
                    )
                track.until(scene.clock).lands(160 if turn.bust else 1)
        scene.draw("results", box, _results(box, show, spots, scale), layer=1)

    def picture(self, scene: Scene) -> None:
        box = scene.box
        wire = path("M0 8Q100 40 200 8", stroke=GOLD, width=1.2)
        scene.draw("harbour", box, [*_skyline(box, 22), wire])
        for count, x, y, scale in ((10, 34, 42, 0.72), (12, 100, 62, 1.12), (11, 166, 42, 0.72)):
            scene.put(f"lantern-{count}", _lantern(count, lit=True), Point(x, y), scale)
        scene.put("die", die(4), Point(168, 104), 0.5, 14)

    def diagram(self, scene: Scene) -> None:
        hands = (
            sample((2,), (4,), (5,)),
            sample((6,), (3,), (5,), limit=12),
            sample((3,), (1,), (5,), ended=False),
        )
        self.illustrate(scene, Show(range(3), hands, 2))


def _strings(box: Box) -> tuple[list[list[Point]], float]:
    """Where the lanterns hang, string by string, and how large they are."""
    sky = box.inset(8, 0).cut_top(26)[1].cut_bottom(_WATER)[1]
    rows = 3 if sky.height > sky.width * 0.66 else 2
    across = _LANTERNS // rows
    scale = min(sky.width / across / _LANTERN[0], sky.height / rows / (_LANTERN[1] + 6), 1.3)
    strings = []
    for row in sky.rows(rows):
        cells = row.columns(across)
        sags = (1 - (2 * (nth + 0.5) / across - 1) ** 2 for nth in range(across))
        strings.append(
            [it.centre.shifted(dy=10 * sag - 7) for it, sag in zip(cells, sags, strict=True)]
        )
    return strings, scale


def _results(box: Box, show: Show, spots: list[Point], scale: float) -> Iterator[Shape]:
    """The seats' badges. Each hangs from the lantern that it reached, or floats in the harbour."""
    ended = [seat for seat, hand in enumerate(show.hands) if hand.ended]
    for seat in ended:
        hand = show.hands[seat]
        if hand.bust:
            sunk = [it for it in ended if show.hands[it].bust]
            spot = box.at((sunk.index(seat) + 1) / (len(sunk) + 1), 1).shifted(-8, -_WATER / 2 - 1)
            yield ellipse(spot.shifted(dy=6), 14, 3.5, stroke="#9fc3ea88", width=1)
            yield text(str(hand.total), spot.shifted(12), 14, ALARM, font="display", align="left")
        else:
            tied = [it for it in ended if show.hands[it].total == hand.total]
            pitch = min(20, _LANTERN[0] * scale / len(tied))
            aside = pitch * (tied.index(seat) - (len(tied) - 1) / 2)
            spot = spots[hand.total - 1].shifted(aside, 32 * scale)
        yield circle(spot, 10.5, CARD)
        yield badge(show.looks[seat], spot, 9)
    for seat in show.winners[:1]:
        yield prize().placed(
            spots[show.hands[seat].total - 1].shifted(22 * scale, -20 * scale), 1.1
        )


def _skyline(box: Box, depth: float) -> Iterator[Shape]:
    water, sky = box.cut_bottom(depth)
    yield rect(box, linear(sky.at(0, 0), sky.at(0, 1), _NIGHT, "#2b2a63", "#7a3f6c"))
    for nth in range(36):
        yield circle(
            sky.at(nth * 0.618 % 1, nth * nth * 0.137 % 0.7), 0.6 + nth % 3 * 0.3, faded(PAPER, 0.6)
        )
    storey = path("M-22 0Q-12-2-9-9H9Q12-2 22 0ZM-9 0H9V9H-9Z", _NIGHT)
    for across, storeys in ((0.12, 4), (0.3, 1), (0.42, 2), (0.9, 3)):
        for level in range(storeys):
            yield group(
                [storey], sky.at(across, 1).shifted(dy=-9 - 14.5 * level), 1.1 - 0.14 * level
            )
    junk = "M-24-7H26L17 1H-17ZM-3-9V-44C12-40 17-24 15-9ZM-7-9V-33C-17-28-20-18-19-9Z"
    yield rect(water, linear(water.at(0, 0), water.at(0, 1), "#27356e", _NIGHT))
    yield group([path(junk, _NIGHT)], sky.at(0.68, 1))
    for nth in range(14):
        ripple = water.at(nth * 0.381 % 1, 0.2 + nth % 4 * 0.2)
        yield line([ripple, ripple.shifted(16)], stroke=faded(GOLD, 0.3), width=1.2)


def _harbour(box: Box) -> Iterator[Shape]:
    yield from _skyline(box, _WATER)
    strings, scale = _strings(box)
    for string in strings:
        hooks = [spot.shifted(dy=-33 * scale) for spot in string]
        ends = (box.x, hooks[0].y - 5), (box.right, hooks[0].y - 5)
        yield line([ends[0], *hooks, ends[1]], stroke=faded(GOLD, 0.8), width=1.2)


@art(84, 84)
def _lantern(count: int, *, lit: bool) -> Iterator[Shape]:
    last = count == _LANTERNS
    paper = ("#fff6c8", HIGHLIGHT, "#e08a1e") if last else ("#ffb05a", "#ea4a2c", "#a81f22")
    dark = ("#7b6a4a", "#554832") if last else ("#5b3a55", "#3a2744")
    trim = GOLD if lit else "#7d6a58"
    if lit:
        yield circle(ORIGIN, 42, radial(ORIGIN, 42, "#ffb85acc", "#ff9a4a66", "#ff9a4a00"))
    yield path("M0-33V-24M0 24V29M-2.5 36 0 29 2.5 36M0 29V37", stroke=trim, width=1.4)
    yield rect(ORIGIN.box(20, 51), trim, 2.5)
    yield ellipse(ORIGIN, 26, 22, radial(ORIGIN, 28, *(paper if lit else dark)))
    yield from (ellipse(ORIGIN, rib, 22, stroke="#40101033", width=0.9) for rib in (9, 18))
    ink = ("#7a2a12" if last else CARD) if lit else faded(PAPER, 0.7)
    yield text(str(count), ORIGIN, 22, ink, font="display")
