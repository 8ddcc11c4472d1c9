"""Taking a position to the screen where it is changed, and played or studied."""

from truhla.app.session.seating import tile_of
from truhla.app.storage.positions import POSITION, Position
from truhla.app.storage.records import Ruleset
from truhla.app.ui.context import Context
from truhla.match import Match


def set_up(context: Context, match: Match, position: str) -> None:
    """The position is to be read under that match's rules."""
    tile, rules = tile_of(match), Ruleset(match.game.preset, match.game.changed_options())
    context.store.put(f"{POSITION}/{tile}", Position(rules, position, {}, {}))
    context.go(f"#/position/{tile}")
