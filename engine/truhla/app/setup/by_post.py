"""Which games can be played by post."""

from typing import Any

from truhla.scenes.table import Table


def goes_by_post(table: Table[Any, Any]) -> bool:
    """A link would show every secret, and no clock can wait for one."""
    has_clock = type(table).timer is not Table.timer
    return not (table.game.has_secrets or has_clock) and table.game.seats[-1] > 1
