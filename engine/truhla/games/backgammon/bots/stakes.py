"""What chances in one game are worth, given the cube and the score of the match.

An equity is in points for a single game, and runs from -1 (lost) to 1 (won) for a match. The cube
is valued by Janowski's method: between a dead one, and a live one that is always turned just as
the other side reaches its take point.
"""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from truhla.games.backgammon.bots.network import Chances
from truhla.games.backgammon.rules.backgammon import HIGHEST_CUBE, Backgammon
from truhla.games.backgammon.rules.puff import State

LIVELINESS = 0.68
"""How nearly the cube is live, in an ordinary position."""
THEIRS, CENTRED, MINE = -1, 0, 1

_GAMMONS, _BACKGAMMONS = 0.275, 0.012
"""Their shares of all games that are played out, as the network has them at the start."""
_EARLY_LEAD = 0.035
"""How far the chance to win is from a half after the first two throws."""
_IDLE_GAMMON = 0.04
"""What a further point adds to a win where it changes only the score."""


class Equities(NamedTuple):
    """For the side that is about to throw."""

    kept: float
    """Without a double."""
    taken: float
    dropped: float

    @property
    def best(self) -> float:
        return max(self.kept, min(self.taken, self.dropped))


class Stakes(NamedTuple):
    """One side's view of what a game is played for."""

    needs: int
    """The points that it lacks to win the match, or 0 where every point counts."""
    other_needs: int
    gammons: bool = True
    has_cube: bool = True
    crawford: bool = False
    value: int = 1
    owner: int = CENTRED

    @classmethod
    def of(cls, game: Backgammon, state: State, seat: int) -> "Stakes":
        value, owner, crawford = state.cube
        for_points = game.cube and game.goal == 1
        needs, other = (
            0 if for_points else game.goal - state.points[it] for it in (seat, 1 - seat)
        )
        held = CENTRED if owner is None else MINE if owner == seat else THEIRS
        return cls(needs, other, game.modern, game.cube, crawford, value, held)

    def turned(self) -> "Stakes":
        return self._replace(needs=self.other_needs, other_needs=self.needs, owner=-self.owner)

    def doubled(self) -> "Stakes":
        """Once the other side has taken this one's double."""
        return self._replace(value=2 * self.value, owner=THEIRS)

    @property
    def may_double(self) -> bool:
        free = self.has_cube and not self.crawford and self.owner != THEIRS
        return free and self.value < (min(self.needs, HIGHEST_CUBE) or HIGHEST_CUBE)

    @property
    def has_nothing_to_lose(self) -> bool:
        """Whether losing this game loses the match anyway, so that a higher cube is free."""
        return 0 < self.other_needs <= self.value

    @property
    def unit(self) -> float:
        """The equity that a point is worth in a single game with the cube at 1."""
        wins, losses = _results(self)
        return (wins[0] - losses[0]) / 2

    def cubeless(self, chances: Chances) -> float:
        """The equity if nobody doubles again."""
        won, lost = self._ends(chances)
        return lost + chances.win * (won - lost)

    def before_throw(self, chances: Chances, liveliness: float = LIVELINESS) -> Equities:
        """From this side's chances as it is about to throw."""
        kept = self._cubeful(chances, liveliness)
        return self._equities(kept, self.doubled()._cubeful(chances, liveliness))

    def after_move(self, chances: Chances, liveliness: float = LIVELINESS) -> float:
        """From this side's chances once it has moved."""
        return -self.turned().before_throw(chances.turned(), liveliness).best

    def over_throws(self, outcomes: Iterable[tuple[float, Chances, float]]) -> Equities:
        """From each throw's probability, and the chances and liveliness after its best move."""
        kept = taken = 0.0
        for share, chances, liveliness in outcomes:
            kept += share * self.after_move(chances, liveliness)
            if self.may_double:
                taken += share * self.doubled().after_move(chances, liveliness)
        return self._equities(kept, taken)

    def _equities(self, kept: float, taken: float) -> Equities:
        if not self.may_double:
            return Equities(kept, kept, kept)
        return Equities(kept, taken, _results(self)[0][0])

    def _ends(self, chances: Chances) -> tuple[float, float]:
        """What an average win is worth, and an average loss."""
        (wins, losses), win = _results(self), chances.win
        return (
            _average(wins, win, chances.gammon, chances.backgammon),
            _average(losses, 1 - win, chances.lost_gammon, chances.lost_backgammon),
        )

    def _cubeful(self, chances: Chances, liveliness: float) -> float:
        other, (wins, losses) = self.turned(), _results(self)
        won, lost = self._ends(chances)
        corners = [(0.0, lost), (1.0, won)]
        if self.may_double:
            corners.insert(1, (self._cash_point(chances), wins[0]))
        if other.may_double:
            corners.insert(1, (1 - other._cash_point(chances.turned()), losses[0]))
        if any(it.may_double and it.has_nothing_to_lose for it in (self, other)):
            liveliness = 1
        dead = lost + chances.win * (won - lost)
        return dead + liveliness * (_on_line(corners, chances.win) - dead)

    def _cash_point(self, chances: Chances) -> float:
        """The chance to win from which the other side should drop, if the cube is live."""
        taken = self.doubled()
        (won, low), start = taken._ends(chances), 0.0
        if (other := taken.turned()).may_double:
            start, low = 1 - other._cash_point(chances.turned()), _results(taken)[1][0]
        share = (_results(self)[0][0] - low) / (won - low)
        return start + (1 - start) * min(1, share)


def _average(results: tuple[float, ...], chance: float, gammon: float, backgammon: float) -> float:
    plain, double, triple = results
    if chance <= 0:
        return plain
    return plain + (gammon * (double - plain) + backgammon * (triple - double)) / chance


def _on_line(corners: list[tuple[float, float]], at: float) -> float:
    for (start, low), (end, high) in pairwise(corners):
        if start < end and at <= end:
            return low + (high - low) * (at - start) / (end - start)
    return corners[-1][1]


@cache
def _results(stakes: Stakes) -> tuple[tuple[float, ...], tuple[float, ...]]:
    """What a plain game, a gammon and a backgammon are worth when won, and when lost."""
    needs, other, gammons, has_cube = stakes[:4]
    points = [stakes.value * (times if gammons else 1) for times in (1, 2, 3)]
    if not needs:
        return tuple(points), tuple(-it for it in points)
    if needs == other == 1 and not has_cube:
        wins = tuple(1 + _IDLE_GAMMON * (it - 1) for it in points)
        return wins, tuple(-it for it in wins)

    def match(needs_then: int, other_then: int) -> float:
        crawford = min(needs_then, other_then) == 1 < min(needs, other)
        return match_equity(Stakes(needs_then, other_then, gammons, has_cube, crawford))

    return (
        tuple(match(needs - it, other) for it in points),
        tuple(match(needs, other - it) for it in points),
    )


@cache
def match_equity(stakes: Stakes) -> float:
    """Between equal players, before a game begins. It follows from the equities of later scores."""
    if min(stakes.needs, stakes.other_needs) <= 0:
        return 1 if stakes.needs <= 0 else -1
    if stakes.needs == stakes.other_needs:
        return 0
    if stakes.needs < stakes.other_needs:
        return -match_equity(stakes.turned())
    equities = []
    for win in (0.5 - _EARLY_LEAD, 0.5 + _EARLY_LEAD):
        shares = (it * share for it in (win, 1 - win) for share in (_GAMMONS, _BACKGAMMONS))
        equities.append(stakes.before_throw(Chances(win, *shares)).best)
    return sum(equities) / len(equities)
