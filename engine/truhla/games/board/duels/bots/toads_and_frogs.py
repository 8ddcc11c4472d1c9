"""The bot for Toads and Frogs. The lower levels search; `master` has solved the game."""

from collections.abc import Hashable
from typing import NamedTuple

from truhla.bots.alphabeta import SolvingBot
from truhla.bots.bot import Effort, Thinking
from truhla.bots.search import Skill
from truhla.bots.tree import verdict_for
from truhla.core.events import ignore
from truhla.games.board.common.rules.pieces import State
from truhla.games.board.duels.rules.toads_and_frogs import TURN_LIMIT, ToadsAndFrogs

_STATES_A_SLICE = 40


class _Solution(NamedTuple):
    """The solved value of a position, for the seat to move."""

    worth: int
    """With the best play: above 0 a win, and the sooner the higher."""
    if_other_errs: float
    """Its average verdict if it plays perfectly, and the other at random."""
    if_it_errs: float

    @property
    def greedy_worth(self) -> tuple[int, float]:
        """The value to the seat that has just moved, for ranking its moves."""
        return -self.worth, -self.if_it_errs


_solutions: dict[Hashable, _Solution] = {}


class ToadsAndFrogsBot(SolvingBot[ToadsAndFrogs, State]):
    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(2, 170, 0.8), medium=Skill(4, 60), hard=Skill(10), master=Skill(10)
        )

    def solve(self, state: State) -> Thinking[_Solution]:
        key = self.key(state)
        if key not in _solutions:
            if state.result:
                sign = verdict_for(state.turn, state.result.winners)
                _solutions[key] = _Solution(sign * (TURN_LIMIT + 1 - state.turns), sign, sign)
            else:
                replies = []
                for move in self.game.legal(state):
                    after = self.game.play(state, move, ignore)
                    replies.append((yield from self.solve(after)))
                greedy_chance = -sum(it.if_other_errs for it in replies) / len(replies)
                _solutions[key] = _Solution(*max(it.greedy_worth for it in replies), greedy_chance)
            if not len(_solutions) % _STATES_A_SLICE:
                yield
        return _solutions[key]

    def winner(self, state: State) -> int | None:
        worth = _solutions[self.key(state)].worth
        return (state.turn if worth > 0 else 1 - state.turn) if worth else None

    def perfect(self, state: State, legal: list[str]) -> str:
        """Among equal moves, the one that a careless opponent is most likely to lose to."""
        keys = {move: self.key(self.game.play(state, move, ignore)) for move in legal}
        return max(legal, key=lambda move: _solutions[keys[move]].greedy_worth)

    def evaluate(self, state: State, seat: int) -> int:
        scores = self.game.scores(state)
        return 100 * (scores[seat] - scores[1 - seat])

    def key(self, state: State) -> Hashable:
        return state[:3]
