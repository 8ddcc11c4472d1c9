"""The numbers 1 to 6 in handwriting, and the stroke that crosses one out."""

from collections.abc import Iterable, Sequence

from truhla.games.dice.common.scenes.pencil import Stroke, Strokes
from truhla.scenes.shapes import XY

_DIGITS = (
    "M-4.5 -2L2 -9L1 9",
    "M-5 -5C-3 -12 8 -10 4 -2C2 2 -2 5 -5.5 8.5L6 8.5",
    "M-4.5 -7C1 -12 9 -4 -1 -1C10 0 4 13 -5.5 7",
    "M6.5 4L-6.5 4L3 -9L2.5 9",
    "M5 -9L-3 -9L-4 -1.5C9 -5 8 13 -5 7.5",
    "M4 -9C-4 -8 -9 8 0 9C8 9 7 -5 -4.5 1.5",
)
_CROSS = "M-9 6L7 -9L-6 10L9 -4"


def digits(faces: Iterable[int], spots: Sequence[XY]) -> Strokes:
    """The strokes of these numbers, each at its own one of the six spots."""
    return tuple(Stroke(_DIGITS[face - 1], spots[face - 1], 0.92, 2.4) for face in faces)


def crosses(faces: Iterable[int], spots: Sequence[XY]) -> Strokes:
    return tuple(Stroke(_CROSS, spots[face - 1], 1, 1.8, graphite=True) for face in faces)
