"""The tables of Ten Thousand, Chicago No. 1 and Emperor Nero."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, TypeVar

from truhla.core.events import Faces
from truhla.games.dice.common.rules.holds import Hand
from truhla.games.dice.common.rules.rounds import Scored, State, highest
from truhla.games.dice.common.scenes import characters
from truhla.games.dice.common.scenes.cloth import lay_ground, strew
from truhla.games.dice.common.scenes.tray import tag
from truhla.games.dice.holding.rules.totals import (
    STRAIGHTS,
    Adding,
    ChicagoOne,
    EmperorNero,
    TenThousand,
)
from truhla.games.dice.holding.scenes import crests, frames, scenery
from truhla.games.dice.holding.scenes.ladder import Rung
from truhla.games.dice.holding.scenes.layout import Layout
from truhla.games.dice.holding.scenes.table import At, HoldingTable
from truhla.games.dice.holding.scenes.words import HoldingWords
from truhla.scenes.art import Art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.palette import PENCIL, darker
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import line
from truhla.text import Texts, number

_ = Texts(__name__)

G = TypeVar("G", bound=Adding[Any])

_STEPS = 10
"""Beads on a wire, or houses in a street, on the way to the target."""
_FLIGHT_MS = 620
_UNCOUNTED = "#e3d6b8"


class AddingTable(HoldingTable[G]):
    words = HoldingWords

    def reading(self, faces: Faces) -> str:
        parts = self.game.parts(faces)
        total = number(sum(parts))
        return f"{' + '.join(map(number, parts))} = {total}" if len(parts) > 1 else total

    def to_beat(self, at: At) -> int | None:
        best = highest(at.state.turns, lambda hand: self.game.worth(hand.faces))
        return best[0] if best else None

    def act_out(self, scene: Scene, at: At, layout: Layout) -> None:
        if (scored := at.happened(Scored)) is None:
            return
        if scored.points:
            score = layout.rows[scored.seat].at(0.8, 0.3)
            flying = scene.put("points", tag(f"+{number(scored.points)}"), score, alpha=0, layer=6)
            track = flying.starts(scene.clock, at=layout.tray.at(0.5, 0.7), scale=1.8)
            scene.clock = track.to(250, alpha=1).to(_FLIGHT_MS, arc=40, at=score, scale=1).time
            track.lands(200)
        scene.sound("good" if scored.points else "bad")


class TenThousandTable(AddingTable[TenThousand]):
    cloth = "#1d5a63"
    setting = frames.abacus, scenery.seen(scenery.shop, "#173f46", "#1d5a63")
    example = ((4, 4, 1, 3, 6), 3, (4, 4, 1, 4, 2))

    def rungs(self) -> tuple[Rung, ...]:
        return (
            Rung(STRAIGHTS[1], number(2000)),
            Rung(STRAIGHTS[0], number(2000)),
            Rung((1, 1, 1), number(1000)),
            Rung((4, 4, 4), _("face × 100")),
            Rung((1,), "100"),
            Rung((5,), "50"),
        )

    def rungs_of(self, faces: Faces) -> Sequence[int]:
        if faces in STRAIGHTS:
            return [1 - STRAIGHTS.index(faces)]
        return sorted({{1000: 2, 100: 4, 50: 5}.get(it, 3) for it in self.game.parts(faces)})

    def crest(self, at: At | None) -> Art:
        return crests.abacus()

    def caption(self, at: At) -> str:
        if self.game.players == 1:
            return _("Turn {turn}, on to {n}", turn=at.state.round, n=self.game.target)
        return _("First to {n}", n=self.game.target)

    def things(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        counted = at.state.scores[seat] * _STEPS // self.game.target
        pitch = min(box.height * 0.68, box.width / (_STEPS + 2.5))
        wire = line([box.at(0, 0.5), box.at(1, 0.5)], stroke=PENCIL, width=1.2)
        scene.draw(f"wire-{seat}", box, [wire])
        for nth in range(_STEPS):
            colour = at.players[seat].colour if nth < counted else _UNCOUNTED
            x = box.x + pitch * (nth + 0.5) + (box.width - pitch * _STEPS) * (nth >= counted)
            spot, scale = Point(x, box.centre.y), pitch / (crests.BEAD * 0.66)
            bead = scene.put(f"bead-{seat}-{nth}", crests.bead(colour), spot, scale)
            if at.before.scores[seat] * _STEPS // self.game.target <= nth < counted:
                bead.starts(scene.clock).lands(350)
                scene.sound("tick", scene.clock + 350)

    def merit(self, state: State[Hand, Any], seat: int) -> int | None:
        """The fewer turns to the target, the better."""
        return -state.round if state.scores[seat] >= self.game.target else None

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, self.cloth)
        scene.put("abacus", crests.abacus(), Point(100, 46), 0.98, -3)
        strew(
            scene, 0.5, *((face, 34 * face - 2, 104, face * 13 % 21 - 10) for face in STRAIGHTS[0])
        )


class ChicagoOneTable(AddingTable[ChicagoOne]):
    cloth = "#27396b"
    setting = frames.skyscraper, scenery.seen(scenery.city, "#a8607a", "#1d2850")
    example = ((1, 6, 2, 3, 4), 2, (1, 6, 1, 5, 3))

    def rungs(self) -> tuple[Rung, ...]:
        return (
            *(Rung((1,) * ones, _("from {n}", n=100 * ones)) for ones in (4, 3, 2)),
            Rung((1,), "100"),
            Rung((6,), "60"),
            Rung((2, 3, 4, 5), _("as they show")),
        )

    def rungs_of(self, faces: Faces) -> Sequence[int]:
        hundreds = self.game.worth(faces) // 100
        return [max(0, 4 - hundreds) if hundreds else 4 if 6 in faces else 5]

    def crest(self, at: At | None) -> Art:
        return crests.city()

    def caption(self, at: At) -> str:
        return _("First to {n}", n=self.game.target)

    def things(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        lit = at.state.scores[seat] * _STEPS // self.game.target
        scene.put(f"street-{seat}", _street(box, lit, at.players[seat].colour), ORIGIN)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, self.cloth)
        scene.put("city", crests.city(), Point(100, 54), 1.16)
        strew(scene, 0.62, (1, 56, 103, -12), (6, 100, 106, 6), (1, 144, 102, 15))


@lru_cache(maxsize=32)
def _street(box: Box, lit: int, colour: str) -> Art:
    return sketch(box, crests.skyline(box, lit, darker(colour, 0.3)))


class EmperorNeroTable(AddingTable[EmperorNero]):
    cloth = "#66203f"
    setting = frames.column, scenery.seen(scenery.rome, "#b8452b", "#561a35")
    ending = Scored
    example = ((6, 5, 2), 2, (6, 5, 4))
    _FROM = (18, 17, 15, 13, 11, 8)

    def rungs(self) -> tuple[Rung, ...]:
        return (
            Rung((6, 6, 6), "18"),
            Rung((6, 6, 5), "17"),
            Rung((6, 5, 4), "15–16"),
            Rung((6, 4, 3), "13–14"),
            Rung((6, 3, 2), "11–12"),
            Rung((6, 1, 1), "8–10"),
        )

    def rungs_of(self, faces: Faces) -> Sequence[int]:
        return [sum(sum(faces) < least for least in self._FROM)] if 6 in faces else []

    def reading(self, faces: Faces) -> str:
        return super().reading(faces) if 6 in faces else _("no six")

    def to_beat(self, at: At) -> int | None:
        return 1 - at.turn

    def challenge(self, at: At) -> str:
        return "" if at.state.turn.held else _("It takes a six to score")

    def crest(self, at: At | None) -> Art:
        built = (
            [at.players[it.seat].colour for it in at.log if isinstance(it, Scored)] if at else []
        )
        return crests.temple((*built, *[None] * (self.game.sixes - len(built))))

    def caption(self, at: At) -> str:
        return _("Sixes: {n} of {all}", n=at.state.shared, all=self.game.sixes)

    def things(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        made = [it.points for it in at.log if isinstance(it, Scored) and it.seat == seat]
        size = min(box.height, 46, box.width / max(1, len(made)))
        for nth, points in enumerate(made):
            spot = box.at(0, 0.5).shifted(size * (nth + 0.5))
            scene.put(f"coin-{seat}-{nth}", crests.coin(points), spot, size / crests.EMBLEM)

    def picture(self, scene: Scene) -> None:
        lay_ground(scene, self.cloth)
        scene.put("temple", crests.temple((None,) * 6), Point(100, 104), 1.4, alpha=0.3)
        scene.put("nero", crests.portrait(characters.emperor), Point(68, 60), 2.1, -6)
        strew(scene, 0.8, (6, 152, 88, 12))
