"""Draughts and its variants."""

from truhla.catalogue.entry import Entry, Tile

ENTRIES = (
    Entry(
        4,
        "draughts",
        Tile(
            "draughts",
            "Draughts",
            "Dáma",
            minutes=20,
            age=6,
            luck=0,
            aliases=("Checkers", "Česká dáma", "Ruská dáma", "Americká dáma", "Brazilská dáma"),
        ),
        rules_at="draughts.draughts:Draughts",
        table_at="draughts.draughts:DraughtsTable",
        bot_at="draughts.draughts:DraughtsBot",
    ),
)
