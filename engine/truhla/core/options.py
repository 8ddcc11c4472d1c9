"""House rules. A game declares each as a class attribute and reads it as a plain value."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from copy import copy
from typing import Any, Generic, Self, TypeVar, overload

from truhla.core.refusal import quoted

Value = bool | int | str
Values = Mapping[str, Value]
T = TypeVar("T", bound=Value)


class Option(Generic[T]):
    """An option's type, range and default."""

    def __init__(self, default: T, allowed: Sequence[T]) -> None:
        self.type = type(default)
        self.default = default
        self.range = allowed
        self.offered = allowed  # what set-up lists
        self.in_old_saves: T | None = None
        self.is_fixed = False

    @overload
    def __get__(self, game: None, owner: Any) -> Self: ...
    @overload
    def __get__(self, game: object, owner: Any) -> T: ...
    def __get__(self, game: object, owner: Any) -> Self | T:
        # A game's chosen values are in its __dict__, so only fixed options come this way.
        return self if game is None else self.default

    def __repr__(self) -> str:
        return f"Option(type={self.type.__name__}, range={self.range}, default={self.default!r})"

    def defaulting(self, default: T) -> Self:
        """A copy of the option with another default, for a variant."""
        option = copy(self)
        option.default = default
        return option

    def fixed(self, value: T) -> Self:
        """A copy for a variant in which the value is a rule and no longer a choice."""
        option = self.defaulting(value)
        option.is_fixed = True
        return option

    def formerly(self, value: T) -> Self:
        """A copy for an option added after a release.

        `value` is used for older saves, which lack it.
        """
        option = copy(self)
        option.in_old_saves = value
        return option

    def check(self, name: str, value: object) -> None:
        """Raise a ValueError unless the value is allowed. True is not a number here, nor 1 true."""
        if not self._allows(value):
            raise ValueError(f"Option {name!r} must be {self._wanted()}, not {quoted(value)}")

    def _allows(self, value: object) -> bool:
        return any(type(value) is type(allowed) and value == allowed for allowed in self.range)

    def _wanted(self) -> str:
        return " or ".join(map(repr, self.range))


class Switch(Option[bool]):
    """A house rule that is on or off."""

    def __init__(self, *, on: bool = False) -> None:
        super().__init__(on, (False, True))


class Amendment(Switch):
    """A correction of the rules. It is off only in saves from before it, and is no house rule."""

    def __init__(self) -> None:
        super().__init__(on=True)
        self.in_old_saves = False


class Number(Option[int]):
    """A whole number. Where the range is long, `offered` picks the values for set-up."""

    def __init__(self, default: int, least: int, most: int, offered: Sequence[int] = ()) -> None:
        super().__init__(default, range(least, most + 1))
        self.offered = offered or self.range

    def _allows(self, value: object) -> bool:
        return type(value) is int and value in self.range

    def _wanted(self) -> str:
        return f"a whole number from {self.range[0]} to {self.range[-1]}"


class Choice(Option[T]):
    """One of a few values, the first being the default."""

    def __init__(self, *values: T) -> None:
        super().__init__(values[0], values)
