"""The adviser of all seven games. It judges a step by the best turn that can follow it."""

from collections.abc import Iterator, Sequence
from math import log, sqrt
from typing import Any

from truhla.bots.bot import Bot, Effort, Thinking, finish
from truhla.bots.normal import logistic
from truhla.coach.adviser import Adviser, Odds
from truhla.core.game import View
from truhla.games.backgammon.bots.backgammon_bot import cube_equities, doubler
from truhla.games.backgammon.bots.evaluation import HIT, evaluator_for
from truhla.games.backgammon.bots.network import Chances, network
from truhla.games.backgammon.bots.search import chances_of, look_ahead
from truhla.games.backgammon.bots.stakes import Stakes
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
_RACE, _FIGHT, _CHASE, _HITS = 1.2, 3.3, 12, 0.45


class BackgammonAdviser(Adviser[Puff, State]):
    hint_nodes = 3_000

    def __init__(self, game: Puff, bot: Bot[Any, State]) -> None:
        super().__init__(game, bot)
        self.evaluator = evaluator_for(game)
        self.trained = isinstance(game, Backgammon)
        """Whether the network is used. It judges the Puffs no better than the evaluator does."""

    def reason(self, view: View[State], action: str) -> str:
        state = view.state
        if state.phase is Phase.MOVE:
            return step_reason(self.game, self.evaluator, state, action)
        finish(network().load())
        chance = self._before_the_throw(state).win
        free = self._stakes(state, state.turn).has_nothing_to_lose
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
            chance = 1 - self._match(state, 1 - seat, self._before_the_throw(state))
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
        # The cube plays for points, and a point is worth half of the chance to win.
        assert isinstance(self.game, Backgammon)
        chance = (yield from self.outlook(state, effort))[state.turn]
        position, stakes = doubler(self.game, state)
        searched = (yield from look_ahead(position, stakes, effort)) if self.game.modern else None
        kept, taken, dropped = searched or cube_equities(position, stakes)
        margin = dropped - taken if state.phase is Phase.ANSWER else min(taken, dropped) - kept
        worse = max(0, chance - abs(margin) / 2)
        return [chance if (it in (DOUBLE, TAKE)) == (margin > 0) else worse for it in actions]

    def _prepare(self) -> Thinking[None]:
        yield
        if self.trained:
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
        (mine, theirs), evaluator = position, self.evaluator
        if isinstance(self.game, Toccadille):
            spread = _HITS * HIT * sqrt(2 * HITS - mine[MARKER] - theirs[MARKER])
            return Chances(logistic((evaluator.worth(position) + again * HIT / 2) / spread))
        fight = _CHASE if self.game.moves.same_way else _FIGHT
        spread = (fight if evaluator.in_contact(mine, theirs) else _RACE) * sqrt(
            pips(mine) + pips(theirs) + 1
        )
        if not self.trained:
            lead = evaluator.worth(position) + _A_THROW * (again - 0.5)
            return Chances(1 if mine[OFF] == MEN else logistic(lead / spread))
        chances = chances_of(position)
        if again and 0 < chances.win < 1:
            odds = log(chances.win / (1 - chances.win))
            return chances._replace(win=logistic(odds + _A_THROW / spread))
        return chances

    def _match(self, state: State, seat: int, chances: Chances) -> float:
        """The seat's chance of the match, from its chances in this game."""
        if self.game.goal == 1:
            return chances.win
        if not self.trained:
            needs, other = (self.game.goal - state.points[it] for it in (seat, 1 - seat))
            return (1 + Stakes(needs, other, gammons=False, has_cube=False).cubeless(chances)) / 2
        stakes = self._stakes(state, seat)
        stakes = stakes.doubled() if state.phase is Phase.ANSWER else stakes
        return min(1, max(0, (1 + stakes.before_throw(chances).kept) / 2))

    def _stakes(self, state: State, seat: int) -> Stakes:
        assert isinstance(self.game, Backgammon)
        return Stakes.of(self.game, state, seat)
