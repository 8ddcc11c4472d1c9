"""How short kings corner a weaker side, which takes too many moves to search or to learn."""

from functools import lru_cache

from truhla.games.board.common.rules.squares import (
    DIAGONALS,
    STRAIGHTS,
    UP_LEFT,
    UP_RIGHT,
    named,
    spread,
)
from truhla.games.board.draughts.bots.layout import MAN

_DOUBLE_CORNERS = named("g1 h2 a7 b8")
_ENOUGH_KINGS = 3


def hunt(hunters: int, hunted: int, kings: int, empty: int, lead: int) -> int:
    """The bonus for short kings that walk up to a weaker enemy, and leave its kings no room.

    With a big lead that comes before crowning more men, which would only drag the game out.
    """
    nearness = 0
    for ring in _rings(hunted):
        nearness += (hunters & ring).bit_count()
    room = _around(kings) & empty & ~_around(hunters)
    refuge = 4 * room.bit_count() + 8 * (kings & _DOUBLE_CORNERS).bit_count()
    spare = max(0, hunters.bit_count() - _ENOUGH_KINGS)
    return min(13, 4 + lead // 25) * nearness - refuge - 60 * spare * (lead > MAN)


def _around(squares: int) -> int:
    return squares << UP_LEFT | squares << UP_RIGHT | squares >> UP_LEFT | squares >> UP_RIGHT


@lru_cache(maxsize=4096)
def _rings(pieces: int) -> list[int]:
    """The squares within two steps, within three, and so on to six."""
    rings = [pieces]
    for _ in range(6):
        rings.append(rings[-1] | spread(rings[-1], DIAGONALS + STRAIGHTS))
    return rings[2:]
