"""How the dice of a spread lie, and how they move: into the cup, out of it, and onto the shelf."""

from collections.abc import Collection
from math import dist, sqrt
from random import Random
from typing import Any, NamedTuple

from truhla.core.events import Rolled
from truhla.games.dice.common.scenes.placement import Die, faces_on
from truhla.games.dice.common.scenes.tray import TAG_HEIGHT, Tray
from truhla.games.dice.daring.rules.scoring import DICE
from truhla.games.dice.daring.rules.setting_aside import Kept, Lost
from truhla.games.dice.daring.scenes.spread import Spread, spread_after
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.props.dice import DIE, die, scatter, shake, tumble
from truhla.scenes.scene import Scene

DIMMED = 0.6
_SLIDE_MS = 340
_NEXT_SLIDE_MS = 170
_GATHER_MS = 240
_LOOK_MS = 260


class Place(NamedTuple):
    at: Point
    scale: float
    turn: float = 0
    alpha: float = 1


class DiceMotion:
    """Puts the dice where they lay before the events, and moves them on from there."""

    def __init__(self, scene: Scene, tray: Tray, cup: Sprite) -> None:
        self.scene, self.tray, self.cup = scene, tray, cup
        self.field = tray.field.cut_bottom(TAG_HEIGHT / 2)[1]
        self.size = min(62, sqrt(self.field.width * self.field.height) / 4.7)
        self.sprites: dict[Die, Sprite] = {}

    def places(self, spread: Spread, bright: Collection[Die]) -> dict[Die, Place]:
        """Where each die rests. Of those in the field, only the bright ones are not dimmed."""
        # The room for a die includes its tag. Like faces fall side by side, to be seen as a group.
        spots = _in_a_chain(scatter(self.field, len(spread.thrown), self.size * 1.3, spread.throws))
        order = Random(spread.throws).sample(range(1, 7), 6)
        thrown = sorted(spread.thrown, key=lambda it: order.index(it.face))
        places = {
            it: Place(spot, self.size / DIE, turn, 1 if it in bright else DIMMED)
            for it, (spot, turn) in zip(thrown, spots, strict=True)
        }
        alpha = DIMMED if isinstance(spread.ending, Lost) else 1
        for it, slot in zip(spread.aside, self.tray.slots(DICE), strict=False):
            places[it] = Place(slot.centre, slot.width / DIE, 0, alpha)
        return places

    def act_out(self, at: Moment[Any], end: Spread, bright: Collection[Die]) -> None:
        if not at.events:
            self._put(self.places(end, bright))
            return
        throws = sum(isinstance(event, Rolled) for event in at.events)
        spread = spread_after(at.log[: -len(at.events)], at.throws - throws)
        events = at.events
        if isinstance(events[0], Kept) and not at.players[events[0].seat].bot:
            spread, events = spread.after(events[0]), events[1:]
            self._put_as_chosen(spread, thrown_again=bool(throws))
        else:
            self._put(self.places(spread, ()))
        for event in events:
            before, spread = spread, spread.after(event)
            places = self.places(spread, spread.thrown)
            if isinstance(event, Rolled):
                self._gather([it for it in (*before.aside, *before.lying) if it not in places])
                self._throw({it: places[it] for it in spread.thrown}, spread.throws)
            else:
                self._shelve({it: places[it] for it in spread.aside if it not in before.aside})
        # Only now may anything show which dice score.
        for it, place in self.places(end, bright).items():
            if place.alpha != self.sprites[it].alpha:
                self._move(it, place, self.scene.clock, _LOOK_MS)

    def _put(self, places: dict[Die, Place]) -> None:
        for it, (spot, scale, turn, alpha) in places.items():
            sprite = self.scene.put(it.id, die(it.face), spot, scale, turn, alpha=alpha, layer=2)
            self.sprites[it] = sprite

    def _put_as_chosen(self, spread: Spread, thrown_again: bool) -> None:
        """Draw the dice that a person has put on the shelf, and swap any of the same face."""
        places = self.places(spread, ())
        kept = faces_on(it for it in spread.thrown if it in spread.aside)
        for it in spread.lying:
            if thrown_again and it.face in kept:
                places[it] = places[it]._replace(alpha=0)
        self._put(places)
        for it, place in places.items():
            self.sprites[it].starts(
                at=place.at, scale=place.scale, turn=place.turn, alpha=place.alpha
            )
            self._move(it, place, 0, 1)

    def _move(self, it: Die, place: Place, start: float, ms: float, arc: float = 0) -> float:
        return self.sprites[it].moves(start, ms, arc, **place._asdict())

    def _gather(self, dice: list[Die]) -> None:
        start = self.scene.clock
        inside = Place(self.cup.box.at(0.55, 0.15), self.cup.scale * 0.5, 90, alpha=0)
        for index, it in enumerate(dice):
            self.scene.clock = self._move(it, inside, start + 15 * index, _GATHER_MS, arc=30)

    def _throw(self, places: dict[Die, Place], throw: int) -> None:
        self._put(places)
        mouth = shake(self.scene, self.cup, self.field.centre)
        tumble(self.scene, [self.sprites[it] for it in places], mouth, throw)

    def _shelve(self, places: dict[Die, Place]) -> None:
        start = self.scene.clock
        for index, (it, place) in enumerate(places.items()):
            self.scene.clock = self._move(it, place, start + _NEXT_SLIDE_MS * index, _SLIDE_MS, 14)
            self.scene.sound("place")


def _in_a_chain(spots: list[tuple[Point, float]]) -> list[tuple[Point, float]]:
    """The spots in order, starting from the top left corner and always going on to the nearest."""
    chain: list[tuple[Point, float]] = []
    while spots:
        last = chain[-1][0] if chain else ORIGIN
        chain.append(min((dist(last, spot[0]), spot) for spot in spots)[1])
        spots.remove(chain[-1])
    return chain
