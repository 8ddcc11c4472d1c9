"""Games that race along a track."""

from truhla.catalogue.entry import Entry, Tile

ENTRIES = (
    Entry(
        1,
        "track",
        Tile(
            "ludo",
            "Ludo",
            "Člověče, nezlob se",
            minutes=30,
            age=4,
            luck=1,
            aliases=("Mensch ärgere dich nicht", "Pachisi", "Človíčko"),
        ),
        rules_at="track.ludo:Ludo",
        table_at="track.ludo:LudoTable",
        bot_at="track.ludo:LudoBot",
    ),
)
