"""The men on the board, on the bar and in the troughs, and how they get there."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from truhla.core.events import Event
from truhla.games.backgammon.rules.board import BAR, MARKER, OFF, STOCK
from truhla.games.backgammon.rules.events import Moved, Restarted, Struck
from truhla.games.backgammon.rules.puff import Puff, State
from truhla.games.backgammon.scenes.board import Board, Counts
from truhla.games.backgammon.scenes.looks import MEN_COLOURS
from truhla.scenes.art import art
from truhla.scenes.geometry import ORIGIN, Point
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite
from truhla.scenes.palette import ACCENT, HIGHLIGHT
from truhla.scenes.props.stones import STONE, man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import Shape, circle, star, text

_TALL = 5
"""A point with more men than this shows their number."""
_STEP_MS, _PIP_MS, _FLIGHT_MS = 260, 28, 520
_BEFORE_RESTART_MS, _AFTER_RESTART_MS = 900, 1800


@art(40, 40)
def _number(seat: int, count: int) -> Iterator[Shape]:
    yield circle(ORIGIN, 19, MEN_COLOURS[seat])
    yield text(str(count), ORIGIN, 27, MEN_COLOURS[1 - seat], font="display")


@art(STONE, STONE)
def burst() -> Iterator[Shape]:
    yield star(ORIGIN, STONE / 2, HIGHLIGHT, points=8, stroke=ACCENT, width=2)


class _Leg(NamedTuple):
    """One man's movement in an event."""

    key: str
    start: Point
    end: Point


def stand(
    scene: Scene, board: Board, counts: Counts, seat: int, place: int, keys: Sequence[str]
) -> None:
    """Put one place's men in the scene, with their number where it cannot be seen at a glance."""
    spots = board.pile(seat, place, counts)
    for index, (key, spot) in enumerate(zip(keys, spots, strict=True)):
        scene.put(key, man(seat), spot, board.scale, layer=2 + index / 100)
    if len(keys) > (1 if place in (OFF, BAR, STOCK) else _TALL):
        face = spots[-1].shifted(dy=-3.5 * board.scale)
        scene.put(f"count-{seat}-{place}", _number(seat, len(keys)), face, board.scale, layer=3)


class Men:
    """Draws the men. Each keeps its id for the whole game, so that one taken back glides back."""

    def __init__(self, scene: Scene, at: Moment[State], game: Puff, board: Board) -> None:
        self._scene, self._board, self._game = scene, board, game
        first = last = len(at.log) - len(at.events)
        while first and type(at.log[first - 1]) is not Restarted:  # a match may be long
            first -= 1
        self._set_up([game.opening] * 2 if first else self._unplayed(at.before, at.log[:last]))
        for event in at.log[first:last]:
            self._follow(event)
        self._acts = [(event, self._legs(event)) for event in at.events]
        for seat, piles in enumerate(self._piles):
            for place, keys in enumerate(piles):
                if keys:
                    stand(scene, board, at.state.sides, seat, place, keys)

    def top(self, seat: int, place: int, depth: int = 1) -> Sprite:
        return self._scene.sprites[self._piles[seat][place][-depth]]

    def act_out(self) -> None:
        for event, legs in self._acts:
            if isinstance(event, Moved):
                self._move(event, legs)
            elif isinstance(event, Struck):
                self._strike(*legs)
            elif isinstance(event, Restarted):
                self._go_back()

    def _unplayed(self, state: State, log: Sequence[Event]) -> Counts:
        """Where the men stood before those events, as a game may begin in any position."""
        counts = [list(men) for men in state.sides]
        for event in log:
            if type(event) is Moved:
                mine, theirs = counts[event.seat], counts[1 - event.seat]
                mine[event.start] += 1
                mine[event.end] -= 1
                if event.hit:
                    theirs[self._game.moves.across(event.end)] += 1
                    theirs[BAR] -= 1
        return counts

    def _set_up(self, counts: Counts) -> None:
        self._piles = [
            [
                [f"man-{seat}-{place}-{nth}" for nth in range(count)]
                for place, count in enumerate(counts[seat][:MARKER])
            ]
            for seat in (0, 1)
        ]

    def _follow(self, event: Event) -> None:
        if type(event) is Moved:
            mine, theirs = self._piles[event.seat], self._piles[1 - event.seat]
            mine[event.end].append(mine[event.start].pop())
            if event.hit:
                theirs[BAR].append(theirs[self._game.moves.across(event.end)].pop())
        elif type(event) is Restarted:
            self._set_up([self._game.opening] * 2)

    def _spot(self, seat: int, place: int) -> Point:
        counts = [[len(keys) for keys in piles] for piles in self._piles]
        return self._board.pile(seat, place, counts)[-1]

    def _legs(self, event: Event) -> list[_Leg]:
        """Follow an event, and say who moves in it: the mover, and then the man that is hit."""
        trips = []
        if isinstance(event, Moved | Struck):
            seat, blot = event.seat, self._game.moves.across(event.end)
            if isinstance(event, Struck):
                trips = [(seat, event.start, event.start), (1 - seat, blot, blot)]
            else:
                trips = [(seat, event.start, event.end), (1 - seat, blot, BAR)][: 1 + event.hit]
        starts = [(self._piles[who][start][-1], self._spot(who, start)) for who, start, _ in trips]
        self._follow(event)
        return [
            _Leg(key, start, self._spot(who, end))
            for (key, start), (who, _, end) in zip(starts, trips, strict=True)
        ]

    def _fly(self, leg: _Leg, ms: float, arc: float) -> float:
        scene, sprite = self._scene, self._scene.sprites[leg.key]
        track = (
            sprite.then(scene.clock) if sprite.keys else sprite.starts(scene.clock, at=leg.start)
        )
        return track.to(ms, arc=arc * self._board.man, at=leg.end).time

    def _move(self, move: Moved, legs: Sequence[_Leg]) -> None:
        scene = self._scene
        scene.clock = self._fly(legs[0], _STEP_MS + _PIP_MS * move.die, 0.6)
        scene.sound("capture" if move.hit else "chips" if move.end == OFF else "place")
        if move.hit:
            self._flash(legs[1])
            scene.clock = self._fly(legs[1], _FLIGHT_MS, 1.4)

    def _strike(self, striker: _Leg, victim: _Leg) -> None:
        scene = self._scene
        blow = striker.start.towards(victim.start, 0.9)
        scene.clock = self._fly(striker._replace(end=blow), _FLIGHT_MS * 0.7, 0.8)
        scene.sound("capture")
        self._flash(victim)
        shudder = scene.sprites[victim.key].then(scene.clock)
        for sway in (-4, 4, -3, 0):
            shudder.to(70, at=victim.start.shifted(sway))
        scene.clock = self._fly(striker, _FLIGHT_MS * 0.7, 0.5)

    def _flash(self, victim: _Leg) -> None:
        scene, scale = self._scene, self._board.scale
        flash = scene.put(f"burst-{victim.key}", burst(), victim.start, scale * 2, alpha=0, layer=4)
        flash.starts(scene.clock, scale=scale, alpha=0).to(1, alpha=1).lands(380, ease="out")

    def _go_back(self) -> None:
        scene, start = self._scene, self._scene.clock + _BEFORE_RESTART_MS
        scene.sound("good")
        scene.sound("whoosh", start)
        keys = (key for piles in self._piles for pile in piles for key in pile)
        for nth, key in enumerate(keys):
            track = scene.sprites[key].then(start + 20 * nth).lands(_FLIGHT_MS, self._board.man)
            scene.clock = track.time
        scene.linger = _AFTER_RESTART_MS
