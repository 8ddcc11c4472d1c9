"""The adviser of a game for two whose bot searches a tree."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, TypeVar

from truhla.bots.alphabeta import SearchBot
from truhla.bots.bot import Effort, Thinking
from truhla.bots.search import Search, Skill
from truhla.coach.adviser import Adviser, Hint, shares
from truhla.core.events import ignore
from truhla.core.game import Game, View
from truhla.text import Texts

_ = Texts(__name__)

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])


class LookaheadAdviser(Adviser[G, S]):
    bot: SearchBot[G, S]
    spread: ClassVar[int] = 110
    """The lead, in the tree's evaluation, that is worth 73%."""
    horizon: ClassVar[int] = 4
    """The most turns that a review looks ahead."""

    @abstractmethod
    def merits(self, before: S, action: str, after: S) -> Iterator[str]:
        """The true reasons for an action that does not end the game, the strongest first."""

    def hint(self, view: View[S], effort: Effort) -> Thinking[Hint]:
        action, wins_in = yield from self.bot.decide(view.state, effort)
        if wins_in and self.game.actor(self.after(view.state, action)) is not None:
            forced = _.plural("Forces a win in {n} move", "Forces a win within {n} moves", wins_in)
            return Hint(action, forced)
        return Hint(action, self.reason(view, action))

    def reason(self, view: View[S], action: str) -> str:
        game, before = self.game, view.state
        after = self.after(before, action)
        if game.actor(after) is None:
            winners = game.winners(after)
            if game.turn(before) in winners:
                return _("Wins the game")
            return _("Ends the game") if winners else _("Ends the game in a draw")
        if len(game.legal(before)) == 1:
            return _("The only move there is")
        return next(self.merits(before, action, after), None) or _("A quiet move")

    def outlook(self, state: S, effort: Effort) -> Thinking[Sequence[float]]:
        return (yield from self.outlooks([state], effort))[0]

    def weigh(self, view: View[S], actions: Sequence[str], effort: Effort) -> Thinking[list[float]]:
        states = [self.after(view.state, action) for action in actions]
        seat = self.game.turn(view.state)
        return [it[seat] for it in (yield from self.outlooks(states, effort))]

    def after(self, state: S, action: str) -> S:
        after: S = self.game.play(state, action, ignore)
        return after

    def search(self, state: Any, effort: Effort) -> Search[Any]:
        """The bot's search, without the earlier positions that have occurred only once.

        A bot takes the first return to a position for a draw, but people may yet play differently.
        """
        seen = tuple(it for it in state.seen if it != state.seen[-1] and state.seen.count(it) > 1)
        return self.bot.search(state._replace(seen=seen), effort, Skill(self.horizon))

    def outlooks(self, states: Sequence[S], effort: Effort) -> Thinking[list[Sequence[float]]]:
        """The outlook in each state.

        All are searched equally deep, so that they can be compared.
        """
        game, searches, worths = self.game, {}, {}
        for state in states:
            if game.actor(state) is not None:
                searches[state] = self.search(state, effort)
                worths[state] = yield from searches[state].quiet_worth()
                yield
        for _depth in range(self.horizon):
            for search in searches.values():
                if effort.spent or not (search.decided or (yield from search.deepen())):
                    break
            else:
                worths = {state: search.worth for state, search in searches.items()}
        return [
            shares([worths[it] * (game.turn(it) == seat) for seat in (0, 1)], self.spread)
            if it in worths
            else self.ending(it)
            for it in states
        ]
