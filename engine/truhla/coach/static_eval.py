"""Advisers for open games with dice, in which a position can be judged between throws."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, TypeVar

from truhla.bots.bot import Effort, Thinking
from truhla.coach.adviser import Adviser, Odds
from truhla.core.events import ignore
from truhla.core.game import CHANCE, Game

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])


class StaticEvalAdviser(Adviser[G, S]):
    """Values a throw in hand by its best use, so that luck and play can be told apart."""

    @abstractmethod
    def estimate(self, state: S) -> Sequence[float]:
        """Each seat's chance to win, while a throw is due."""

    def outlook(self, state: S, effort: Effort) -> Thinking[Sequence[float]]:
        game = self.game
        yield
        if game.actor(state) == CHANCE:
            return self.estimate(state)
        options = []
        for action in game.legal(state):
            after = yield from self.prospects(game.play(state, action, ignore), effort)
            options.append(after)
        return max(options, key=lambda it: it[game.turn(state)])

    def one_die(self, state: S, questions: dict[str, Callable[[S], object]]) -> list[Odds]:
        """The odds of the first three questions that the coming die can make true."""
        if self.game.actor(state) != CHANCE:
            return []
        thrown = [self.game.play(state, f"roll {face}", ignore) for face in range(1, 7)]
        odds = [
            Odds(what, Fraction(sum(bool(holds(it)) for it in thrown), 6))
            for what, holds in questions.items()
        ]
        return [it for it in odds if it.chance][:3]
