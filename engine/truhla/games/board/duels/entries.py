"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        8,
        "duels",
        Tile(
            "encirclement",
            "Encirclement",
            "Bitva o kotel",
            age=8,
            aliases=("Štvanice", "Obklíčení"),
        ),
        rules_at="truhla.games.board.duels.rules.encirclement:Encirclement",
        table_at="truhla.games.board.duels.scenes.encirclement:EncirclementTable",
        bot_at="truhla.games.board.duels.bots.encirclement:EncirclementBot",
        adviser_at="truhla.games.board.duels.coach.battles:EncirclementAdviser",
    ),
    Entry(
        12,
        "duels",
        Tile("hasami-shogi", "Hasami Shogi", "Hasami šógi", age=7, aliases=("Hasami Yogi",)),
        rules_at="truhla.games.board.duels.rules.hasami_shogi:HasamiShogi",
        table_at="truhla.games.board.duels.scenes.hasami_shogi:HasamiShogiTable",
        bot_at="truhla.games.board.duels.bots.hasami_shogi:HasamiShogiBot",
        adviser_at="truhla.games.board.duels.coach.battles:HasamiShogiAdviser",
    ),
    Entry(
        13,
        "duels",
        Tile(
            "wolf-and-sheep",
            "Wolf and Sheep",
            "Vlk a ovce",
            age=5,
            aliases=("Vlk a ovečky", "Fox and Hounds"),
        ),
        rules_at="truhla.games.board.duels.rules.wolf_and_sheep:WolfAndSheep",
        table_at="truhla.games.board.duels.scenes.wolf_and_sheep:WolfAndSheepTable",
        bot_at="truhla.games.board.duels.bots.wolf_and_sheep:WolfAndSheepBot",
        adviser_at="truhla.games.board.duels.coach.solved:WolfAndSheepAdviser",
    ),
    Entry(
        14,
        "duels",
        Tile(
            "toads-and-frogs",
            "Toads and Frogs",
            "Žáby a ropuchy",
            age=4,
            aliases=("Frogs and Toads", "Žabky"),
        ),
        rules_at="truhla.games.board.duels.rules.toads_and_frogs:ToadsAndFrogs",
        table_at="truhla.games.board.duels.scenes.toads_and_frogs:ToadsAndFrogsTable",
        bot_at="truhla.games.board.duels.bots.toads_and_frogs:ToadsAndFrogsBot",
        adviser_at="truhla.games.board.duels.coach.solved:ToadsAndFrogsAdviser",
    ),
)
