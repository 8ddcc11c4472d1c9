"""Art is a drawing with a name. The painter is sent it once, and keeps it as a bitmap."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from hashlib import sha256
from types import FunctionType
from typing import NamedTuple, ParamSpec, cast

from truhla.scenes.geometry import ORIGIN, Box
from truhla.scenes.shapes import XY, Shape, group

P = ParamSpec("P")


class Art(NamedTuple):
    """A drawing, with the key under which the painter keeps its bitmap."""

    key: str
    bounds: Box
    """What it covers, in its own units. A shadow or a stroke may spill a little past this."""
    shapes: Callable[[], Iterable[Shape]]

    def placed(self, at: XY = ORIGIN, scale: float = 1, turn: float = 0) -> Shape:
        """The art as one shape, for use as a part of another drawing."""
        return group(self.shapes(), at, scale, turn)


def art(
    width: float, height: float, centre: XY = ORIGIN
) -> Callable[[Callable[P, Iterable[Shape]]], Callable[P, Art]]:
    """Turn a function that yields shapes into one that names them, and draws only when needed.

    The drawing must depend on nothing but its arguments, which must be hashable.
    """
    bounds = ORIGIN.shifted(*centre).box(width, height)

    def decorate(draw: Callable[P, Iterable[Shape]]) -> Callable[P, Art]:
        untyped = cast("Callable[..., Iterable[Shape]]", draw)

        @lru_cache(maxsize=256)
        def named(*args: Hashable, **kwargs: Hashable) -> Art:
            key = _key((draw.__module__, draw.__qualname__, [*map(_stable, args)], kwargs))
            return Art(key, bounds, lambda: untyped(*args, **kwargs))

        return cast("Callable[P, Art]", named)

    return decorate


def sketch(bounds: Box, shapes: Iterable[Shape]) -> Art:
    """Art for something whose size or words vary. Its key is a hash of its shapes."""
    drawn = list(shapes)
    return Art(_key((bounds, drawn)), bounds, lambda: drawn)


def _stable(argument: object) -> object:
    """Replace a function by its name, since its address would make every build's keys different."""
    if isinstance(argument, FunctionType) and argument.__qualname__.isidentifier():
        return argument.__module__, argument.__qualname__
    return argument


def _key(identity: object) -> str:
    return sha256(repr(identity).encode(errors="replace")).hexdigest()[:12]
