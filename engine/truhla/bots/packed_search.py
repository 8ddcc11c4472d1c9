"""Alpha-beta search of a `Packed` game, which spends no object or generator on a leaf."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from truhla.bots import endings
from truhla.bots.bot import Effort, Thinking
from truhla.bots.packed import Packed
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
from truhla.bots.tables import Memo
from truhla.bots.tree import verdict_for
from truhla.core.events import ignore

_NODES_PER_SLICE = 200
_TAKING = 1 << 28
"""A capture's place in the order of moves, which no other move's refutations add up to."""
_HEADWAY = 5_000
"""The bias for the quickest way through a won ending. Only a forced win outweighs it."""
_ANY_PLY = -1


class Turn(NamedTuple):
    """One of the root's moves. These come from the real rules, and so are always legal."""

    actions: tuple[str, ...]
    position: int
    verdict: int | None
    """For the seat that plays it, if it ends the game."""


class PackedSearch(Search[Turn]):
    def __init__(self, packed: Packed[Any], effort: Effort, skill: Skill) -> None:
        exact, self._selective = not skill.noise, skill.depth == DEEPEST
        if self._selective:
            skill = skill._replace(noise=max(skill.noise, packed.varies()))
        super().__init__(_turns(packed, packed.state, ()), effort, skill)
        self.packed = packed
        # Within a table all wins look alike, so there the search only picks among the best moves.
        solved = exact and self._selective and packed.ending(packed.root) is not None
        self._kernel = packed.kernel(effort, endings=exact and not solved)
        self._line: set[int] = set()
        """The positions seen, and on the way to the present one. To return to one is a draw."""
        self._below = self._searcher()
        if solved:
            self._keep_to_the_table()
        elif packed.quiet and self._kernel.settle(packed.root, -WIN, WIN, 0) > 0:
            for turn in self.moves:  # whoever leads should not let the draw come nearer
                self._bias[turn] += 0 if packed.stalled(turn.position) else packed.quiet

    @property
    def settled(self) -> bool:
        """The first win to be found may not be the shortest, and so may lead in circles."""
        return self.decided and self.depth >= self.turns_to_end

    def action(self, move: Turn) -> str:
        return move.actions[0]

    def quiet_worth(self) -> Thinking[int]:
        if self.packed.mid_turn:
            yield from self.deepen()
            return self.worth
        self.effort.nodes += 1
        return self._kernel.settle(self.packed.root, -2 * WIN, 2 * WIN, 0)

    def worth_of(self, move: Turn, depth: int, alpha: int, beta: int) -> Thinking[int]:
        if move.verdict is not None:
            return move.verdict * (WIN - DELAY)
        self._line.clear()
        self._line.update(self.packed.seen)
        if move.position in self._line:
            return 0
        return -(yield from self._below(move.position, depth - 1, -beta, -alpha, 1))

    def _greedy_worth(self, move: Turn) -> int:
        return WIN * (move.verdict or 0) + self.packed.greedy_worth(move.position)

    def _keep_to_the_table(self) -> None:
        """Drop the moves that spoil the result, and favour those that win soonest."""
        entries = {turn: self._entry(turn) for turn in self.moves}
        if waits := {
            turn: entry if self.packed.stalled(turn.position) else 0
            for turn, entry in entries.items()
            if entry >= endings.LOST
        }:
            self.moves, least = list(waits), min(waits.values())
            self._bias = {turn: _HEADWAY * (wait == least) for turn, wait in waits.items()}
        elif drawing := [turn for turn, entry in entries.items() if entry == endings.DRAWN]:
            self.moves = drawing

    def _entry(self, turn: Turn) -> int:
        if turn.verdict is None:
            return self.packed.ending(turn.position) or endings.DRAWN
        return (endings.WON, endings.DRAWN, endings.LOST)[turn.verdict + 1]

    def _searcher(self) -> Callable[[int, int, int, int, int], Thinking[int]]:  # noqa: C901, PLR0915
        """The search below the root. It is one closure, as each call or attribute slows it."""
        packed, effort, line, selective = self.packed, self.effort, self._line, self._selective
        moves_of, settle = self._kernel
        turns_left, margin, unlikely = packed.turns_left, packed.margin, packed.unlikely
        likely = packed.likely if selective else WIN
        known: dict[int, tuple[int, int, int, int, int]] = {}
        # A position's depth of search, the least and the most that it is worth, its best move, and
        # the ply for which that holds.
        promise = Memo(lambda move: _TAKING * packed.takes(move))
        by_promise, pause = promise.__getitem__, effort.nodes

        def below(  # noqa: C901, PLR0912, PLR0915
            position: int, depth: int, alpha: int, beta: int, ply: int
        ) -> Thinking[int]:
            """A position's worth to its mover: exactly, if that is within the window."""
            nonlocal pause
            effort.nodes += 1
            if effort.nodes >= pause:
                if self.depth and effort.spent:
                    raise OutOfTime
                pause = effort.nodes + _NODES_PER_SLICE
                if len(known) > MOST_REMEMBERED:
                    known.clear()
                yield
            if ply + 1 >= turns_left and packed.stalled(position):
                if ply >= turns_left and moves_of(position):
                    return 0
                depth = max(depth, 2)
            if depth <= 0:
                return settle(position, alpha, beta, ply)
            if alpha > DECIDED and alpha >= WIN - ply * DELAY:
                return alpha
            favourite = 0
            if entry := known.get(position):
                searched, least, most, favourite, at = entry
                if searched >= depth and (at < 0 or at == ply):
                    if least >= beta or least == most:
                        return least
                    if most <= alpha:
                        return most
            narrow = beta == alpha + 1
            if selective and narrow and depth > 1 and -DECIDED < beta < DECIDED:
                ample = beta + margin * (depth + 2)
                if depth > 2:
                    worth = yield from below(position, depth * 2 // 5, ample - 1, ample, ply)
                else:
                    worth = settle(position, ample - 1, ample, ply)
                if worth >= ample:
                    return worth if worth > DECIDED else worth - ample + beta
            moves, left = moves_of(position), depth - 1
            if len(moves) > 1:
                moves.sort(key=by_promise, reverse=True)
                if favourite:
                    moves.remove(favourite)
                    moves.insert(0, favourite)
            elif not moves:
                return settle(position, alpha, beta, ply)
            elif ply < DEEPEST:
                left = depth
            best, least, onward, leaves = -2 * WIN, alpha, ply + 1, 0
            if left:
                line.add(position)
            for index, move in enumerate(moves):
                child = position ^ move
                if child in line:
                    worth = 0
                elif not left:
                    worth, leaves = -settle(child, -beta, -least, onward), leaves + 1
                else:
                    worth = beta
                    if index >= likely and promise[move] < _TAKING:
                        less = left - 1 - (narrow and index >= unlikely)
                        if less > 0:
                            worth = -(yield from below(child, less, -least - 1, -least, onward))
                        else:
                            worth, leaves = -settle(child, -least - 1, -least, onward), leaves + 1
                    if worth > least and index and not narrow:
                        worth = -(yield from below(child, left, -least - 1, -least, onward))
                    if worth > least:
                        worth = -(yield from below(child, left, -beta, -least, onward))
                if worth > best:
                    best = worth
                    if worth > least:
                        least, favourite = worth, move
                        if worth >= beta:
                            promise[move] += depth * depth
                            break
            if left:
                line.discard(position)
            effort.nodes += leaves
            known[position] = (
                depth,
                best if best > alpha else -2 * WIN,
                best if best < beta else 2 * WIN,
                favourite,
                _ANY_PLY if -DECIDED < best < DECIDED else ply,
            )
            return best

        return below


def _turns(packed: Packed[Any], state: Any, before: tuple[str, ...]) -> Iterator[Turn]:
    """Every way for the seat to finish its turn."""
    game, seat = packed.game, packed.game.turn(state)
    for action in sorted(game.legal(state)):
        after, actions = game.play(state, action, ignore), (*before, action)
        if (actor := game.actor(after)) == seat:
            yield from _turns(packed, after, actions)
        else:
            verdict = verdict_for(seat, game.winners(after)) if actor is None else None
            yield Turn(actions, packed.pack(after), verdict)
