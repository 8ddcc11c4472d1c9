"""The exact odds of the coming throw, with closed points and the order of the dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import combinations

from truhla.coach.adviser import Odds
from truhla.core.chance import faces_of
from truhla.core.events import Faces
from truhla.games.backgammon.coach.reasons import is_hit
from truhla.games.backgammon.rules.board import BAR, MEN, OFF, STOCK, Position, Way
from truhla.games.backgammon.rules.moves import Moves
from truhla.games.backgammon.rules.puff import Phase, Puff, State
from truhla.text import Texts

_ = Texts(__name__)


def throw_odds(game: Puff, state: State) -> list[Odds]:
    if state.phase not in (Phase.THROW, Phase.OFFER):
        return []
    moves, position, mine = game.moves, state.position, state.position[0]
    throws = {faces: len(set(faces)) for faces in map(faces_of, game.chance(state).outcomes())}

    def odds(what: str, happens: Callable[[Faces], object]) -> Odds:
        ways = sum(count for faces, count in throws.items() if happens(faces))
        return Odds(what, Fraction(ways, sum(throws.values())))

    def all_off(faces: Faces) -> bool:
        few = MEN - mine[OFF] <= len(moves.dice(faces))
        return few and any(it[0][OFF] == MEN for it, _way in moves.endings(position, faces))

    found = [
        odds(_("A hit"), lambda faces: _can_hit(moves, position, faces, (), set())),
        odds(_("All men off"), all_off),
        odds(_("No move"), lambda faces: not moves.legal(position, faces, ())),
        odds(_("A double"), lambda faces: faces[0] == faces[1]),
    ]
    return [it for it in found if it.chance][:3]


def _can_hit(
    moves: Moves, position: Position, faces: Faces, way: Way, seen: set[tuple[Position, Faces]]
) -> bool:
    left = moves.left(faces, way)
    if (position, left) in seen or not _in_range(moves, position, left):
        return False
    if len(way) > 1:
        seen.add((position, left))
    steps = [(it, moves.after(position, it)) for it in moves.legal(position, faces, way)]
    return any(is_hit(position, after) for _step, after in steps) or any(
        _can_hit(moves, after, faces, (*way, step), seen) for step, after in steps
    )


def _in_range(moves: Moves, position: Position, dice: Faces) -> bool:
    """Whether those dice could take any man to a lone one, stopping only on open points."""
    mine, foes = position[0], moves.facing(position[1])
    return any(
        (mine[start] if start < BAR else start == BAR and mine[BAR] + mine[STOCK])
        and any(all(foes[blot + it] < 2 for it in stops[:-1]) for stops in ways)
        for blot in range(1, BAR)
        if foes[blot] == 1
        for distance, ways in _ways(dice, either_order=moves.either_order).items()
        if (start := blot + distance) <= BAR
    )


@cache
def _ways(dice: Faces, *, either_order: bool) -> dict[int, set[Faces]]:
    """For each distance, the ways to cover it with these dice.

    A way lists how far from its end the man stands after each die, the last stop first.
    """
    ways: dict[int, set[Faces]] = {}
    for order in {dice, dice[::-1]} if either_order else {dice}:
        for count in range(1, len(order) + 1):
            for used in combinations(order[::-1], count):
                stops = tuple(sum(used[: nth + 1]) for nth in range(count))
                ways.setdefault(stops[-1], set()).add(stops)
    return ways
