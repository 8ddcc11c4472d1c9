"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        21,
        "tables",
        Tile("puff", "Puff", "Puf", age=8, aliases=("Wurfzabel",)),
        rules_at="truhla.games.backgammon.rules.puff:Puff",
        table_at="truhla.games.backgammon.scenes.games:PuffTable",
        bot_at="truhla.games.backgammon.bots.bot:BackgammonBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        22,
        "tables",
        Tile("russian-puff", "Russian Puff", "Ruský puf", age=8),
        rules_at="truhla.games.backgammon.rules.variants:RussianPuff",
        table_at="truhla.games.backgammon.scenes.games:RussianPuffTable",
        bot_at="truhla.games.backgammon.bots.bot:BackgammonBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        23,
        "tables",
        Tile("long-puff", "Long Puff", "Dlouhý puf", age=8),
        rules_at="truhla.games.backgammon.rules.variants:LongPuff",
        table_at="truhla.games.backgammon.scenes.games:LongPuffTable",
        bot_at="truhla.games.backgammon.bots.bot:BackgammonBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        24,
        "tables",
        Tile("toccadille", "Toccadille", "Toccadille", age=10, aliases=("Tokadille", "Toccategli")),
        rules_at="truhla.games.backgammon.rules.toccadille:Toccadille",
        table_at="truhla.games.backgammon.scenes.games:ToccadilleTable",
        bot_at="truhla.games.backgammon.bots.bot:BackgammonBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        25,
        "tables",
        Tile("zigzag", "Zigzag", "Cik-cak", age=7, aliases=("Cikcak",)),
        rules_at="truhla.games.backgammon.rules.variants:Zigzag",
        table_at="truhla.games.backgammon.scenes.games:ZigzagTable",
        bot_at="truhla.games.backgammon.bots.bot:BackgammonBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        26,
        "tables",
        Tile("reverse-puff", "Reverse Puff", "Obrácený puf", age=9),
        rules_at="truhla.games.backgammon.rules.variants:ReversePuff",
        table_at="truhla.games.backgammon.scenes.games:ReversePuffTable",
        bot_at="truhla.games.backgammon.bots.bot:BackgammonBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
    Entry(
        27,
        "tables",
        Tile("backgammon", "Backgammon", "Vrhcáby", age=8, aliases=("Tavla", "Tables")),
        rules_at="truhla.games.backgammon.rules.backgammon:Backgammon",
        table_at="truhla.games.backgammon.scenes.games:BackgammonTable",
        bot_at="truhla.games.backgammon.bots.bot:BackgammonBot",
        adviser_at="truhla.games.backgammon.coach.adviser:BackgammonAdviser",
    ),
)
