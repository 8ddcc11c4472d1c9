"""Finds the latest events in the log, without reading all of it."""

from itertools import takewhile
from typing import Any

from truhla.core.events import Event, Rolled
from truhla.scenes.moment import Moment

Kinds = type[Event] | tuple[type[Event], ...]


def since(at: Moment[Any], kinds: Kinds = Rolled) -> list[Event]:
    """The events after the last one of these kinds."""
    return list(takewhile(lambda event: not isinstance(event, kinds), reversed(at.log)))[::-1]
