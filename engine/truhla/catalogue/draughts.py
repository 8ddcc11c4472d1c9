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
    Entry(
        5,
        "draughts",
        Tile(
            "giveaway",
            "Giveaway Draughts",
            "Žravá dáma",
            minutes=10,
            age=6,
            luck=0,
            aliases=(
                "Dravá dáma",
                "Obrácená dáma",
                "Žravka",
                "Suicide Checkers",
                "Losing Draughts",
            ),
        ),
        rules_at="draughts.variants:Giveaway",
        table_at="draughts.variants:GiveawayTable",
        bot_at="draughts.giveaway:GiveawayBot",
    ),
    Entry(
        9,
        "draughts",
        Tile(
            "italian-draughts",
            "Italian Draughts",
            "Římská dáma",
            minutes=20,
            age=8,
            luck=0,
            aliases=("Italská dáma", "Dama italiana", "Italian Checkers"),
        ),
        rules_at="draughts.variants:ItalianDraughts",
        table_at="draughts.variants:ItalianTable",
        bot_at="draughts.draughts:DraughtsBot",
    ),
    Entry(
        10,
        "draughts",
        Tile("english-draughts", "English Draughts", "Anglická dáma", minutes=20, age=7, luck=0),
        rules_at="draughts.variants:EnglishDraughts",
        table_at="draughts.variants:EnglishTable",
        bot_at="draughts.draughts:DraughtsBot",
    ),
    Entry(
        11,
        "draughts",
        Tile(
            "french-draughts",
            "French Draughts",
            "Francouzská dáma",
            minutes=20,
            age=7,
            luck=0,
            aliases=("Zvědavá dáma",),
        ),
        rules_at="draughts.variants:FrenchDraughts",
        table_at="draughts.variants:FrenchTable",
        bot_at="draughts.draughts:DraughtsBot",
    ),
)
