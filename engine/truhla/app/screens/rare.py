"""The screens that load on first use, and so cost the start nothing."""

from truhla.app.visit import Screen, Visit
from truhla.catalogue import TILES


def rare_screen(visit: Visit, kind: str, what: str) -> Screen | None:
    """The one at `#/<kind>/<what>`, if there is one."""
    screen: Screen | None = None
    match kind:
        case "shared":
            from truhla.app.screens.shared import open_link

            screen = open_link(visit, what)
        case "open":
            from truhla.app.screens.pasting import PasteScreen

            screen = PasteScreen(visit)
        case "games":
            from truhla.app.screens.unfinished import UnfinishedGames

            screen = UnfinishedGames(visit)
        case "print":
            from truhla.app.screens.printing import open_printout

            screen = open_printout(visit, what)
        case "watch" if what in TILES and TILES[what][0].table.has_bots:
            from truhla.app.screens.watch import WatchScreen

            screen = WatchScreen(visit, what)
        case "suggest":
            from truhla.app.screens.suggestions import Suggestions

            screen = Suggestions(visit)
        case "night":
            from truhla.app.screens.night import NightScreen

            screen = NightScreen(visit)
        case "players":
            from truhla.app.screens.players import PlayersScreen

            screen = PlayersScreen(visit)
        case "player":
            from truhla.app.screens.player import open_player

            screen = open_player(visit, what)
        case "dice":
            from truhla.app.screens.fair_dice import FairDice

            screen = FairDice(visit)
    return screen
