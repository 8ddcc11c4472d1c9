"""Whether to throw again for the round: by feel, or by the chance of being the nearest."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from math import prod

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.bots.dice.holds import falls
from truhla.core.game import View
from truhla.rules.dice.daring.throwing_on import Nearest, State, Turn
from truhla.rules.dice.rounds import Rank

_HALF = 0.5


class _Odds:
    """What can become of a total after so many throws. No house rule changes it."""

    def __init__(self, rules: type[Nearest]) -> None:
        self.game = rules()
        self.outcomes = cache(self._outcomes)
        self.threat = lru_cache(maxsize=50_000)(self._threat)

    def _outcomes(self, total: int, made: int) -> dict[int, float]:
        """The chance of each total after one more throw. What is missing from 1 is a bust."""
        chances: dict[int, float] = {}
        for fall in falls(self.game.dice(made)):
            if (after := self.game.counted(total, fall.faces)) <= self.game.limit:
                chances[after] = chances.get(after, 0) + fall.chance
        return chances

    def _threat(self, rank: Rank, tie: float, total: int, made: int) -> float:
        """The chance that a rival spoils that result, if it plays for nothing else."""
        game = self.game
        standing = _spoils(game.result(total, made), rank, tie) if made >= game.compulsory else 0
        if standing == 1 or (made >= game.compulsory and not game.allows_another(total, made)):
            return standing
        outcomes = self.outcomes(total, made).items()
        return max(standing, sum(p * self.threat(rank, tie, it, made + 1) for it, p in outcomes))


_odds = cache(_Odds)


def _spoils(theirs: Rank, mine: Rank, tie: float) -> float:
    return 1 - tie if theirs == mine else float(theirs > mine)


class NearestBot(Bot[Nearest, State]):
    def think(self, view: View[State], legal: list[str], effort: Effort) -> Thinking[str]:
        state, odds = view.state, _odds(type(self.game))
        total, made = state.turn.total, len(state.turn.throws)
        better = sum(chance for it, chance in odds.outcomes(total, made).items() if it > total)
        hands = enumerate(self.game.hands(state))
        rivals = {seat: hand for seat, hand in hands if seat != state.seat and not hand.bust}
        if effort.level == "easy":
            dares = not total or better > effort.random.uniform(0.2, 0.8)
        elif effort.level == "medium":
            beaten = any(hand.ended and hand.total > total for hand in rivals.values())
            dares = not total or beaten or better > _HALF + 0.01
        else:
            ties = Counter[tuple[Turn, float]]()
            for seat, hand in rivals.items():
                ties[hand, self._tie(state, seat) if effort.level == "master" else _HALF] += 1
            chances: dict[tuple[int, int], float] = {}
            yield from self._reckon(total, made, ties, chances)
            stopping = self._chance(total, made, ties)
            dares = not stopping or chances[total, made] > stopping + 1e-9
        return "again" if dares else "stop"

    def _tie(self, state: State, rival: int) -> float:
        """What sharing the round is worth. In the last one it depends on who is ahead."""
        lead = state.scores[state.seat] - state.scores[rival]
        if state.round < self.game.rounds or not lead:
            return _HALF
        return float(lead > 0)

    def _chance(self, total: int, made: int, rivals: Counter[tuple[Turn, float]]) -> float:
        """Of winning the round by stopping here."""
        game, rank = self.game, self.game.result(total, made)

        def threat(hand: Turn, tie: float) -> float:
            if hand.ended:
                return _spoils(game.result(hand.total, len(hand.throws)), rank, tie)
            return _odds(type(game)).threat(rank, tie, hand.total, len(hand.throws))

        return prod(max(0, 1 - threat(*rival)) ** count for rival, count in rivals.items())

    def _reckon(
        self,
        total: int,
        made: int,
        rivals: Counter[tuple[Turn, float]],
        chances: dict[tuple[int, int], float],
    ) -> Iterator[None]:
        """Enter the best chance from here, and from everywhere that throwing on may lead."""
        outcomes = _odds(type(self.game)).outcomes(total, made)
        if not self.game.allows_another(total, made):
            outcomes = {}
        for after in outcomes:
            if (after, made + 1) not in chances:
                yield from self._reckon(after, made + 1, rivals, chances)
        throwing = sum(chance * chances[after, made + 1] for after, chance in outcomes.items())
        cannot_lose = outcomes and min(outcomes) > total and sum(outcomes.values()) > 0.999
        stopping = 0 if cannot_lose else self._chance(total, made, rivals)
        chances[total, made] = max(throwing, stopping)
        yield
