"""Judges positions of backgammon, at a glance or by every throw that can follow."""

from typing import NamedTuple

from truhla.bots.bot import Effort, Thinking
from truhla.games.backgammon.bots import bearoff
from truhla.games.backgammon.bots.network import Chances, network
from truhla.games.backgammon.bots.stakes import LIVELINESS, Equities, Stakes
from truhla.games.backgammon.rules.backgammon import ModernMoves, in_contact
from truhla.games.backgammon.rules.board import HOME, MEN, OFF, Position, pips, rearmost
from truhla.games.backgammon.rules.moves import THROWS

SLICE = 4
"""How many positions are judged between two pauses."""
_REMEMBERED = 64
_MOVES = ModernMoves()


class _Searched(NamedTuple):
    equities: Equities
    nodes: int


_searched: dict[tuple[Position, Stakes], _Searched] = {}
"""A turn is chosen a step at a time, and each step would search the same endings again."""


def bears_off(position: Position) -> bool:
    """Whether both sides are home, and no gammon can be had any more."""
    mine, theirs = position
    # A side that is home bears a man off within two throws, in which the other takes eight.
    return all(
        rearmost(men) <= HOME and (men[OFF] or MEN - foes[OFF] > 8)
        for men, foes in ((mine, theirs), (theirs, mine))
    )


def chances_of(position: Position) -> Chances:
    """The chances of the side that has just moved. The network must be loaded."""
    if position[0][OFF] + position[1][OFF] and bears_off(position):
        return Chances(bearoff.chance_to_win(*position))
    return network().chances(position)


def liveliness(position: Position) -> float:
    """The cube is of less use as a race shortens, and of none when one throw ends it."""
    if in_contact(position):
        return LIVELINESS
    fewest = MEN - max(it[OFF] for it in position)
    return min(LIVELINESS, 0.58 + pips(position[0]) / 900, max(0, fewest - 2) / 5)


def look_ahead(position: Position, stakes: Stakes, effort: Effort) -> Thinking[Equities | None]:
    """The equities of the first side, which is about to throw. None if the effort runs out."""
    if known := _searched.get((position, stakes)):
        effort.nodes += known.nodes  # so that a limit of nodes gives the same answer either way
        return None if effort.spent else known.equities
    outcomes, before = [], effort.nodes
    for faces in THROWS:
        found = []
        for ending, _way in _MOVES.endings(position, faces):
            chances = chances_of(ending)
            found.append((stakes.cubeless(chances), chances, ending))
            effort.nodes += 1
            if effort.spent:
                return None
            if effort.nodes % SLICE == 0:
                yield
        _equity, chances, ending = max(found)
        outcomes.append((len(set(faces)) / 36, chances, liveliness(ending)))
    yield
    equities = stakes.over_throws(outcomes)
    if len(_searched) == _REMEMBERED:
        del _searched[next(iter(_searched))]
    _searched[position, stakes] = _Searched(equities, effort.nodes - before)
    return equities
