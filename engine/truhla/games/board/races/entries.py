"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        6,
        "races",
        Tile(
            "pyramid-draughts",
            "Pyramid Draughts",
            "Pyramidová dáma",
            age=5,
            aliases=("Pyramida", "Pyramid Checkers"),
        ),
        rules_at="truhla.games.board.races.rules.races:PyramidDraughts",
        table_at="truhla.games.board.races.scenes.pyramid:PyramidTable",
        bot_at="truhla.games.board.races.bots.races:RaceBot",
        adviser_at="truhla.games.board.races.coach.races:RaceAdviser",
    ),
    Entry(
        7,
        "races",
        Tile(
            "robber-draughts",
            "Robber Draughts",
            "Loupežnická dáma",
            age=6,
            aliases=("Loupežníci", "Robber Checkers"),
        ),
        rules_at="truhla.games.board.races.rules.races:RobberDraughts",
        table_at="truhla.games.board.races.scenes.robber:RobberTable",
        bot_at="truhla.games.board.races.bots.races:RaceBot",
        adviser_at="truhla.games.board.races.coach.races:RaceAdviser",
    ),
    Entry(
        15,
        "races",
        Tile(
            "corner-draughts",
            "Corner Draughts",
            "Rohová dáma",
            age=6,
            aliases=("Dáma-halma", "Halma", "Corner Checkers"),
        ),
        rules_at="truhla.games.board.races.rules.races:CornerDraughts",
        table_at="truhla.games.board.races.scenes.corner:CornerTable",
        bot_at="truhla.games.board.races.bots.races:RaceBot",
        adviser_at="truhla.games.board.races.coach.races:RaceAdviser",
    ),
)
