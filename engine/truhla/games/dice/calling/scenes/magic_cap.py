"""The table of the Cap of Invisibility."""

from collections.abc import Iterator
from typing import Literal

from truhla.games.dice.calling.rules.magic_cap import Covered, MagicCap, State, Uncovered
from truhla.games.dice.calling.scenes.table import TOKEN, CallingTable, gold_star, send_token
from truhla.games.dice.calling.scenes.words import side_name
from truhla.games.dice.common.scenes.cloth import lay_ground, notice, printed, strew
from truhla.games.dice.common.scenes.ring import Ring
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.palette import ACCENT, CARD, GOLD, HIGHLIGHT, INK, PAPER, SHADE, darker, lighter
from truhla.scenes.props.dice import die
from truhla.scenes.props.ornament import flower
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, ellipse, group, linear, path, rect, star, text
from truhla.scenes.taps import THROW, Play, Say
from truhla.text import Texts, number

_ = Texts(__name__)

_WOOL = "#6a4bb5"
_STAGE = (240, 190)
_PLAQUE = (160, 92)
_SIDES = {"lower": (1, 2, 3), "higher": (5, 6)}


@art(170, 160)
def _cap() -> Iterator[Shape]:
    wool = linear((-60, 0), (60, 0), lighter(_WOOL, 0.12), _WOOL, darker(_WOOL, 0.4))
    yield path(
        "M-56 48C-52-10-26-74 24-72 52-70 66-50 70-26 56-40 42-42 34-36 44-10 54 16 56 48Z",
        wool,
        shadow=3,
    )
    yield circle((71, -20), 11, HIGHLIGHT, stroke=darker(PAPER, 0.3), width=1)
    yield flower((-2, 8), 22, HIGHLIGHT, CARD)
    for spot in ((-10, -36), (18, -54), (36, 22), (-38, 26)):
        yield star(spot, 6, HIGHLIGHT, points=4)
    yield path(
        "M-60 40Q0 58 60 40Q68 52 62 64 0 86-62 64-68 52-60 40Z",
        CARD,
        stroke=darker(PAPER, 0.3),
        width=1,
    )
    zigzag = "M-54 56l9-5 9 10 9-6 9 9 9-7 9 8 9-8 9 7 9-9 9 6 9-10 9 5"
    yield path(zigzag, stroke=ACCENT, width=2.4)


@art(200, 70)
def _doily() -> Iterator[Shape]:
    yield ellipse((0, 0), 90, 27, "#00000030", stroke=GOLD, width=2)
    yield ellipse((0, 0), 97, 32, stroke=GOLD, width=3.5, dash=(0.1, 8))


@art(TOKEN, TOKEN)
def _arrow(*, up: bool) -> Iterator[Shape]:
    yield circle((0, 0), 18, "#2f9160" if up else "#2a6fbd")
    yield group([path("M0-12 11 1H4.5V11H-4.5V1H-11Z", CARD)], turn=0 if up else 180)


class MagicCapTable(CallingTable[MagicCap, State]):
    cloth = "#17524f"

    @staticmethod
    def pattern(box: Box) -> Iterator[Shape]:
        """A forest of firs."""
        for nth, plot in enumerate(box.columns(round(box.width / 52))):
            fir = path("M0-60 14-36H7L22-12H11L28 14H-28L-11-12H-22L-7-36H-14Z", "#00000024")
            yield group([fir], plot.at(0.5, 0.5 + nth * 3 % 4 * 0.025), 1 + nth * 2 % 3 * 0.25)

    def secrecy(self, state: State) -> Literal["none"]:
        return "none"

    def middle(self, scene: Scene, at: Moment[State], room: Box, seats: Ring) -> None:
        plaques, room = room.cut_bottom(min(100, room.width * 0.28), 6)
        told, stage = room.cut_bottom(32, 2)
        seen = at.latest(Uncovered) if at.state.phase != "call" else None
        self._stage(scene, at, stage, seen)
        if seen and at.happened(Uncovered):
            scene.sound("good" if seen.points > 0 else "bad" if seen.points else "chirp")
            if seen.points > 0:
                send_token(scene, gold_star(), stage.at(0.5, 0.8), [seats.places[seen.seat].things])
            scene.linger = 800
        line = self.words(self.game).tell(seen, at) if seen else None
        notice(scene, "notice", told, [line or _("A 4 is thrown again")])
        for side, box in zip(_SIDES, plaques.columns(2, 6), strict=True):
            dim = not at.legal and not (seen and seen.call == side)
            scale = min(box.width / _PLAQUE[0], box.height / _PLAQUE[1])
            plaque, alpha = _plaque(side, side_name(side)), 0.45 if dim else 1
            scene.put(side, plaque, box.centre, scale, alpha=alpha, glow=bool(at.legal))
            if at.legal:
                scene.target(side, box, side_name(side), Play(f"pick {side}"))
        for seat, place in enumerate(seats.places):
            box = place.things.centre.box(min(150, place.things.width - 8), 50)
            scene.draw(f"score-{seat}", box, self._score(box, at.state.scores[seat]))

    def _stage(self, scene: Scene, at: Moment[State], stage: Box, seen: Uncovered | None) -> None:
        scale = min(stage.width / _STAGE[0], stage.height / _STAGE[1])

        def spot(x: float, y: float) -> Point:
            return stage.centre.shifted(x * scale, y * scale)

        scene.put("doily", _doily(), spot(0, 58), scale)
        if seen:
            shown = scene.put(
                f"die-{at.throws}", die(seen.face), spot(0, 48), scale * 0.9, -7, layer=2
            )
            cap = scene.put("cap", _cap(), spot(14, -38), scale * 0.66, 14, layer=3)
            if at.happened(Uncovered):
                shown.starts(300, alpha=0).to(100, alpha=1)
                scene.sound("whoosh", 200)
                scene.clock = cap.starts(200).lands(520).time + 250
        else:
            cap = scene.put("cap", _cap(), spot(0, -4), scale, layer=3)
            if at.happened(Covered):
                track = cap.starts().lands(200, ease="in")
                scene.sound("rattle", track.time)
                for swing in (-1, 1, -1, 1):
                    track.to(95, at=spot(14 * swing, -6), turn=7 * swing)
                scene.clock = track.lands(110).time
        cap.glow, cap.shaken_by = at.may_throw, "cap"
        if at.may_throw:
            scene.target("cap", stage, _("Tap the cap to throw"), Play(THROW))
        elif at.legal:
            scene.zone(stage, Say(_("No peeking! Call lower or higher")))

    def _score(self, box: Box, points: int) -> Iterator[Shape]:
        bar, above = box.cut_bottom(8, 2)
        yield gold_star().placed(above.centre.shifted(-22), 0.7)
        words = number(points)
        yield text(words, above.centre.shifted(-4), 27, PAPER, font="display", align="left")
        steps = bar.columns(min(self.game.target, 10), 2)
        for nth, step in enumerate(steps):
            reached = points * len(steps) >= (nth + 1) * self.game.target
            yield rect(step, HIGHLIGHT if reached else SHADE, 3)

    def hint(self, at: Moment[State]) -> str:
        if at.legal:
            return _("Is the die under the cap lower or higher than 4?")
        return _("Tap the cap to throw") if at.may_throw else _("First to {n}", n=self.game.target)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, "#1f7a72", self.pattern)
        strew(scene, 0.62, (5, 112, 102, 10))
        scene.put("cap", _cap(), Point(92, 50), 0.62, -16)
        scene.put("down", _arrow(up=False), Point(28, 100), 0.9)
        scene.put("up", _arrow(up=True), Point(172, 100), 0.9)

    def diagram(self, scene: Scene) -> None:
        self.backdrop(
            scene, _("Lower or higher than 4?"), _("A point if right, a point off if wrong")
        )
        scene.put("cap", _cap(), Point(210, 118), 0.72)
        for x, side in ((84, "lower"), (336, "higher")):
            scene.put(side, _plaque(side, side_name(side)), Point(x, 126), 0.8)


@art(*_PLAQUE)
def _plaque(side: str, word: str) -> Iterator[Shape]:
    """One of two things that can be called, with the faces that it stands for."""
    top = ORIGIN.box(154, 84).shifted(dy=-2)
    yield rect(top.shifted(dy=4), darker(PAPER, 0.4), 16, shadow=3)
    yield rect(top, CARD, 16)
    yield rect(top.inset(4), radius=12, stroke=GOLD, width=1.5)
    yield _arrow(up=side == "higher").placed((-42, -2), 1.3)
    yield text(word, (27, -19), 23, INK, font="display", fit=80)
    yield printed(_SIDES[side]).placed((27, 14), 1.25)
