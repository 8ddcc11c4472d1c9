"""The page's WebRTC links and timers, as objects. `web/src/phones/links.js` obeys the orders."""

import json
from collections.abc import Callable
from itertools import count
from typing import Any, Protocol

from truhla.app.phones.cards import Card, as_answer, from_offer
from truhla.app.ui.context import Context
from truhla.app.ui.messages import LinkEvent
from truhla.core.json_input import read_json

Json = dict[str, Any]

LONGEST_FROM_A_PHONE, LONGEST_FROM_THE_HOST = 4_000, 2_000_000
"""Of a message, in characters."""

_compact = json.JSONEncoder(separators=(",", ":")).encode


class Owner(Protocol):
    """Hears what happens on a link."""

    def made(self, link: "Link") -> None:
        """It has its card, unless the browser could not make it."""

    def came_up(self, link: "Link") -> None:
        """The other end is heard, for the first time or after a silence."""

    def went_down(self, link: "Link") -> None:
        """The other end has been silent for some seconds."""

    def heard(self, link: "Link", message: Json) -> None:
        """Nothing is known of the message but that it is a JSON object."""


class Network:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.links: dict[int, Link] = {}
        self.ids = count(1)
        self._waiting: dict[int, Callable[[str], None]] = {}

    def order(self, what: str, **fields: object) -> None:
        self.context.effects.setdefault("links", []).append({"do": what, **fields})

    def ask(self, what: str, then: Callable[[str], None], **fields: object) -> None:
        """An order that the page answers once."""
        self._waiting[number := next(self.ids)] = then
        self.order(what, id=number, **fields)

    def after(self, ms: int, then: Callable[[], None]) -> None:
        """It also waits until the page is in sight and has its network back."""
        self.ask("wait", lambda _nothing: then(), ms=ms)

    def hear(self, event: LinkEvent) -> None:
        value = event.get("value", "")
        if then := self._waiting.pop(event["id"], None):
            then(value)
        elif link := self.links.get(event["id"]):
            link.hear(event["event"], value)


class Link:
    """One connection. A cold one takes no sockets until it calls, so a sleep cannot spoil them."""

    def __init__(self, network: Network, owner: Owner, *, hosts: bool, cold: bool = False) -> None:
        self._network, self.owner, self._hosts = network, owner, hosts
        self.id = next(network.ids)
        self.card: Card | None = None
        self.called: Card | None = None
        self.is_made = self.is_up = False
        self._longest = LONGEST_FROM_A_PHONE if hosts else LONGEST_FROM_THE_HOST
        network.links[self.id] = self
        network.order("make", id=self.id, cold=cold, longest=self._longest)

    def call(self, card: Card) -> None:
        """Given a card with no addresses, it listens."""
        self.called, answer = card, as_answer(card, on_the_host=self._hosts)
        self._network.order("call", id=self.id, answer=answer, addresses=card.addresses)

    def say(self, what: str, **fields: object) -> None:
        self._network.order("send", id=self.id, text=_compact({"say": what, **fields}))

    def close(self) -> None:
        if self._network.links.pop(self.id, None):
            self._network.order("close", id=self.id)

    def hear(self, event: str, value: str) -> None:
        match event:
            case "made":
                self.card, self.is_made = from_offer(value), True
                self.owner.made(self)
            case "up":
                self.is_up = True
                self.owner.came_up(self)
            case "down":
                self.is_up = False
                self.owner.went_down(self)
            case "heard" if len(value) <= self._longest:
                try:
                    message = read_json(value)
                except ValueError:
                    return
                if isinstance(message, dict):
                    self.owner.heard(self, message)
