"""The addresses of the screens that are imported on first use, to keep the start quick."""

from truhla.app.ui.context import Context, Screen
from truhla.registry import TILES


def main_screen(context: Context, kind: str, what: str) -> Screen:
    """The screen at `#/<kind>/<what>`, or else the catalogue."""
    if kind == "game" and what in TILES:
        from truhla.app.setup.screen import SetUp

        return SetUp(context, what)
    if kind == "settings":
        from truhla.app.settings.screen import SettingsScreen

        return SettingsScreen(context)
    if screen := _rarer_screen(context, kind, what):
        return screen
    from truhla.app.home.screen import Home, RulesPage

    if kind == "rules" and what in TILES:
        return RulesPage(context, what)
    return Home(context, lost=bool(kind))


def _rarer_screen(context: Context, kind: str, what: str) -> Screen | None:
    """The screen at `#/<kind>/<what>`, if there is one."""
    screen: Screen | None = None
    match kind:
        case "shared":
            from truhla.app.play.shared_game import open_link

            screen = open_link(context, what)
        case "replay":
            from truhla.app.review.linked import review_link

            screen = review_link(context, what)
        case "open" | "file" | "position":
            from truhla.app.study.routes import study_screen

            screen = study_screen(context, kind, what)
        case "join":
            from truhla.app.phones.join_screen import JoinScreen

            screen = JoinScreen(context, what)
        case "phones" if what in TILES:
            from truhla.app.phones.lobby import Lobby

            screen = Lobby(context, what)
        case "post" if what in TILES:
            from truhla.app.play.post.starting import StartByPost

            screen = StartByPost(context, what)
        case "posted":
            from truhla.app.play.post.finished import FromTheArchive

            screen = FromTheArchive(context, what)
        case "games":
            from truhla.app.home.unfinished import UnfinishedGames

            screen = UnfinishedGames(context)
        case "print":
            from truhla.app.printing.screen import open_printout

            screen = open_printout(context, what)
        case "watch" if what in TILES and TILES[what][0].table.has_bots:
            from truhla.app.play.watch import WatchScreen

            screen = WatchScreen(context, what)
        case _:
            screen = _family_screen(context, kind, what)
    return screen


def _family_screen(context: Context, kind: str, what: str) -> Screen | None:
    screen: Screen | None = None
    match kind:
        case "suggest":
            from truhla.app.family.suggestions import Suggestions

            screen = Suggestions(context)
        case "night":
            from truhla.app.family.night_screen import NightScreen

            screen = NightScreen(context)
        case "players":
            from truhla.app.family.players_screen import PlayersScreen

            screen = PlayersScreen(context)
        case "player":
            from truhla.app.family.player_screen import open_player

            screen = open_player(context, what)
        case "today":
            from truhla.app.today.screen import open_day

            screen = open_day(context, what)
        case "puzzle":
            from truhla.app.today.table import open_puzzle

            screen = open_puzzle(context, what)
        case "dice":
            from truhla.app.family.fair_dice import FairDice

            screen = FairDice(context)
    return screen
