"""Alpha-beta search of any `Tree`. A seat may act twice in a row."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Generic

from truhla.bots.bot import Effort, Thinking
from truhla.bots.search import (
    DECIDED,
    DEEPEST,
    DELAY,
    MOST_REMEMBERED,
    WIN,
    OutOfTime,
    Search,
    Skill,
)
from truhla.bots.tree import M, N, Tree

_LONGEST_EXCHANGE = 12
_FIRST_PASS_NODES = 20_000
"""Then the first pass follows no more exchanges. A position that was set up may have millions."""
_NODES_PER_CLOCK_READ = 16
"""The clock is read once in so many nodes."""
_LIKELY, _UNLIKELY = 3, 8
"""Moves after the first so many are tried one turn less deep at first, and then two."""


class TreeSearch(Search[M], Generic[N, M]):
    def __init__(self, tree: Tree[N, M], effort: Effort, skill: Skill) -> None:
        super().__init__(tree.moves(tree.root), effort, skill)
        self.tree, self.exhaustive = tree, tree.exhaustive
        self._known: dict[Hashable, tuple[int, int, int, M]] = {}
        """A node's depth of search, the least and the most that it is worth, and its best move."""
        self._cutoffs: dict[M, int] = defaultdict(int)
        """How often each move has refuted another. Those that have are tried first."""
        self._selective = tree.reduces_late_moves and skill.depth == DEEPEST
        self._clock_interval = min(_NODES_PER_CLOCK_READ, tree.nodes_per_slice)
        self._longest_exchange = _LONGEST_EXCHANGE
        self._first_pass_limit = effort.nodes + _FIRST_PASS_NODES

    def action(self, move: M) -> str:
        return self.tree.action(move)

    def quiet_worth(self) -> Thinking[int]:
        root = self.tree.root
        return self._worth(root, self.tree.mover(root), 0, 0, -2 * WIN, 2 * WIN)

    def worth_of(self, move: M, depth: int, alpha: int, beta: int) -> Thinking[int]:
        tree = self.tree
        if self.depth:
            self._longest_exchange = _LONGEST_EXCHANGE
        return self._worth(
            tree.after(tree.root, move), tree.mover(tree.root), depth, 0, alpha, beta
        )

    def _greedy_worth(self, move: M) -> int:
        tree = self.tree
        seat, node = tree.mover(tree.root), tree.after(tree.root, move)
        if (verdict := tree.verdict(node, 1)) is not None:
            return WIN * (verdict if tree.mover(node) == seat else -verdict)
        return tree.greedy_worth(node, seat)

    def _worth(  # noqa: C901, PLR0912, PLR0915 - a call for each part would slow every node
        self, node: N, seat: int, depth: int, ply: int, alpha: int, beta: int
    ) -> Thinking[int]:
        """What a node is worth to the seat that has just acted: exactly, if within the window."""
        tree, effort = self.tree, self.effort
        effort.nodes += 1
        if not effort.nodes % self._clock_interval:
            if self.depth and effort.spent:
                raise OutOfTime
            if not self.depth and effort.nodes > self._first_pass_limit:
                self._longest_exchange = 0
            if effort.nodes % tree.nodes_per_slice < self._clock_interval:
                yield
        mover = tree.mover(node)
        sign = 1
        if mover != seat:
            sign, alpha, beta, depth, ply = -1, -beta, -alpha, depth - 1, ply + 1
        verdict = tree.verdict(node, ply)
        if verdict is not None:
            return sign * verdict * (WIN - (ply + (mover == seat)) * DELAY)

        best = -WIN
        if depth <= 0:
            moves = tree.forcing(node) if depth > -self._longest_exchange else ()
            best = tree.evaluate(node)
            for move in moves:
                if best >= beta:
                    break
                child, least = tree.after(node, move), max(alpha, best)
                best = max(best, (yield from self._worth(child, mover, depth, ply, least, beta)))
            return sign * best

        key = tree.key(node)
        if known := self._known.get(key):
            searched, least, most, favourite = known
            if searched >= depth:
                if least >= beta or least == most:
                    return sign * least
                if most <= alpha:
                    return sign * most
        moves = sorted(tree.moves(node), key=self._cutoffs.__getitem__, reverse=True)
        if not moves:
            return sign * tree.stuck(node) * (WIN - ply * DELAY)
        if known and favourite in moves:
            moves.remove(favourite)
            moves.insert(0, favourite)
        left = depth + (len(moves) == 1 and ply < DEEPEST)
        least, reduces_late_moves = alpha, self._selective and depth > 1
        for index, move in enumerate(moves):
            child, worth = tree.after(node, move), beta
            if reduces_late_moves and index >= _LIKELY and tree.mover(child) != mover:
                less = left - 1 - (index >= _UNLIKELY and depth > 2)
                worth = yield from self._worth(child, mover, less, ply, least, least + 1)
            if worth > least and index and depth > 1 and beta > least + 1:
                worth = yield from self._worth(child, mover, left, ply, least, least + 1)
            if worth > least:
                worth = yield from self._worth(child, mover, left, ply, least, beta)
            if worth > best:
                best, favourite = worth, move
                if best >= beta:
                    self._cutoffs[move] += depth * depth
                    break
                least = max(least, best)
        self._remember(key, depth, best, alpha, beta, favourite)
        return sign * best

    def _remember(
        self, key: Hashable, depth: int, worth: int, alpha: int, beta: int, move: M
    ) -> None:
        if len(self._known) >= MOST_REMEMBERED:
            self._known.clear()
        if abs(worth) > DECIDED:
            depth = 0  # a win's worth depends on the way to the node, so only its move is kept
        least, most = worth if worth > alpha else -WIN, worth if worth < beta else WIN
        self._known[key] = depth, least, most, move
