"""Outlooks for games of luck in rounds, from trial turns that the rules themselves play."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from itertools import islice
from math import prod
from random import Random
from typing import Any, NamedTuple, TypeVar

from truhla.bots.bot import Effort, Thinking, finish
from truhla.bots.throws import falls
from truhla.core.chance import roll
from truhla.core.events import Event
from truhla.core.game import View
from truhla.games.dice.common.bots.win_chances import chances_of_most, solo_rating
from truhla.games.dice.common.coach.throw_odds import ThrowOddsAdviser, by_rounds
from truhla.games.dice.common.rules.rounds import Rounds, State, TurnEnded, added

G = TypeVar("G", bound=Rounds[Any, Any])
Position = State[Any, Any]

_USUAL_TURNS, _MOST_THROWS = 200, 1000
"""How much is played to learn what a turn is like."""
_FEWEST_TRIALS, _MOST_TRIALS = 12, 42


class Trial(NamedTuple):
    turn: Any
    after: Position
    throws: int


class TrialAdviser(ThrowOddsAdviser[G, Position]):
    _usual: Sequence[tuple[Position, Trial]] = ()

    def trial(self, state: Position, random: Random, first: str = "") -> Trial:
        """Play the turn under way to its end."""
        game, throws = self.game, 0
        while True:
            events: list[Event] = []
            if not game.dice_due(state):
                action = random.choice(list(game.legal(state)))
            else:
                action = (
                    first if first and not throws else game.chance(state).draw(random.randrange)
                )
                throws += 1
            state = game.play(state, action, events.append)
            for event in events:
                if isinstance(event, TurnEnded):
                    return Trial(event.turn, state, throws)

    def trials(self, state: Position, effort: Effort) -> Thinking[list[tuple[Trial, float]]]:
        """Weighted trials of the turn. One or two dice fall in every way, to add no noise."""
        dice, firsts = self.game.dice_due(state), [("", 1.0)]
        if 0 < dice < 3:
            firsts = [(roll(it.faces), it.chance) for it in falls(dice)]
        found: list[tuple[Trial, float]] = []
        while len(found) < (_FEWEST_TRIALS if effort.spent else _MOST_TRIALS):
            for first, chance in firsts:
                trial = self.trial(state, effort.random, first)
                found.append((trial, chance))
                effort.nodes += trial.throws
                yield
        return [(trial, chance * len(firsts) / len(found)) for trial, chance in found]

    def learn(self) -> Thinking[None]:
        """Play some typical turns and keep them. It is done once, with a fixed seed."""
        found, throws = [], 0
        for state, trial in islice(self._usual_turns(), 0 if self._usual else _USUAL_TURNS):
            found.append((state, trial))
            if (throws := throws + trial.throws) > _MOST_THROWS:
                break
            yield
        self._usual = self._usual or found

    def _usual_turns(self) -> Iterator[tuple[Position, Trial]]:
        random, state = Random(0), self.game.start()
        while True:
            trial = self.trial(state, random)
            yield state, trial
            state = self.game.start() if trial.after.over else trial.after

    def weigh(
        self, view: View[Position], actions: Sequence[str], effort: Effort
    ) -> Thinking[list[float]]:
        chances = yield from self.outlook(view.state, effort)
        return [chances[self.game.turn(view.state)]] * len(actions)

    def rounds_left(self, state: Position) -> float:
        """How many rounds follow the present one."""
        return int(self.game.options["rounds"]) - state.round


class TotalsAdviser(TrialAdviser[G]):
    """Turns add to the scores, which are about normally spread in the end."""

    _moments: tuple[float, float, float] | None = None

    def moments(self) -> tuple[float, float, float]:
        """How far a turn puts its seat ahead, the variance of that, and that of any other seat."""
        if self._moments is None:
            own, others = [], [0.0]
            for before, trial in self._usual:
                gains = [b - a for a, b in zip(before.scores, trial.after.scores, strict=True)]
                gain = gains.pop(before.seat)
                level = sum(gains) / max(1, len(gains))
                own.append(gain - level)
                others += [(it - level) ** 2 for it in gains]
            mean = sum(own) / len(own)
            variance = sum((it - mean) ** 2 for it in own) / len(own)
            self._moments = mean, variance, sum(others) / len(others)
        return self._moments

    def turns_left(self, state: Position) -> list[float]:
        waiting, later = state.order[len(state.done) :], self.rounds_left(state)
        return [later + (seat in waiting) for seat in range(self.game.players)]

    def estimate(self, state: Position) -> Sequence[float]:
        (mean, variance, of_others), sign = self.moments(), -1 if self.game.low_wins else 1
        left = [0.0] * self.game.players if state.over else self.turns_left(state)
        finals = [sign * (it + n * mean) for it, n in zip(state.scores, left, strict=True)]
        if len(finals) == 1:
            turns = self.rounds_left(self.game.start()) + 1
            return [solo_rating(finals[0], sign * turns * mean, (turns * variance) ** 0.5)]
        return chances_of_most(finals, [n * variance + (sum(left) - n) * of_others for n in left])

    def outlook(self, state: Position, effort: Effort) -> Thinking[Sequence[float]]:
        yield from self.learn()
        if state.turn == self.game.fresh_turn():
            return self.estimate(state)
        chances, estimates = [0.0] * self.game.players, dict[object, Sequence[float]]()
        for (_turn, after, _throws), weight in (yield from self.trials(state, effort)):
            if after.scores not in estimates:
                estimates[after.scores] = self.ending(after) if after.over else self.estimate(after)
                yield
            chances = [
                a + weight * b for a, b in zip(chances, estimates[after.scores], strict=True)
            ]
        return chances

    def ending(self, state: Position) -> Sequence[float]:
        if self.game.players > 1:
            return super().ending(state)
        finish(self.learn())
        return self.estimate(state)


class BestTurnAdviser(TrialAdviser[G]):
    """Each round singles out the seat whose turn ranks highest."""

    @abstractmethod
    def rank(self, state: Position, turn: Any) -> Any:
        """How good a finished turn is, or None if it puts its seat out of the round."""

    def prize(self, state: Position) -> int:
        return 1

    def standing(self, state: Position) -> list[float]:
        """Each seat's chance, once this round has been paid for."""
        return by_rounds(state.scores, self.rounds_left(state))

    def estimate(self, state: Position) -> Sequence[float]:
        return self.standing(state)

    def outlook(self, state: Position, effort: Effort) -> Thinking[Sequence[float]]:
        yield from self.learn()
        usual = self._ranks(state, [(it, 1 / len(self._usual)) for _state, it in self._usual])
        ranks = dict.fromkeys(state.order, usual)
        ranks |= {seat: {self.rank(state, turn): 1.0} for seat, turn in state.turns.items()}
        if state.turn != self.game.fresh_turn():
            ranks[state.seat] = self._ranks(state, (yield from self.trials(state, effort)))
        nobody = prod(it.get(None, 0) for it in ranks.values())
        tops = _tops(ranks)
        chances = [nobody * it for it in self.standing(state)]
        for seat, top in tops.items():
            yield
            paid = state._replace(scores=added(state.scores, seat, self.prize(state)))
            weight = top and (1 - nobody) * top / sum(tops.values())
            chances = [a + weight * b for a, b in zip(chances, self.standing(paid), strict=True)]
        return chances

    def _ranks(self, state: Position, trials: list[tuple[Trial, float]]) -> dict[Any, float]:
        ranks: dict[Any, float] = {}
        for trial, weight in trials:
            rank = self.rank(state, trial.turn)
            ranks[rank] = ranks.get(rank, 0) + weight
        return ranks


def _tops(ranks: dict[int, dict[Any, float]]) -> dict[int, float]:
    """Each seat's chance to rank highest, a tie counting a half."""
    below = {seat: it.get(None, 0) for seat, it in ranks.items()}
    tops = dict.fromkeys(ranks, 0.0)
    for rank in sorted({rank for it in ranks.values() for rank in it} - {None}):
        here = {seat: it.get(rank, 0) for seat, it in ranks.items()}
        for seat, chance in here.items():
            tops[seat] += chance * prod(below[it] + here[it] / 2 for it in ranks if it != seat)
        below = {seat: it + here[seat] for seat, it in below.items()}
    return tops
