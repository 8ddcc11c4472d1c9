"""Bots that search, for two seats, no chance and no secrets.

A game's bot subclasses `AlphaBetaBot` and says what a state is worth. One that needs more speed
subclasses `TreeBot`, and gives a `Tree` of its own lighter positions and moves. The fastest
subclass `SearchBot`, and give a `PackedSearch`.
"""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.bots.search import DEEPEST, Search, Skill
from truhla.bots.tree import Tree, verdict_for
from truhla.bots.tree_search import TreeSearch
from truhla.core.events import ignore
from truhla.core.game import Game, View

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])


class Decision(NamedTuple):
    """The action that a search chose, and what it found out about it."""

    action: str
    wins_in: int | None = None
    """Within how many of its turns the seat wins by force, if that is known."""


class SearchBot(Bot[G, S]):
    """Plays what the search that its game gives it finds best."""

    @abstractmethod
    def search(self, state: S, effort: Effort, skill: Skill) -> Search[Any]:
        """A search from this state, which has yet to begin."""

    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 70, 0.55), medium=Skill(2, 50), hard=Skill(4, 16), master=Skill(DEEPEST)
        )

    def think(self, view: View[S], legal: list[str], effort: Effort) -> Thinking[str]:
        return (yield from self.decide(view.state, effort)).action

    def decide(self, state: S, effort: Effort) -> Thinking[Decision]:
        search = self.search(state, effort, self.skill(effort))
        move = yield from search.best()
        return Decision(search.action(move), search.wins_in)


class TreeBot(SearchBot[G, S]):
    """Searches the tree that its game gives it."""

    @abstractmethod
    def tree(self, state: S) -> Tree[Any, Any]:
        """The tree whose root is this state."""

    def search(self, state: S, effort: Effort, skill: Skill) -> Search[Any]:
        return TreeSearch(self.tree(state), effort, skill)


class AlphaBetaBot(TreeBot[G, S]):
    """Searches any `Game` through its own states and action texts."""

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> int:
        """How much better the seat stands than its opponent, in hundredths of a piece."""

    def forcing(self, state: S) -> Sequence[str]:
        """The actions, such as captures, to try before a state's evaluation is believed."""
        return ()

    def key(self, state: S) -> Hashable:
        """Identifies a position.

        Leave a state's counters out, and more transpositions are found.
        """
        return state

    def tree(self, state: S) -> Tree[S, str]:
        return _GameTree(self, state)


class SolvingBot(AlphaBetaBot[G, S]):
    """A bot for a game so small that `master` solves it, and keeps the solution in memory."""

    @abstractmethod
    def solve(self, state: S) -> Thinking[object]:
        """Solve every position that can follow. If it is interrupted, the work so far is kept."""

    @abstractmethod
    def winner(self, state: S) -> int | None:
        """Who wins with the best play, from a solved state or one that follows it."""

    @abstractmethod
    def perfect(self, state: S, legal: list[str]) -> str:
        """The best action in a solved state. Of equally good ones, it is the first."""

    def solved(self, state: S, effort: Effort) -> Thinking[bool]:
        """Solve the game if there is time, and return whether it is solved.

        It counts no nodes, or a choice would depend on how much earlier choices had solved.
        """
        if effort.spent:
            return False
        for _ in self.solve(state):
            if effort.spent:
                return False
            yield
        return True

    def decide(self, state: S, effort: Effort) -> Thinking[Decision]:
        if effort.level != "master" or not (yield from self.solved(state, effort)):
            return (yield from super().decide(state, effort))
        legal = sorted(self.game.legal(state))
        effort.random.shuffle(legal)
        return Decision(self.perfect(state, legal))


class _GameTree(Tree[S, str]):
    reduces_late_moves = False  # it could miss a quiet move that threatens to win

    def __init__(self, bot: AlphaBetaBot[Any, S], root: S) -> None:
        super().__init__(root)
        self.bot, self.nodes_per_slice = bot, 32
        self.game: Game[S] = bot.game

    def mover(self, node: S) -> int:
        return self.game.turn(node)

    def moves(self, node: S) -> Sequence[str]:
        return sorted(self.game.legal(node))

    def after(self, node: S, move: str) -> S:
        return self.game.play(node, move, ignore)

    def verdict(self, node: S, ply: int) -> int | None:
        if self.game.actor(node) is not None:
            return None
        return verdict_for(self.mover(node), self.game.winners(node))

    def evaluate(self, node: S) -> int:
        return self.bot.evaluate(node, self.mover(node))

    def forcing(self, node: S) -> Sequence[str]:
        return self.bot.forcing(node)

    def key(self, node: S) -> Hashable:
        return self.bot.key(node)
