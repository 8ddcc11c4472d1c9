"""The men and kings on the board and in the trays, and how they get there."""

from collections.abc import Sequence
from itertools import pairwise

from truhla.core.events import Event
from truhla.rules.draughts.draughts import Crowned, Huffed, Moved, State
from truhla.rules.squares import NAMES, between, members
from truhla.scenes.geometry import Box
from truhla.scenes.moment import Moment
from truhla.scenes.motion import Sprite, Track
from truhla.scenes.palette import DARK_WOOD, FELT, darker, lighter
from truhla.scenes.props.checkerboard import Checkerboard
from truhla.scenes.props.stones import STONE, coronation, king, man
from truhla.scenes.scene import Scene
from truhla.scenes.shapes import linear, rect

_MEN = 12
_STEP_MS, _JUMP_MS, _SQUARE_MS = 280, 340, 45
"""A step, a jump, and what each further square adds to either."""
_FLIGHT_MS, _STAGGER_MS = 520, 150
_HUFF_LINGER_MS = 1200


class Pieces:
    """Puts every piece in the scene. Each keeps the id of its first square for the whole game."""

    def __init__(
        self, scene: Scene, at: Moment[State], board: Checkerboard, trays: Sequence[Box]
    ) -> None:
        self._scene, self._at, self._board = scene, at, board
        self._origins: dict[int, int] = {}
        self._taken: tuple[list[int], list[int]] = ([], [])
        cast = [self._follow(event) for event in at.log]
        self._cast = cast[len(cast) - len(at.events) :]
        self._tracks: dict[int, Track] = {}
        self.standing: dict[int, Sprite] = {}
        """By square."""
        for seat, tray in enumerate(trays):
            self._stand(seat)
            self._fill(tray, seat)

    def act_out(self) -> None:
        events = self._at.events
        for index, (event, origins) in enumerate(zip(events, self._cast, strict=True)):
            if isinstance(event, Moved):
                after = events[index + 1 : index + 2]
                crowned = next((it for it in after if isinstance(it, Crowned)), None)
                self._move(event, origins[0], crowned)
                self._carry_off(1 - event.seat, event.victims, origins[1:])
            elif isinstance(event, Huffed):
                self._tremble(event, origins[0])
                self._carry_off(1 - event.seat, (event.square,), origins)
                self._scene.linger = _HUFF_LINGER_MS

    def _follow(self, event: Event) -> list[int]:
        """Keep track of an event, and name the pieces in it: the mover, then its victims."""
        match event:
            case Moved(seat, route, victims):
                mover, *taken = (self._origins.pop(it, it) for it in (route[0], *victims))
                self._origins[route[-1]] = mover
                self._taken[seat].extend(taken)
                return [mover, *taken]
            case Huffed(seat, square):
                self._taken[seat].append(self._origins.pop(square, square))
                return self._taken[seat][-1:]
        return []

    def _stand(self, seat: int) -> None:
        board, state = self._board, self._at.state
        for square in members(state.pieces(seat)):
            art = (king if state.kings >> square & 1 else man)(seat)
            key, spot = _key(self._origins.get(square, square)), board.centre(square)
            self.standing[square] = self._scene.put(key, art, spot, board.stone_scale, layer=2)

    def _fill(self, tray: Box, seat: int) -> None:
        """The seat's winnings lean on each other in a row."""
        lining = linear(tray.at(0, 0), tray.at(0, 1), darker(FELT, 0.3), *[lighter(FELT, 0.1)] * 3)
        trough = rect(tray.inset(1), lining, tray.height / 2, stroke=DARK_WOOD, width=2.5)
        self._scene.draw(f"tray-{seat}", tray, [trough])
        width = tray.height * 0.7
        row = tray.inset(tray.height / 2 + 1, 0)
        step = min(width * 0.9, row.width / (_MEN - 1))
        for index, origin in enumerate(self._taken[seat]):
            spot = row.at(0, 0.5).shifted(index * step)
            self._scene.put(_key(origin), man(1 - seat), spot, width / STONE, layer=2 + index / 100)

    def _track(self, origin: int, seat: int, square: int) -> Track:
        """The piece's track, which begins with it standing on that square as it was before."""
        if origin not in self._tracks:
            art = (king if self._at.before.kings >> square & 1 else man)(seat)
            self._tracks[origin] = self._scene.sprites[_key(origin)].starts(
                at=self._board.centre(square), art=art, scale=self._board.stone_scale
            )
        return self._tracks[origin].until(self._scene.clock)

    def _move(self, move: Moved, origin: int, crowned: Crowned | None) -> None:
        scene, board = self._scene, self._board
        track = self._track(origin, move.seat, move.route[0])
        for start, end in pairwise(move.route):
            ms, arc = (_JUMP_MS, 0.7) if move.victims else (_STEP_MS, 0.08)
            ms += _SQUARE_MS * len(between(start, end))
            track.to(ms, arc=arc * board.pitch, at=board.centre(end))
            scene.sound("place" if end == move.route[-1] else "hop", track.time)
            if crowned and (crowned.seat, crowned.square) == (move.seat, end):
                coronation(scene, track, move.seat, board.centre(end), board.stone_scale)
                crowned = None
            track.wait(60)
        scene.clock = track.time

    def _tremble(self, huff: Huffed, origin: int) -> None:
        track, spot = (
            self._track(origin, 1 - huff.seat, huff.square),
            self._board.centre(huff.square),
        )
        self._scene.sound("bad")
        for sway in (-1, 1, -1, 1, 0):
            track.to(80, at=spot.shifted(sway * self._board.pitch / 12))
        self._scene.clock = track.time

    def _carry_off(self, seat: int, squares: Sequence[int], origins: Sequence[int]) -> None:
        scene, board = self._scene, self._board
        for index, (square, origin) in enumerate(zip(squares, origins, strict=True)):
            track = self._track(origin, seat, square).wait(index * _STAGGER_MS)
            scene.sound("capture", track.time)
            track.to(130, ease="out", scale=board.stone_scale * 1.25)
            track.lands(_FLIGHT_MS, arc=board.pitch)
        scene.clock = max(track.time for track in self._tracks.values())


def _key(origin: int) -> str:
    return f"piece-{NAMES[origin]}"
