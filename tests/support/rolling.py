"""Dice games written down as their throws."""

from support.playing import played


def rolled(game, throws, **more):
    """Throws are set apart by spaces, as in "16 25"."""
    return played(game, *(f"roll {' '.join(faces)}" for faces in throws.split()), **more)
