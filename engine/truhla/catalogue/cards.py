"""Card games."""

from truhla.catalogue.entry import Entry, Tile

ENTRIES = (
    Entry(
        96,
        "cards",
        Tile(
            "mau-mau",
            "Mau-Mau",
            "Mau-Mau",
            minutes=15,
            age=6,
            luck=1,
            aliases=("Crazy Eights", "Maumau", "Mau Mau"),
        ),
        rules_at="cards.mau_mau:MauMau",
        table_at="cards.mau_mau:MauMauTable",
        bot_at="cards.mau_mau:MauMauBot",
        more_tiles=(
            Tile(
                "prsi",
                "Prší",
                "Prší",
                minutes=10,
                age=5,
                luck=1,
                aliases=("Czech Mau-Mau",),
                preset="prsi",
            ),
        ),
    ),
)
