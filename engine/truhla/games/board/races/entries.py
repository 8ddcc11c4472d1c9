"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Heading, Relative, Tile
from truhla.games.board.common.entries import BOARD_GAMES, SHELF

FAMILY = Family("races", BOARD_GAMES, SHELF)

_CROSSINGS = Heading("crossings", "Races across the board", __name__)

ENTRIES = (
    Entry(
        6,
        Tile(
            "pyramid-draughts",
            "Pyramid Draughts",
            age=5,
            aliases=("Pyramida", "Pyramid Checkers"),
            relative=Relative(_CROSSINGS, "Jump your own men too"),
        ),
        rules_at="truhla.games.board.races.rules.races:PyramidDraughts",
        table_at="truhla.games.board.races.scenes.pyramid:PyramidTable",
        bot_at="truhla.games.board.races.bots.races:RaceBot",
        adviser_at="truhla.games.board.races.coach.races:RaceAdviser",
    ),
    Entry(
        7,
        Tile(
            "robber-draughts",
            "Robber Draughts",
            age=6,
            aliases=("Loupežníci", "Robber Checkers"),
            relative=Relative(_CROSSINGS, "Jump only the other side"),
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
            relative=Relative(_CROSSINGS, "From corner to corner"),
        ),
        rules_at="truhla.games.board.races.rules.races:CornerDraughts",
        table_at="truhla.games.board.races.scenes.corner:CornerTable",
        bot_at="truhla.games.board.races.bots.races:RaceBot",
        adviser_at="truhla.games.board.races.coach.races:RaceAdviser",
    ),
)
