"""Settings, and the backup."""

from binascii import a2b_base64
from dataclasses import replace
from time import gmtime, strftime
from typing import Any

from truhla.app.backup import make_backup, restore
from truhla.app.elements import Node, do, el, icon, select, setting, switch
from truhla.app.records import Unreadable
from truhla.app.screens.parts import bar, notice
from truhla.app.visit import Message, Screen, Visit
from truhla.text import Texts, speak

_ = Texts("app")


class SettingsScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.restored: Node | None = None

    def command(self, command: list[Any], message: Message) -> None:
        visit = self.visit
        match command:
            case ["backup"]:
                day = strftime("%Y-%m-%d", gmtime(visit.now // 1000 + visit.utc_offset * 60))
                backup = make_backup(message["records"])
                visit.effects["download"] = {"name": f"truhla-{day}.json", "text": backup}
            case ["restore"]:
                self._restore(a2b_base64(message["value"]), message["records"])
            case _:
                change_setting(visit, command, message)

    def _restore(self, file: bytes, stored: dict[str, str]) -> None:
        try:
            games = restore(file, self.visit.cupboard, stored)
        except Unreadable as cause:
            words = _("That file cannot be restored, so nothing has changed. {cause}", cause=cause)
            self.restored = notice(words, bad=True)
        else:
            speak(self.visit.language)  # the backup may have brought one
            added = _.plural("Restored, with {n} new game.", "Restored, with {n} new games.", games)
            self.restored = notice(
                added if games else _("Restored. Its games were all here already.")
            )

    def render(self) -> Node:
        visit, settings = self.visit, self.visit.cupboard.settings
        languages = {"": _("As in the browser"), "cs": "Čeština", "en": "English"}
        spoken = select(languages, visit.asked_language or settings.language, do("set", "language"))
        suits = {"french": _("French suits"), "german": _("German suits")}
        pack = select(suits, "german" if settings.german_suits else "french", do("pack"))
        file = el(
            "input.unseen", type="file", onChange=do("restore", archive=True), data_testid="restore"
        )
        backup = el(
            "button.chip",
            icon("download"),
            _("Save a backup"),
            onClick=do("backup", archive=True),
            data_testid="backup",
        )
        return el(
            "main.page.narrow",
            bar(_("Settings"), "#/"),
            el(
                "div.settings.card",
                setting(_("Language"), "", spoken),
                *table_settings(visit),
                setting(_("Cards"), _("Prší is always played with German suits."), pack),
            ),
            el(
                "section.card",
                el("h2", _("Backup")),
                el(
                    "p",
                    _(
                        "Your games are kept only on this device. "
                        "A backup holds them all in one file."
                    ),
                ),
                el(
                    "div.row",
                    backup,
                    el("label.chip", icon("upload"), _("Restore from a backup"), file),
                ),
                self.restored,
            ),
            el(
                "section.card",
                el("h2", _("About Truhla")),
                el(
                    "p",
                    _(
                        "No account, no adverts, no tracking. "
                        "Add it to your home screen, and it opens like any other app."
                    ),
                ),
                offline_state(),
                el("a.link", _("Third-party licences"), href="notices.txt"),
            ),
        )


def table_settings(visit: Visit) -> list[Node]:
    """Those that can also be changed during a game."""
    settings = visit.cupboard.settings
    paces = {"slow": _("Slow"), "normal": _("Normal"), "fast": _("Fast")}
    facing = _("Instructions turn to face whoever sits opposite.")
    return [
        switch(_("Sounds"), "", do("set", "sound"), on=settings.sound),
        setting(_("Speed"), "", select(paces, settings.pace, do("set", "pace"))),
        switch(_("The tablet lies flat"), facing, do("set", "flat"), on=settings.flat),
    ]


def change_setting(visit: Visit, command: list[Any], message: Message) -> None:
    settings = visit.cupboard.settings
    match command:
        case ["set", str(name)]:
            visit.cupboard.put("settings", replace(settings, **{name: message["value"]}))
            if name == "language":
                visit.asked_language = None
                visit.effects["forget"] = "lang"
        case ["pack"]:
            german = message["value"] == "german"
            visit.cupboard.put("settings", replace(settings, german_suits=german))


def offline_state() -> Node:
    """The style sheet shows the one line that is true."""
    return el(
        "p.offline",
        el("span.saving", _("Saving the games for offline play…")),
        el("span.ready", icon("check"), _("Ready to play offline")),
        el("span.unavailable", _("This browser cannot keep the games for offline play here.")),
    )
