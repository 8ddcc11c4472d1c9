"""Searches the rest of one turn in any game in rounds, for the chance that it leaves to win."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from truhla.bots.bot import Effort, Thinking
from truhla.bots.throws import falls
from truhla.core.chance import roll
from truhla.games.dice.common.bots.win_estimate import WinEstimate
from truhla.games.dice.common.rules.probing import (
    AnyRounds,
    AnyState,
    Step,
    has_choices,
    random_turn,
    random_turns,
    try_action,
    verb_of,
)

_SAMPLE_TURNS = 80
_FEWEST_SKILLED_TURNS = 20
_NODES_TO_LEARN = 6_000
_PLAYOUTS = 24
"""Shared among the actions, for an answer when not even one throw can be searched."""
_NODES_PER_SLICE = 20
_EQUAL = 1e-12


class Knowledge(NamedTuple):
    """What sample turns have shown about a game."""

    estimate: WinEstimate
    stopping_verbs: frozenset[str]
    """The first words of the choices that were seen to end a turn."""


class Values(NamedTuple):
    by_action: dict[str, float]
    """The acting seat's chance to win after each action."""
    depth: int
    """How many throws were searched. At 0 the values come from a few random playouts."""


class _OutOfEffortError(Exception):
    pass


class TurnSearch:
    """An expectimax search for one seat. It stops where the turn ends, or after so many throws."""

    def __init__(self, game: AnyRounds, known: Knowledge, state: AnyState, effort: Effort) -> None:
        self._game, self._known, self._state, self._effort = game, known, state, effort
        self._seen: dict[tuple[AnyState, int], float] = {}
        self._cut_short = False
        self._paused_at = effort.nodes

    def values(self, actions: Sequence[str], depth: int) -> Thinking[Values]:
        """Go one throw deeper at a time. With no actions, it values the throw that is due as ""."""
        steps = {it: self._try(self._state, it) for it in actions}
        starts = steps or {"": Step(self._state, "", self._state, [], ends_turn=False)}
        found = None
        try:
            for throws in range(1, depth + 1):
                self._cut_short, self._seen, worths = False, {}, {}
                for action, step in starts.items():
                    worths[action] = yield from self._after(step, throws)
                found = Values(worths, throws)
                if not self._cut_short:
                    break
        except _OutOfEffortError:
            pass
        return found or (yield from self._by_playouts(starts))

    def ranked(self, values: Values) -> list[str]:
        """The actions, best first.

        Among equals, going on comes before stopping: a lost turn may yet be saved by more throws
        than were searched. A win that is certain is taken at once.
        """

        def merit(action: str) -> tuple[int, bool]:
            value = values.by_action[action]
            stops = try_action(self._game, self._state, action).ends_turn
            return round(value / _EQUAL), stops == (value > 1 - _EQUAL)

        return sorted(values.by_action, key=merit, reverse=True)

    def _try(self, state: AnyState, action: str) -> Step:
        self._effort.nodes += 1
        return try_action(self._game, state, action)

    def _chance(self, state: AnyState) -> float:
        return self._known.estimate.chances(state)[self._state.seat]

    def _after(self, step: Step, throws: int) -> Thinking[float]:
        if self._effort.nodes - self._paused_at >= _NODES_PER_SLICE:
            self._paused_at = self._effort.nodes
            if self._effort.spent:
                raise _OutOfEffortError
            yield
        if step.ends_turn:
            return self._chance(step.after)
        key = step.after, throws
        if key not in self._seen:
            self._seen[key] = 0  # so that choices which lead round in a circle are worth nothing
            self._seen[key] = yield from self._within_turn(step.after, throws)
        return self._seen[key]

    def _within_turn(self, state: AnyState, throws: int) -> Thinking[float]:
        dice, value = self._game.dice_due(state), 0.0
        if not throws:
            self._cut_short = True
            return self._at_horizon(state)
        if dice:
            for fall in falls(dice):
                step = self._try(state, roll(fall.faces))
                value += fall.chance * (yield from self._after(step, throws - 1))
            return value
        for action in sorted(self._game.legal(state)):
            value = max(value, (yield from self._after(self._try(state, action), throws)))
        return value

    def _at_horizon(self, state: AnyState) -> float:
        """The best way to stop at once, or a random playout where there is none."""
        legal = () if self._game.dice_due(state) else self._game.legal(state)
        verbs = self._known.stopping_verbs
        stops = (self._try(state, it) for it in legal if verb_of(it) in verbs)
        chances = [self._chance(it.after) for it in stops if it.ends_turn]
        return max(chances) if chances else self._playout(state)

    def _playout(self, state: AnyState) -> float:
        steps = random_turn(self._game, state, self._effort.random)
        self._effort.nodes += len(steps)
        return self._chance(steps[-1].after)

    def _by_playouts(self, starts: dict[str, Step]) -> Thinking[Values]:
        count, worths = max(1, _PLAYOUTS // len(starts)), {}
        for action, step in starts.items():
            if step.ends_turn:
                worths[action] = self._chance(step.after)
            else:
                worths[action] = sum(self._playout(step.after) for _nth in range(count)) / count
            yield
        return Values(worths, 0)


def knowledge_of(game: AnyRounds) -> Thinking[Knowledge]:
    """It is learnt once for a game, always alike, and counts against no effort."""
    learnt = _learnt(game)
    if not learnt:
        learnt.append((yield from _learn(game)))
    return learnt[0]


@lru_cache(maxsize=4)
def _learnt(_game: AnyRounds) -> list[Knowledge]:
    """A place for the result, since a generator cannot be cached itself."""
    return []


def _learn(game: AnyRounds) -> Thinking[Knowledge]:
    """Random choices score too little to stand for real rivals, so they only guide better ones."""
    sample = []
    for turn in islice(random_turns(game), _SAMPLE_TURNS):
        sample.append(turn)
        yield
    stops = (turn[-1].action for turn in sample if not game.dice_due(turn[-1].before))
    known = Knowledge(WinEstimate(game, sample), frozenset(map(verb_of, stops)))
    skilled = (yield from _skilled_turns(game, known)) if has_choices(type(game)) else []
    if len(skilled) < _FEWEST_SKILLED_TURNS:
        return known
    return known._replace(estimate=WinEstimate(game, skilled))


def _skilled_turns(game: AnyRounds, known: Knowledge) -> Thinking[list[list[Step]]]:
    effort = Effort("master", nodes=_NODES_TO_LEARN, seed=0)
    state, turns, steps = game.start(), list[list[Step]](), []
    while len(turns) < _SAMPLE_TURNS and not effort.spent:
        if game.dice_due(state):
            action = game.chance(state).draw(effort.random.randrange)
        else:
            search = TurnSearch(game, known, state, effort)
            action = search.ranked((yield from search.values(sorted(game.legal(state)), 1)))[0]
        steps.append(step := try_action(game, state, action))
        state = game.start() if step.after.over else step.after
        if step.ends_turn:
            turns, steps = [*turns, steps], []
    return turns
