"""Changing one item of a state's tuple."""

from typing import TypeVar

V = TypeVar("V")


def replaced(values: tuple[V, ...], index: int, value: V) -> tuple[V, ...]:
    return (*values[:index], value, *values[index + 1 :])
