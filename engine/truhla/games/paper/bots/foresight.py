"""Looks ahead in Five in a Row, through only the most promising marks and the forced ones."""

from collections.abc import Sequence

from truhla.bots.bot import Thinking
from truhla.games.paper.bots.chains import Chains
from truhla.games.paper.bots.lines import Position
from truhla.games.paper.rules.grid import first

_WIN = 1_000_000
_WIDTH = 7
_MARK, _BLOCK = 2, 1
"""How much of the depth a free mark uses up, and the answer to an open three. A four's is free."""
_DEEPEST, _OVERTIME = 7 * _MARK, -3
_LEAF_FOURS = 4
_RANKING_NODES = 8


def foresee(chains: Chains, position: Position, squares: Sequence[int]) -> Thinking[int]:
    """The best of the squares. Without the effort to tell, it is the first."""
    order = list(squares)
    for depth in range(0, _DEEPEST, _MARK):
        best, choice = -_WIN, order[0]
        for square in tuple(order):
            if len(order) == 1:
                return order[0]
            worth = -(yield from _worth(chains, position.after(square), depth, -_WIN, -best))
            if chains.effort.spent:
                return choice if best > -_WIN else order[0]
            if worth == _WIN:
                return square
            if worth > best:
                best, choice = worth, square
            elif worth == -_WIN:
                order.remove(square)
        order.sort(key=choice.__ne__)
    return order[0]


def _worth(chains: Chains, position: Position, depth: int, least: int, most: int) -> Thinking[int]:
    """For the side to move. Outside `least` and `most` it is only a bound."""
    if chains.visit():
        yield
    if position.own[1]:
        return _WIN
    if dangers := position.dangers:
        if dangers & dangers - 1:
            return -_WIN
        return -(yield from _worth(chains, position.after(first(dangers)), depth, -most, -least))
    if position.own[2] and (yield from chains.likely(position, _LEAF_FOURS if depth <= 0 else 1)):
        return _WIN
    threatened = position.passed().has_double()
    if depth <= (_OVERTIME if threatened else 0) or not position.empty or chains.effort.spent:
        return position.worth()
    best = -_WIN
    for square in _promising(chains, position, threatened=threatened):
        left = depth - (_BLOCK if threatened else _MARK)
        worth = -(yield from _worth(chains, position.after(square), left, -most, -max(least, best)))
        best = max(best, worth)
        if best >= most or chains.effort.spent:
            break
    return best


def _promising(chains: Chains, position: Position, *, threatened: bool) -> list[int]:
    squares = (
        position.gaps(position.own[2] | position.other[2]) if threatened else position.lively()
    )
    chains.effort.nodes += 1 if threatened else _RANKING_NODES
    promise = position.promise(squares)
    ranked = sorted(promise, key=promise.__getitem__, reverse=True)
    return ranked if threatened else ranked[:_WIDTH]
