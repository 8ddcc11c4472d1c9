"""What a position is worth to the side that has just moved, in pips."""

from functools import cache

from truhla.games.backgammon.rules.backgammon import in_contact
from truhla.games.backgammon.rules.board import (
    BACK,
    BAR,
    FIRST,
    HOME,
    MARKER,
    MEN,
    OFF,
    STOCK,
    Position,
    Side,
    pips,
    rearmost,
)
from truhla.games.backgammon.rules.moves import THROWS, Moves
from truhla.games.backgammon.rules.puff import Puff
from truhla.games.backgammon.rules.toccadille import HITS, Toccadille

WIN = 1000.0

_REACH = 12
"""Shots from farther away are too rare to count."""
_TEMPO = 5.0
"""What being hit costs besides the way already made."""
_MAN_OFF, _STRAGGLER = 2.5, 0.6
_POINT, _ENTRY_POINT, _NEIGHBOUR = 1.2, 2.4, 1.6
_SHUT_OUT = 0.5
"""The cost to a side that has to enter, times the square of the points closed to it."""
_STACKED = 0.5
"""The cost of each man past the third on a point, where it does no work."""
HIT = 40.0
_SHOT = 0.45
"""How much either side's shots count in Toccadille. Hiding from theirs gives up one's own."""


class Evaluator:
    """Weighs the race, the points that stand in the other side's way, and blots."""

    grain = 1.0
    """The worth of a small difference, such as a player may misjudge."""

    def __init__(self, moves: Moves) -> None:
        self.moves = moves

    def worth(self, position: Position, caution: float = 1) -> float:
        """The worth to the side that has just moved. `caution` scales the danger to its blots."""
        mine, theirs = position
        if mine[OFF] == MEN:
            return WIN
        danger = sum(
            chance * (BAR - self.moves.across(point) + _TEMPO)
            for point, chance in self.blots(mine, theirs)
        )
        return self.strength(mine, theirs) - self.strength(theirs, mine) - caution * danger

    def strength(self, men: Side, foes: Side) -> float:
        value = _MAN_OFF * men[OFF] - pips(men) - _STRAGGLER * sum(men[HOME + 1 : MARKER])
        if not self.in_contact(men, foes):
            return value
        seen, rear = self.moves.facing(men), rearmost(foes)
        closed = run = 0
        for point in range(FIRST, OFF, -1):
            count, entry = seen[point], point >= BAR - HOME
            if count < 2 or not (entry or point < rear):
                run = 0
                continue
            value += (_ENTRY_POINT if entry else _POINT) + _NEIGHBOUR * min(run, 3)
            value -= _STACKED * max(0, count - 3)
            closed += entry
            run += 1
        return value + _SHUT_OUT * closed * closed * min(2, foes[BAR] + foes[STOCK])

    def in_contact(self, men: Side, foes: Side) -> bool:
        """Whether the other side can still be hindered."""
        return self.moves.same_way or in_contact((men, foes))

    def blots(self, men: Side, foes: Side) -> list[tuple[int, float]]:
        """The lone men's points, as the foes number them, and how likely each is to be hit."""
        seen, waiting = self.moves.facing(men), foes[BAR] + foes[STOCK]
        shooters = 1 << BAR if waiting else 0
        entering = self.moves.must_enter(foes)
        if not (entering and waiting > 1):
            shooters |= sum(1 << point for point in range(1, BAR) if foes[point])
        share = 0.7 if entering and waiting == 1 else 1.0
        return [
            (point, share * _chance_of_hit(distances))
            for point in range(1, BAR)
            if seen[point] == 1 and (distances := shooters >> point & (2 << _REACH) - 1)
        ]


class HitEvaluator(Evaluator):
    """The evaluator for Toccadille, where only hits count and the race does not."""

    grain = 4.0

    def worth(self, position: Position, caution: float = 1) -> float:
        mine, theirs = position
        if mine[MARKER] == HITS:
            return WIN
        theirs_next = sum(chance for _point, chance in self.blots(mine, theirs))
        mine_next = sum(chance for _point, chance in self.blots(theirs, mine))
        hits = mine[MARKER] - theirs[MARKER] + _SHOT * (mine_next - caution * theirs_next)
        return HIT * hits + _POINT * (bool(mine[BACK]) - bool(theirs[BACK]))


def evaluator_for(game: Puff) -> Evaluator:
    return (HitEvaluator if isinstance(game, Toccadille) else Evaluator)(game.moves)


@cache
def _chance_of_hit(distances: int) -> float:
    """The chance that a throw covers one of the distances, given as bits.

    Closed points are ignored.
    """
    throws = (
        1 if low == high else 2
        for low, high in THROWS
        if distances & (1 << low | 1 << high | 1 << low + high)
    )
    return sum(throws) / 36
