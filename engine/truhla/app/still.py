"""The table as an onlooker sees it, which the page keeps and shows while Python next starts."""

import json
from dataclasses import replace
from typing import Any

from truhla.app.cupboard import PLAYING
from truhla.app.elements import el
from truhla.app.screens.fair_play import subtitle
from truhla.app.screens.parts import bar
from truhla.app.screens.table import TableScreen
from truhla.app.visit import Screen
from truhla.scenes.frame import Framer
from truhla.scenes.moment import Moment
from truhla.scenes.scene import Scene
from truhla.text import language


def take_still(screen: Screen) -> None:
    """A finished game's has no record, which tells the page to forget its picture."""
    screen.visit.effects["unchanged"] = True
    if not isinstance(screen, TableScreen) or screen.size is None or not screen.sitting.kept.id:
        return
    sitting, house, kept = screen.sitting, screen.house, screen.sitting.kept
    still = {"tile": screen.tile, "key": f"{PLAYING}/{kept.id}", "record": "", "picture": ""}
    if not kept.over:
        scene = Scene.fitting(*screen.size)
        sitting.table.draw(scene, _onlooking(screen))
        heading = bar(house.tile.name(language()), "#/", subtitle=subtitle(kept, house.name()))
        picture = {
            "screen": el(f"main.table.{sitting.table.surface}", heading),
            "frame": Framer().frame(scene) | {"targets": []},
        }
        still |= {"record": kept.dumps(), "picture": json.dumps(picture)}
    screen.visit.effects["still"] = still


def _onlooking(screen: TableScreen) -> Moment[Any]:
    match, suits = screen.sitting.match, screen.visit.cupboard.settings.german_suits
    at = replace(screen.sitting.moment(), german_suits=suits, seconds=screen.clock.seconds)
    if not match.game.has_secrets:
        return at
    view = match.view(None)
    return replace(
        at,
        state=view.state,
        before=view.state,
        events=(),
        log=view.events,
        viewer=None,
        legal=(),
        may_throw=False,
    )
