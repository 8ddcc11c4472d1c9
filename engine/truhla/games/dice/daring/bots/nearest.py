"""The bot for the games of coming nearest to a limit, which decides whether to throw again."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from truhla.bots.bot import Thinking
from truhla.bots.throws import falls
from truhla.core.tuples import replaced
from truhla.games.dice.common.bots.turn_solver import TurnSolverBot
from truhla.games.dice.common.bots.win_chances import (
    chances_of_most_rounds,
    ends_of_round,
    weighted_mean,
)
from truhla.games.dice.common.rules.rounds import Rank, highest
from truhla.games.dice.daring.rules.throwing_on import Nearest, State, Turn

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
        game, theirs = self.game, self.game.result(total, made)
        if made >= game.compulsory:
            spoils = 1 - tie if theirs == rank else float(theirs > rank)
            if spoils == 1 or not game.allows_another(total, made):
                return spoils
        else:
            spoils = 0
        outcomes = self.outcomes(total, made).items()
        return max(spoils, sum(p * self.threat(rank, tie, it, made + 1) for it, p in outcomes))


_odds = cache(_Odds)


class NearestBot(TurnSolverBot[Nearest, State]):
    def beginner_move(self, state: State, random: Random) -> str:
        """Has a vague feel for the risk, and does not look at the others."""
        dares = not state.turn.total or self._improves(state) > random.uniform(0.05, 0.95)
        return "again" if dares else "stop"

    def rule_of_thumb(self, state: State) -> str:
        must = not state.turn.total or self.beaten(state)
        return "again" if must or self._improves(state) > _HALF + 0.01 else "stop"

    def beaten(self, state: State) -> bool:
        mine = self.game.rank(state.turn) or ()
        return any(it.ended and (self.game.rank(it) or ()) > mine for it in self.game.hands(state))

    def _improves(self, state: State) -> float:
        total, made = state.turn.total, len(state.turn.throws)
        outcomes = _odds(type(self.game)).outcomes(total, made)
        return sum(chance for after, chance in outcomes.items() if after > total)

    def estimate(self, state: State) -> Sequence[float]:
        return self._chances(state, self.game.hands(state))

    def throwing(self, state: State) -> Thinking[float]:
        return self._throwing(state, state.turn.total, len(state.turn.throws), {})

    def worths(self, state: State) -> Thinking[dict[str, float]]:
        stopping = self._ending(state, state.turn._replace(ended=True))
        return {"again": (yield from self.throwing(state)), "stop": stopping}

    def _throwing(
        self, state: State, total: int, made: int, known: dict[tuple[int, int], float]
    ) -> Thinking[float]:
        """The value of throwing again.

        `known` caches values by total and throws. A bust is (0, 0).
        """
        game, outcomes = self.game, _odds(type(self.game)).outcomes(total, made)
        if not known:
            known[0, 0] = self._ending(state, Turn(ended=True, bust=True))
        value, made = (1 - sum(outcomes.values())) * known[0, 0], made + 1
        for after, chance in outcomes.items():
            if (after, made) not in known:
                best, forced = 0.0, made < game.compulsory
                if forced or game.allows_another(after, made):
                    best = yield from self._throwing(state, after, made, known)
                if not forced:
                    best = max(best, self._ending(state, Turn(((),) * made, after, ended=True)))
                known[after, made] = best
                yield
            value += chance * known[after, made]
        return value

    def _ending(self, state: State, hand: Turn) -> float:
        return self._chances(state, replaced(self.game.hands(state), state.seat, hand))[state.seat]

    def _chances(self, state: State, hands: Sequence[Turn]) -> Sequence[float]:
        game, threat = self.game, _odds(type(self.game)).threat
        leaders = highest({seat: it for seat, it in enumerate(hands) if it.ended}, game.rank)
        best = (game.rank(hands[leaders[0]]) if leaders else None) or ()
        threats = {
            seat: threat(best, self._tie(state, leaders, seat), hand.total, len(hand.throws))
            for seat, hand in enumerate(hands)
            if not hand.ended
        }

        def chances(winners: tuple[int, ...]) -> Sequence[float]:
            won = tuple(it + (seat in winners) for seat, it in enumerate(state.scores))
            return chances_of_most_rounds(won, game.rounds - state.round)

        return weighted_mean(
            (p, chances(winners)) for p, winners in ends_of_round(leaders, threats)
        )

    def _tie(self, state: State, leaders: tuple[int, ...], rival: int) -> float:
        """What sharing the round is worth to a leader. In the last it depends on who is ahead."""
        lead = state.scores[leaders[0]] - state.scores[rival] if leaders else 0
        return float(lead > 0) if lead and state.round == self.game.rounds else _HALF
