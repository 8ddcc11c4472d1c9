"""A phone as the host knows it: its line, whose it is, and what it says."""

from collections import deque
from typing import Protocol

from truhla.app.phones import taps
from truhla.app.phones.checks import COUNT, flag, one_of, record, text
from truhla.app.phones.line import Line
from truhla.app.phones.network import Json, Link, Network
from truhla.app.ui.messages import BoardMessage, Do
from truhla.core.languages import LANGUAGES

USUAL_SIZE = (390, 600)
"""Of a phone's board, until it has been measured."""
MOST_RENEWALS, WITHIN_MS = 24, 10_000
"""A phone that makes the host open links faster than this is sent away."""

_HERE = record({"say": text(9), "language": one_of(LANGUAGES), "looking": flag, "visit": COUNT})


class Host(Protocol):
    def unseat(self, phone: "Phone") -> None:
        """It no longer has the table on show. If it is looking, it is to get a new one."""

    def acted(self, phone: "Phone", board: object, message: Do | BoardMessage) -> None:
        """`board` is the key of the screen that it was looking at."""

    def dismiss(self, phone: "Phone") -> None: ...


class Phone(Line):
    hosts = True

    def __init__(self, network: Network, host: Host, person: str, link: Link) -> None:
        super().__init__(network)
        self._host, self.person = host, person
        self.by_code, link.owner = link, self
        self.name = f"phone {link.id}"
        self.language, self.visit = self.context.language, 0
        """It numbers its visits, so that it can tell what was sent for an earlier one."""
        self.size: tuple[float, float] = USUAL_SIZE
        self.looking = False
        """Whether it is on the line, awake, and on the screen that shows the table."""
        self.told: Json | None = None
        """What it was last told of the wait between games."""
        self._renewals: deque[int] = deque(maxlen=MOST_RENEWALS)

    def made(self, link: Link) -> None:
        if link is self.by_code and link.card:
            self.say("card", code=self.code(link.card))
        super().made(link)

    def came_up(self, link: Link) -> None:
        if link is self.current:
            link.say("again")  # It may not have noticed the break.

    def went_down(self, link: Link) -> None:
        super().went_down(link)
        if link is self.current:
            self.looking = False
            self._host.unseat(self)

    def heard(self, link: Link, message: Json) -> None:
        said = message.get("say")
        if said in ("hello", "spare") and self._renews_too_often():
            self._host.dismiss(self)
        elif said == "hello" and _HERE(message):
            self.adopt(link)
            self.by_code = self.new_link()
            self._greet(message)
        elif link is not self.current:
            return
        elif said == "here" and _HERE(message):
            self._greet(message)
        elif said == "bye":
            self._host.dismiss(self)
        elif said == "act" and (act := taps.checked(message.get("act"))):
            if act["type"] == "size":
                self.size = (act["width"], act["height"])
            self._host.acted(self, message.get("board"), act)
        else:
            super().heard(link, message)

    def _greet(self, message: Json) -> None:
        self.language, self.visit = message["language"], message["visit"]
        self.looking, self.told = message["looking"], None
        self._host.unseat(self)

    def _renews_too_often(self) -> bool:
        self._renewals.append(self.context.now)
        full = len(self._renewals) == MOST_RENEWALS
        return full and 0 <= self.context.now - self._renewals[0] < WITHIN_MS
