"""The bot of all seven games. It weighs whole turns, and plays the first step of the best."""

from collections.abc import Callable

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.game import View
from truhla.games.backgammon.bots.evaluation import Evaluator, HitEvaluator
from truhla.games.backgammon.bots.network import Chances, network
from truhla.games.backgammon.rules.backgammon import AGAIN, DOUBLE, DROP, TAKE, Backgammon
from truhla.games.backgammon.rules.board import Position
from truhla.games.backgammon.rules.puff import STOP, Phase, Puff, State, Thrown
from truhla.games.backgammon.rules.toccadille import Toccadille

_SLICE = 10
"""How many positions are weighed between two pauses."""
_DOUBLING_POINT, _TAKE_POINT = 0.69, 0.23
_GAMMON, _IDLE_GAMMON = 0.5, 0.02
"""What a gammon adds to a win: where it counts, and where it changes only the score."""


class BackgammonBot(Bot[Puff, State]):
    def __init__(self, game: Puff) -> None:
        super().__init__(game)
        self.evaluator = (HitEvaluator if isinstance(game, Toccadille) else Evaluator)(game.moves)
        self.trained = isinstance(game, Backgammon)
        """Whether the network is used. It plays the Puffs no better than the evaluator does."""
        self.for_points = isinstance(game, Backgammon) and game.cube and game.goal == 1
        """In a single game the cube means something only if every point does."""

    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        state = view.state
        if state.phase is not Phase.MOVE or state.thrown is None:
            yield from network().load()
            return self._cube_action(state, effort)
        if effort.level == "master" and self.trained:
            yield from network().load()
            worth = self._by_network(state)
        else:
            worth = self._noisy_evaluator(effort)
        return (yield from self._best_step(state.position, state.thrown, worth, effort))

    def _noisy_evaluator(self, effort: Effort) -> Callable[[Position], float]:
        """The evaluator with the level's errors. A beginner hardly minds leaving men alone."""
        caution = effort.by_level(easy=0.1, medium=0.45, hard=0.8, master=0.85)
        noise = self.evaluator.grain * effort.by_level(easy=4.5, medium=2.8, hard=1.4, master=0.01)
        return lambda ending: self.evaluator.worth(ending, caution) + effort.random.gauss(0, noise)

    def _by_network(self, state: State) -> Callable[[Position], float]:
        return lambda ending: self._equity(network().chances(ending), state, state.turn)

    def _equity(self, chances: Chances, state: State, seat: int, times: int = 1) -> float:
        """The chance to win, adjusted for gammons where they count at `times` the present stake."""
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

    def _cube_action(self, state: State, effort: Effort) -> str:
        """Double or not, take or drop. A beginner misjudges, doubles late and takes too much."""
        stubborn = effort.by_level(easy=0.12, medium=0.04, hard=0.0, master=0.0)
        error = effort.random.gauss(0, effort.by_level(easy=0.08, medium=0.04, hard=0.01, master=0))
        wanted = self.cube_margin(state, error - stubborn) >= 0
        if state.phase is Phase.OFFER:
            return DOUBLE if wanted else AGAIN
        return TAKE if wanted else DROP

    def cube_margin(self, state: State, error: float = 0) -> float:
        """How far the chance to win is above the point for doubling or taking.

        The network must be loaded.
        """
        doubler = state.turn if state.phase is Phase.OFFER else 1 - state.turn
        chances = network().chances((state.sides[1 - doubler], state.sides[doubler])).turned()
        chance = self._equity(chances, state, doubler, 2) + error
        if self.has_nothing_to_lose(state):
            return _TAKE_POINT
        if state.phase is Phase.ANSWER:
            return 1 - chance - _TAKE_POINT
        # Above 1, playing on for the gammon is worth more than the point for a drop.
        return min(chance - _DOUBLING_POINT, 1 + _IDLE_GAMMON - chance)

    def has_nothing_to_lose(self, state: State) -> bool:
        """Whether losing this game loses the match anyway, so that a higher cube is free."""
        return 1 < self.game.goal <= state.points[1 - state.turn] + state.cube.value
