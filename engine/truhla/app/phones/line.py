"""One end of the connection between the host and a phone, with the spares that mend it.

A device that slept may have lost its sockets. So each end keeps a cold link, for which the other
listens. The phone says `hello` on whichever link comes up, and both ends then start afresh from it.
"""

from typing import ClassVar

from truhla.app.phones.cards import Card, code_of, read_card
from truhla.app.phones.network import Json, Link, Network
from truhla.app.storage.fields import Unreadable

SPARE_AFTER_MS = 2500
"""After a break is noticed, the old link has so long to come back by itself."""


class Line:
    """It is the `Owner` of all its links."""

    hosts: ClassVar[bool]

    def __init__(self, network: Network) -> None:
        self.network, self.context = network, network.context
        self.current: Link | None = None
        self.by_code: Link | None = None
        """The link that a scan would bring up."""
        self._cold: Link | None = None
        self._listener: Card | None = None
        """The other end's, for the cold link to call."""
        self._listening: Link | None = None
        self._caller: Card | None = None

    @property
    def is_up(self) -> bool:
        return self.current is not None and self.current.is_up

    def new_link(self, *, cold: bool = False) -> Link:
        return Link(self.network, self, hosts=self.hosts, cold=cold)

    def say(self, what: str, **fields: object) -> None:
        if self.current and self.current.is_up:
            self.current.say(what, **fields)

    def code(self, card: Card) -> str:
        return code_of(card, self.context.build)

    def card_in(self, message: Json) -> Card | None:
        try:
            return read_card(str(message.get("code")), self.context.build)
        except Unreadable:
            return None

    def adopt(self, link: Link) -> None:
        self.close(but=link)
        self.current, self._cold = link, self.new_link(cold=True)

    def close(self, but: Link | None = None) -> None:
        for link in (self.current, self.by_code, self._cold, self._listening):
            if link and link is not but:
                link.close()
        self.current = self.by_code = self._cold = self._listening = self._listener = None

    def made(self, link: Link) -> None:
        if link is self._cold and link.card:
            self.say("spare", code=self.code(link.card))
        elif link is self._listening and link.card and self._caller:
            link.call(self._caller._replace(addresses=()))
            self.say("listening", code=self.code(link.card._replace(answers=self._caller.mark)))

    def came_up(self, link: Link) -> None:
        """Each end has its own answer."""

    def went_down(self, link: Link) -> None:
        cold = self._cold

        def call() -> None:
            if cold and cold is self._cold and self._listener and not (self.is_up or cold.called):
                cold.call(self._listener)

        if link is self.current:
            self.network.after(SPARE_AFTER_MS, call)

    def heard(self, link: Link, message: Json) -> None:
        said = message.get("say")
        if said not in ("spare", "listening") or not (card := self.card_in(message)):
            return
        if said == "spare":
            if self._listening:
                self._listening.close()
            self._caller, self._listening = card, self.new_link()
        elif self._cold and self._cold.card and card.answers == self._cold.card.mark:
            self._listener = card
