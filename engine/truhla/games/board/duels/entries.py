"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Family, Tile
from truhla.games.board.common.entries import BOARD_GAMES, SHELF

FAMILY = Family("duels", BOARD_GAMES, SHELF)

ENTRIES = (
    Entry(
        8,
        Tile("encirclement", "Encirclement", age=8, aliases=("Štvanice", "Obklíčení")),
        rules_at="truhla.games.board.duels.rules.encirclement:Encirclement",
        table_at="truhla.games.board.duels.scenes.encirclement:EncirclementTable",
        bot_at="truhla.games.board.duels.bots.encirclement:EncirclementBot",
        adviser_at="truhla.games.board.duels.coach.battles:EncirclementAdviser",
    ),
    Entry(
        12,
        Tile("hasami-shogi", "Hasami Shogi", age=7, aliases=("Hasami Yogi",)),
        rules_at="truhla.games.board.duels.rules.hasami_shogi:HasamiShogi",
        table_at="truhla.games.board.duels.scenes.hasami_shogi:HasamiShogiTable",
        bot_at="truhla.games.board.duels.bots.hasami_shogi:HasamiShogiBot",
        adviser_at="truhla.games.board.duels.coach.battles:HasamiShogiAdviser",
    ),
    Entry(
        13,
        Tile("wolf-and-sheep", "Wolf and Sheep", age=5, aliases=("Vlk a ovečky", "Fox and Hounds")),
        rules_at="truhla.games.board.duels.rules.wolf_and_sheep:WolfAndSheep",
        table_at="truhla.games.board.duels.scenes.wolf_and_sheep:WolfAndSheepTable",
        bot_at="truhla.games.board.duels.bots.wolf_and_sheep:WolfAndSheepBot",
        adviser_at="truhla.games.board.duels.coach.solved:WolfAndSheepAdviser",
    ),
    Entry(
        14,
        Tile("toads-and-frogs", "Toads and Frogs", age=4, aliases=("Frogs and Toads", "Žabky")),
        rules_at="truhla.games.board.duels.rules.toads_and_frogs:ToadsAndFrogs",
        table_at="truhla.games.board.duels.scenes.toads_and_frogs:ToadsAndFrogsTable",
        bot_at="truhla.games.board.duels.bots.toads_and_frogs:ToadsAndFrogsBot",
        adviser_at="truhla.games.board.duels.coach.solved:ToadsAndFrogsAdviser",
    ),
)
