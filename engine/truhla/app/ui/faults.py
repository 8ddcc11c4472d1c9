"""What the page shows after a fault. It is rendered at build time, as Python may be gone."""

from truhla.app.ui.elements import Node, el, icon
from truhla.text import Texts

_ = Texts(__name__)


def fault_parts() -> dict[str, Node]:
    copy = el("button.link", _("Copy a report"), data_fault="copy", data_done=_("Copied"))
    return {
        **_storage_parts(),
        **_file_parts(),
        "recovered": _notice(
            "recovered", _("Something went wrong, but nothing is lost. Carry on."), copy
        ),
        "stuck": el(
            "main.page.narrow.failure",
            el("h1", _("Truhla is stuck here")),
            el(
                "p",
                _(
                    "It went wrong twice in a row. Your games are stored as they last stood, "
                    "and the report will help whoever mends it."
                ),
                role="alert",
            ),
            el("a.big", _("Back to the games"), href="#/"),
            el("div.ways", el("button.link", _("Try again"), reloads=True), copy),
            el("details", el("summary", _("What happened")), el("pre", el("slot"), tabindex=0)),
            data_testid="failure",
        ),
    }


def _storage_parts() -> dict[str, Node]:
    again = el("button.link", _("Try again"), reloads=True)
    news = {
        "no-backup": _(
            "No backup was saved. This device’s storage could not be read, "
            "so games would have been missing from it. Please try again."
        ),
        "not-done": _(
            "This device’s storage could not be read, so nothing has changed. Please try again."
        ),
        "unread": _(
            "The finished games could not be read just now, so this page may be incomplete. "
            "Open it again in a moment."
        ),
    }
    wiped = _(
        "The browser has cleared Truhla’s storage. "
        "The finished games and their statistics are gone, unless you have a backup."
    )
    unreachable = _("Storage cannot be read. You can play on, but a backup has to wait.")
    unkept = _("Storage is not working. What you play now is lost if you close Truhla.")
    return {
        **{name: _notice(name, words) for name, words in news.items()},
        "wiped": _notice(
            "wiped", wiped, el("a.link", _("Restore from a backup"), href="#/settings")
        ),
        "unreachable": _notice("unreachable", unreachable, again),
        "unkept": _notice("unkept", unkept),
        "unreadable": el(
            "main.page.narrow.failure",
            el("h1", _("Your games cannot be read")),
            el(
                "p",
                _(
                    "This device’s storage is not answering. Truhla has deleted nothing. "
                    "If trying again does not help, restart the device."
                ),
                role="alert",
            ),
            el("button.big", _("Try again"), reloads=True),
            el("div.ways", el("button.link", _("Play without them"), data_fault="without")),
            data_testid="failure",
        ),
    }


def _file_parts() -> dict[str, Node]:
    bad = _(
        "That file could not be read, so nothing has changed. "
        "If it is in the cloud, download it first."
    )
    save = el("button.link", _("Save the file"), data_fault="file-ready")
    download = el("button.link", _("Download it instead"), data_fault="not-shared")
    refused = _("The file is not saved, because this device would not share it.")
    return {
        "bad-file": _notice("bad-file", bad),
        "file-ready": _notice("file-ready", _("The file is ready, but not saved yet."), save),
        "not-shared": _notice("not-shared", refused, download),
    }


def _notice(name: str, words: str, button: Node | None = None) -> Node:
    close = el("button.round", icon("close"), data_fault="close", aria_label=_("Close"))
    said = el("p", words, role="alert")
    return el("div.notice.floating.recovered", said, button, close, key=name, data_testid=name)
