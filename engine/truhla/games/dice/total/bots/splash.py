"""The Splash bot, which names the number. Only the first one can help the seat that names it."""

from functools import cache

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.game import View
from truhla.games.dice.total.rules.running import State
from truhla.games.dice.total.rules.splash import LONGEST_STEP, Splash

_AVERAGE_THROW = 3.5
_LIVELY_STEPS = range(8, 21)
"""What a seat that is out adds to the total: nobody is doomed at once, and nobody waits long."""


class SplashBot(Bot[Splash, State]):
    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        state, players = view.state, self.game.players
        numbers = list(self.game.numbers(state))
        if state.out:
            numbers = [state.total + step for step in _LIVELY_STEPS]
        elif effort.level == "medium":
            numbers = [it for it in numbers if it <= _AVERAGE_THROW * players]
        elif effort.level != "easy":
            chances = {}
            for number in numbers:
                chances[number] = chance_of_winning(players, number)
                effort.nodes += 1
                yield
            good_enough = max(chances.values()) * (1 if effort.level == "master" else 0.97)
            numbers = [it for it in numbers if chances[it] >= good_enough]
        return f"pick {effort.random.choice(numbers)}"


def chance_of_winning(players: int, number: int) -> float:
    """The chance of the seat that names the first number, if all later steps are equally likely."""
    return chance_to_last(players, 0, number)


def chance_to_last(players: int, ahead: int, distance: int) -> float:
    """A seat's chance to be the last one dry, with so many seats to throw before it.

    A distance of 0 is one that has yet to be named.
    """
    if not distance:
        return _lasts_later(players, ahead)
    return _lasts(players, ahead, throws_needed(distance))


@cache
def throws_needed(distance: int) -> tuple[float, ...]:
    """The chance that the first throw covers the distance, that the second does, and so on."""
    chances = [max(0, 7 - distance) / 6] + [0.0] * (distance - 1)
    for face in range(1, min(7, distance)):
        for later, chance in enumerate(throws_needed(distance - face), 1):
            chances[later] += chance / 6
    return tuple(chances)


def _lasts(players: int, ahead: int, needed: tuple[float, ...]) -> float:
    """The chance of being the last one dry, with so many seats to throw first."""
    return sum(
        sum(needed[falls::players]) * _lasts_later(players - 1, (ahead - falls - 1) % players)
        for falls in range(players)
        if falls != ahead
    )


@cache
def _lasts_later(players: int, ahead: int) -> float:
    return 1.0 if players == 1 else _lasts(players, ahead, _throws_needed_later())


@cache
def _throws_needed_later() -> tuple[float, ...]:
    steps = [throws_needed(step) for step in range(1, LONGEST_STEP + 1)]
    return tuple(sum(it[nth] for it in steps[nth:]) / len(steps) for nth in range(len(steps)))
