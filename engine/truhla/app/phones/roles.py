"""This device's parts as a host and as a phone. They outlast every screen."""

from functools import cached_property

from truhla.app.phones.hosting import Hosting
from truhla.app.phones.joining import Joining
from truhla.app.phones.network import Network
from truhla.app.ui.context import Context, Screen
from truhla.app.ui.messages import LinkEvent


class Roles:
    """What `Context.phones` holds, once either screen has been opened."""

    def __init__(self, context: Context) -> None:
        self.network = Network(context)
        self.hosting = Hosting(self.network)
        self.in_sight = True
        """Whether the page is."""

    @classmethod
    def of(cls, context: Context) -> "Roles":
        if not isinstance(context.phones, Roles):
            context.phones = cls(context)
        return context.phones

    @cached_property
    def joining(self) -> Joining:
        return Joining(self.network)

    @property
    def count(self) -> int:
        return sum(it.is_up for it in self.hosting.phones)

    @property
    def away(self) -> list[int]:
        return self.hosting.away

    def hear(self, event: LinkEvent) -> None:
        if event["event"] in ("hidden", "visible"):
            self.in_sight = event["event"] == "visible"
        else:
            self.network.hear(event)

    def follow(self, screen: Screen) -> None:
        self.hosting.follow(screen)
