"""Doing long work a little at a time, so that taps get in between."""

from collections.abc import Generator
from time import perf_counter
from typing import Any, TypeVar

T = TypeVar("T")

SLICE_SECONDS = 0.025


def run_a_slice(work: Generator[Any, None, T]) -> tuple[T] | None:
    """The work's result, in a tuple of one, or None if it needs another slice."""
    pause = perf_counter() + SLICE_SECONDS
    try:
        next(work)
        while perf_counter() < pause:
            next(work)
    except StopIteration as done:
        return (done.value,)
    return None
