"""`#/join`: a phone reads the host's code, shows its own, and from then on shows its seat."""

from typing import Any, cast

from truhla.app.phones import scanning
from truhla.app.phones.roles import Roles
from truhla.app.phones.taps import LONGEST_TYPED
from truhla.app.phones.trees import FOR_THE_HOST
from truhla.app.ui.context import Context, Screen
from truhla.app.ui.elements import Child, Node, do, el, icon
from truhla.app.ui.messages import BoardMessage, Do, ViewerReply
from truhla.app.ui.parts import bar, notice
from truhla.app.ui.portraits import portrait
from truhla.text import Texts

_ = Texts(__name__)


class JoinScreen(Screen):
    def __init__(self, context: Context, code: str) -> None:
        super().__init__(context)
        self._roles = Roles.of(context)
        self.line = self._roles.joining
        self.scanner = scanning.Scanner(self.line.read)
        if code:
            self.scanner.take(code)
        if code and not self.scanner.refusal:
            context.go("#/join", replace=True)  # or a reload would answer a code that is used up

    def close(self) -> None:
        self.line.look(looking=False)

    def command(self, command: list[Any], message: Do) -> None:
        match command:
            case [first, "leave"] if first == FOR_THE_HOST:
                self.context.go("#/")
            case [first, *theirs] if first == FOR_THE_HOST:
                typed = str(message.get("value") or "")[:LONGEST_TYPED]
                self.line.act(type="do", command=theirs, value=typed)
            case ["leave"]:
                self.line.leave()
            case ["show again"]:
                self.line.unfit = False
            case _:
                self.scanner.command(command, message)

    def board(self, message: BoardMessage) -> None:
        self.line.act(**{name: it for name, it in message.items() if name not in _STAMP})

    def reply(self) -> ViewerReply:
        """The host's pace, as it times the game. Only the host sounds, or the room would echo."""
        self.line.look(looking=self._roles.in_sight)
        news, self.line.news = self.line.news, None
        if news and news["nudge"]:
            clock = news["frame"]["clock"] if news["frame"] and news["pace"] else 0
            audible = self.context.store.settings.sound and not self.context.instant
            self._roles.network.order("nudge", ms=clock and clock / news["pace"], sound=audible)
        shown = {it: news[it] for it in ("screen", "frame", "again") if news[it]} if news else {}
        own = super().reply()
        return cast(ViewerReply, {**own, **shown, "sound": False, "pace": (news or own)["pace"]})

    def render(self) -> Node | None:
        line = self.line
        if line.board is not None:
            return None
        if line.unfit:
            return self._page("unfit", *self._unfit())
        if line.is_up:
            return self._page("waiting", self._waiting(), _leave())
        if line.by_code and line.by_code.is_made:
            return self._page("showing", *self._showing())
        if line.current:
            return self._page("reconnecting", self._reconnecting(), _scan_again())
        if line.host or not line.recalled:
            return self._page("preparing")
        return self._page("scanning", *self._scanning())

    def _page(self, state: str, *content: Child) -> Node:
        head = bar(_("Join a game"), "#/")
        return el("main.page.narrow.joining", head, *content, data_state=state, key=state)

    def _scanning(self) -> list[Child]:
        gone = notice(_("The main device has disconnected this phone."))
        how = _("On the main device, choose a game, seat the players and tap “Play on phones”.")
        return [
            gone if self.line.dismissed else None,
            self.scanner.trouble(),
            el(
                "section.card.step",
                el("h2", _("Scan the code on the main device")),
                self.scanner.view("environment"),
                el("p", how),
            ),
            scanning.without_a_camera(
                self.scanner.field(_("The main device’s code")), shown=self.scanner.is_blind
            ),
        ]

    def _showing(self) -> list[Child]:
        card, build = self.line.own_card, self.context.build
        if card is None or not card.addresses:
            return [notice(scanning.why_no_code(card), bad=True), _scan_again()]
        how = (
            _("There, open “Phones” in the game’s menu. Your seat can be played there meanwhile.")
            if self.line.returning
            else _("Hold it a hand’s length from the camera, until your name appears here.")
        )
        return [
            el(
                "section.card.step",
                el("h2", _("Show this to the main device’s camera")),
                scanning.code_picture(card, build, _("This phone’s code")),
                el("p", how),
            ),
            _scan_again(),
            scanning.without_a_camera(
                el("p", _("Send this to the main device, and paste it there.")),
                scanning.code_to_copy(card, build),
                shown=self.scanner.is_blind,
            ),
            el("small", _("Read, but not connecting?"), " ", scanning.kept_apart()),
        ]

    def _waiting(self) -> Node:
        person = self.line.person
        return el(
            "section.card.step.welcome",
            portrait(person.look, person.picture) if person else None,
            el("h2", person.name if person else "…", data_testid="person"),
            el("p.connected", icon("check"), _("Connected")),
            el("p", _("The game will appear here when it begins on the main device.")),
            role="status",
        )

    def _reconnecting(self) -> Node:
        return el(
            "section.card.step.welcome",
            el("span.seeking", icon("phone")),
            el("h2", _("Reconnecting…")),
            el("p", _("No move is lost. Your seat can be played on the main device meanwhile.")),
            role="status",
        )

    def _unfit(self) -> list[Child]:
        words = _("What the main device sent cannot be shown. Your seat can be played there.")
        again = el("button.big", _("Try again"), onClick=do("show again"))
        return [notice(words, bad=True), again, _leave()]


_STAMP = ("now", "utcOffset")


def _scan_again() -> Node:
    label = _("Scan a new code")
    return el("button.chip", icon("scan"), label, onClick=do("leave"), data_testid="scan-again")


def _leave() -> Node:
    return el("button.chip", _("Disconnect"), onClick=do("leave"), data_testid="disconnect")
