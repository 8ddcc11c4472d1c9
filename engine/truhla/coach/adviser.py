"""The base class of every adviser, which gives the coach its hints, odds and chances for a game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from fractions import Fraction
from math import exp
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar
from zlib import crc32

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.events import Event, ignore
from truhla.core.game import Game, View
from truhla.text import Texts

_ = Texts(__name__)

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])

UNTIL_DECIDED = 0
"""Stands for the number of throws in odds that cover as many as it takes."""


class Hint(NamedTuple):
    """An action that the coach suggests, and its reason."""

    action: str
    reason: str
    """One short line, which does not name the action: the table marks that."""


class Odds(NamedTuple):
    """How likely something is, exactly."""

    what: str
    """A word or two, such as "Bust"."""
    chance: Fraction
    throws: int = 1
    """How many of the coming throws it covers."""


class Adviser(ABC, Generic[G, S]):
    """Gives the coach what it knows about one game.

    In play it gets one seat's view, as a bot does.
    """

    hint_nodes: ClassVar[int] = 5_000
    """How many positions a hint may search: what a browser gets through in under a second."""

    def __init__(self, game: G, bot: Bot[Any, S]) -> None:
        self.game, self.bot = game, bot

    def effort(self, history: Sequence[str], share: float = 1) -> Effort:
        """The effort for a hint after those actions, or a share of it.

        It counts nodes, never time.
        """
        nodes = max(1, round(self.hint_nodes * share))
        return Effort("master", nodes=nodes, seed=crc32("\n".join(history).encode()))

    def hint(self, view: View[S], effort: Effort) -> Thinking[Hint]:
        """What the bot would do in the seat's place, and why."""
        action = yield from self.bot.choose(view, effort)
        return Hint(action, self.reason(view, action))

    def reason(self, view: View[S], action: str) -> str:
        """One line on what is good about a legal action, found without a search.

        Every game with choices must override this.
        """
        raise NotImplementedError(f"{type(self).__name__} has no choices to explain")

    def unlogged(self, state: S, action: str, name: str) -> str | None:
        """A review's heading for a choice that has no line of its own in the log."""
        if action == "draw":
            return _("{name} draws from the stock", name=name)
        return _("{name} throws again", name=name) if action == "again" else None

    def odds(self, view: View[S]) -> Sequence[Odds]:
        """The odds of at most three things that the coming throw, due or optional, may bring."""
        return ()

    @property
    def has_odds(self) -> bool:
        return type(self).odds is not Adviser.odds

    @abstractmethod
    def outlook(self, state: S, effort: Effort) -> Thinking[Sequence[float]]:
        """How each seat stands in an unfinished game, from 0 to 1: about its chance to win.

        For one player, it is how good the final result promises to be, 0.5 being usual. A review
        asks this of every position, so it must be quick, and go deeper only as the effort allows.
        """

    def ending(self, state: S) -> Sequence[float]:
        """Each seat's share of the win in a finished game, on the scale of `outlook`."""
        game = self.game
        winners = game.winners(state)
        if game.players == 1:
            return [float(bool(winners))]
        winners = winners or tuple(range(game.players))
        share = len(game.side(winners[0])) / len(winners)
        return [share * (seat in winners) for seat in range(game.players)]

    def prospects(self, state: S, effort: Effort) -> Thinking[Sequence[float]]:
        if self.game.actor(state) is None:
            return self.ending(state)
        return (yield from self.outlook(state, effort))

    def weigh(self, view: View[S], actions: Sequence[str], effort: Effort) -> Thinking[list[float]]:
        """The acting seat's prospects after each of some legal actions, as far as it can know.

        A game with secrets averages over what the seat cannot see.
        """
        state = self.game.imagine(view, effort.random)
        seat = self.game.turn(state) if view.seat is None else view.seat
        worths = []
        for action in actions:
            after = yield from self.prospects(self.game.play(state, action, ignore), effort)
            worths.append(after[seat])
        return worths

    def consequences(self, view: View[S], action: str) -> tuple[S, list[Event]]:
        """What the action leads to in a game without secrets, and the events on the way."""
        events: list[Event] = []
        return self.game.play(view.state, action, events.append), events


def shares(worths: Sequence[float], spread: float) -> list[float]:
    """Turn the seats' worths into chances to win. A lead of one `spread` over one rival is 73%."""
    best = max(worths)
    weights = [exp((worth - best) / spread) for worth in worths]
    total = sum(weights)
    return [weight / total for weight in weights]
