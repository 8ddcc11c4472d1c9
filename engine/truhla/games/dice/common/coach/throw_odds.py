"""Advisers that name a few things which the coming throw may bring, and count the ways."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cached_property
from math import sqrt
from typing import Any, TypeVar

from truhla.bots.bot import Effort, Thinking
from truhla.bots.normal import NORMAL_AS_LOGISTIC
from truhla.bots.throws import falls
from truhla.coach.adviser import Adviser, Odds, shares
from truhla.core.chance import Throw, roll
from truhla.core.events import Event, Faces
from truhla.core.game import CHANCE, Game, View
from truhla.text import Texts

_ = Texts(__name__)

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

_MOST_DICE_PLAYED = 3


class PossibleThrow:
    """One way for the dice to fall. The rules play it if a question needs them."""

    def __init__(self, game: Game[Any], state: object, faces: Faces) -> None:
        self._game, self._state = game, state
        self.faces, self.total, self.double = faces, sum(faces), len(set(faces)) == 1

    @cached_property
    def _played(self) -> tuple[Any, list[Event]]:
        events: list[Event] = []
        return self._game.play(self._state, roll(self.faces), events.append), events

    @property
    def after(self) -> Any:
        return self._played[0]

    @property
    def gain(self) -> int:
        """The change in the thrower's score."""
        game, seat = self._game, self._game.turn(self._state)
        return game.scores(self.after)[seat] - game.scores(self._state)[seat]

    @property
    def wins(self) -> bool:
        game = self._game
        return game.actor(self.after) is None and game.turn(self._state) in game.winners(self.after)

    def brings(self, kind: type[Event]) -> list[Any]:
        return [it for it in self._played[1] if isinstance(it, kind)]


Questions = dict[str, Callable[[PossibleThrow], object]]


class ThrowOddsAdviser(Adviser[G, S]):
    """Shows the odds of the first three of its `questions` that can come true."""

    @abstractmethod
    def questions(self, state: S) -> Questions: ...

    @abstractmethod
    def estimate(self, state: S) -> Sequence[float]:
        """Each seat's chance to win, with no search."""

    def dice_on_offer(self, state: S) -> int:
        """How many dice the questions are about while no throw is due."""
        return 0

    def odds(self, view: View[S]) -> Sequence[Odds]:
        game, state = self.game, view.state
        due = game.chance(state) if game.actor(state) == CHANCE else None
        dice = due.dice if isinstance(due, Throw) else self.dice_on_offer(state)
        if not dice:
            return ()
        questions = self.questions(state)
        if due and dice <= _MOST_DICE_PLAYED and game.players > 1 and not game.has_secrets:
            questions = {_("Wins the game"): lambda it: it.wins, **questions}
        fallen = [(PossibleThrow(game, state, it.faces), it.ways) for it in falls(dice)]
        odds = (
            Odds(what, Fraction(sum(ways for it, ways in fallen if holds(it)), 6**dice))
            for what, holds in questions.items()
        )
        return [it for it in odds if it.chance][:3]

    def reason(self, view: View[S], action: str) -> str:
        return _("No choice is better than another here: it is all luck")

    def outlook(self, state: S, effort: Effort) -> Thinking[Sequence[float]]:
        yield
        return self.estimate(state)


def by_rounds(scores: Sequence[float], rounds: float, prize: float = 1) -> list[float]:
    """Each seat's chance to end with the most, if so many rounds will each give one the prize."""
    return shares(scores, prize * sqrt(2 * rounds / len(scores)) / NORMAL_AS_LOGISTIC + 1e-6)


def all_but_one(losing: Sequence[float]) -> list[float]:
    """The shares of the win, from each seat's chance to be the only loser."""
    return [(1 - it) / (len(losing) - 1) for it in losing]


def only(seats: Sequence[int], chances: Sequence[float]) -> list[float]:
    """The chances, once all other seats are out of the running."""
    kept = [(it + 1e-9) * (seat in seats) for seat, it in enumerate(chances)]
    return [it / sum(kept) for it in kept]
