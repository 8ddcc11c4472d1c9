"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Tile
from truhla.games.board.common.entries import BOARD_GAMES, SHELF

FAMILY = Family("races", BOARD_GAMES, SHELF)

ENTRIES = (
    Entry(
        6,
        Tile(
            "pyramid-draughts", "Pyramid Draughts", age=5, aliases=("Pyramida", "Pyramid Checkers")
        ),
        rules_at="truhla.games.board.races.rules.races:PyramidDraughts",
        table_at="truhla.games.board.races.scenes.pyramid:PyramidTable",
        bot_at="truhla.games.board.races.bots.races:RaceBot",
        adviser_at="truhla.games.board.races.coach.races:RaceAdviser",
    ),
    Entry(
        7,
        Tile(
            "robber-draughts", "Robber Draughts", age=6, aliases=("Loupežníci", "Robber Checkers")
        ),
        rules_at="truhla.games.board.races.rules.races:RobberDraughts",
        table_at="truhla.games.board.races.scenes.robber:RobberTable",
        bot_at="truhla.games.board.races.bots.races:RaceBot",
        adviser_at="truhla.games.board.races.coach.races:RaceAdviser",
    ),
    Entry(
        15,
        Tile(
            "corner-draughts",
            "Corner Draughts",
            age=6,
            aliases=("Dáma-halma", "Halma", "Corner Checkers"),
        ),
        rules_at="truhla.games.board.races.rules.races:CornerDraughts",
        table_at="truhla.games.board.races.scenes.corner:CornerTable",
        bot_at="truhla.games.board.races.bots.races:RaceBot",
        adviser_at="truhla.games.board.races.coach.races:RaceAdviser",
    ),
)
