"""Dice games of pushing your luck."""

from truhla.catalogue.entry import Entry, Tile

ENTRIES = (
    Entry(
        100,
        "dice",
        Tile(
            "ones-and-fives",
            "Ones and Fives",
            "Jedničky a pětky",
            minutes=25,
            age=7,
            luck=1,
            aliases=("Farkle", "Zilch", "Ten Thousand", "10000", "Kostky", "Deset tisíc"),
        ),
        rules_at="dice.daring.ones_and_fives:OnesAndFives",
        table_at="dice.daring.ones_and_fives:OnesAndFivesTable",
        bot_at="dice.daring.ones_and_fives:OnesAndFivesBot",
    ),
)
