"""The menu's controls for who plays a seat, and how openly."""

from typing import Any

from truhla.app.session.seating import level_names
from truhla.app.storage.records import Participant
from truhla.app.ui.elements import Binding, Node, el, select
from truhla.scenes.table import Table
from truhla.text import Texts

_ = Texts(__name__)


def who_plays(
    participant: Participant, called: str, command: Binding, table: Table[Any, Any]
) -> Node | None:
    """A choice between a person and a bot, at each level if the game has any."""
    if not table.has_bots:
        return None
    levels = table.has_choices
    bots = {level: _("Robot: {level}", level=name) for level, name in level_names().items()}
    choices = {"": _("Person"), **(bots if levels else {participant.level or "medium": _("Robot")})}
    return select(choices, participant.level, command, _("Person or robot: {name}", name=called))


def open_hand(participant: Participant, command: Binding) -> Node:
    box = el("input", type="checkbox", checked=participant.open_hand, onChange=command)
    return el("label.open-hand", box, _("Plays with an open hand"))
