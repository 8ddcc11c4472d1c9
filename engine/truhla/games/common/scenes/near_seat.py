"""Whose hand lies at the bottom edge of a card table."""

from typing import Any

from truhla.scenes.moment import Moment


def near_seat(at: Moment[Any]) -> int:
    """The viewer, or else the next person to play. The table never turns for a bot."""
    if at.viewer is not None:
        return at.viewer
    count = len(at.players)
    in_turn = ((at.turn + step) % count for step in range(count))
    return next((seat for seat in in_turn if not at.players[seat].bot), 0)
