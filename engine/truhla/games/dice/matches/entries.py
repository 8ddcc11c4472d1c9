"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        46,
        "dice",
        Tile(
            "greedy-hans",
            "Greedy Hans",
            "Bumbrlíček",
            age=6,
            aliases=("Hltavý Jenda", "Glückshaus"),
        ),
        rules_at="truhla.games.dice.matches.rules.greedy_hans:GreedyHans",
        table_at="truhla.games.dice.matches.scenes.greedy_hans:GreedyHansTable",
        adviser_at="truhla.games.dice.matches.coach.advisers:GreedyHansAdviser",
        group="matches",
    ),
    Entry(
        51,
        "dice",
        Tile(
            "logs-home",
            "Logs into the House",
            "Dostat klády do domu",
            age=5,
            aliases=("Left Centre Right", "LCR"),
        ),
        rules_at="truhla.games.dice.matches.rules.logs_home:LogsHome",
        table_at="truhla.games.dice.matches.scenes.logs_home:LogsHomeTable",
        adviser_at="truhla.games.dice.matches.coach.advisers:LogsHomeAdviser",
        group="matches",
    ),
    Entry(
        59,
        "dice",
        Tile(
            "all-nines",
            "All Nines",
            "Všechny devítky",
            age=6,
            aliases=("Alle Neune", "Kuželky", "Skittles"),
        ),
        rules_at="truhla.games.dice.matches.rules.all_nines:AllNines",
        table_at="truhla.games.dice.matches.scenes.all_nines:AllNinesTable",
        adviser_at="truhla.games.dice.matches.coach.advisers:AllNinesAdviser",
        group="matches",
    ),
    Entry(
        65,
        "dice",
        Tile("cleaning", "Cleaning", "Čištění", age=6, aliases=("Uklízení",)),
        rules_at="truhla.games.dice.matches.rules.two_halves:Cleaning",
        table_at="truhla.games.dice.matches.scenes.cleaning:CleaningTable",
        adviser_at="truhla.games.dice.matches.coach.advisers:TwoHalvesAdviser",
        group="matches",
    ),
    Entry(
        79,
        "dice",
        Tile("mercenaries", "The Mercenaries' Game", "Žoldácká hra", age=5),
        rules_at="truhla.games.dice.matches.rules.two_halves:Mercenaries",
        table_at="truhla.games.dice.matches.scenes.mercenaries:MercenariesTable",
        adviser_at="truhla.games.dice.matches.coach.advisers:TwoHalvesAdviser",
        group="matches",
    ),
    Entry(
        84,
        "dice",
        Tile("pyramid", "Pyramid", "Pyramida", age=4),
        rules_at="truhla.games.dice.matches.rules.pyramid:Pyramid",
        table_at="truhla.games.dice.matches.scenes.pyramid:PyramidTable",
        adviser_at="truhla.games.dice.matches.coach.advisers:PyramidAdviser",
        group="matches",
    ),
)
