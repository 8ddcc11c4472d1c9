"""Knife Fight's men as they stand and lie on the board, and how they act out a turn."""

from dataclasses import dataclass
from math import atan2, degrees, dist
from typing import NamedTuple

from truhla.games.track.rules.war import (
    CASTLE,
    GATES,
    BattleEnded,
    Captured,
    HeldOut,
    KnivesDrawn,
    Mustered,
    Obeyed,
    Order,
    Soldier,
    War,
)
from truhla.games.track.scenes.battlefield import CASTLES, arrow, road, roadside, soldier
from truhla.games.track.scenes.cross import PlacedBoard
from truhla.games.track.scenes.knife_fight_words import KnifeFightWords
from truhla.games.track.scenes.running import NEWS_MS
from truhla.scenes.art import Art
from truhla.scenes.geometry import Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.props.pawn import HOP_MS
from truhla.scenes.scene import Scene

_PARADE = 112
"""From a castle's middle down to where its men wait."""


class Figure(NamedTuple):
    art: Art
    at: Point
    scale: float
    turn: float = 0
    alpha: float = 1


@dataclass(frozen=True)
class Armies:
    laid: PlacedBoard
    at: Moment[War]
    words: KnifeFightWords

    def _as_laid(self, field: int) -> int:
        """The field as it is drawn.

        A rematch keeps the castles, so seat 0's may be on the right.
        """
        return sum(GATES) - field if self.at.players[0].place else field

    def spot(self, field: int) -> Point:
        return self.laid.point(road(self._as_laid(field)))

    def reach(self, field: int) -> Box:
        return self.spot(field).box(self.laid.pitch)

    def castle(self, side: int) -> Box:
        middle = CASTLES[self.at.players[side].place].shifted(dy=24)
        return self.laid.point(middle).box(220 * self.laid.scale)

    def _art(self, it: Soldier, *, dead: bool = False) -> Art:
        initial, hero = self.words.called(self.at, it.man)[0], self.words.game.is_hero(it.man)
        return soldier(self.at.players[it.side].look, initial, dead=dead, hero=hero)

    def _standing(self, it: Soldier) -> Figure:
        return Figure(self._art(it), self.spot(it.field), self.laid.piece_scale)

    def _lying(self, it: Soldier) -> Figure:
        apart = Point(it.man * 7 % 5 * 6 - 12, it.man * 3 % 5 * 5 - 10)
        turn = (72 + it.man * 11 % 36) * (-1) ** it.man
        middle = roadside(self._as_laid(it.field)).shifted(*apart)
        spot = self.laid.point(middle.shifted(*Point(0, 10).turned(turn)))
        return Figure(self._art(it, dead=True), spot, self.laid.piece_scale * 0.72, turn)

    def _indoors(self, figure: Figure, side: int) -> Figure:
        return Figure(figure.art, self.castle(side).at(0.5, 0.65), figure.scale * 0.5, alpha=0)

    def figures(self, state: War) -> dict[int, tuple[int, Figure]]:
        """By man, the side and the figure of each who can be seen."""
        seen = {it.man: (it.side, self._lying(it)) for it in state.dead}
        seen |= {it.man: (it.side, self._standing(it)) for it in state.on_field().values()}
        for side, player in enumerate(self.at.players):
            waiting = state.waiting(side)
            for index, it in enumerate(waiting):
                aside = (index - (len(waiting) - 1) / 2) * min(38, 200 / len(waiting))
                spot = self.laid.point(CASTLES[player.place].shifted(aside, _PARADE))
                seen[it.man] = side, Figure(self._art(it), spot, self.laid.piece_scale * 0.82)
        return seen

    def lay(self, scene: Scene) -> dict[int, Sprite]:
        """Put every man where he ends up, and act out how he got there."""
        now = self.figures(self.at.state)
        before = self.figures(self.at.before) if self.at.events else now
        sprites, changed = {}, []
        for man, (side, known) in sorted((before | now).items()):
            first = before[man][1] if man in before else self._indoors(known, side)
            last = known if man in now else self._indoors(known, side)
            layer = (1 if last.turn else 2) + last.at.y / 1e4
            sprites[man] = scene.put(f"man-{man}", *last[:4], alpha=last.alpha, layer=layer)
            if first != last or self.at.happened(BattleEnded):
                art, spot, scale, turn, alpha = first
                sprites[man].starts(at=spot, art=art, scale=scale, turn=turn, alpha=alpha)
                changed.append(sprites[man])
        self._act_out(scene, sprites)
        ms = 700 if self.at.happened(BattleEnded) or self.at.happened(Mustered) else 120
        ends = [it.then(scene.clock).lands(ms).time for it in changed]
        scene.clock = max(ends, default=scene.clock)
        return sprites

    def _act_out(self, scene: Scene, sprites: dict[int, Sprite]) -> None:
        for event in self.at.events:
            match event:
                case Obeyed(order=order) if order.victim:
                    self._shoot(scene, order.soldier, order.victim, sprites[order.victim.man])
                case Obeyed(order=order):
                    self._march(scene, order, sprites[order.soldier.man])
                case Captured(prisoner=prisoner):
                    turned = self._art(prisoner._replace(side=1 - prisoner.side))
                    scene.sound("capture")
                    track = sprites[prisoner.man].then(scene.clock + 150)
                    scene.clock = track.to(260, squash=0, art=turned).to(260, squash=1).time
                    scene.linger = NEWS_MS
                case HeldOut(hero=hero):
                    scene.sound("whoosh")
                    track = sprites[hero.man].then(scene.clock)
                    scene.clock = track.to(140, turn=-22).to(200, turn=22).to(140, turn=0).time
                    scene.linger = NEWS_MS
                case KnivesDrawn():
                    scene.sound("whoosh")
                    scene.linger = NEWS_MS
                case Mustered():
                    scene.sound("place")
                case BattleEnded():
                    scene.clock += 500
                    scene.sound("good")
                    scene.linger = NEWS_MS

    def _march(self, scene: Scene, order: Order, sprite: Sprite) -> None:
        track, scale = sprite.then(scene.clock), self.laid.piece_scale
        for step, field in enumerate(order.way):
            ms = 2 * HOP_MS if order.soldier.field == CASTLE and not step else HOP_MS
            scene.sound("hop", track.to(ms, 16 * scale, at=self.spot(field), scale=scale).time)
        scene.clock = track.time

    def _shoot(self, scene: Scene, shooter: Soldier, victim: Soldier, sprite: Sprite) -> None:
        scale = self.laid.piece_scale
        start, end = (self.spot(it.field).shifted(dy=-14 * scale) for it in (shooter, victim))
        heading = degrees(atan2(end.y - start.y, end.x - start.x))
        shaft = scene.put("arrow", arrow(), end, scale, heading, alpha=0, layer=4)
        flight = shaft.starts(scene.clock, at=start, alpha=1, turn=heading)
        scene.sound("shot")
        hit = flight.to(260 + dist(start, end), dist(start, end) * 0.12, "even", at=end).time
        flight.lands(80)
        scene.sound("capture", hit)
        art, spot, size, turn, _alpha = self._lying(victim)
        fall = sprite.then(hit).to(480, 22 * scale, at=spot, art=art, scale=size, turn=turn)
        scene.clock = fall.time
