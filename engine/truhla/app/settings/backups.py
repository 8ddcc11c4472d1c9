"""In the settings: saving a backup, and whether the browser will keep the games."""

from __future__ import annotations

from time import gmtime, strftime
from typing import TYPE_CHECKING, Any

from truhla.app.settings.restoring import LARGEST_BACKUP_MB, Restoring
from truhla.app.ui.elements import Node, do, el, icon
from truhla.app.ui.missing_games import missing_packages
from truhla.app.ui.parts import notice
from truhla.app.ui.warnings import damage_words
from truhla.text import Texts

if TYPE_CHECKING:
    from truhla.app.ui.context import Context
    from truhla.app.ui.messages import Do

_ = Texts(__name__)


class Backups:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.restoring = Restoring(context)
        self.asked = False
        self.lost = 0
        """How many records the last backup lacks, because the browser has lost their texts."""
        self.too_large = False

    def command(self, command: list[Any], message: Do) -> None:
        match command:
            case ["backup"]:
                self._back_up(message["records"])
            case ["persist"]:
                self.context.effects["persist"] = True
                self.asked = True
            case _:
                self.restoring.command(command, message)

    def _back_up(self, stored: dict[str, str]) -> None:
        from truhla.app.storage.backup import make_backup

        context = self.context
        self.lost = sum(not text for text in stored.values())
        day = strftime("%Y-%m-%d", gmtime(context.now // 1000 + context.utc_offset * 60))
        text = make_backup(stored)
        self.too_large = len(text) > LARGEST_BACKUP_MB * 10**6
        context.effects["download"] = {"name": f"truhla-{day}.json", "text": text}

    def card(self) -> Node:
        save = el(
            "button.chip",
            icon("download"),
            _("Save a backup"),
            onClick=do("backup", archive=True),
            data_testid="backup",
        )
        return el(
            "section.card",
            el("h2", _("Backup")),
            el(
                "p",
                _("Your games are kept only on this device. A backup holds them all in one file."),
            ),
            el("div.row", save, self.restoring.chooser()),
            notice(_lost(self.lost), bad=True) if self.lost else None,
            notice(_too_large(), bad=True) if self.too_large else None,
            *self.restoring.report(),
            el("p", damage_words(self.context)) if self.context.store.damaged else None,
            *(el("p", it) for it in missing_packages(self.context.store).values()),
            self._promise(),
        )

    def _promise(self) -> Node:
        """The style sheet shows the part that is true."""
        ask = el("button.link", _("Ask it to keep them"), onClick=do("persist"))
        declined = el("p", _("It has made no promise. Installing Truhla as an app usually helps."))
        return el(
            "div.storage",
            el("p.persistent", icon("check"), _("The browser has promised to keep your games.")),
            el(
                "div.clearable",
                el("p", _("The browser may clear your games if the device runs short of room.")),
                declined if self.asked else ask,
            ),
            aria_live="polite",
            data_testid="storage",
        )


def _too_large() -> str:
    return _(
        "The backup is whole, but larger than the {n} MB that Truhla can restore. "
        "Keep the games on this device too.",
        n=LARGEST_BACKUP_MB,
    )


def _lost(records: int) -> str:
    return _.plural(
        "The browser has lost {n} record for good. The backup holds everything else.",
        "The browser has lost {n} records for good. The backup holds everything else.",
        records,
    )
