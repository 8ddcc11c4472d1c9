"""Keeping the games safe: the backup, what the browser promises, and warnings on the catalogue."""

from __future__ import annotations

from time import gmtime, strftime
from typing import TYPE_CHECKING, Any

from truhla.app.settings.restoring import LARGEST_BACKUP_MB, Restoring
from truhla.app.storage.records import Dismissed
from truhla.app.ui.elements import Child, Node, do, el, icon, lines
from truhla.app.ui.parts import notice
from truhla.text import Texts

if TYPE_CHECKING:
    from truhla.app.ui.context import Context, Message

_ = Texts(__name__)


class Keeping:
    """The settings' cards about storage and printing."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.restoring = Restoring(context)
        self.asked = False
        self.lost = 0
        """How many records the last backup lacks, because the browser has lost their texts."""
        self.too_large = False

    def command(self, command: list[Any], message: Message) -> None:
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

    def cards(self) -> list[Node]:
        save = el(
            "button.chip",
            icon("download"),
            _("Save a backup"),
            onClick=do("backup", archive=True),
            data_testid="backup",
        )
        backup = el(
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
            el("p", _damage(self.context)) if self.context.store.damaged else None,
            self._promise(),
        )
        printing = el(
            "section.card",
            el("h2", _("On paper")),
            el("a.link", icon("print"), _("Print rules and score sheets"), href="#/print"),
        )
        links = el(
            "section.card",
            el("h2", _("Shared games")),
            el("a.link", icon("share"), _("Open a link that you were sent"), href="#/open"),
        )
        return [*([_guide()] if self.context.forgetful else []), backup, links, printing]

    def _promise(self) -> Node:
        """The style sheet shows the part that is true."""
        ask = el("button.link", _("Ask it to keep them"), onClick=do("persist"))
        declined = el("p", _("It has made no promise. Installing Truhla as an app usually helps."))
        return el(
            "div.storage",
            el("p.lasting", icon("check"), _("The browser has promised to keep your games.")),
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


def _guide() -> Node:
    steps = (
        _("If you have already played here, save a backup below."),
        _("Tap Share, and then Add to Home Screen. On a Mac, choose File, then Add to Dock."),
        _("Open the new icon once while you are online, and wait for “Ready to play offline”."),
        _("The app has storage of its own, so restore your backup there. From then on, use it."),
    )
    return el(
        "section.card.guide",
        el("h2", _("Install Truhla")),
        el("p", _("Safari clears a site’s games after a week unused, but not an installed app’s.")),
        lines("ol", steps),
        data_testid="install",
    )


def _lost(records: int) -> str:
    return _.plural(
        "The browser has lost {n} record for good. The backup holds everything else.",
        "The browser has lost {n} records for good. The backup holds everything else.",
        records,
    )


def _damage(context: Context) -> str:
    return _.plural(
        "{n} stored record cannot be read. It stays as it is, and goes into backups.",
        "{n} stored records cannot be read. They stay as they are, and go into backups.",
        len(context.store.damaged),
    )


def warnings(context: Context) -> list[Node]:
    """For the catalogue. Each can be dismissed for good, and is still there in the settings."""
    due: dict[str, tuple[Child, ...]] = {}
    if context.forgetful:
        words = _("Safari forgets your games after a week unused. Install Truhla to keep them.")
        due["install"] = (el("p", words), el("a.link", _("Show me how"), href="#/settings"))
    if damaged := len(context.store.damaged):
        due[f"damaged {damaged}"] = (el("p", _damage(context)),)
    dismissed = context.store.get("dismissed", Dismissed()).names
    return [dismissible(name, *it) for name, it in due.items() if name not in dismissed]


def dismissible(name: str, *content: Child) -> Node:
    """A notice whose cross sends `dismiss` and its name."""
    close = el("button.round", icon("close"), aria_label=_("Dismiss"), onClick=do("dismiss", name))
    return el("div.notice.dismissible", el("div", *content, role="status"), close, key=name)


def dismiss(context: Context, name: str) -> None:
    names = context.store.get("dismissed", Dismissed()).names
    context.store.put("dismissed", Dismissed(tuple(sorted({*names, name}))))
