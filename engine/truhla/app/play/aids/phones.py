"""At the host's table: the way to the phones, and word of any that is away."""

from typing import Any

from truhla.app.play.aids.aid import Aid
from truhla.app.ui.elements import Node, el, icon
from truhla.scenes.moment import Moment
from truhla.text import Texts, all_of

_ = Texts(__name__)


class PhonesAid(Aid):
    @property
    def _address(self) -> str:
        return f"#/phones/{self.tile}/table"

    def menu(self, at: Moment[Any]) -> Node | None:
        wanted = len(self.session.people) > 1 or self.context.phones
        if at.over or self.session.saved.post or not wanted:
            return None
        return el("a.link", icon("phone"), _("Phones"), href=self._address, data_testid="phones")

    def line(self, at: Moment[Any]) -> Node | None:
        away = self.context.phones.away if self.context.phones else ()
        if at.over or not away:
            return None
        called = all_of([it.name for it in at.players if it.place in away])
        return el(
            "a.notice.away",
            icon("phone"),
            el("span", _("Without a phone, and playing here: {names}", names=called)),
            el("b", _("Connect")),
            href=self._address,
            data_testid="away",
            key="away",
        )
