"""Splash: each throw walks the bather in turn along the diving board."""

from collections.abc import Sequence
from typing import Literal

from truhla.games.dice.common.scenes.keys import number_keys
from truhla.games.dice.common.scenes.ring import Place
from truhla.games.dice.common.scenes.stage import Stage
from truhla.games.dice.total.rules.splash import Named, Splash, Splashed
from truhla.games.dice.total.scenes.pool import (
    Pool,
    bather,
    floating,
    markings,
    portrait,
    scenery,
    spray,
)
from truhla.games.dice.total.scenes.table import TotalLayout, TotalTable, count_along, figure, steps
from truhla.games.dice.total.scenes.words import At, SplashWords
from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.motion import Sprite, Track
from truhla.scenes.palette import INK
from truhla.scenes.props.pawn import HOP_MS
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import linear, rect
from truhla.scenes.taps import Play
from truhla.text import Texts

_ = Texts(__name__)

_KEYS_HEIGHT = 196
_SHORTEST_BOARD = 12
"""In points. With fewer to go, the walk begins part of the way along."""


class SplashTable(TotalTable[Splash]):
    words = SplashWords
    has_choices = True
    example = (4,)

    @property
    def hurry(self) -> Literal["throws"]:
        return "throws"

    def headline(self, at: At) -> str:
        if self.game.numbers(at.state):
            return _("{name} names a number", name=at.name(at.turn))
        return super().headline(at)

    def perform(self, stage: Stage, at: At, places: Sequence[Place]) -> None:
        scene = stage.scene
        pool, state, named = Pool(stage.area), at.state, at.latest(Named)
        first = min(named.total if named else 0, state.line - _SHORTEST_BOARD)
        number = _set_stage(scene, pool, state.total, first, state.line)
        for nth, seat in enumerate(state.out):
            afloat = floating(at.players[seat].look)
            scene.put(f"afloat-{seat}", afloat, pool.afloat(nth), pool.scale * 0.9, layer=1)
        # While a number is being named, the next to throw waits at the ladder.
        waits = state.total >= state.line
        upright = self.game.next_seat(state) if state.seat in state.out else state.seat
        spot = pool.root if waits else pool.on_board(state.total, first, state.line)
        key = f"bather-{len(state.out)}"
        walker = scene.put(key, bather(at.players[upright].look), spot, pool.scale, layer=2)
        if not (totals := steps(at)):
            return
        if splashed := at.happened(Splashed):
            key, diver = f"bather-{len(state.out) - 1}", bather(at.players[splashed.seat].look)
            walker = scene.put(key, diver, pool.plunge, pool.scale, 160, alpha=0, layer=2)
        track = walker.starts(scene.clock)
        for total in range(totals[0] + 1, min(totals[1], state.line) + 1):
            track.to(HOP_MS, arc=9 * pool.scale, at=pool.on_board(total, first, state.line))
            scene.sound("hop", track.time)
        scene.clock = track.time - HOP_MS
        count_along(scene, number, totals, INK)
        if splashed:
            _dive(scene, pool, track, scene.sprites[f"afloat-{splashed.seat}"])
        else:
            track.until(scene.clock)

    def holding(self, scene: Scene, at: At, seat: int, box: Box) -> None:
        likeness = portrait(at.players[seat].look, wet=seat in at.state.out)
        scene.put(f"portrait-{seat}", likeness, box.centre, min(1.5, box.height / 78))

    def offer_choices(self, scene: Scene, at: At, layout: TotalLayout) -> None:
        if not at.legal:
            return
        panel = layout.middle.cut_bottom(_KEYS_HEIGHT)[0]
        water = linear(panel.at(0, 0), panel.at(0, 1), "#3aa3cf", "#175c90")
        scene.draw("deep-end", panel, [rect(panel, water, 16, shadow=3)], layer=4)
        keys = {number: Play(f"pick {number}") for number in self.game.numbers(at.state)}
        number_keys(scene, panel.inset(6), keys)

    def illustrate(self, stage: Stage) -> None:
        scene, pool = stage.scene, Pool(stage.area)
        _set_stage(scene, pool, 17, 0, 20)
        scene.put("bather", bather(0), pool.on_board(17, 0, 20), pool.scale)
        scene.put("afloat", floating(2), pool.afloat(1), pool.scale)
        scene.put("spray", spray(), pool.plunge.shifted(-6 * pool.scale), pool.scale * 0.8)

    def picture(self, scene: Scene) -> None:
        super().picture(scene)
        del scene.sprites["total"]  # the game's own number is printed over the sun

    def summary(self) -> str:
        return _("17 + 4 is past 20: splash!")


def _set_stage(scene: Scene, pool: Pool, total: int, first: int, number: int) -> Sprite:
    scene.put("pool", scenery(pool), ORIGIN)
    scene.put("markings", markings(pool, first, number), ORIGIN)
    size = pool.scale * (0.86 if total < 100 else 0.66)
    return scene.put("total", figure(total, INK), pool.sun, size, layer=1)


def _dive(scene: Scene, pool: Pool, diver: Track, afloat: Sprite) -> None:
    """Bounce, somersault into the water, come up in a ring, and move the clock past it."""
    diver.to(260, arc=22 * pool.scale, at=pool.tip)
    scene.sound("whoosh", diver.time)
    entry = pool.plunge.shifted(dy=-46 * pool.scale)
    diver.to(680, arc=70 * pool.scale, ease="even", at=entry, turn=520)
    hit = diver.time
    diver.to(110, at=pool.plunge, alpha=0).to(0, turn=160)
    scene.sound("splash", hit)
    burst = scene.put("spray", spray(), pool.plunge, pool.scale * 1.4, alpha=0, layer=6)
    track = burst.starts(hit, scale=0.2, alpha=0).to(1, alpha=1)
    track.to(260, ease="out", scale=pool.scale * 1.3).wait(140).lands(300)
    rising = afloat.starts(hit + 400, at=pool.plunge, alpha=0).to(200, alpha=1)
    scene.clock, scene.linger = rising.lands(600).time, 500
