"""The bot of all seven games. It weighs whole turns, and plays the first step of the best."""

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.bots.tables.weighing import HitScales, Scales
from truhla.core.game import View
from truhla.rules.tables.backgammon import AGAIN, DOUBLE, DROP, TAKE
from truhla.rules.tables.board import Position
from truhla.rules.tables.puff import STOP, Phase, Puff, State, Thrown
from truhla.rules.tables.toccadille import Toccadille

_SLICE = 20
"""Positions weighed between two pauses."""
_DOUBLING_POINT, _TAKE_POINT = 0.69, 0.23


class TablesBot(Bot[Puff, State]):
    def __init__(self, game: Puff) -> None:
        super().__init__(game)
        self.scales = (HitScales if isinstance(game, Toccadille) else Scales)(game.moves)

    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        state = view.state
        if state.phase is not Phase.MOVE or state.thrown is None:
            return self._cube_action(state, effort)
        return (yield from self._best_step(state.position, state.thrown, effort))

    def _best_step(self, position: Position, thrown: Thrown, effort: Effort) -> Thinking[str]:
        """A beginner races and hits, and hardly minds leaving men alone."""
        caution = effort.by_level(easy=0.1, medium=0.5, hard=0.85, master=1.0)
        whim = effort.by_level(easy=4.5, medium=2.5, hard=0.8, master=0.0)
        found, done = [], len(thrown.played)
        for ending, way in self.game.moves.endings(position, thrown.faces, thrown.played):
            worth = self.scales.worth(ending, caution) + effort.random.gauss(0, whim)
            found.append((worth, str(way[done]) if way[done:] else STOP))
            effort.nodes += 1
            if effort.spent:
                break
            if effort.nodes % _SLICE == 0:
                yield
        return max(found)[1]

    def _cube_action(self, state: State, effort: Effort) -> str:
        """A beginner doubles late and takes too much."""
        goal, (mine, theirs) = self.game.goal, state.position
        stubborn = effort.by_level(easy=0.12, medium=0.04, hard=0.0, master=0.0)
        # If this game would lose the match as it is, a higher cube costs nothing.
        nothing_to_lose = goal > 1 and state.points[1 - state.turn] + state.cube.value >= goal
        if state.phase is Phase.OFFER:
            ahead = self.scales.chance_to_win((mine, theirs)) >= _DOUBLING_POINT + stubborn
            return DOUBLE if ahead or nothing_to_lose else AGAIN
        hope = 1 - self.scales.chance_to_win((theirs, mine))
        return TAKE if nothing_to_lose or hope >= _TAKE_POINT - stubborn else DROP
