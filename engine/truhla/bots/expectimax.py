"""A general searcher for open games with dice, for any number of seats."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.bots.throws import falls
from truhla.core.chance import Throw, roll
from truhla.core.events import ignore
from truhla.core.game import CHANCE, Game, View

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

_NODES_PER_SLICE = 16
_MOST_DICE_LISTED = 3
_SAMPLES = 40


class Expectimax(Bot[G, S]):
    """Averages over throws, and lets each seat do what is best for itself.

    It looks one more throw ahead for as long as the effort lasts, up to the level's `horizon`.
    """

    @abstractmethod
    def evaluate(self, state: S, effort: Effort) -> Sequence[float]:
        """What a state, finished or not, is worth to each seat."""

    def horizon(self, effort: Effort) -> int:
        """How many throws ahead the level may look."""
        return effort.by_level(easy=0, medium=0, hard=1, master=3)

    def think(self, view: View[S], legal: list[str], effort: Effort) -> Thinking[str]:
        state = self.game.imagine(view, effort.random)
        seat = self.game.turn(state) if view.seat is None else view.seat
        actions = effort.random.sample(legal, len(legal))  # so that ties fall at random
        children = [self.game.play(state, action, ignore) for action in actions]
        # The first look only evaluates each child, which even a spent effort can afford.
        worths = [self.evaluate(child, effort)[seat] for child in children]
        for throws in range(self.horizon(effort) + 1):
            deeper = []
            for child in children:
                values = yield from self._value(child, throws, effort)
                if values is None:
                    return actions[worths.index(max(worths))]
                deeper.append(values[seat])
            worths = deeper
        return actions[worths.index(max(worths))]

    def _value(self, state: S, throws: int, effort: Effort) -> Thinking[Sequence[float] | None]:
        """The worth to each seat, or None if the effort ran out."""
        effort.nodes += 1
        if effort.nodes % _NODES_PER_SLICE == 0:
            yield
        if effort.spent:
            return None
        game = self.game
        actor = game.actor(state)
        if actor is None or (actor == CHANCE and not throws):
            return self.evaluate(state, effort)
        if actor == CHANCE:
            mean = [0.0] * game.players
            for action, odds in self._outcomes(state, effort):
                values = yield from self._value(
                    game.play(state, action, ignore), throws - 1, effort
                )
                if values is None:
                    return None
                mean = [sum_ + odds * value for sum_, value in zip(mean, values, strict=True)]
            return mean
        seat = actor if actor >= 0 else game.turn(state)
        best = None
        for action in game.legal(state):
            values = yield from self._value(game.play(state, action, ignore), throws, effort)
            if values is None:
                return None
            if best is None or values[seat] > best[seat]:
                best = values
        return best

    def _outcomes(self, state: S, effort: Effort) -> Sequence[tuple[str, float]]:
        """Every throw of a few dice with its probability; of anything bigger, a sample."""
        chance = self.game.chance(state)
        if isinstance(chance, Throw) and chance.dice <= _MOST_DICE_LISTED:
            return _rolls(chance.dice)
        return [(chance.draw(effort.random.randrange), 1 / _SAMPLES) for _ in range(_SAMPLES)]


@cache
def _rolls(dice: int) -> tuple[tuple[str, float], ...]:
    return tuple((roll(fall.faces), fall.chance) for fall in falls(dice))
