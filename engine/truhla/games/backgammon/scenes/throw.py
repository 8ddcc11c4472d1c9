"""The dice in the lane: which is due, which are spent or lost, and a double's underside."""

from collections.abc import Iterator
from typing import TypeVar

from truhla.core.events import Event, Rolled
from truhla.games.backgammon.rules.events import Lost, Opened, Restarted, TurnedOver
from truhla.games.backgammon.rules.moves import Moves
from truhla.games.backgammon.rules.puff import State, Thrown
from truhla.games.backgammon.scenes.board import LANE, Board
from truhla.games.board.common.scenes.routes import tick
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import CARD, INK, faded
from truhla.scenes.props.dice import DIE, die, shake, tumble
from truhla.scenes.props.stones import man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, path, rect
from truhla.scenes.taps import Confirm, Draft
from truhla.text import Texts

_ = Texts(__name__)

E = TypeVar("E", bound=Event)

_LARGEST_DIE = 44
_DUE, _WAITING, _SPENT, _HIDDEN = (1.0, 1.0), (0.84, 1.0), (0.72, 0.55), (0.62, 0.7)
"""A die's size and how solid it looks. The last is for an underside that has not come up."""
_LOST = "#d2301f"
_FLIP_MS = 300
_LOSS_LINGER_MS = 1500


@art(36, 36)
def barred() -> Iterator[Shape]:
    yield circle(ORIGIN, 16, _LOST, stroke=CARD, width=2.5)
    yield path("M-6-6 6 6M6-6-6 6", stroke=CARD, width=4.5)


@art(DIE + 36, DIE + 36)
def _cross() -> Iterator[Shape]:
    """The mark of a lost die. The cross is on its corner, so that its pips can still be read."""
    yield rect(ORIGIN.box(DIE), faded(_LOST, 0.22), 12, stroke=_LOST, width=4)
    yield barred().placed((-27, -27))


@art(16, 16)
def _then(*, over: bool) -> Iterator[Shape]:
    """The arrow between two dice: play this one and then that, or turn them `over`."""
    sign = "M-5 3A5 5 0 1 1 4.5 2M1.5 0 4.5 3 7-0.5" if over else "M-2-4.5 2.5 0-2 4.5"
    yield path(sign, stroke=faded(INK, 0.55), width=4)
    yield path(sign, stroke=CARD, width=2)


def of_this_throw(at: Moment[State], kind: type[E]) -> list[E]:
    """The events of a kind since the dice fell or the men were set up, the latest first."""
    found = []
    for event in reversed(at.log):
        if isinstance(event, Rolled | Restarted):
            break
        if isinstance(event, kind):
            found.append(event)
    return found


def due_die(at: Moment[State]) -> int | None:
    """The die that a tap plays: the higher where there is a choice, unless the other is picked."""
    playable = {step.die for step in at.state.steps}
    picked = {int(part) for part in at.draft}
    return max(playable & picked or playable, default=None)


class Dice:
    """Draws the dice of the latest throw, in the order of play."""

    def __init__(
        self, scene: Scene, at: Moment[State], moves: Moves, board: Board, thrown: Thrown
    ) -> None:
        self._scene, self._at, self._board = scene, at, board
        self._faces = moves.dice(thrown.faces)[:: -1 if moves.either_order else 1]
        self._lane = board.half(0, 2 * LANE)
        slots = len(self._faces) + (at.unconfirmed is not None)
        self._pitch = min(_LARGEST_DIE * 1.36, 6 * board.pitch / slots)
        self._size = min(_LARGEST_DIE, self._pitch * 0.86) / DIE
        self._spots = [self._spot(nth - (slots - 1) / 2) for nth in range(slots)]
        self._sprites: list[Sprite] = []
        self._lay(moves, thrown)
        if at.unconfirmed is not None:
            scene.put("pick-up", tick(), self._spots[-1], self._size * 1.7, layer=3, glow=True)
            scene.target("pick-up", self._lane, _("Pick up the dice"), Confirm())
        elif not moves.either_order:
            for nth in range(1, slots):
                between = self._spots[nth - 1].towards(self._spots[nth], 0.5)
                turn = board.heading(outward=False)
                scene.put(
                    f"then-{at.throws}-{nth}", _then(over=nth == 2), between, 1, turn, layer=3
                )

    def _spot(self, offset: float) -> Point:
        far = offset * self._pitch
        return self._lane.centre.shifted(*((0, far) if self._board.upright else (far, 0)))

    def _lay(self, moves: Moves, thrown: Thrown) -> None:
        scene, at = self._scene, self._at
        spent, due = [step.die for step in thrown.played], due_die(at)
        lost = bool(of_this_throw(at, Lost))
        for nth, face in enumerate(self._faces):
            key, spot = f"die-{at.throws}-{nth}", self._spots[nth]
            hidden = moves.turns_over and nth >= 2 > len(thrown.played)
            if face in spent:
                spent.remove(face)
                pose = _SPENT
            elif face == due:
                pose, due = _DUE, None
            else:
                pose = _HIDDEN if hidden else _WAITING if at.state.steps or lost else _SPENT
                if lost:
                    scene.put(f"{key}-lost", _cross(), spot, self._size * pose[0], layer=3.5)
                elif at.legal and len(set(self._faces)) == len(self._faces):
                    self._offer_instead(face, spot)
            size, solid = pose
            picture, glow = die(face, flat=hidden), pose is _DUE and not at.over
            self._sprites.append(
                scene.put(key, picture, spot, self._size * size, alpha=solid, layer=3, glow=glow)
            )

    def _offer_instead(self, face: int, spot: Point) -> None:
        if any(step.die == face for step in self._at.state.steps):
            label, box = _("Play the {die} first", die=face), spot.box(self._pitch)
            self._scene.target(f"die-{face}", box, label, Draft((str(face),)), aside=True)

    def fall(self, cup: Sprite) -> None:
        if self._at.happened(Rolled):
            mouth = shake(self._scene, cup, self._lane.centre)
            tumble(self._scene, self._sprites[:2], mouth, self._at.throws)

    def mark_throwers(self) -> None:
        """The opening throw is one die each, so a man by each die says whose it is."""
        scene = self._scene
        for opened in of_this_throw(self._at, Opened):
            for seat, spot in zip((opened.seat, 1 - opened.seat), self._spots, strict=False):
                corner, size = spot.shifted(*(self._size * DIE * 0.5,) * 2), self._size * 0.5
                mark = scene.put(
                    f"thrower-{self._at.throws}-{seat}", man(seat), corner, size, layer=3.6
                )
                if self._at.happened(Opened):
                    mark.starts(scene.clock, alpha=0).lands(_FLIP_MS)

    def settle(self) -> None:
        """After the men have moved, act out the dice turning over or being lost."""
        scene = self._scene
        if self._at.happened(TurnedOver):
            start = scene.clock
            for nth, sprite in enumerate(self._sprites[2:]):
                top = self._spots[nth]
                track = sprite.starts(start + 120 * nth)
                track.to(1, at=top, art=die(self._faces[0]), scale=self._size, alpha=1)
                edge_on = top.towards(sprite.at, 0.5)
                track.to(_FLIP_MS, at=edge_on, scale=self._size * 1.4, squash=0, art=sprite.art)
                scene.clock = track.lands(_FLIP_MS).time
                scene.sound("die")
        if self._at.happened(Lost):
            scene.sound("bad")
            scene.linger = _LOSS_LINGER_MS
