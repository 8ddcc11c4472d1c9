"""Something that helps at the table, beside the game itself: the coach, say, or real dice."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from truhla.app.play.table import TableScreen
    from truhla.app.ui.context import Message
    from truhla.app.ui.elements import Node
    from truhla.scenes.moment import Moment
    from truhla.scenes.scene import Scene


class Aid:
    """The table asks each of its aides in turn. They are made anew for every game."""

    def __init__(self, screen: TableScreen) -> None:
        self.screen, self.context, self.session = screen, screen.context, screen.session

    def changed(self) -> None:
        """Hear that the game has moved on or back, or is shown to someone else."""

    def played(self, since: int) -> None:
        """Hear that the actions after the first so many have been played and kept."""

    def tapped(self, message: Message) -> None:
        """Hear of a tap on the board, before the table answers it."""

    def command(self, command: list[Any], message: Message) -> bool:
        """Obey one of its own controls, and say whether it was one."""
        return False

    def tick(self) -> bool:
        """Take the next step that needs no tap, if it has one, and say whether it did."""
        return False

    @property
    def busy(self) -> bool:
        """Whether it wants a tick, even though the table waits for a person."""
        return False

    def draw(self, scene: Scene, at: Moment[Any]) -> None:
        """Add to the scene that the game's table has drawn."""

    def tool(self, at: Moment[Any]) -> Node | None:
        """A button in the bar."""
        return None

    def line(self, at: Moment[Any]) -> Node | None:
        """A strip under the board, which takes its room from the board."""
        return None

    def over(self, at: Moment[Any]) -> Node | None:
        """What lies over the board, or its dialog if the address names that."""
        return None

    def menu(self, at: Moment[Any]) -> Node | None:
        """A row among the menu's settings."""
        return None

    def result(self, at: Moment[Any]) -> Node | None:
        """A line or a link on the result's sheet."""
        return None
