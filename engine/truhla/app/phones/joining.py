"""A phone's own end: finding the host, coming back to it, and checking what it sends."""

from contextlib import suppress
from typing import Any

from truhla.app.phones.cards import Card, read_card
from truhla.app.phones.checks import COUNT, flag, maybe, number, one_of, record, text, whole
from truhla.app.phones.frames import FRAME, MOST_ARTS, arts_used
from truhla.app.phones.line import Line
from truhla.app.phones.network import Json, Link, Network
from truhla.app.phones.people import Person
from truhla.app.phones.trees import Sieve, Unfit
from truhla.app.storage.fields import Unreadable
from truhla.scenes.palette import SEATS
from truhla.scenes.props.animals import ANIMALS
from truhla.text import Texts

_ = Texts(__name__)

CODE_AFTER_MS = 10_000
"""A phone that has not come back by itself in this time offers a code too."""
REMEMBERED_MS = 6 * 3_600_000
"""After this long, the host's card that was kept for a reload is of another evening."""

_WAIT = record(
    {
        "say": text(9),
        "name": text(200),
        "look": whole(len(SEATS) - 1),
        "picture": one_of(("", *ANIMALS)),
    }
)
_SHOW = record(
    {
        "say": text(9),
        "visit": COUNT,
        "board": COUNT,
        "screen": lambda _for_the_sieve: True,
        "frame": maybe(FRAME),
        "pace": lambda it: it == 0 or number(0.1, 1000)(it),
        "again": maybe(flag),
        "nudge": maybe(flag),
    }
)


class Joining(Line):
    hosts = False

    def __init__(self, network: Network) -> None:
        super().__init__(network)
        self.host: Card | None = None
        """The card that this phone's code answers."""
        self.recalled = False
        """Whether it is known if a card was kept from before a reload."""
        self.returning = False
        self.dismissed = self.unfit = False
        self.person: Person | None = None
        self.board: int | None = None
        """The key of the table on show."""
        self.news: Json | None = None
        """What the host has sent for it, checked, until it is shown."""
        self._arts: set[str] = set()
        self._looking, self._visit = False, 0
        network.ask("recall", self._recall)

    def _recall(self, kept: str) -> None:
        self.recalled = True
        when, _space, code = kept.partition(" ")
        with suppress(ValueError):
            if not self.host and abs(self.context.now - int(when)) < REMEMBERED_MS:
                self.host, self.returning = read_card(code, self.context.build), True
                self.by_code = self.new_link()

    def read(self, code: str) -> None:
        """Answer the host's code. Raises Unreadable."""
        card = read_card(code, self.context.build)
        if card.answers:
            raise Unreadable(_("That is a phone’s code. It is for the main device to read."))
        if card != self.host:
            self.leave()
            self.host, self.by_code = card, self.new_link()

    def leave(self) -> None:
        self.say("bye")
        self.close()
        self.host = self.board = self.person = None
        self.returning = self.dismissed = self.unfit = False
        self.network.order("keep", text="")

    @property
    def own_card(self) -> Card | None:
        """For the host to read."""
        card = self.by_code and self.by_code.card
        return card._replace(answers=self.host.mark) if card and self.host else None

    def look(self, *, looking: bool) -> None:
        """While it is not looking, the host plays its seat."""
        if (looking := looking and not self.unfit) != self._looking:
            self._looking = looking
            self._greet("here")

    def _greet(self, word: str) -> None:
        self._visit += 1
        self.board = self.news = None
        self.say(word, language=self.context.language, looking=self._looking, visit=self._visit)

    def act(self, **act: Any) -> None:
        if self.board is not None:
            self.say("act", board=self.board, act=act)

    # What happens on its links

    def made(self, link: Link) -> None:
        if link is self.by_code and link.card and self.host:
            link.call(self.host)
        super().made(link)

    def came_up(self, link: Link) -> None:
        self.adopt(link)
        self.returning = True
        self._greet("hello")

    def went_down(self, link: Link) -> None:
        super().went_down(link)

        def offer_a_code() -> None:
            if link is self.current and not link.is_up and self.host and not self.by_code:
                self.by_code = self.new_link()

        if link is self.current:
            self.board = self.news = None
            self.network.after(CODE_AFTER_MS, offer_a_code)

    def heard(self, link: Link, message: Json) -> None:
        match message.get("say"):
            case "again":
                self.came_up(link)
            case "card" if card := self.card_in(message):
                self.host = card
                self.network.order("keep", text=f"{self.context.now} {self.code(card)}")
            case "bye":
                self.leave()
                self.dismissed = True
            case "wait" if _WAIT(message):
                self.person = Person("", message["name"], message["look"], message["picture"])
                self.board = self.news = None
            case "show" if message.get("visit") == self._visit:
                try:
                    self._take(message)
                except Unfit:
                    self.unfit = True
                    self.board = self.news = None
            case _:
                super().heard(link, message)

    def _take(self, message: Json) -> None:
        if not _SHOW(message):
            raise Unfit("frame")
        board, tree, frame = message["board"], message["screen"], message["frame"]
        if board != self.board:
            self._arts = set()
            if tree is None:
                raise Unfit("no screen")
        if tree is not None:
            message["screen"] = Sieve(board).copy(tree)
        if frame:
            self._arts = (set() if frame["fresh"] else self._arts) | frame["arts"].keys()
            if len(self._arts) > MOST_ARTS or not self._arts.issuperset(arts_used(frame)):
                raise Unfit("art")
        self.board, self.news = board, message
