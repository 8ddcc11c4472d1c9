"""In the settings: choosing a backup to restore, and what came of it."""

from __future__ import annotations

from binascii import a2b_base64
from typing import TYPE_CHECKING, Any

from truhla.app.elements import Node, do, el, icon
from truhla.app.fields import Unreadable
from truhla.app.screens.parts import notice
from truhla.text import Texts, speak

if TYPE_CHECKING:
    from truhla.app.backup import Backup
    from truhla.app.visit import Message, Visit

_ = Texts("restoring")

LARGEST_BACKUP_MB = 350
"""In base64 it must still fit in one of the browser's strings."""


class Restoring:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.said: Node | None = None
        self.doubted: Backup | None = None
        """A backup that fails its checksum, and is restored only if the user insists."""

    def command(self, command: list[Any], message: Message) -> None:
        match command:
            case ["restore"]:
                self._open(message["value"], message["records"])
            case ["insist"] if self.doubted:
                self._restore(self.doubted, message["records"])

    def _open(self, file: str | None, stored: dict[str, str]) -> None:
        from truhla.app.backup import read_backup

        self.doubted = None
        if file is None:
            return self._refuse(_("It is larger than {n} MB.", n=LARGEST_BACKUP_MB))
        try:
            backup = read_backup(a2b_base64(file))
        except Unreadable as cause:
            return self._refuse(str(cause))
        if backup.altered:
            words = _("That backup was edited or damaged after it was saved. Nothing has changed.")
            self.said, self.doubted = notice(words, bad=True), backup
            return None
        return self._restore(backup, stored)

    def _refuse(self, cause: str) -> None:
        words = _("That file cannot be restored, so nothing has changed. {cause}", cause=cause)
        self.said = notice(words, bad=True)

    def _restore(self, backup: Backup, stored: dict[str, str]) -> None:
        from truhla.app.backup import restore

        games = restore(backup, self.visit.cupboard, stored)
        speak(self.visit.language)  # the backup may have brought one
        added = _.plural("Restored, with {n} new game.", "Restored, with {n} new games.", games)
        words = added if games else _("Restored. Its games were all here already.")
        if backup.unreadable:
            words += " " + _.plural(
                "{n} record was already damaged when it was saved, and is left out.",
                "{n} records were already damaged when it was saved, and are left out.",
                backup.unreadable,
            )
        self.said, self.doubted = notice(words), None
        self.visit.effects["persist"] = True

    def chooser(self) -> Node:
        file = el(
            "input.unseen",
            type="file",
            onChange=do("restore", archive=True),
            data_most=LARGEST_BACKUP_MB * 10**6,
            data_testid="restore",
        )
        return el("label.chip", icon("upload"), _("Restore from a backup"), file)

    def report(self) -> list[Node | None]:
        insist = el("button.link", _("Restore it anyway"), onClick=do("insist", archive=True))
        return [self.said, insist if self.doubted else None]
