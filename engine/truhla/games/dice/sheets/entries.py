"""The games of this family, as the registry lists them."""

from truhla.entry import Heading, Relative, Tile
from truhla.games.dice.common.entries import dice_family, dice_game

FAMILY = dice_family(
    Heading("sheets", "Dice: score sheets", __name__, place=60),
    score_sheet_at="truhla.games.dice.sheets.score_sheets:score_sheet",
)

_BOXES = Heading("boxes", "A box for each combination", __name__)
_HOUSE_NUMBERS = Heading("house-numbers", "House numbers", __name__)

ENTRIES = (
    dice_game(
        30,
        Tile(
            "yatzy",
            "Yatzy",
            age=8,
            aliases=("Knobelix", "Jacy", "Kniffel", "Yahtzee", "Kostkový poker", "Vrchcáby"),
            relative=Relative(_BOXES, "Five dice, 13 boxes"),
            book_name="Knubbel",
        ),
        rules_at="truhla.games.dice.sheets.rules.yatzy:Yatzy",
        table_at="truhla.games.dice.sheets.scenes.yatzy:YatzyTable",
        bot_at="truhla.games.dice.sheets.bots.yatzy:YatzyBot",
        adviser_at="truhla.games.dice.sheets.coach.sheet:TwoHalvesAdviser",
        skills=("add", "multiply"),
        puzzle_at="truhla.games.dice.sheets.puzzles:DaysSheet",
    ),
    dice_game(
        36,
        Tile("vabank", "Vabank", age=10, aliases=("Va banque",)),
        rules_at="truhla.games.dice.sheets.rules.vabank:Vabank",
        table_at="truhla.games.dice.sheets.scenes.vabank:VabankTable",
        bot_at="truhla.games.dice.sheets.bots.vabank:VabankBot",
        adviser_at="truhla.games.dice.sheets.coach.one_die:VabankAdviser",
        skills=("add", "subtract", "multiply", "divide"),
    ),
    dice_game(
        48,
        Tile(
            "high-house-number",
            "Highest House Number",
            age=6,
            aliases=("Nejvyšší domovní číslo", "Hohe Hausnummer"),
            relative=Relative(_HOUSE_NUMBERS, "Three throws, as high as you can"),
        ),
        rules_at="truhla.games.dice.sheets.rules.house_numbers:HighHouseNumber",
        table_at="truhla.games.dice.sheets.scenes.street:HighHouseTable",
        bot_at="truhla.games.dice.sheets.bots.house_numbers:HouseNumberBot",
        adviser_at="truhla.games.dice.sheets.coach.one_die:HouseNumberAdviser",
        skills=("add", "place"),
    ),
    dice_game(
        49,
        Tile(
            "low-house-number",
            "Lowest House Number",
            age=6,
            aliases=("Nejnižší domovní číslo", "Niedrige Hausnummer"),
            relative=Relative(_HOUSE_NUMBERS, "Three throws, as low as you can"),
        ),
        rules_at="truhla.games.dice.sheets.rules.house_numbers:LowHouseNumber",
        table_at="truhla.games.dice.sheets.scenes.street:LowHouseTable",
        bot_at="truhla.games.dice.sheets.bots.house_numbers:HouseNumberBot",
        adviser_at="truhla.games.dice.sheets.coach.one_die:HouseNumberAdviser",
        skills=("add", "place"),
    ),
    dice_game(
        57,
        Tile(
            "ramba-zamba",
            "Ramba Zamba",
            age=6,
            aliases=("Ramba-Zamba",),
            relative=Relative(_HOUSE_NUMBERS, "The highest number, on balloons"),
        ),
        rules_at="truhla.games.dice.sheets.rules.house_numbers:HighHouseNumber",
        table_at="truhla.games.dice.sheets.scenes.ramba_zamba:RambaZambaTable",
        bot_at="truhla.games.dice.sheets.bots.house_numbers:HouseNumberBot",
        adviser_at="truhla.games.dice.sheets.coach.one_die:HouseNumberAdviser",
        skills=("add", "place"),
    ),
    dice_game(
        61,
        Tile("good-ten", "A Good Ten", age=8, aliases=("Násobilka", "Times tables")),
        rules_at="truhla.games.dice.sheets.rules.sheet:GoodTen",
        table_at="truhla.games.dice.sheets.scenes.good_ten:GoodTenTable",
        bot_at="truhla.games.dice.sheets.bots.good_ten:GoodTenBot",
        adviser_at="truhla.games.dice.sheets.coach.sheet:GoodTenAdviser",
        skills=("add", "multiply"),
    ),
    dice_game(
        70,
        Tile(
            "hidden-house-number",
            "Hidden House Number",
            age=7,
            relative=Relative(_HOUSE_NUMBERS, "The third die is turned over"),
        ),
        rules_at="truhla.games.dice.sheets.rules.house_numbers:HiddenHouseNumber",
        table_at="truhla.games.dice.sheets.scenes.street:HiddenHouseTable",
        bot_at="truhla.games.dice.sheets.bots.house_numbers:HouseNumberBot",
        adviser_at="truhla.games.dice.sheets.coach.one_die:HouseNumberAdviser",
        skills=("add", "place"),
    ),
    dice_game(
        104,
        Tile(
            "marathon",
            "Marathon",
            age=8,
            aliases=("Maraton", "Maxi Yatzy"),
            relative=Relative(_BOXES, "Six dice, 14 boxes"),
        ),
        rules_at="truhla.games.dice.sheets.rules.yatzy:Marathon",
        table_at="truhla.games.dice.sheets.scenes.marathon:MarathonTable",
        bot_at="truhla.games.dice.sheets.bots.yatzy:MarathonBot",
        adviser_at="truhla.games.dice.sheets.coach.sheet:TwoHalvesAdviser",
        skills=("add", "multiply"),
    ),
)
