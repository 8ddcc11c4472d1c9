"""What stays in sight on a dice table: the last round's turns, and what the last throw led to."""

from typing import Any

from truhla.core.events import Event, Rolled
from truhla.games.dice.common.rules.rounds import TurnEnded
from truhla.scenes.moment import Moment
from truhla.scenes.recent_events import Kinds, since


def starting_with(at: Moment[Any], kinds: Kinds = Rolled) -> tuple[Event, ...]:
    """The last event of these kinds and all that came of it, or nothing before the first."""
    start = len(at.log) - len(since(at, kinds)) - 1
    return at.log[start:] if start >= 0 else ()


def last_turns(at: Moment[Any], settles: Kinds, begins: Kinds = Rolled) -> dict[int, Any]:
    """Each seat's last turn. Those of a settled round stay until the next round begins."""
    turns: dict[int, Any] = {}
    begun = False
    for event in reversed(at.log):
        begun |= isinstance(event, begins)
        if len(turns) == len(at.players) or (begun and isinstance(event, settles)):
            break
        if isinstance(event, TurnEnded):
            turns.setdefault(event.seat, event.turn)
    return turns
