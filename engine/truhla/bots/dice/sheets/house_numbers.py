"""Where a digit goes: by feel, by the number to be expected, or by the chance of winning."""

from collections.abc import Callable

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.bots.dice.outlook import Outlook
from truhla.core.game import View
from truhla.rules.dice.sheets.house_numbers import PLACES, HighHouseNumber, Plate, State

_MEAN_HIGH, _MEAN_LOW, _SPREAD = 504, 273, 135
_TIE_BREAK = 1e-7


class HouseNumberBot(Bot[HighHouseNumber, State]):
    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        game, plate = self.game, view.state.turn
        direction = -1 if game.low_wins else 1
        if effort.level in ("easy", "medium"):
            goodness = 3.5 + direction * (plate.waiting - 3.5)
            slip = effort.random.uniform(-2.5, 2.5) if effort.level == "easy" else 0
            fitting = (6 - goodness + slip) * 2 / 5
            return f"box {PLACES[min(plate.free, key=lambda place: abs(place - fitting))]}"
        outlook = Outlook.of(game, view.state, _MEAN_LOW if game.low_wins else _MEAN_HIGH, _SPREAD)

        def worth(number: int) -> float:
            chance = outlook.chance(number) if effort.level == "master" else 0
            return chance + _TIE_BREAK * direction * number

        prospects = {}
        for place in plate.free:
            prospects[place] = _prospect(plate.placed(place), worth)
            yield
        return f"box {PLACES[max(prospects, key=prospects.__getitem__)]}"


def _prospect(plate: Plate, worth: Callable[[int], float]) -> float:
    """An underside is as likely as a face, so this holds for the hidden number too."""
    if not plate.free:
        return worth(plate.number)
    thrown = (plate._replace(waiting=digit) for digit in range(1, 7))
    return sum(max(_prospect(it.placed(place), worth) for place in it.free) for it in thrown) / 6
