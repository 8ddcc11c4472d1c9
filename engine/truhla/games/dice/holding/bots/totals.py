"""Bots for Ten Thousand, Chicago No. 1 and Emperor Nero."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import log, sqrt
from typing import Any, ClassVar, TypeVar

from truhla.bots.bot import Thinking
from truhla.bots.normal import NORMAL_AS_LOGISTIC, chance_of_lead, logistic
from truhla.core.events import Faces
from truhla.games.dice.common.bots.win_chances import normalised
from truhla.games.dice.common.rules.rounds import Rank, leftwards
from truhla.games.dice.holding.bots.holding import HoldingBot, Table
from truhla.games.dice.holding.rules.totals import Adding, EmperorNero, FirstTo

G = TypeVar("G", bound=Adding[Any])

_SETTLED = 1e-5


class AddingBot(HoldingBot[G]):
    def strength(self, faces: Faces) -> Rank:
        return (self.game.worth(faces),)

    @abstractmethod
    def to_win(self, state: Table) -> int | None:
        """The points with which this hand wins the game, if any do."""

    def suffices(self, state: Table) -> bool:
        needs = self.to_win(state)
        return needs is not None and self.game.worth(state.turn.faces) >= needs

    def throwing(self, state: Table) -> Thinking[float]:
        if not state.turn.throws:  # a first throw has rules of its own
            return self.estimate(state)[state.seat]
        return (yield from super().throwing(state))


class RaceBot(AddingBot[FirstTo]):
    """The bot for a race to a target. For one player, a result is minus the number of turns."""

    mean: ClassVar[float]
    """The mean points of a turn."""
    spread: ClassVar[float]
    """Its standard deviation, as a share of the mean."""
    under_limit: ClassVar[dict[int, float]] = {}
    """The mean where the opener has taken so many throws."""

    def to_win(self, state: Table) -> int:
        return self.game.target - state.scores[state.seat]

    def usual(self) -> tuple[float, float]:
        turns = self._turns(self.game.target)
        return -turns, self.spread * sqrt(turns)

    def _turns(self, needs: int) -> float:
        return max(1, needs / self.mean + (1 + self.spread**2) / 2)

    def estimate(self, state: Table) -> Sequence[float]:
        """Each seat's chance to win.

        It takes the sum of a seat's coming turns as log-normally spread.
        """
        game, mean = self.game, self.mean
        needs = [game.target - score for score in state.scores]
        if game.players == 1:
            return [-state.round if state.over else 1 - state.round - self._turns(needs[0])]
        turns = [float(seat not in state.turns) for seat in range(game.players)]
        now = self.under_limit.get(game.limit(state), mean) if state.done else mean
        made = [it * now for it in turns]
        rounds = min(needs) / mean
        ahead = max(0, int(rounds - 4 * self.spread * sqrt(rounds)) - 1)
        short, wins, going = [1.0] * game.players, [0.0] * game.players, 1.0
        while going > _SETTLED:
            for seat in leftwards(
                state.order[ahead * game.openers_limit % len(needs)], state.order
            ):
                if count := turns[seat] + ahead:
                    variance = log(1 + self.spread**2 / count)
                    margin = log(needs[seat] / (made[seat] + ahead * mean)) + variance / 2
                    still = min(chance_of_lead(margin, variance), short[seat])
                    stops = going * (1 - still / short[seat])
                    short[seat], wins[seat], going = still, wins[seat] + stops, going - stops
            ahead += 1
        return normalised(wins)


class TenThousandBot(RaceBot):
    mean, spread = 735, 0.9


class ChicagoOneBot(RaceBot):
    mean, spread = 195, 0.5
    under_limit = {1: 153, 2: 237, 3: 293}


_NEXT_SIX_IS_MINE = 1 / (1 + (5 / 6) ** 3)
_HAND, _HAND_SPREAD = 14.5, 2.1


@cache
def _more_hands(left: int) -> dict[int, float]:
    """How likely the seat in turn is to score so many more hands than the other."""
    if not left:
        return {0: 1}
    chances: dict[int, float] = defaultdict(float)
    for more, chance in _more_hands(left - 1).items():
        if chance > _SETTLED:
            chances[1 - more] += chance * _NEXT_SIX_IS_MINE
            chances[more - 1] += chance * (1 - _NEXT_SIX_IS_MINE)
    return chances


class NeroBot(AddingBot[EmperorNero]):
    def to_win(self, state: Table) -> int | None:
        behind = state.scores[1 - state.seat] - state.scores[state.seat]
        return behind + 1 if state.shared + 1 == self.game.sixes else None

    def estimate(self, state: Table) -> Sequence[float]:
        left = self.game.sixes - state.shared
        lead = state.scores[state.seat] - state.scores[1 - state.seat]
        steepness = NORMAL_AS_LOGISTIC / (_HAND_SPREAD * sqrt(left))
        hands = _more_hands(left).items()
        mine = sum(p * logistic(steepness * (lead + _HAND * more)) for more, p in hands)
        return (1 - mine, mine) if state.seat else (mine, 1 - mine)
