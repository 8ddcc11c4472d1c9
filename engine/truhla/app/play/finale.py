"""Who stands on the table when a game is over, and whether they cheer."""

from typing import Any

from truhla.app.play.headlines import is_a_triumph
from truhla.app.session.seated_match import SeatedMatch
from truhla.app.setup.house_rules import HouseRules
from truhla.scenes.art import Art
from truhla.scenes.celebration import celebrate, free_room, gold_star, things_in
from truhla.scenes.moment import Moment
from truhla.scenes.scene import Scene
from truhla.scenes.table import PICTURE


def stage_the_end(scene: Scene, seated: SeatedMatch, at: Moment[Any], *, acted: bool) -> None:
    """After a draw or a bot's win nobody cheers, and the people stand beside the winners."""
    table, things = seated.table, []
    if is_a_triumph(at):
        seats = sorted(at.winners, key=lambda it: at.players[it].bot)
        things = list(table.trophies(at, seats[0])) or _on_the_tile(seated.saved.tile)
        things = things if len(things) > 2 else [*things, *things, gold_star(), gold_star()]
    else:
        seats = list(dict.fromkeys((*seated.people, *(at.winners or range(len(at.players))))))
    room = table.podium(scene) or free_room(scene)
    celebrate(scene, room, [at.players[it] for it in seats], things, acted=acted)


def _on_the_tile(tile: str) -> list[Art]:
    """A table draws its picture only under the usual rules."""
    house, picture = HouseRules.usual(tile), Scene(*PICTURE)
    house.entry.table(house.game).picture(picture)
    return things_in(picture)
