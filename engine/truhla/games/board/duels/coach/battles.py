"""Why a move is good in the two duels with captures."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from truhla.coach.lookahead import LookaheadAdviser
from truhla.games.board.common.rules.pieces import PieceGame, State
from truhla.games.board.common.rules.squares import route_of
from truhla.games.board.duels.rules.encirclement import Encirclement, around, groups
from truhla.games.board.duels.rules.hasami_shogi import AXES, HasamiShogi
from truhla.text import Texts

_ = Texts(__name__)

G = TypeVar("G", bound=PieceGame)

_FEW_EXITS = 3


class _Threat(NamedTuple):
    wins: bool
    captures: bool


class _Battle(LookaheadAdviser[G, State]):
    def merits(self, before: State, action: str, after: State) -> Iterator[str]:
        seat, other = before.turn, 1 - before.turn
        if taken := (before.sides[other] ^ after.sides[other]).bit_count():
            yield _.plural("Captures {n} piece", "Captures {n} pieces", taken)
        danger, left = self._threat(before, other), self._threat(after, other)
        if danger.wins and not left.wins:
            yield _("Stops your opponent from winning next move")
        threat = self._threat(after, seat)
        if threat.wins:
            yield _("Threatens to win next move")
        if danger.captures and not left.captures:
            yield _("Saves your pieces from capture")
        if threat.captures:
            yield _("Threatens a capture")

    def _threat(self, state: State, seat: int) -> _Threat:
        """What the seat could do with one move, were it its turn."""
        state = self.game.set_up(state.sides, seat)
        outcomes = [self.after(state, move) for move in self.game.moves(state)]
        return _Threat(
            any(seat in self.game.winners(it) for it in outcomes),
            any(it.sides[1 - seat] != state.sides[1 - seat] for it in outcomes),
        )


class EncirclementAdviser(_Battle[Encirclement]):
    hint_nodes = 25_000
    spread = 130

    def merits(self, before: State, action: str, after: State) -> Iterator[str]:
        yield from super().merits(before, action, after)
        seat, other = before.turn, 1 - before.turn
        if (exits := _exits(after, other)) < min(_exits(before, other), _FEW_EXITS + 1):
            yield _.plural(
                "Leaves an enemy group {n} way out", "Leaves an enemy group {n} ways out", exits
            )
        if len([*groups(after.sides[seat])]) < len([*groups(before.sides[seat])]):
            yield _("Joins your pieces into a bigger group")
        if _exits(after, seat) > _exits(before, seat):
            yield _("Gives your tightest group more ways out")
        if not self._threat(after, other).captures:
            yield _("Offers nothing to capture")


class HasamiShogiAdviser(_Battle[HasamiShogi]):
    hint_nodes = 12_000
    spread = 220
    horizon = 2

    def merits(self, before: State, action: str, after: State) -> Iterator[str]:
        yield from super().merits(before, action, after)
        seat, (start, end) = before.turn, route_of(action)
        if (theirs := self._line(before, 1 - seat, end) - 1) > 1:
            yield _.plural("Blocks a row of {n}", "Blocks a row of {n}", theirs)
        if (own := self._line(after, seat, end)) > self._line(before, seat, start):
            yield _.plural("Makes {n} in a row", "Makes {n} in a row", own)
        home = self.game.opening[seat]
        if home >> start & ~home >> end & 1:
            yield _("Brings a piece out to where rows count")

    def _line(self, state: State, seat: int, square: int) -> int:
        """The longest row off its home rank that the seat would have through the square."""
        pieces = (state.sides[seat] | 1 << square) & ~self.game.opening[seat]
        longest = 1
        for way in AXES:
            row = 1 << square & pieces
            while (more := row | (row << way | row >> way) & pieces) != row:
                row = more
            longest = max(longest, row.bit_count())
        return longest


def _exits(state: State, seat: int) -> int:
    """The number of empty neighbours of the seat's group that has the fewest."""
    return min((around(it) & state.empty).bit_count() for it in groups(state.sides[seat]))
