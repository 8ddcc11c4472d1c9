"""Thinking a little at a time, so that taps get in between."""

from time import perf_counter

from truhla.app.play.table import SLICE_SECONDS
from truhla.bots.bot import Thinking


def think_a_slice(thinking: Thinking[None]) -> bool:
    """Says whether it is finished."""
    pause = perf_counter() + SLICE_SECONDS
    return not any(perf_counter() >= pause for _step in thinking)
