"""How the table bears off for a player, once nothing can be hit any more."""

from truhla.games.backgammon.rules.board import HOME, OFF, Position, Way, pips
from truhla.games.backgammon.rules.moves import Moves
from truhla.games.backgammon.rules.puff import STOP, State


def next_step(moves: Moves, state: State) -> str | None:
    """A step towards the most men off, then the fewest pips, then the fewest empty points."""
    if not (state.steps and state.thrown):
        return None
    _seat, _position, faces, played = state.thrown
    _ending, way = max(moves.endings(state.position, faces, played), key=_worth)
    return next(map(str, way[len(played) :]), STOP)


def _worth(ending: tuple[Position, Way]) -> tuple[int, int, int]:
    men = ending[0][0]
    return men[OFF], -pips(men), -men[1 : HOME + 1].count(0)
