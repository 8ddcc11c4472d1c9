"""The colours of the app and of the seats. The style sheets use the same values."""

from typing import NamedTuple

PAPER = "#f6eedd"
CARD = "#fffaef"
BOARD = "#f2e3bb"
INK = "#2b2118"
PENCIL = "#6b5843"
WOOD = "#7a4a26"
DARK_WOOD = "#3f2410"
FELT = "#1f5c45"
ACCENT = "#b8352b"
HIGHLIGHT = "#ffd45c"
GOLD = "#dba442"
SHADE = "#00000042"
"""Darkens whatever lies under it, for panels on wood or felt."""


def mix(colour: str, other: str, part: float) -> str:
    """The colour that lies that far from the first `#rrggbb` to the second."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * part) for a, b in pairs).hex()


def lighter(colour: str, part: float) -> str:
    return mix(colour, "#ffffff", part)


def darker(colour: str, part: float) -> str:
    return mix(colour, "#140a04", part)


def faded(colour: str, alpha: float) -> str:
    return f"{colour}{round(alpha * 255):02x}"


class SeatLook(NamedTuple):
    """A seat's colour and shape. They always go together, so that colour alone is never needed."""

    colour: str
    shape: str
    """An SVG path that fits a circle of radius 10 round the origin."""


SEATS = (
    SeatLook("#d2402f", "M-8 0a8 8 0 1 0 16 0a8 8 0 1 0-16 0Z"),
    SeatLook("#2a6fbd", "M0-9.5 9 6.5H-9Z"),
    SeatLook("#f0b52b", "M-7-7H7V7H-7Z"),
    SeatLook("#2f9160", "M0-10 8.5 0 0 10-8.5 0Z"),
    SeatLook("#8a4fb5", "M0-10 2.9-3.6 9.8-2.9 4.6 1.8 6 8.6 0 5.1-6 8.6-4.6 1.8-9.8-2.9-2.9-3.6Z"),
    SeatLook("#e8781e", "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z"),
    SeatLook("#1b9aa8", "M-4.6-8H4.6L9.2 0 4.6 8H-4.6L-9.2 0Z"),
    SeatLook("#dd5f9b", "M0 9C-13-1-8-12 0-4.5 8-12 13-1 0 9Z"),
)
