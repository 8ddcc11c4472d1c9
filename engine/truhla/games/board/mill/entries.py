"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        3,
        "mill",
        Tile(
            "mill",
            "Nine Men's Morris",
            "Mlýn",
            age=6,
            aliases=("Mill", "Mlýnek", "Merels", "Mühle"),
        ),
        rules_at="truhla.games.board.mill.rules.mill:Mill",
        table_at="truhla.games.board.mill.scenes.mill:MillTable",
        bot_at="truhla.games.board.mill.bots.mill:MillBot",
        adviser_at="truhla.games.board.mill.coach.mill:MillAdviser",
    ),
)
