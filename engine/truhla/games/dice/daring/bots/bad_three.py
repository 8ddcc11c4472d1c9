"""The Bad Three bot, which weighs what each total does to its chance of winning."""

from functools import cache
from random import Random

from truhla.bots.bot import Thinking
from truhla.games.dice.common.bots.summed_rounds import TotalsBot
from truhla.games.dice.daring.rules.throwing_on import BadThree, State, Turn

_CAUTIOUS = 12
_HORIZON = 50
"""How far beyond the leader it can pay to throw."""
_HOPELESS = 150


@cache
def _reach(gains: tuple[int, ...], points: int) -> float:
    return sum(_reach(gains, points - gain) for gain in gains) / 6 if points > 0 else 1


class BadThreeBot(TotalsBot[BadThree]):
    mean, spread = 7.2, 9.8

    @property
    def gains(self) -> tuple[int, ...]:
        """The points of the good faces.

        Once a turn holds their sum, a throw loses more than it gains.
        """
        return tuple(face for face in range(1, 7) if not self.game.busts(0, (face,)))

    def beginner_move(self, state: State, random: Random) -> str:
        """Mostly timid, and now and then carried away."""
        return self._up_to(state, random.choice((4, 6, 8, 30)))

    def rule_of_thumb(self, state: State) -> str:
        return self._up_to(state, _CAUTIOUS)

    def _up_to(self, state: State, enough: int) -> str:
        """Throw until the turn has `enough`.

        In the last round, throw until ahead, and then stop if nobody follows.
        """
        game, total = self.game, state.turn.total
        dares = total < enough
        if state.round == game.rounds and game.players > 1:
            best_rival = max(it for seat, it in enumerate(state.scores) if seat != state.seat)
            lead = state.scores[state.seat] + total - best_rival
            if lead < 0 or state.seat == game.players - 1:
                dares = lead <= 0
        return "again" if dares else "stop"

    def reach(self, state: State, seat: int, points: float) -> float:
        return _reach(self.gains, int(points)) if points < _HOPELESS else 0

    def throwing(self, state: State) -> Thinking[float]:
        return (yield from self.worths(state))["again"]

    def worths(self, state: State) -> Thinking[dict[str, float]]:
        total, gains, lost = state.turn.total, self.gains, self.after(state, Turn(bust=True))
        behind = max(state.scores) - state.scores[state.seat]
        top = _HORIZON + min(behind, _HOPELESS)
        values: dict[int, float] = {}
        for more in range(top + max(gains), -1, -1):
            stopping = self.after(state, Turn(total=total + more))
            throwing = lost if more > top else (lost + sum(values[more + it] for it in gains)) / 6
            values[more] = max(stopping, throwing)
            yield
        return {"again": throwing, "stop": stopping}
