"""The adviser of all seven games. It judges a step by the best turn that can follow it."""

from collections.abc import Iterator, Sequence
from math import log, sqrt

from truhla.bots.bot import Effort, Thinking, finish
from truhla.bots.normal import logistic
from truhla.coach.adviser import Adviser, Odds
from truhla.core.game import View
from truhla.games.backgammon.bots.bot import BackgammonBot
from truhla.games.backgammon.bots.evaluation import HIT
from truhla.games.backgammon.bots.network import Chances, network
from truhla.games.backgammon.coach.reasons import cube_reason, step_reason
from truhla.games.backgammon.coach.shots import throw_odds
from truhla.games.backgammon.rules.backgammon import AGAIN, DOUBLE, TAKE, Backgammon
from truhla.games.backgammon.rules.board import MARKER, MEN, OFF, Position, Way, pips
from truhla.games.backgammon.rules.puff import Phase, Puff, State
from truhla.games.backgammon.rules.toccadille import HITS, Toccadille
from truhla.text import Texts

_ = Texts(__name__)

_SLICE = 10
_FEWEST_ENDINGS = 12
"""How many endings of each action are weighed, however little effort is allowed."""
_A_THROW = 9
"""What being the next to throw is worth, in pips."""
# How widely luck scatters the result, by the root of what is left. Fitted to bots' games.
_RACE, _FIGHT, _CHASE, _HITS, _MATCH = 1.2, 3.3, 12, 0.45, 0.65


class BackgammonAdviser(Adviser[Puff, State]):
    bot: BackgammonBot

    def reason(self, view: View[State], action: str) -> str:
        state = view.state
        if state.phase is Phase.MOVE:
            return step_reason(self.game, self.bot.evaluator, state, action)
        finish(network().load())
        chance = self._before_the_throw(state).win
        free = self.bot.has_nothing_to_lose(state)
        return cube_reason(action, chance if state.phase is Phase.OFFER else 1 - chance, free=free)

    def unlogged(self, state: State, action: str, name: str) -> str | None:
        if state.phase is Phase.OPENER and action.startswith("opens"):
            return _("The dice decide who opens the next game")
        return _("{name} does not double", name=name) if action == AGAIN else None

    def odds(self, view: View[State]) -> Sequence[Odds]:
        return throw_odds(self.game, view.state)

    def outlook(self, state: State, effort: Effort) -> Thinking[Sequence[float]]:
        yield from self._prepare()
        seat = state.turn
        if state.phase is Phase.MOVE:
            chance = max((yield from self._weigh_steps(state, self.game.legal(state), effort)))
        elif state.phase is Phase.OPENER:
            opening = self._before_the_throw(state)
            chance = sum(self._match(state, seat, it) for it in (opening, opening.turned())) / 2
        elif state.phase is Phase.ANSWER:
            chance = 1 - self._match(state, 1 - seat, self._before_the_throw(state), times=2)
        elif state.thrown and state.thrown.seat == seat:
            chance = self._match(state, seat, self._chances(state.position, again=True))
        else:
            chance = self._match(state, seat, self._before_the_throw(state))
        return (1 - chance, chance) if seat else (chance, 1 - chance)

    def weigh(
        self, view: View[State], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        state = view.state
        yield from self._prepare()
        if state.phase is Phase.MOVE:
            return (yield from self._weigh_steps(state, actions, effort))
        # The cube plays for points, so an error is told by how far it is from the turning point.
        chance = (yield from self.outlook(state, effort))[state.turn]
        margin = self.bot.cube_margin(state)
        worse = max(0, chance - abs(margin) / 2)
        return [chance if (it in (DOUBLE, TAKE)) == (margin >= 0) else worse for it in actions]

    def _prepare(self) -> Thinking[None]:
        yield
        if self.bot.trained:
            yield from network().load()

    def _weigh_steps(
        self, state: State, actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        """The worth of each step.

        The searches take turns, so that cutting them short is fair to all.
        """
        searches = dict(enumerate(self._endings(state, action) for action in actions))
        best, looks = [0.0] * len(actions), 0
        while searches and (looks < _FEWEST_ENDINGS or not effort.spent):
            looks += 1
            for index, search in list(searches.items()):
                if (chance := next(search, None)) is None:
                    del searches[index]
                else:
                    best[index] = max(best[index], chance)
                effort.nodes += 1
                if effort.nodes % _SLICE == 0:
                    yield
        return best

    def _endings(self, state: State, action: str) -> Iterator[float]:
        assert state.thrown
        moves, (seat, _position, faces, played) = self.game.moves, state.thrown
        endings: Iterator[tuple[Position, Way]] = iter([(state.position, played)])
        if step := next((it for it in state.steps if str(it) == action), None):
            endings = moves.endings(moves.after(state.position, step), faces, (*played, step))
        for ending, way in endings:
            chances = self._chances(ending, again=moves.throws_again(faces, way))
            yield self._match(state, seat, chances)

    def _before_the_throw(self, state: State) -> Chances:
        """The chances of the seat that throws next, which is the doubler if an answer is due."""
        last_moved = state.position if state.phase is Phase.ANSWER else state.position[::-1]
        return self._chances(last_moved).turned()

    def _chances(self, position: Position, *, again: bool = False) -> Chances:
        """The chances of the side that has just moved, and that may throw `again`."""
        (mine, theirs), evaluator = position, self.bot.evaluator
        if isinstance(self.game, Toccadille):
            spread = _HITS * HIT * sqrt(2 * HITS - mine[MARKER] - theirs[MARKER])
            return Chances(logistic((evaluator.worth(position) + again * HIT / 2) / spread), 0, 0)
        fight = _CHASE if self.game.moves.same_way else _FIGHT
        spread = (fight if evaluator.in_contact(mine, theirs) else _RACE) * sqrt(
            pips(mine) + pips(theirs) + 1
        )
        if not self.bot.trained:
            lead = evaluator.worth(position) + _A_THROW * (again - 0.5)
            return Chances(1 if mine[OFF] == MEN else logistic(lead / spread), 0, 0)
        chances = network().chances(position)
        if again and 0 < chances.win < 1:
            odds = log(chances.win / (1 - chances.win))
            return chances._replace(win=logistic(odds + _A_THROW / spread))
        return chances

    def _match(self, state: State, seat: int, chances: Chances, times: int = 1) -> float:
        """The seat's chance of the match, from its chances in this game."""
        game = self.game
        if not isinstance(game, Backgammon) or game.goal == 1:
            return chances.win
        win, gammon, lost_gammon = chances if game.modern else (chances.win, 0, 0)
        stake = times * state.cube.value
        mine, theirs = (game.goal - state.points[it] for it in (seat, 1 - seat))
        return (
            (win - gammon) * _match_equity(mine - stake, theirs)
            + gammon * _match_equity(mine - 2 * stake, theirs)
            + (1 - win - lost_gammon) * _match_equity(mine, theirs - stake)
            + lost_gammon * _match_equity(mine, theirs - 2 * stake)
        )


def _match_equity(needs: int, other_needs: int) -> float:
    if min(needs, other_needs) <= 0:
        return needs <= 0
    return logistic((other_needs - needs) / (_MATCH * sqrt(needs + other_needs)))
