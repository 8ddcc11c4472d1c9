"""The draughts bot, which searches bare positions instead of whole states for speed."""

from truhla.bots.alphabeta import TreeBot
from truhla.bots.tree import DRAWN, LOST, WON, Tree
from truhla.games.board.draughts.bots.evaluation import worth
from truhla.games.board.draughts.rules.draughts import QUIET_LIMIT, Draughts, State
from truhla.games.board.draughts.rules.moves import Position, huffs


class DraughtsTree(Tree[Position, str]):
    """The search tree. Its nodes carry no history, so draws are judged by the root's history."""

    may_decline = False  # to pass up a capture is forbidden, or costs a huff
    repetition_draws = True
    nodes_per_slice = 128

    def __init__(self, game: Draughts, state: State) -> None:
        super().__init__(state.position)
        self._moves = game.moves
        self._kings_fly = game.style().kings_fly
        self._seen = frozenset(state.seen)
        self._quiet = state.quiet
        self._quiet_limit = game.quiet_limit(state.position)
        self._progress = _progress(state.position)

    def mover(self, node: Position) -> int:
        return node[3]

    def moves(self, node: Position) -> list[str]:
        return self._moves.legal(node)

    def after(self, node: Position, move: str) -> Position:
        return self._moves.after(node, move)

    def forcing(self, node: Position) -> list[str]:
        captures = self._moves.captures(node)
        return huffs(node[4]) + captures if node[4] else captures

    def verdict(self, node: Position, ply: int) -> int | None:
        if not node[0]:
            return LOST
        if not node[1]:
            return WON
        # What was worth repeating once will be so again, so the first return counts as the draw.
        if node[2] and node[:4] in self._seen:
            return DRAWN
        if self._quiet + ply >= self._quiet_limit and _progress(node) == self._progress:
            return DRAWN if self._moves.legal(node) else None
        return None

    def evaluate(self, node: Position) -> int:
        total = worth(node, self._kings_fly)
        if self._quiet and _progress(node) == self._progress:
            return total - total * self._quiet // (4 * QUIET_LIMIT)  # the draw is coming nearer
        return total


def _progress(position: Position) -> tuple[int, int]:
    """A value that changes with every capture, huff and man's move, and with nothing else."""
    pieces = position[0] | position[1]
    return pieces ^ position[2], pieces.bit_count()


class DraughtsBot(TreeBot[Draughts, State]):
    def tree(self, state: State) -> DraughtsTree:
        return DraughtsTree(self.game, state)
