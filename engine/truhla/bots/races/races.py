"""The racer: it counts the steps that its pieces still need, and brings the stragglers along."""

from collections.abc import Hashable, Sequence
from functools import cache, lru_cache

from truhla.bots.alphabeta import DEEPEST, AlphaBetaBot, Skill
from truhla.bots.bot import Effort
from truhla.rules.pieces import State
from truhla.rules.races.races import HOME_LIMIT, Race
from truhla.rules.squares import NAMES, members, spread

STEP = 50
_NEVER = 20
"""The steps charged for a square that a piece cannot reach."""
_LINGERING = HOME_LIMIT // 2
"""From this turn on, every piece at home costs more with each turn."""


@cache
def _steps_to(goals: int, directions: tuple[int, ...]) -> dict[int, int]:
    """From each square to the nearest of those, on an empty board."""
    backward = [-way for way in directions]
    steps, reached, edge = dict.fromkeys(NAMES, _NEVER), goals, goals
    for distance in range(_NEVER):
        steps.update(dict.fromkeys(members(edge), distance))
        edge = spread(edge, backward) & ~reached
        reached |= edge
    return steps


@cache
def _deepest_first(target: int, home: int, directions: tuple[int, ...]) -> list[int]:
    from_home = _steps_to(home, tuple(-way for way in directions))
    return sorted(members(target), key=from_home.__getitem__, reverse=True)


@lru_cache(maxsize=32768)
def _way_to_go(pieces: int, target: int, home: int, directions: tuple[int, ...]) -> int:
    """Each gap in the target, the deepest first, is given the nearest piece that is not yet in."""
    strays, order = list(members(pieces & ~target)), _deepest_first(target, home, directions)
    outside = _steps_to(target, directions)
    cost = 3 * sum(min(outside[square], 7) ** 2 for square in strays)
    for depth, gap in enumerate(reversed(order)):
        cost += 0 if pieces >> gap & 1 else depth
    for gap in order:
        if not pieces >> gap & 1:
            steps = _steps_to(1 << gap, directions)
            nearest = min(strays, key=steps.__getitem__)
            strays.remove(nearest)
            cost += STEP * steps[nearest]
    return cost


class RaceBot(AlphaBetaBot[Race, State]):
    def skill(self, effort: Effort) -> Skill:
        return effort.by_level(
            easy=Skill(1, 115), medium=Skill(1, 30), hard=Skill(3, 8), master=Skill(DEEPEST, 0)
        )

    def candidates(self, state: State) -> Sequence[str]:
        """Of the routes between two squares, only the shortest."""
        routes = {(move[:2], move[-2:]): move for move in reversed(self.game.legal(state))}
        return list(routes.values())

    def evaluate(self, state: State, seat: int) -> int:
        return self._burden(state, 1 - seat) - self._burden(state, seat)

    def key(self, state: State) -> Hashable:
        return state[:3]

    def _burden(self, state: State, seat: int) -> int:
        game = self.game
        pieces, home = state.sides[seat], game.opening[seat]
        cost = _way_to_go(pieces, game.target(seat), home, game.directions(seat))
        return cost + (pieces & home).bit_count() * 4 * max(5, state.turns - _LINGERING)
