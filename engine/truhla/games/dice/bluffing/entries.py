"""The games of this family, as the registry lists them."""

from truhla.entry import Entry, Tile

ENTRIES = (
    Entry(
        33,
        "dice",
        Tile("liar", "Liar", "Lhaní", age=9, aliases=("Lhář", "Liar's Dice", "Lügen")),
        rules_at="truhla.games.dice.bluffing.rules.games:Liar",
        table_at="truhla.games.dice.bluffing.scenes.games:LiarTable",
        bot_at="truhla.games.dice.bluffing.bots.bluffing:BluffingBot",
        adviser_at="truhla.games.dice.bluffing.coach.advisers:BluffAdviser",
        group="bluffing",
    ),
    Entry(
        62,
        "dice",
        Tile(
            "mia",
            "Mia",
            "Prolhaný Maxík",
            age=8,
            aliases=("Macháček", "Mäxchen", "Meier", "Mexico", "Maxík"),
        ),
        rules_at="truhla.games.dice.bluffing.rules.games:Mia",
        table_at="truhla.games.dice.bluffing.scenes.games:MiaTable",
        bot_at="truhla.games.dice.bluffing.bots.bluffing:BluffingBot",
        adviser_at="truhla.games.dice.bluffing.coach.advisers:BluffAdviser",
        group="bluffing",
    ),
)
