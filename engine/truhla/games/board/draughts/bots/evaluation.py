"""What a position in draughts is worth, in hundredths of a man."""

from functools import lru_cache

from truhla.games.board.common.rules.squares import (
    DARK,
    DIAGONALS,
    STRAIGHTS,
    UP_LEFT,
    UP_RIGHT,
    members,
    named,
    ranks,
    spread,
)
from truhla.games.board.draughts.rules.moves import FORWARD, Position

MAN = 100
FLYING_KING = 300
SHORT_KING = 145
CENTRE = named("c3 e3 d4 f4 c5 e5 d6 f6")

# Each is for White, then for Black.
_GUARDS = (named("c1 e1 g1"), named("b8 d8 f8"))
_BRIDGE = (named("c1 g1"), named("b8 f8"))
_OVER_HALFWAY = (ranks(5, 6, 7), ranks(4, 3, 2))
_NEARLY_CROWNED = (ranks(6, 7), ranks(3, 2))
_ODD_STEPS = (ranks(2, 4, 7), ranks(7, 5, 2))
_UNDER_WAY = (ranks(3, 4, 5, 6, 7), ranks(6, 5, 4, 3, 2))

_SIDES = named("a1 a3 a5 a7 h2 h4 h6 h8")
_LEFT_WING = named("a1 a3 a5 a7 b2 b4 b6 b8 c1 c3 c5 c7 d2 d4 d6 d8")
_RIM = _SIDES | DARK & ranks(1, 8)
_DOUBLE_CORNERS = named("g1 h2 a7 b8")
_LONG_DIAGONAL = named("a1 b2 c3 d4 e5 f6 g7 h8")
_ENOUGH_KINGS = 3
_ENDING = 12
"""With no more pieces than this, men should run for a crown; sooner if one leads."""


def worth(position: Position, kings_fly: bool) -> int:
    """The worth of the position to the side that moves."""
    mine, theirs, kings, turn, _ = position
    pieces, empty = (mine | theirs).bit_count(), DARK & ~(mine | theirs)
    men, its_men = mine & ~kings, theirs & ~kings
    lead = MAN * (2 * mine.bit_count() - pieces)
    crown = (FLYING_KING if kings_fly else SHORT_KING) - MAN
    ending = pieces <= _ENDING + 3 * abs(lead) // MAN
    posts, steps, runs = _men(men, turn, ending)
    its_posts, its_steps, its_runs = _men(its_men, 1 - turn, ending)
    total = posts - its_posts + 2 * ((steps & empty).bit_count() - (its_steps & empty).bit_count())
    for run in runs:
        if not run & theirs:
            total += crown // 3
    for run in its_runs:
        if not run & mine:
            total -= crown // 3
    if kings:
        crowned, its_crowned = mine ^ men, theirs ^ its_men
        lead += crown * (crowned.bit_count() - its_crowned.bit_count())
        if kings_fly:
            total += 20 * (bool(crowned & _LONG_DIAGONAL) - bool(its_crowned & _LONG_DIAGONAL))
        else:
            total += 4 * ((its_crowned & _RIM).bit_count() - (crowned & _RIM).bit_count())
            if lead > 0:
                total += _hunt(crowned, theirs, its_crowned, empty, lead)
            elif lead:
                total -= _hunt(its_crowned, mine, crowned, empty, -lead)
    # The same lead counts for more among fewer pieces, so whoever is ahead exchanges.
    return total + lead + lead * 4 // pieces


@lru_cache(maxsize=4096)
def _men(men: int, seat: int, ending: bool) -> tuple[int, int, tuple[int, ...]]:
    """How well a side's men stand, where they step to, and the ways ahead of those near a crown."""
    nearly_crowned = (men & _NEARLY_CROWNED[seat]).bit_count()
    if ending:  # every step forward is worth something
        posts = (
            3 * (men & _ODD_STEPS[seat]).bit_count()
            + 6 * (men & _UNDER_WAY[seat]).bit_count()
            + 5 * (men & _OVER_HALFWAY[seat]).bit_count()
            + 4 * nearly_crowned
        )
    else:
        posts = (
            8 * (men & _GUARDS[seat]).bit_count()
            + 8 * (men & _BRIDGE[seat] == _BRIDGE[seat])
            + 4 * (men & CENTRE).bit_count()
            + 3 * nearly_crowned
            - 2 * (men & _SIDES).bit_count()
            - 2 * abs(2 * (men & _LEFT_WING).bit_count() - men.bit_count())
        )
    runs = tuple(_ahead(square, seat) for square in members(men & _OVER_HALFWAY[seat]))
    return posts, spread(men, FORWARD[seat]), runs


@lru_cache(maxsize=64)
def _ahead(square: int, seat: int) -> int:
    """Every square that a man could yet come to."""
    reach = 1 << square
    while (more := reach | spread(reach, FORWARD[seat])) != reach:
        reach = more
    return reach


def _hunt(hunters: int, hunted: int, kings: int, empty: int, lead: int) -> int:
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
