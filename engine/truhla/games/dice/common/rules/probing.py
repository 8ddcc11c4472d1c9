"""What can be learnt about any game in rounds by trying its rules out.

The default table, bot and adviser know a game only in this way.
"""

from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from truhla.core.events import Event
from truhla.games.dice.common.rules.rounds import Rounds, State, TurnEnded

AnyRounds = Rounds[Any, Any]
AnyState = State[Any, Any]


class Step(NamedTuple):
    """One action and what came of it."""

    before: AnyState
    action: str
    after: AnyState
    events: list[Event]
    ends_turn: bool

    @property
    def gain(self) -> int:
        """The change in the score of the seat whose turn it was."""
        seat = self.before.seat
        return self.after.scores[seat] - self.before.scores[seat]

    @property
    def finished_turn(self) -> Any:
        """The turn that this step has ended."""
        return next((it.turn for it in self.events if isinstance(it, TurnEnded)), self.after.turn)


def try_action(game: AnyRounds, state: AnyState, action: str) -> Step:
    events: list[Event] = []
    after = game.play(state, action, events.append)
    return Step(state, action, after, events, after.over or TurnEnded in map(type, events))


def random_turn(game: AnyRounds, state: AnyState, random: Random) -> list[Step]:
    """The rest of the turn under way, with every choice made at random."""
    steps: list[Step] = []
    while not (steps and steps[-1].ends_turn):
        if game.dice_due(state):
            action = game.chance(state).draw(random.randrange)
        else:
            action = random.choice(sorted(game.legal(state)))
        steps.append(try_action(game, state, action))
        state = steps[-1].after
    return steps


def random_turns(game: AnyRounds) -> Iterator[list[Step]]:
    """Turn after turn of game after game, the same on every call."""
    random, state = Random(0), game.start()
    while True:
        steps = random_turn(game, state, random)
        yield steps
        state = game.start() if steps[-1].after.over else steps[-1].after


def verb_of(action: str) -> str:
    return action.partition(" ")[0]


def has_choices(rules: type[AnyRounds]) -> bool:
    return rules.chosen is not Rounds.chosen


def round_count(game: AnyRounds) -> int | None:
    """How many rounds the game has, or None if it ends in some other way."""
    rounds: int | None = getattr(game, "rounds", None)
    return rounds if rounds and game.is_last_round(game.start()._replace(round=rounds)) else None


def target_score(game: AnyRounds) -> int | None:
    """The score that ends the game, if the rules name one `target`."""
    return getattr(game, "target", None)
