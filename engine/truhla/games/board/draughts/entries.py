"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        4,
        "draughts",
        Tile(
            "draughts",
            "Draughts",
            "Dáma",
            age=6,
            aliases=("Checkers", "Česká dáma", "Ruská dáma", "Americká dáma", "Brazilská dáma"),
        ),
        rules_at="truhla.games.board.draughts.rules.draughts:Draughts",
        table_at="truhla.games.board.draughts.scenes.draughts:DraughtsTable",
        bot_at="truhla.games.board.draughts.bots.draughts:DraughtsBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:DraughtsAdviser",
    ),
    Entry(
        5,
        "draughts",
        Tile(
            "giveaway",
            "Giveaway Draughts",
            "Žravá dáma",
            age=6,
            aliases=(
                "Dravá dáma",
                "Obrácená dáma",
                "Žravka",
                "Suicide Checkers",
                "Losing Draughts",
            ),
        ),
        rules_at="truhla.games.board.draughts.rules.variants:Giveaway",
        table_at="truhla.games.board.draughts.scenes.variants:GiveawayTable",
        bot_at="truhla.games.board.draughts.bots.giveaway:GiveawayBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:GiveawayAdviser",
    ),
    Entry(
        9,
        "draughts",
        Tile(
            "italian-draughts",
            "Italian Draughts",
            "Římská dáma",
            age=8,
            aliases=("Italská dáma", "Dama italiana", "Italian Checkers"),
        ),
        rules_at="truhla.games.board.draughts.rules.variants:ItalianDraughts",
        table_at="truhla.games.board.draughts.scenes.variants:ItalianTable",
        bot_at="truhla.games.board.draughts.bots.draughts:DraughtsBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:DraughtsAdviser",
    ),
    Entry(
        10,
        "draughts",
        Tile("english-draughts", "English Draughts", "Anglická dáma", age=7),
        rules_at="truhla.games.board.draughts.rules.variants:EnglishDraughts",
        table_at="truhla.games.board.draughts.scenes.variants:EnglishTable",
        bot_at="truhla.games.board.draughts.bots.draughts:DraughtsBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:DraughtsAdviser",
    ),
    Entry(
        11,
        "draughts",
        Tile(
            "french-draughts",
            "French Draughts",
            "Francouzská dáma",
            age=7,
            aliases=("Zvědavá dáma",),
        ),
        rules_at="truhla.games.board.draughts.rules.variants:FrenchDraughts",
        table_at="truhla.games.board.draughts.scenes.variants:FrenchTable",
        bot_at="truhla.games.board.draughts.bots.draughts:DraughtsBot",
        adviser_at="truhla.games.board.draughts.coach.draughts:DraughtsAdviser",
    ),
)
