"""The screens at `#/open`, `#/file` and `#/position`. Each is imported on first use."""

from truhla.app.ui.context import Context, Screen
from truhla.registry import TILES
from truhla.text import Texts

_ = Texts(__name__)


def study_screen(context: Context, kind: str, what: str) -> Screen | None:
    if kind == "position":
        from truhla.app.study.editor import Editor

        return Editor(context, what) if what in TILES and TILES[what][0].study_at else None
    if kind == "file" and context.file:
        from truhla.app.study.file_games import file_screen

        return file_screen(context, context.file, what)
    from truhla.app.study.opening import OpenScreen

    gone = _("Truhla keeps no copy of a file. Please open it again.")
    return OpenScreen(context, gone if kind == "file" else "")
