"""Acts out what happens only to draughtsmen: they are crowned, and they are huffed."""

from collections.abc import Sequence

from truhla.core.events import Event
from truhla.games.board.common.rules.pieces import Moved
from truhla.games.board.common.scenes.pieces import Pieces
from truhla.games.board.draughts.rules.draughts import Crowned, Huffed, State
from truhla.scenes.motion import Track
from truhla.scenes.props.stones import coronation

_HUFF_LINGER_MS = 1200


class Draughtsmen(Pieces[State]):
    def _follow(self, event: Event) -> list[int]:
        if not isinstance(event, Huffed):
            return super()._follow(event)
        self._taken[event.seat].append(self._origins.pop(event.square, event.square))
        return self._taken[event.seat][-1:]

    def _act(self, event: Event, origins: Sequence[int]) -> None:
        if not isinstance(event, Huffed):
            super()._act(event, origins)
            return
        scene, spot = self._scene, self._board.centre(event.square)
        track = self._track(origins[0], 1 - event.seat, event.square)
        scene.sound("bad")
        for sway in (-1, 1, -1, 1, 0):
            track.to(80, at=spot.shifted(sway * self._board.pitch / 12))
        scene.clock, scene.linger = track.time, _HUFF_LINGER_MS
        self._carry_off(1 - event.seat, (event.square,), origins)

    def _hop(self, track: Track, move: Moved, start: int, end: int) -> None:
        super()._hop(track, move, start, end)
        board, crowned = self._board, f"crown-{track.sprite.id}" in self._scene.sprites
        so_far = move.route[1 : move.route.index(end, 1) + 1]
        if not crowned and any(Crowned(move.seat, it) in self._at.events for it in so_far):
            royal = self._figure(self._at.state, move.seat, move.route[-1])
            coronation(self._scene, track, royal, board.centre(end), board.stone_scale)
