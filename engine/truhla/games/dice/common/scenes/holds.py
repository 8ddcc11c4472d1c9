"""Holding dice by tapping them, and throwing the others again by tapping the cup."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple, Self

from truhla.core.events import Event, Faces, Rolled
from truhla.games.dice.common.rules.holds import THROWS, Held, Holds, Turned, keep
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.games.dice.common.scenes.cup import Cup, die_size
from truhla.games.dice.common.scenes.placement import Die, Placement, faces_on, placement_after
from truhla.scenes.art import Art, art, sketch
from truhla.scenes.geometry import ORIGIN, Box, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import GOLD, HIGHLIGHT, INK, PAPER, faded
from truhla.scenes.props.dice import DIE, die, scatter, shake, tumble
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, group, path, rect
from truhla.scenes.taps import THROW, Draft, Play, Say
from truhla.text import Texts

_ = Texts(__name__)

_SLIDE_MS = 320
_GATHER_MS = 240
_FLIP_MS = 420
_STAGGER_MS = 60
_TALLY_HEIGHT = 20
_LARGEST_SLOT = 58
_FINGER = 44
_LEDGE = 4
_NARROWEST_CUP = 66
_SMALL_CUP = "M-6-7H6L4.6 6.4C4 8.4-4 8.4-4.6 6.4Z"


class _Pose(NamedTuple):
    at: Point
    scale: float
    turn: float = 0
    alpha: float = 1


class Places(NamedTuple):
    """Where the dice of a turn go, on felt that the game has laid."""

    field: Box
    cup: Box
    """The cup's box, with room for its caption and for a tally of the throws that are left."""
    shelf: Box

    @classmethod
    def within(cls, box: Box, dice: int) -> Self:
        """Share out a box of at least 300 × 120 units. In a low one the cup is by the shelf."""
        height = min(_LARGEST_SLOT + 10, box.height * 0.44)
        width = min(116, box.width * 0.26)
        if box.height < 210:
            width = max(_NARROWEST_CUP, min(width, box.width - 2 * _LEDGE - 2 - _FINGER * dice))
            cup, rest = box.cut_right(width, 2)
            shelf, field = rest.cut_bottom(height, 2)
        else:
            shelf, rest = box.cut_bottom(height, 4)
            cup, field = rest.cut_right(width)
        return cls(field, cup.centre.box(width, min(cup.height, width * 1.25 + 56)), shelf)

    def slots(self, count: int) -> list[Box]:
        """The places on the shelf, from its left end."""
        ledge = self.shelf.inset(_LEDGE)
        pitch = min(ledge.height + 2, ledge.width / count)
        first = Point(ledge.x + pitch / 2, ledge.centre.y - 1)
        return [first.shifted(pitch * nth).box(pitch * 0.88) for nth in range(count)]


class HeldDice:
    """Draws the shelf, the cup and the dice, acts out their events, and offers their taps.

    The game offers the end of the turn, which must be on offer when every die is held.
    It owns `at.draft`. At the `ending` event all the dice line up on the shelf.
    """

    def __init__(
        self,
        scene: Scene,
        at: Moment[Any],
        holds: Holds,
        places: Places,
        throws: int = THROWS,
        ending: type[Event] = TurnEnded,
    ) -> None:
        self._scene, self._at, self._holds, self._places = scene, at, holds, places
        self._ending = ending
        self.choosing = "keep" in at.legal
        """Whether a person may hold dice now."""
        self.placement = placement = placement_after(at.log, at.throws, ending)
        if self.choosing and at.draft:
            self.placement = placement._replace(
                aside=tuple(it for it in placement.dice if it.id in at.draft)
            )
        self.sprites: dict[str, Sprite] = {}
        """By the die's id."""

        scene.put("shelf", _shelf(places, holds.dice), ORIGIN, layer=-0.5)
        tally, stand = places.cup.cut_top(_TALLY_HEIGHT)
        going = placement.goes_on or (
            at.actor is not None and at.actor >= 0 and not placement.ended
        )
        loose = holds.dice - len(self.placement.aside) * going
        again = Play(keep(self._named()), THROW) if self.choosing and loose else None
        self._cup = Cup(scene, at, stand, loose, again).sprite
        self._act_out()
        if self.choosing:
            self._offer()
        if not holds.free and going:
            self._padlocks()
        if not at.over:
            left = throws - placement.used * going
            scene.put("throws-left", _tally(left, throws), tally.centre)
            scene.describe(_.plural("{n} throw left", "{n} throws left", left))
        self._describe()

    @property
    def hint(self) -> str:
        """What a person can do with the dice now."""
        if self._at.may_throw:
            return _("Tap the cup to throw")
        if self.choosing and len(self.placement.aside) < self._holds.dice:
            return _("Tap the dice to hold, then the cup")
        return ""

    def _named(self) -> Faces:
        locked = () if self._holds.free else self.placement.earlier
        return faces_on(it for it in self.placement.aside if it not in locked)

    def _resting(self, placement: Placement) -> dict[Die, _Pose]:
        """Every die has a spot in the field, so that one that is let go has somewhere to lie."""
        size, spots = _spots(self._places.field, self._holds.dice, placement.throw)
        places = {
            it: _Pose(spot, size / DIE, turn)
            for it, (spot, turn) in zip(placement.thrown + placement.earlier, spots, strict=False)
        }
        in_order = sorted(placement.aside, key=lambda it: (it.face, it))
        for it, slot in zip(in_order, self._places.slots(self._holds.dice), strict=False):
            places[it] = _Pose(slot.centre, slot.width / DIE)
        return places

    def _put(self, places: dict[Die, _Pose]) -> list[Sprite]:
        for it, (spot, scale, turn, _alpha) in places.items():
            self.sprites[it.id] = self._scene.put(it.id, die(it.face), spot, scale, turn, layer=2)
        return [self.sprites[it.id] for it in places]

    def _act_out(self) -> None:
        scene, at = self._scene, self._at
        if not at.events:
            self._put(self._resting(self.placement))
            if at.draft and not at.note:
                scene.sound("place")
            return
        throws = at.throws - sum(isinstance(event, Rolled) for event in at.events)
        placement, events = (
            placement_after(at.log[: -len(at.events)], throws, self._ending),
            at.events,
        )
        if isinstance(events[0], Held) and not at.players[events[0].seat].bot:
            # A person's dice are on the shelf already, though maybe not the same ones of a face.
            placement, events = placement.after(events[0], self._ending), events[1:]
            for sprite in self._put(self._resting(placement)):
                sprite.starts(at=sprite.at, scale=sprite.scale, turn=sprite.turn)
        else:
            self._put(self._resting(placement))
        for event in events:
            before, placement = placement, placement.after(event, self._ending)
            if isinstance(event, Rolled):
                self._throw(before, placement)
            elif isinstance(event, Turned):
                self._flip(next(it for it in placement.thrown if it not in before.thrown))
            elif placement.aside != before.aside:
                self._slide(placement)

    def _throw(self, before: Placement, placement: Placement) -> None:
        scene, start, places = self._scene, self._scene.clock, self._resting(placement)
        inside = _Pose(self._cup.box.at(0.55, 0.15), self._cup.scale * 0.5, 90, alpha=0)
        for nth, it in enumerate(it for it in before.dice if it not in places):
            sprite = self.sprites[it.id]
            scene.clock = sprite.moves(start + 15 * nth, _GATHER_MS, 30, **inside._asdict())
        thrown = self._put({it: places[it] for it in placement.thrown})
        tumble(scene, thrown, shake(scene, self._cup, self._places.field.centre), placement.throw)

    def _flip(self, it: Die) -> None:
        scene, sprite = self._scene, self.sprites[it.id]
        track = sprite.then(scene.clock + _FLIP_MS)
        sprite.art = die(it.face)
        track.to(_FLIP_MS / 2, squash=0.05, scale=sprite.scale * 1.3, art=sprite.art)
        scene.clock = track.lands(_FLIP_MS / 2).time
        scene.sound("good")

    def _slide(self, placement: Placement) -> None:
        scene = self._scene
        start = scene.clock + (_SLIDE_MS if scene.clock else 0)
        for nth, (it, place) in enumerate(self._resting(placement).items()):
            sprite = self.sprites[it.id]
            end = sprite.moves(start + _STAGGER_MS * nth, _SLIDE_MS, 0, **place._asdict())
            scene.clock = max(scene.clock, end)
        scene.sound("place")

    def _offer(self) -> None:
        scene, placement = self._scene, self.placement
        for it in placement.dice:
            sprite = self.sprites[it.id]
            box = sprite.at.box(max(_FINGER, DIE * sprite.scale * 1.08))
            # The throw's number keeps a draft that holds no dice from being empty.
            others = (str(placement.throw), *(other.id for other in placement.aside if other != it))
            if it not in placement.aside:
                sprite.glow = True
                scene.target(it.id, box, _("Hold the {n}", n=it.face), Draft((*others, it.id)))
            elif self._holds.free or it not in placement.earlier:
                label = _("Put the {n} back", n=it.face)
                scene.target(it.id, box, label, Draft(others), aside=True)
            else:
                scene.zone(box, Say(_("That die stays aside until the turn ends")))
        if len(placement.aside) == self._holds.dice:
            scene.zone(self._places.cup, Say(_("Every die is held. Put one back to throw it")))

    def _padlocks(self) -> None:
        placement = self.placement
        for it in placement.aside if placement.goes_on else placement.earlier:
            sprite = self.sprites[it.id]
            corner = sprite.at.shifted(DIE * sprite.scale * 0.4, -DIE * sprite.scale * 0.44)
            self._scene.put(f"lock-{it.id}", _padlock(), corner, layer=2.5)

    def _describe(self) -> None:
        placement = self.placement
        if loose := faces_on(it for it in placement.dice if it not in placement.aside):
            self._scene.describe(_("Thrown: {dice}", dice=listed(loose)))
        if placement.aside:
            self._scene.describe(_("Held: {dice}", dice=listed(faces_on(placement.aside))))


def told(held: Held, name: str) -> str:
    """The log's line for a hold."""
    if held.faces:
        return _("{name} holds {dice}", name=name, dice=listed(held.faces))
    return _("{name} throws them all again", name=name)


def listed(faces: Faces) -> str:
    return ", ".join(map(str, faces))


def _spots(field: Box, dice: int, throw: int) -> tuple[float, list[tuple[Point, float]]]:
    """The size of a die, and where each lies. In a low field they lie in a row, to be larger."""
    scattered = die_size(field, dice)
    in_a_row = min(field.width / dice / 1.14, field.height / 1.2, _LARGEST_SLOT)
    while (field.width // (scattered * 1.3)) * (field.height // (scattered * 1.3)) < dice:
        scattered *= 0.95
    if scattered >= in_a_row * 0.95:
        return scattered, scatter(field, dice, scattered, throw)
    cells = field.columns(dice)
    return in_a_row, [(it.centre, (throw * 7 + nth * 5) % 13 - 6) for nth, it in enumerate(cells)]


@lru_cache(maxsize=8)
def _shelf(places: Places, dice: int) -> Art:
    dashed = faded(PAPER, 0.25)
    slots = (
        rect(slot.inset(1), radius=8, stroke=dashed, width=1.2, dash=(3, 4))
        for slot in places.slots(dice)
    )
    return sketch(places.shelf, [rect(places.shelf, "#00000038", 14), *slots])


@art(80, _TALLY_HEIGHT)
def _tally(left: int, throws: int) -> Iterator[Shape]:
    """A little cup for each throw of the turn, lit if it is still to come."""
    for nth in range(throws):
        lit = nth < left
        outline = HIGHLIGHT if lit else faded(PAPER, 0.45)
        cup = path(_SMALL_CUP, HIGHLIGHT if lit else None, stroke=outline, width=1.2)
        yield group([cup], (19 * (nth - (throws - 1) / 2), 0))


@art(16, 20)
def _padlock() -> Iterator[Shape]:
    yield path("M-3.6-1V-4a3.6 3.6 0 0 1 7.2 0V-1", stroke=INK, width=2)
    yield rect(Box(-6, -2, 12, 10), GOLD, 2.5, stroke=INK, width=1)
    yield circle((0, 3), 1.4, INK)
