"""The bot for the house numbers, which weighs what each number does to its chance of winning."""

from collections.abc import Callable
from functools import cache, lru_cache
from random import Random

from truhla.bots.bot import Thinking
from truhla.games.dice.common.bots.summed_rounds import POINT_TIE_BREAK, TotalsBot
from truhla.games.dice.sheets.rules.house_numbers import (
    PLACES,
    WEIGHTS,
    HighHouseNumber,
    Plate,
    State,
)

_MIRROR = 777
"""A number and that of its dice's undersides add up to this."""
_MEAN_HIGH = 504


def filling(plate: Plate, worth: Callable[[Plate], float]) -> Thinking[float]:
    """The mean worth of the finished plate. It holds for undersides too, which are as likely."""
    if not plate.free:
        return worth(plate)
    total = 0.0
    for digit in range(1, 7):
        thrown, best = Plate(plate.digits, digit), -float("inf")
        for place in plate.free:
            best = max(best, (yield from filling(thrown.placed(place), worth)))
        total += best
    yield
    return total / 6


@lru_cache(maxsize=4096)
def _reach(least: int, weights: frozenset[int]) -> float:
    if not sum(weights) < least <= 6 * sum(weights):
        return least <= sum(weights)
    best = (
        max(_reach(least - digit * it, weights - {it}) for it in weights) for digit in range(1, 7)
    )
    return sum(best) / 6


class HouseNumberBot(TotalsBot[HighHouseNumber]):
    spread = 135

    def __init__(self, game: HighHouseNumber) -> None:
        super().__init__(game)
        self.mean = _MEAN_HIGH - _MIRROR * game.low_wins

    def beginner_move(self, state: State, random: Random) -> str:
        return self._fitting(state.turn, random.uniform(-2.5, 2.5))

    def rule_of_thumb(self, state: State) -> str:
        return self._fitting(state.turn, 0)

    def _fitting(self, plate: Plate, slip: float) -> str:
        badness = plate.waiting - 1 if self.game.low_wins else 6 - plate.waiting
        fitting = (badness + slip) * 2 / 5
        return f"box {PLACES[min(plate.free, key=lambda place: abs(place - fitting))]}"

    def reach(self, state: State, seat: int, points: float) -> float:
        return _reach(int(points) + _MIRROR * self.game.low_wins, frozenset(WEIGHTS))

    def _worth(self, state: State) -> Callable[[Plate], float]:
        pride = -POINT_TIE_BREAK if self.game.low_wins else POINT_TIE_BREAK
        return cache(lambda plate: self.after(state, plate) + pride * plate.number)

    def throwing(self, state: State) -> Thinking[float]:
        return filling(state.turn, self._worth(state))

    def worths(self, state: State) -> Thinking[dict[str, float]]:
        worth, worths = self._worth(state), {}
        for place in state.turn.free:
            worths[f"box {PLACES[place]}"] = yield from filling(state.turn.placed(place), worth)
        return worths
