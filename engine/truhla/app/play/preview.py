"""The table as an onlooker sees it, which the page keeps and shows while Python next starts."""

import json
from dataclasses import replace
from typing import Any

from truhla.app.play import prompt_line
from truhla.app.play.aids.fair_play import subtitle
from truhla.app.play.table import TableScreen
from truhla.app.storage.store import PLAYING
from truhla.app.ui.context import Screen
from truhla.app.ui.elements import el
from truhla.app.ui.messages import Preview
from truhla.app.ui.parts import bar
from truhla.scenes.frame import Framer
from truhla.scenes.moment import Moment
from truhla.scenes.scene import Scene
from truhla.text import language


def take_preview(screen: Screen) -> None:
    """The preview of a finished game is empty, which tells the page to forget the last one."""
    screen.context.unchanged = True
    if not isinstance(screen, TableScreen) or screen.size is None or not screen.session.saved.id:
        return
    session, house, saved = screen.session, screen.house, screen.session.saved
    preview: Preview = {
        "tile": screen.tile,
        "key": f"{PLAYING}/{saved.id}",
        "record": "",
        "picture": "",
    }
    if not saved.over:
        scene = Scene.fitting(*screen.size)
        session.table.draw(scene, _public_moment(screen))
        heading = bar(house.tile.name(language()), "#/", subtitle=subtitle(saved, house.name()))
        picture = {
            "screen": el(f"main.table.{session.table.surface}", heading),
            "prompt": prompt_line.place(prompt_line.line(scene.prompt)),
            "frame": Framer().frame(scene) | {"targets": []},
        }
        preview |= {"record": saved.dumps(), "picture": json.dumps(picture)}
    screen.context.effects["preview"] = preview


def _public_moment(screen: TableScreen) -> Moment[Any]:
    session, suits = screen.session, screen.context.store.settings.german_suits
    at = replace(screen.viewer.moment(), german_suits=suits, seconds=session.clock.seconds)
    if session.match.game.has_secrets:
        return replace(session.for_an_onlooker(at), may_throw=False)
    return at
