"""The heroes' diary is loaded only for a game that has heroes."""

from truhla.app.play.aids.aid import Aid, Display
from truhla.scenes.heroes import HeroTable


def heroes(display: Display) -> Aid:
    table = display.session.table
    if isinstance(table, HeroTable) and table.has_heroes:
        from truhla.app.play.aids.diary import HeroesDiary

        return HeroesDiary(display, table)
    return Aid(display)
