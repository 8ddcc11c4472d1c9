"""The bot of all seven games. It weighs whole turns, and plays the first step of the best."""

from collections.abc import Callable

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.bots.tables.network import Chances, network
from truhla.bots.tables.weighing import HitScales, Scales
from truhla.core.game import View
from truhla.rules.tables.backgammon import AGAIN, DOUBLE, DROP, TAKE, Backgammon
from truhla.rules.tables.board import Position
from truhla.rules.tables.puff import STOP, Phase, Puff, State, Thrown
from truhla.rules.tables.toccadille import Toccadille

_SLICE = 10
"""Positions weighed between two pauses."""
_DOUBLING_POINT, _TAKE_POINT = 0.69, 0.23
_GAMMON, _IDLE_GAMMON = 0.5, 0.02
"""What a gammon adds to a win: where it counts, and where it changes only the score."""


class TablesBot(Bot[Puff, State]):
    def __init__(self, game: Puff) -> None:
        super().__init__(game)
        self.scales = (HitScales if isinstance(game, Toccadille) else Scales)(game.moves)
        self.modern = isinstance(game, Backgammon) and game.modern
        self.for_points = isinstance(game, Backgammon) and game.cube and game.goal == 1
        """In a single game the cube means something only if every point does."""

    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        state, trained = view.state, self.modern and effort.level == "master"
        if trained:
            yield from network().load()
        if state.phase is not Phase.MOVE or state.thrown is None:
            return self._cube_action(state, effort, trained=trained)
        worth = self._by_network(state) if trained else self._by_scales(effort)
        return (yield from self._best_step(state.position, state.thrown, worth, effort))

    def _by_scales(self, effort: Effort) -> Callable[[Position], float]:
        """A beginner races and hits, and hardly minds leaving men alone."""
        caution = effort.by_level(easy=0.1, medium=0.5, hard=0.85, master=1.0)
        whim = effort.by_level(easy=4.5, medium=2.5, hard=0.8, master=0.0)
        return lambda ending: self.scales.worth(ending, caution) + effort.random.gauss(0, whim)

    def _by_network(self, state: State) -> Callable[[Position], float]:
        return lambda ending: self._promise(network().chances(ending), state, state.turn)

    def _promise(self, chances: Chances, state: State, seat: int, times: int = 1) -> float:
        """The chance of plain wins that is as good, with the stake so many times what it is."""
        mine, theirs = (
            _GAMMON
            if self.for_points or state.points[it] + times * state.cube.value < self.game.goal
            else _IDLE_GAMMON
            for it in (seat, 1 - seat)
        )
        return chances.win + mine * chances.gammon - theirs * chances.lost_gammon

    def _best_step(
        self, position: Position, thrown: Thrown, worth: Callable[[Position], float], effort: Effort
    ) -> Thinking[str]:
        found, done = [], len(thrown.played)
        for ending, way in self.game.moves.endings(position, thrown.faces, thrown.played):
            found.append((worth(ending), str(way[done]) if way[done:] else STOP))
            effort.nodes += 1
            if effort.spent:
                break
            if effort.nodes % _SLICE == 0:
                yield
        return max(found)[1]

    def _cube_action(self, state: State, effort: Effort, *, trained: bool) -> str:
        """A beginner doubles late and takes too much."""
        goal, offering = self.game.goal, state.phase is Phase.OFFER
        doubler = state.turn if offering else 1 - state.turn
        mine, theirs = state.sides[doubler], state.sides[1 - doubler]
        if trained:
            chance = self._promise(network().chances((theirs, mine)).turned(), state, doubler, 2)
        else:
            chance = self.scales.chance_to_win((mine, theirs))
        stubborn = effort.by_level(easy=0.12, medium=0.04, hard=0.0, master=0.0)
        # If this game would lose the match as it is, a higher cube costs nothing.
        nothing_to_lose = goal > 1 and state.points[1 - state.turn] + state.cube.value >= goal
        if offering:
            # Above 1, playing on for the gammon is worth more than the point for a drop.
            ahead = _DOUBLING_POINT + stubborn <= chance <= 1 + _IDLE_GAMMON
            return DOUBLE if ahead or nothing_to_lose else AGAIN
        return TAKE if nothing_to_lose or 1 - chance >= _TAKE_POINT - stubborn else DROP
