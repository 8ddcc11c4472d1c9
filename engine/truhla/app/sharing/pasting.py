"""A field to paste a link into. An installed app has its own storage, but links open outside it."""

from typing import Any

from truhla.app.sharing import links
from truhla.app.storage.fields import Unreadable
from truhla.app.ui.context import Context, Screen
from truhla.app.ui.elements import Node, do, el
from truhla.app.ui.messages import Do
from truhla.app.ui.parts import bar, notice
from truhla.text import Texts

_ = Texts(__name__)


class PasteScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.text = self.refusal = ""

    def command(self, command: list[Any], message: Do) -> None:
        if command == ["pasted"]:
            self.text = message["value"]
        try:
            self._open()
        except Unreadable as cause:
            # While the text is being typed or pasted in parts, it is no use complaining.
            self.refusal = str(cause) if command == ["open"] else ""

    def _open(self) -> None:
        link = links.link_in(self.text)
        if link is None:
            raise Unreadable(_("There is no link to a game in that text."))
        version, text = links.unsealed(link)
        self.context.go(f"#/shared/{links.sealed(text, version)}", replace=True)

    def render(self) -> Node:
        label = _("Paste the link that you were sent, or the whole message.")
        box = el("textarea", rows=5, spellcheck=False, autocapitalize="off", onInput=do("pasted"))
        return el(
            "main.page.narrow",
            bar(_("Open a link"), "#/"),
            el("label.card.pasting", label, box),
            notice(self.refusal, bad=True) if self.refusal else None,
            el("button.big", _("Open"), onClick=do("open"), data_testid="open"),
        )
