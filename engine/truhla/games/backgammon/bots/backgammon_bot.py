"""The bot of Backgammon itself, which has a network, a table for bearing off and the cube."""

from typing import NamedTuple
from zlib import crc32

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.game import View
from truhla.games.backgammon.bots import bearoff
from truhla.games.backgammon.bots.bot import next_step
from truhla.games.backgammon.bots.network import network
from truhla.games.backgammon.bots.search import SLICE, chances_of, liveliness, look_ahead
from truhla.games.backgammon.bots.stakes import Equities, Stakes
from truhla.games.backgammon.rules.backgammon import (
    AGAIN,
    DOUBLE,
    DROP,
    TAKE,
    Backgammon,
    in_contact,
)
from truhla.games.backgammon.rules.board import HOME, MEN, OFF, Position, pips, rearmost
from truhla.games.backgammon.rules.puff import Phase, State, Thrown

_CANDIDATES, _CLOSE = 6, 0.09
"""`master` looks ahead from so many endings, of those within so many points of the best."""
_WITHOUT_CUBE = 0.55
"""The same error costs about so much less where there is no cube."""
_TIDINESS = 1e-4
"""What a throw saved is worth, so that a decided game is still played sensibly."""


class _Ending(NamedTuple):
    equity: float
    action: str
    """The next step towards it."""
    position: Position


class BackgammonBot(Bot[Backgammon, State]):
    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        state = view.state
        yield from network().load()
        if state.phase is not Phase.MOVE or state.thrown is None:
            return (yield from self._cube_action(state, effort))
        stakes = Stakes.of(self.game, state, state.turn)
        endings = yield from self._at_a_glance(state.position, state.thrown, stakes, effort)
        best = endings[0]
        close = [it for it in endings if best.equity - it.equity < _CLOSE * stakes.unit]
        close = close[:_CANDIDATES]
        undecided = len({it.action for it in close}) > 1 and best.position[0][OFF] < MEN
        if not (undecided and self._looks_ahead(effort)):
            return best.action
        searched = []
        for ending in close:
            reply = yield from look_ahead(ending.position[::-1], stakes.turned(), effort)
            if reply is None:
                break
            searched.append(ending._replace(equity=_tidiness(ending.position, stakes) - reply.best))
        return max(searched, default=best).action

    def _looks_ahead(self, effort: Effort) -> bool:
        """The search knows only the international throws."""
        return effort.level == "master" and self.game.modern

    def _at_a_glance(
        self, position: Position, thrown: Thrown, stakes: Stakes, effort: Effort
    ) -> Thinking[list[_Ending]]:
        """The endings, best first, as the level misjudges them. A race is too plain to misjudge."""
        noise = effort.by_level(easy=0.44, medium=0.18, hard=0.1, master=0.0) * stakes.unit
        noise *= in_contact(position) * (1 if stakes.has_cube else _WITHOUT_CUBE)
        found = []
        for ending, way in self.game.moves.endings(position, thrown.faces, thrown.played):
            equity = stakes.after_move(chances_of(ending), liveliness(ending))
            equity += _tidiness(ending, stakes) + noise * _misjudgement(ending)
            found.append(_Ending(equity, next_step(way, thrown), ending))
            effort.nodes += 1
            if effort.spent:
                break
            if effort.nodes % (SLICE // 2) == 0:
                yield
        return sorted(found, reverse=True)

    def _cube_action(self, state: State, effort: Effort) -> Thinking[str]:
        """Double or not, take or drop. A beginner misjudges, doubles late and takes too much."""
        position, stakes = doubler(self.game, state)
        equities = None
        if self._looks_ahead(effort):
            equities = yield from look_ahead(position, stakes, effort)
        kept, taken, dropped = equities or cube_equities(position, stakes)
        stubborn = effort.by_level(easy=0.25, medium=0.1, hard=0.0, master=0.0)
        noise = effort.by_level(easy=0.45, medium=0.25, hard=0.1, master=0.0)
        error = (effort.random.uniform(-noise, noise) - stubborn) * stakes.unit
        if state.phase is Phase.ANSWER:
            return TAKE if taken + error < dropped else DROP
        if stakes.has_nothing_to_lose and kept <= dropped:
            return DOUBLE
        return DOUBLE if min(taken + error / 2, dropped) > kept else AGAIN


def doubler(game: Backgammon, state: State) -> tuple[Position, Stakes]:
    """The game as it is for the seat that may double, or has done."""
    if state.phase is Phase.ANSWER:
        return state.position[::-1], Stakes.of(game, state, 1 - state.turn)
    return state.position, Stakes.of(game, state, state.turn)


def cube_equities(position: Position, stakes: Stakes) -> Equities:
    """At a glance, for the first side. The network must be loaded."""
    return stakes.before_throw(chances_of(position[::-1]).turned(), liveliness(position))


def _misjudgement(position: Position) -> float:
    """From -1 to 1. It is the same at each step of a turn, so that the turn follows one plan."""
    return (crc32(b"".join(position)) * 0x9E3779B1 >> 8 & 0xFFFF) / 0x8000 - 1


def _tidiness(position: Position, stakes: Stakes) -> float:
    men = position[0]
    if in_contact(position):
        return 0
    if rearmost(men) <= HOME:
        throws = bearoff.mean_throws(men)
    else:
        throws = MEN + sum(men[HOME + 1 :]) + pips(men) / 8
    return -_TIDINESS * stakes.unit * throws
