"""Where each weight and each ending lies in its table. The bot and its training both go by this.

The tables are for the mover, and hold hundredths of a man.
"""

from math import comb

from truhla.games.board.mill.bots.rings import SIZE, SYMMETRIES

MAN = 100
SIDES = [
    tuple(1 << 8 * ring + (corner + step) % 8 for ring in range(3) for step in range(3))
    for corner in (0, 2, 4, 6)
]
"""The nine points along each side of the board. The men on them make a pattern."""
RINGS = [tuple(1 << 8 * ring + at for at in range(8)) for ring in range(3)]

MOST_ROOM = 11
THREATS = 6
"""A side has no, one or more mills to close, and then the same with a double mill."""
COUNTS = 10

# Each phase has these parts. The sides share one, as do the outer and the inner ring.
EDGE_RING_AT = 3**9
MIDDLE_RING_AT = EDGE_RING_AT + 3**8
ROOM_AT = MIDDLE_RING_AT + 3**8
THREATS_AT = ROOM_AT + (MOST_ROOM + 1) ** 2
MATERIAL_AT = THREATS_AT + THREATS**2
HELD_AT = MATERIAL_AT + COUNTS**2
PHASE = HELD_AT + 2 * COUNTS
PHASES = 7


def phase(men: int, its_men: int, held: int, flying: bool) -> int:
    """Three of placing, two of sliding, and one for each side's flying. Men in hand count."""
    if held:
        return 0 if held > 10 else 1 if held > 4 else 2
    if flying and min(men, its_men) == 3:
        return 5 if men == 3 else 6
    return 3 if min(men, its_men) > 4 else 4


TRIPLES = comb(SIZE, 3)


def triple(men: int, symmetry: int) -> int:
    """The number of three men's combination of points, once the board is turned."""
    turned, points = SYMMETRIES[symmetry], []
    while men:
        points.append(turned[men.bit_length() - 1])
        men ^= 1 << men.bit_length() - 1
    low, middle, high = sorted(points)
    return low + comb(middle, 2) + comb(high, 3)


def upright(men: int) -> tuple[int, int]:
    """The least number that three men can have, and the symmetry that gives it.

    An ending lies at the mover's least number times `TRIPLES`, plus the other's number.
    """
    return min((triple(men, it), it) for it in range(len(SYMMETRIES)))


def endings_name(flying: bool, take_from_mills: bool) -> str:
    return f"endings-{'flying' if flying else 'sliding'}-{'taking' if take_from_mills else 'safe'}"
