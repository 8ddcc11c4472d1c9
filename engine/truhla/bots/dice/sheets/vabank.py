"""Which sign to use: greedily, by rule of thumb, by the expected result, or to win the pot."""

from collections.abc import Callable
from functools import cache

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.game import View
from truhla.rules.dice.sheets.vabank import State, Vabank, applied

_WISHES = {1: "/-+*", 2: "/-+*", 3: "-+/*", 4: "+*-/", 5: "+*-/", 6: "*+-/"}
"""The rule of thumb: for each face, the signs from the most to the least fitting."""
_MEDIAN, _STEEPNESS = 17.5, 2.3
"""Of the results of a seat that plays well."""
_NEARLY = 1e-9


class VabankBot(Bot[Vabank, State]):
    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        turn = view.state.turn
        value, face = float(turn.result), turn.faces[-1]
        if effort.level == "medium" or (effort.level == "easy" and face == 1):
            return f"pick {min(turn.unused, key=_WISHES[face].index)}"
        if effort.level == "easy":
            return f"pick {max(turn.unused, key=lambda sign: applied(value, sign, face))}"
        worth = self._chance_of_the_pot(view.state) if effort.level == "master" else float

        @cache
        def prospect(value: float, signs: str) -> float:
            if not signs:
                return worth(value)
            total = 0.0
            for face in range(1, 7):
                total += max(
                    [prospect(applied(value, it, face), signs.replace(it, "")) for it in signs]
                )
            return total / 6

        prospects = {}
        for sign in turn.unused:
            prospects[sign] = prospect(applied(value, sign, face), turn.unused.replace(sign, ""))
            yield
        return f"pick {max(prospects, key=prospects.__getitem__)}"

    def _chance_of_the_pot(self, state: State) -> Callable[[float], float]:
        best = max((float(turn.result) for turn in state.done), default=float("-inf"))
        to_follow = len(state.order) - len(state.done) - 1

        def chance(result: float) -> float:
            share = 0.5 if abs(result - best) < _NEARLY else float(result > best)
            odds = float((max(result, 0) / _MEDIAN) ** _STEEPNESS)
            return share * (odds / (1 + odds)) ** to_follow + _NEARLY * result

        return chance
