"""Alpha-beta search for two seats, no chance and no secrets. A seat may act twice in a row.

A game's bot subclasses `AlphaBetaBot` and says what a state is worth. One that needs more speed
subclasses `TreeBot`, and gives a `Tree` of its own lighter positions and moves.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from truhla.bots.bot import Bot, Effort, Thinking
from truhla.core.events import ignore
from truhla.core.game import Game, View

S = TypeVar("S")
G = TypeVar("G", bound=Game[Any])
N = TypeVar("N")
M = TypeVar("M", bound=Hashable)

WON, DRAWN, LOST = 1, 0, -1
DEEPEST = 48

_WIN = 10**9
_DELAY = 10**6
"""What a win loses for each action that it is away. No evaluation or blur comes near it."""
_DECIDED = _WIN // 2
_LONGEST_EXCHANGE = 12
_MOST_REMEMBERED = 200_000
_NODES_A_GLANCE = 16
"""How often the clock is read."""


def verdict_for(seat: int, winners: Sequence[int]) -> int:
    return (seat in winners) - (1 - seat in winners)


class Skill(NamedTuple):
    depth: int
    """How many actions ahead it looks, not counting exchanges and only moves."""
    blur: int
    """By how much it may misjudge a move, in the evaluation's hundredths of a piece."""


class Tree(ABC, Generic[N, M]):
    """A game as the search sees it. Every value is for the seat that acts at the node."""

    may_decline: ClassVar[bool] = True
    """Whether the mover can leave its `forcing` moves unplayed."""
    nodes_a_slice: ClassVar[int] = 64
    """About a millisecond's worth."""

    def __init__(self, root: N) -> None:
        self.root = root

    @abstractmethod
    def mover(self, node: N) -> int: ...

    @abstractmethod
    def moves(self, node: N) -> Sequence[M]:
        """The moves of a node that has no verdict, always in the same order."""

    @abstractmethod
    def after(self, node: N, move: M) -> N: ...

    @abstractmethod
    def verdict(self, node: N, ply: int) -> int | None:
        """WON, DRAWN or LOST if the game is over there, so many actions from the root."""

    @abstractmethod
    def evaluate(self, node: N) -> int:
        """How well the mover stands, in hundredths of a piece, 0 being as good as a draw."""

    def stuck(self, node: N) -> int:
        """The verdict on having no moves, for a tree that finds this out only by listing them."""
        return LOST

    def forcing(self, node: N) -> Sequence[M]:
        """The moves, such as captures, that must be played out before a node is evaluated."""
        return ()

    def key(self, node: N) -> Hashable:
        """The same for nodes that are worth the same."""
        return node

    def action(self, move: M) -> str:
        return str(move)


class _OutOfTime(Exception):
    pass


class Search(Generic[N, M]):
    """One decision: negamax, deepened an action at a time until the effort is spent."""

    def __init__(self, tree: Tree[N, M], effort: Effort) -> None:
        self.tree = tree
        self.effort = effort
        self.depth = 0
        """Of the last pass that was finished."""
        self._known: dict[Hashable, tuple[int, int, int, M]] = {}
        """A node's depth of search, the least and the most that it is worth, and its best move."""
        self._merit: dict[M, int] = defaultdict(int)
        """How often each move has refuted another. Those that have are tried first."""

    def best(self, skill: Skill) -> Thinking[M]:
        tree, random = self.tree, self.effort.random
        moves = list(tree.moves(tree.root))
        random.shuffle(moves)
        liking = {move: random.randint(0, skill.blur) for move in moves}
        seat = tree.mover(tree.root)
        try:
            for depth in range(skill.depth):
                top = -2 * _WIN
                for move in tuple(moves):
                    node, least = tree.after(tree.root, move), top - liking[move]
                    worth = yield from self._worth(node, seat, depth, 1, least, 2 * _WIN)
                    if worth > least:
                        # At once, so that a pass that is cut short still counts.
                        top = worth + liking[move]
                        moves.remove(move)
                        moves.insert(0, move)
                self.depth = depth + 1
                if abs(top) > _DECIDED or self.effort.spent:
                    break
        except _OutOfTime:
            pass
        return moves[0]

    def _worth(  # noqa: C901, PLR0912 - a call for each part would slow every node
        self, node: N, seat: int, depth: int, ply: int, alpha: int, beta: int
    ) -> Thinking[int]:
        """What a node is worth to the seat that has just acted: exactly, if within the window."""
        tree, effort = self.tree, self.effort
        effort.nodes += 1
        if not effort.nodes % _NODES_A_GLANCE:
            if self.depth and effort.spent:  # the first pass is short, and is always finished
                raise _OutOfTime
            if effort.nodes % tree.nodes_a_slice < _NODES_A_GLANCE:
                yield
        mover = tree.mover(node)
        sign = 1
        if mover != seat:
            sign, alpha, beta = -1, -beta, -alpha
        verdict = tree.verdict(node, ply)
        if verdict is not None:
            return sign * verdict * (_WIN - ply * _DELAY)

        best = -_WIN
        if depth <= 0:
            moves = tree.forcing(node) if depth > -_LONGEST_EXCHANGE else ()
            if not moves or tree.may_decline:
                best = tree.evaluate(node)
            for move in moves:
                if best >= beta:
                    break
                child, least = tree.after(node, move), max(alpha, best)
                worth = yield from self._worth(child, mover, depth - 1, ply + 1, least, beta)
                best = max(best, worth)
            return sign * best

        key = tree.key(node)
        if known := self._known.get(key):
            searched, least, most, favourite = known
            if searched >= depth:
                if least >= beta or least == most:
                    return sign * least
                if most <= alpha:
                    return sign * most
        moves = sorted(tree.moves(node), key=self._merit.__getitem__, reverse=True)
        if not moves:
            return sign * tree.stuck(node) * (_WIN - ply * _DELAY)
        if known and favourite in moves:
            moves.remove(favourite)
            moves.insert(0, favourite)
        left = depth if len(moves) == 1 and ply < DEEPEST else depth - 1
        for move in moves:
            child = tree.after(node, move)
            worth = yield from self._worth(child, mover, left, ply + 1, max(alpha, best), beta)
            if worth > best:
                best, favourite = worth, move
                if best >= beta:
                    self._merit[move] += depth * depth
                    break
        self._remember(key, depth, best, alpha, beta, favourite)
        return sign * best

    def _remember(
        self, key: Hashable, depth: int, worth: int, alpha: int, beta: int, move: M
    ) -> None:
        if len(self._known) >= _MOST_REMEMBERED:
            self._known.clear()
        if abs(worth) > _DECIDED:
            depth = 0  # a win's worth depends on the way to the node, so only its move is kept
        least, most = worth if worth > alpha else -_WIN, worth if worth < beta else _WIN
        self._known[key] = depth, least, most, move


class TreeBot(Bot[G, S]):
    """Searches the tree that its game gives it."""

    @abstractmethod
    def tree(self, state: S) -> Tree[Any, Any]:
        """The tree whose root is this state."""

    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 160), medium=Skill(3, 50), hard=Skill(5, 16), master=Skill(DEEPEST, 0)
        )

    def think(self, view: View[S], legal: list[str], effort: Effort) -> Thinking[str]:
        tree = self.tree(view.state)
        return tree.action((yield from Search(tree, effort).best(self.skill(effort))))


class AlphaBetaBot(TreeBot[G, S]):
    """Searches any `Game` through its own states and action texts."""

    @abstractmethod
    def evaluate(self, state: S, seat: int) -> int:
        """How much better the seat stands than its opponent, in hundredths of a piece."""

    def forcing(self, state: S) -> Sequence[str]:
        """The actions, such as captures, to try before a state's evaluation is believed."""
        return ()

    def key(self, state: S) -> Hashable:
        """Leave a state's counters out of this, and more transpositions are found."""
        return state

    def tree(self, state: S) -> Tree[S, str]:
        return _GameTree(self, state)


class _GameTree(Tree[S, str]):
    def __init__(self, bot: AlphaBetaBot[Any, S], root: S) -> None:
        super().__init__(root)
        self.bot = bot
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
