"""Where each weight and each ending lies in its table. The bot and its training both go by this.

The tables see the board from the mover's side, and hold hundredths of a man.
"""

from math import comb

MAN = 100
WINDOW = (0, 2, 10, 12, 18, 20, 28, 30)
"""The dark squares from a1 to d4. The men on them make a pattern."""
CORNERS = (0, 2, 4, 18, 20, 22, 36, 38, 40)
"""Where each of the nine overlapping windows begins."""
LAST_SQUARE = 70
PATTERNS = 3 ** len(WINDOW)
PHASES = 3
MOST_KINGS = 5
"""Any more count as men."""
FORCES = 13 * (MOST_KINGS + 1)

KINGS_AT = PHASES * len(CORNERS) * PATTERNS
"""The patterns come first, by phase and window. Then each side's kings, by square."""
MATERIAL_AT = KINGS_AT + 2 * (LAST_SQUARE + 1)
WEIGHTS = MATERIAL_AT + FORCES * FORCES


def phase(pieces: int) -> int:
    return 0 if pieces > 16 else 1 if pieces > 10 else 2


def force(pieces: int, kings: int) -> int:
    """One side's material, as a number below `FORCES`."""
    kings = min(kings, MOST_KINGS)
    return min(pieces - kings, 12) * (MOST_KINGS + 1) + kings


SOLVED = 4
"""Endings with no more pieces than this are in a table."""
SLOTS = 64
"""A man on each dark square, and then a king. A side is numbered by its combination of slots."""


def _endings() -> tuple[dict[tuple[int, int], int], int]:
    starts, size = {}, 0
    for mine in range(1, SOLVED):
        for theirs in range(1, SOLVED + 1 - mine):
            starts[mine, theirs] = size
            size += comb(SLOTS, mine) * comb(SLOTS, theirs)
    return starts, size


ENDINGS_AT, ENDINGS = _endings()
"""Where the endings begin in which the mover and the other have so many pieces, and their count."""
