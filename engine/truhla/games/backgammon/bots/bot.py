"""The bot of the Puffs and their cousins. It weighs whole turns, and plays one step of the best."""

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.game import View
from truhla.games.backgammon.bots.evaluation import evaluator_for
from truhla.games.backgammon.rules.board import Way
from truhla.games.backgammon.rules.puff import STOP, Puff, State, Thrown

_SLICE = 10
"""How many positions are weighed between two pauses."""


class PuffBot(Bot[Puff, State]):
    def __init__(self, game: Puff) -> None:
        super().__init__(game)
        self.evaluator = evaluator_for(game)

    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        """A lower level misjudges more, and a beginner hardly minds leaving men alone."""
        position, thrown, found = view.state.position, view.state.thrown, []
        assert thrown
        caution = effort.by_level(easy=0.1, medium=0.45, hard=0.8, master=0.85)
        noise = self.evaluator.grain * effort.by_level(easy=4.5, medium=2.8, hard=1.4, master=0.01)
        for ending, way in self.game.moves.endings(position, thrown.faces, thrown.played):
            worth = self.evaluator.worth(ending, caution) + effort.random.gauss(0, noise)
            found.append((worth, next_step(way, thrown)))
            effort.nodes += 1
            if effort.spent:
                break
            if effort.nodes % _SLICE == 0:
                yield
        return max(found)[1]


def next_step(way: Way, thrown: Thrown) -> str:
    """The action that goes on along a way, of which the throw's steps so far are the start."""
    done = len(thrown.played)
    return str(way[done]) if way[done:] else STOP
